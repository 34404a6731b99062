//! A batting average, and the ways that people write one.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

/// The averages that the rules allow, in thousandths.
const ALLOWED: RangeInclusive<u32> = 101..=499;
/// How many decimals an average has.
const DECIMALS: usize = 3;

/// A batter's chance of a hit on each pitch, in thousandths: .101 to .499.
///
/// ```
/// use dugout::game::{Average, AverageError};
///
/// let average: Average = "0.347".parse()?;
/// assert_eq!(average.thousandths(), 347);
/// assert_eq!(average.to_string(), ".347");
/// assert_eq!(Average::new(500), Err(AverageError::OutOfRange));
/// # Ok::<(), AverageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Average(u16);

/// Why a number or a text is not an [`Average`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AverageError {
    /// There is no text.
    #[error("empty")]
    Empty,
    /// The text is not a number.
    #[error("not a number")]
    NotANumber,
    /// There are more than three decimals.
    #[error("more than three decimals")]
    TooPrecise,
    /// It is not strictly between .100 and .500.
    #[error("out of range")]
    OutOfRange,
}

impl Average {
    /// Returns the average of this many thousandths.
    ///
    /// # Errors
    ///
    /// [`AverageError::OutOfRange`] unless `thousandths` is from 101 to 499.
    pub fn new(thousandths: u32) -> Result<Average, AverageError> {
        if ALLOWED.contains(&thousandths) {
            Ok(Average(thousandths as u16))
        } else {
            Err(AverageError::OutOfRange)
        }
    }

    /// Returns the average in thousandths, such as 347 for .347.
    #[inline]
    pub fn thousandths(self) -> u32 {
        self.0.into()
    }

    /// Reads any average below 1 in thousandths, whether or not the rules allow it.
    pub(crate) fn thousandths_in(text: &str) -> Result<u32, AverageError> {
        let decimal = Decimal::parse(text)?;
        if !decimal.further_digits.is_empty() {
            return Err(AverageError::TooPrecise);
        }
        Ok(decimal.thousandths)
    }

    /// Parses an average that may have more than three decimals, and rounds it, halves up.
    pub(crate) fn rounded(text: &str) -> Result<Average, AverageError> {
        let decimal = Decimal::parse(text)?;
        if decimal
            .further_digits
            .starts_with(['5', '6', '7', '8', '9'])
        {
            Average::new(decimal.thousandths + 1)
        } else {
            Average::new(decimal.thousandths)
        }
    }

    /// Returns hits divided by at-bats, rounded halves up.
    pub(crate) fn from_record(hits: u32, at_bats: u32) -> Result<Average, AverageError> {
        Average::new(thousandths_of(hits, at_bats).ok_or(AverageError::Empty)?)
    }

    /// Returns the allowed average that is nearest to hits divided by at-bats. With no at-bats it
    /// is the lowest.
    pub(crate) fn nearest(hits: u32, at_bats: u32) -> Average {
        let thousandths = thousandths_of(hits, at_bats).unwrap_or(0);
        Average(thousandths.clamp(*ALLOWED.start(), *ALLOWED.end()) as u16)
    }
}

/// Returns hits divided by at-bats in thousandths, rounded halves up, if there are any at-bats.
fn thousandths_of(hits: u32, at_bats: u32) -> Option<u32> {
    let hits = u64::from(hits);
    let at_bats = u64::from(at_bats);
    // This is 1000 × hits / at-bats + 1/2, over a common denominator so that it stays exact.
    let thousandths = (2000 * hits + at_bats).checked_div(2 * at_bats)?;
    Some(thousandths.try_into().unwrap_or(u32::MAX))
}

impl FromStr for Average {
    type Err = AverageError;

    /// Reads an average written as `0.347`, `.347`, `0.3`, `0,347` or `347`.
    ///
    /// # Errors
    ///
    /// An [`AverageError`] if the text is empty, not a number, too precise or out of range.
    fn from_str(text: &str) -> Result<Average, AverageError> {
        Average::new(Average::thousandths_in(text)?)
    }
}

/// Writes the average as a scoreboard does: `.347`.
impl fmt::Display for Average {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, ".{}", self.0)
    }
}

/// A number below 1, cut after its third decimal. It is read digit by digit, to keep it exact.
struct Decimal {
    thousandths: u32,
    /// The digits after the third decimal, without trailing zeros.
    further_digits: String,
}

impl Decimal {
    fn parse(text: &str) -> Result<Decimal, AverageError> {
        // NFKC turns the full-width digits of East Asian keyboards into plain ones.
        let text: String = text.trim().nfkc().collect();
        if text.is_empty() {
            return Err(AverageError::Empty);
        }

        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
        let digits = [whole, fraction].concat();
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(AverageError::NotANumber);
        }
        if text.starts_with('-') {
            return Err(AverageError::OutOfRange);
        }

        let whole = whole.trim_start_matches('0');
        let fraction = fraction.trim_end_matches('0');
        let decimals = if whole.is_empty() {
            format!("{fraction:0<DECIMALS$}")
        } else if whole.len() == DECIMALS && fraction.is_empty() {
            // People say and type "347" for .347.
            whole.to_owned()
        } else {
            return Err(AverageError::OutOfRange);
        };

        let (thousandths, further_digits) = decimals.split_at(DECIMALS);
        Ok(Decimal {
            thousandths: thousandths.parse().map_err(|_| AverageError::NotANumber)?,
            further_digits: further_digits.to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::AverageError::{Empty, NotANumber, OutOfRange, TooPrecise};
    use super::*;

    #[test]
    fn every_average_reads_in_every_spelling() {
        for n in 101..=499 {
            for text in [
                format!("0.{n}"),
                format!(".{n}"),
                format!("0,{n}"),
                format!(" {n} "),
                format!("0.{n}0"),
            ] {
                assert_eq!(text.parse().map(Average::thousandths), Ok(n), "{text}");
            }
        }
        assert_eq!("0.3".parse(), Average::new(300));
        assert_eq!("０．３４７".parse(), Average::new(347));
    }

    #[track_caller]
    fn assert_refused(texts: &[&str], error: AverageError) {
        for text in texts {
            assert_eq!(text.parse::<Average>(), Err(error), "{text}");
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        assert_refused(&["0.100", "0.500", ".1", "500", "0"], OutOfRange);
        assert_refused(&["35", "3", "1.347", "-0.3", "99999999999999"], OutOfRange);
        assert_refused(&["abc", ".", "0.3.4", "NaN", "3할", "-"], NotANumber);
        assert_refused(&["0.3471"], TooPrecise);
        assert_refused(&["", " "], Empty);
    }

    #[test]
    fn halves_round_up() {
        assert_eq!(Average::rounded("0.2845"), Average::new(285));
        assert_eq!(Average::rounded("0.28449999"), Average::new(284));
        assert_eq!(Average::rounded("0.4995"), Err(OutOfRange));
        assert_eq!(Average::from_record(5, 16), Average::new(313));
        assert_eq!(Average::from_record(0, 0), Err(Empty));
    }

    #[test]
    fn a_record_outside_the_range_is_held_at_its_edge() {
        assert_eq!(Average::nearest(5, 16).thousandths(), 313);
        assert_eq!(Average::nearest(20, 32).thousandths(), 499);
        assert_eq!(Average::nearest(1, 10).thousandths(), 101);
        assert_eq!(Average::nearest(0, 0).thousandths(), 101);
    }
}

//! A batting average, and the ways that people write one.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

/// A batter's chance of a hit on each pitch, in thousandths: .101 to .499.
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
    /// Checks that `thousandths` is strictly between 100 and 500.
    pub fn new(thousandths: u32) -> Result<Average, AverageError> {
        match thousandths {
            101..=499 => Ok(Average(thousandths as u16)),
            _ => Err(AverageError::OutOfRange),
        }
    }

    /// 347 for .347.
    #[inline]
    pub fn thousandths(self) -> u32 {
        self.0.into()
    }

    /// Like parsing, but a fourth decimal is rounded, halves up, instead of refused.
    pub(crate) fn rounded(text: &str) -> Result<Average, AverageError> {
        let (thousandths, rest) = split_at_thousandths(text)?;
        Average::new(thousandths + u32::from(rest.as_str() >= "5"))
    }

    /// Hits over at-bats, rounded halves up.
    pub(crate) fn from_record(hits: u32, at_bats: u32) -> Result<Average, AverageError> {
        let (hits, at_bats) = (u64::from(hits), u64::from(at_bats));
        let thousandths = (2000 * hits + at_bats)
            .checked_div(2 * at_bats)
            .ok_or(AverageError::Empty)?;
        Average::new(u32::try_from(thousandths).unwrap_or(u32::MAX))
    }
}

/// Reads `0.347`, `.347`, `0.3`, `0,347` and `347`.
impl FromStr for Average {
    type Err = AverageError;

    fn from_str(text: &str) -> Result<Average, AverageError> {
        match split_at_thousandths(text)? {
            (thousandths, rest) if rest.is_empty() => Average::new(thousandths),
            _ => Err(AverageError::TooPrecise),
        }
    }
}

/// The thousandths, and the significant digits after them. Working on the digits keeps it exact.
fn split_at_thousandths(text: &str) -> Result<(u32, String), AverageError> {
    // NFKC turns the full-width digits of East Asian keyboards into plain ones.
    let text: String = text.trim().nfkc().collect();
    if text.is_empty() {
        return Err(AverageError::Empty);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return Err(AverageError::NotANumber);
    }
    let decimals = match (
        whole.trim_start_matches('0'),
        fraction.trim_end_matches('0'),
    ) {
        _ if text.starts_with('-') => return Err(AverageError::OutOfRange),
        ("", fraction) => format!("{fraction:0<3}"),
        (whole, "") if whole.len() == 3 => whole.to_owned(),
        _ => return Err(AverageError::OutOfRange),
    };
    let (thousandths, rest) = decimals.split_at(3);
    Ok((
        thousandths.parse().map_err(|_| AverageError::NotANumber)?,
        rest.to_owned(),
    ))
}

/// As on a scoreboard: `.347`.
impl fmt::Display for Average {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, ".{}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::AverageError::*;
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

    #[test]
    fn a_refusal_names_its_cause() {
        for (error, texts) in [
            (
                OutOfRange,
                &[
                    "0.100",
                    "0.500",
                    ".1",
                    "500",
                    "35",
                    "3",
                    "1.347",
                    "-0.3",
                    "0",
                    "99999999999999",
                ][..],
            ),
            (NotANumber, &["abc", ".", "0.3.4", "NaN", "3할", "-"]),
            (TooPrecise, &["0.3471"]),
            (Empty, &["", " "]),
        ] {
            texts
                .iter()
                .for_each(|text| assert_eq!(text.parse::<Average>(), Err(error), "{text}"));
        }
    }

    #[test]
    fn halves_round_up() {
        assert_eq!(Average::rounded("0.2845"), Average::new(285));
        assert_eq!(Average::rounded("0.28449999"), Average::new(284));
        assert_eq!(Average::rounded("0.4995"), Err(OutOfRange));
        assert_eq!(Average::from_record(5, 16), Average::new(313));
        assert_eq!(Average::from_record(0, 0), Err(Empty));
    }
}

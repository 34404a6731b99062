//! Reading the value of one field from its text.

use unicode_normalization::UnicodeNormalization;

use super::colour_names::colour_called;
use super::{Detail, FieldError, Owner, RosterField};
use crate::formats::possible_counts::{HIGHEST_ERA, MOST_OF_A_LEAGUE, MOST_OF_A_PLAYER};
use crate::formats::table;
use crate::game::roster::{Era, NinthBatter, Position, Rgb, RosterPosition, ShirtNumber};
use crate::game::{Average, Name};

/// Returns `text` as `field` shows it once it is accepted, or why it cannot be. The owner's other
/// fields are not looked at.
pub fn tidy(field: RosterField, text: &str) -> Result<String, FieldError> {
    let is_needed = field.detail.is_name_or_average() && field.owner != Owner::League;
    if !is_needed && text.trim().is_empty() {
        return Ok(String::new());
    }
    let tidied = match field.detail {
        Detail::Name => Name::new(text).map_err(FieldError::Name)?.to_string(),
        Detail::Average => average(text)?.to_string(),
        Detail::Number => number(text)?.to_string(),
        Detail::Position => position(text)?.abbreviation().to_owned(),
        Detail::INNINGS => table::innings_text(outs(text)?),
        Detail::Batting(_) | Detail::Pitching(_) | Detail::Errors => {
            count(text, field.owner)?.to_string()
        }
        Detail::Era => era(text)?.to_string(),
        Detail::NinthBatter => ninth_batter_text(ninth_batter(text)?).to_owned(),
        Detail::PrimaryColour | Detail::SecondaryColour => colour(text)?.to_string(),
    };
    Ok(tidied)
}

pub fn average(text: &str) -> Result<Average, FieldError> {
    text.parse().map_err(FieldError::Average)
}

pub fn number(text: &str) -> Result<ShirtNumber, FieldError> {
    ShirtNumber::parse(&plain(text)).ok_or(FieldError::Number)
}

pub fn position(text: &str) -> Result<RosterPosition, FieldError> {
    table::position(&plain(text)).ok_or(FieldError::Position)
}

pub fn count(text: &str, owner: Owner) -> Result<u32, FieldError> {
    let most = match owner {
        Owner::League => MOST_OF_A_LEAGUE,
        _ => MOST_OF_A_PLAYER,
    };
    let count = table::count(&plain(text)).filter(|&count| count <= most);
    count.ok_or(FieldError::Count { most })
}

pub fn outs(text: &str) -> Result<u32, FieldError> {
    let outs = table::outs(&plain(text)).filter(|&outs| outs <= MOST_OF_A_PLAYER);
    outs.ok_or(FieldError::Innings)
}

pub fn era(text: &str) -> Result<Era, FieldError> {
    match plain(text).replace(',', ".").parse::<f64>() {
        Ok(era) if (0.0..=f64::from(HIGHEST_ERA)).contains(&era) => Ok(Era {
            hundredths: (era * 100.0).round() as u32,
        }),
        _ => Err(FieldError::Era),
    }
}

/// Reads who bats beside the eight fielders, which is typed as his position.
pub fn ninth_batter(text: &str) -> Result<NinthBatter, FieldError> {
    match position(text).map(RosterPosition::exact) {
        Ok(Some(Position::DesignatedHitter)) => Ok(NinthBatter::DesignatedHitter),
        Ok(Some(Position::Pitcher)) => Ok(NinthBatter::Pitcher),
        _ => Err(FieldError::NinthBatter),
    }
}

pub fn ninth_batter_text(ninth_batter: NinthBatter) -> &'static str {
    match ninth_batter {
        NinthBatter::DesignatedHitter => Position::DesignatedHitter.abbreviation(),
        NinthBatter::Pitcher => Position::Pitcher.abbreviation(),
    }
}

pub fn colour(text: &str) -> Result<Rgb, FieldError> {
    let text = plain(text);
    let colour = Rgb::parse(&text).or_else(|| colour_called(&text));
    colour.ok_or(FieldError::Colour)
}

/// Returns `text` with plain digits and letters for the full-width ones of East Asian keyboards.
fn plain(text: &str) -> String {
    text.trim().nfkc().collect()
}

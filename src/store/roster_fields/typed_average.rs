//! The ways to type an average: `.320`, `3할2푼` and `12/40`.

use unicode_normalization::UnicodeNormalization;

use super::FieldError;
use crate::formats::possible_counts::MOST_OF_A_PLAYER;
use crate::formats::table;
use crate::game::{Average, AverageError};

/// An average as it was typed. The classic rules need not allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedAverage {
    Thousandths(u32),
    Record { hits: u32, at_bats: u32 },
}

impl TypedAverage {
    pub fn parse(text: &str) -> Result<TypedAverage, FieldError> {
        // NFKC turns the full-width digits and slash of East Asian keyboards into plain ones.
        let text: String = text.nfkc().collect();
        if let Some((hits, at_bats)) = text.split_once('/') {
            return record(hits, at_bats);
        }
        let thousandths = match table::korean_thousandths(&text) {
            Some(thousandths) => thousandths,
            None => Average::thousandths_in(&text).map_err(FieldError::Average)?,
        };
        Ok(TypedAverage::Thousandths(thousandths))
    }
}

fn record(hits: &str, at_bats: &str) -> Result<TypedAverage, FieldError> {
    let (Ok(hits), Ok(at_bats)) = (hits.trim().parse(), at_bats.trim().parse()) else {
        return Err(FieldError::Average(AverageError::NotANumber));
    };
    if at_bats == 0 {
        return Err(FieldError::NoAtBats);
    }
    if at_bats > MOST_OF_A_PLAYER || hits > MOST_OF_A_PLAYER {
        return Err(FieldError::Count {
            most: MOST_OF_A_PLAYER,
        });
    }
    Ok(TypedAverage::Record { hits, at_bats })
}

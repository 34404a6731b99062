//! Whether the text of a roster's field is valid.

use crate::game::{Average, AverageError, Name, NameError};
use crate::store::{RosterField, RosterFields};

/// Why the text of a field is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Name(NameError),
    Average(AverageError),
    NameInUse,
}

impl RosterFields {
    /// Returns the text of `field` as it would be saved, or why it cannot be. `names_in_use` are
    /// those of the other teams.
    pub fn check(&self, field: RosterField, names_in_use: &[Name]) -> Result<String, FieldError> {
        let text = self.get(field);
        if let RosterField::Average(_) = field {
            let average: Average = text.parse().map_err(FieldError::Average)?;
            return Ok(average.to_string());
        }
        let name = Name::new(text).map_err(FieldError::Name)?;
        if field == RosterField::TeamName {
            let key = name.key();
            if names_in_use.iter().any(|other| other.key() == key) {
                return Err(FieldError::NameInUse);
            }
        }
        Ok(name.to_string())
    }
}

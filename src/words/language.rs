//! The choice between the two languages.

use crate::store::Language;

/// The language in use. Each sentence is a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    pub fn is_korean(self) -> bool {
        self.0 == Language::Ko
    }

    /// Returns whichever of the two is in the language in use.
    pub(super) fn pick<T>(self, english: T, korean: T) -> T {
        if self.is_korean() { korean } else { english }
    }
}

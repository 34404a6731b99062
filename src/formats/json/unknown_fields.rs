//! Fields that a person or another program added to one of our files.

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

/// The fields of an object that its reader did not ask for, as they were written.
///
/// A struct that has them as a `#[serde(flatten)]` field writes them back, so saving loses none.
#[derive(Clone, Debug, Default)]
pub struct UnknownFields(pub(super) Vec<(String, Box<RawValue>)>);

impl UnknownFields {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `suffix` to the name of each field that a reader would take for one of `keys`.
    pub fn rename(&mut self, keys: &[&str], suffix: &str) {
        for (name, _) in &mut self.0 {
            if keys.iter().any(|key| key.eq_ignore_ascii_case(name.trim())) {
                name.push_str(suffix);
            }
        }
    }
}

impl Serialize for UnknownFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

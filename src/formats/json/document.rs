//! A whole JSON file, and its version.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Node, Object};
use crate::formats::{JsonError, LocatedError, TextError};

/// The versions of one kind of file. Every version from 1 to the latest can be read.
#[derive(Clone, Copy, Debug)]
pub struct FileFormat {
    pub latest_version: u64,
}

/// A JSON object whose version is not checked yet. Only its `kind` can be read until it is.
pub struct Document<'a>(Object<'a>);

impl<'a> Document<'a> {
    /// Checks the syntax of `text`, and that it holds an object.
    pub fn parse(text: &'a str) -> Result<Document<'a>, LocatedError> {
        if text.trim().is_empty() {
            return Err(TextError::Empty.into());
        }
        match serde_json::from_str(text) {
            Ok(raw) => Ok(Document(Node::root(text, raw).object()?)),
            Err(error) if error.is_eof() => Err(JsonError::CutShort.on_line(error.line())),
            Err(error) => Err(JsonError::Syntax {
                column: error.column(),
            }
            .on_line(error.line())),
        }
    }

    /// Returns the `kind` field, or `None` if it is missing or is not a `T`.
    pub fn kind<T: DeserializeOwned>(&self) -> Option<T> {
        self.0.value("kind").ok()
    }

    /// Returns the fields, unless a later release wrote them. A file that was typed by hand may
    /// leave out its version.
    pub fn open(self, format: FileFormat) -> Result<Object<'a>, LocatedError> {
        let Document(object) = self;
        if let Some(version) = version_of(&object)?
            && version > format.latest_version
        {
            let line = object.required("version")?.line();
            return Err(JsonError::Newer { version }.on_line(line));
        }
        Ok(object)
    }
}

/// Returns the version that a file states, if it states one.
pub fn version_of(file: &Object) -> Result<Option<u64>, LocatedError> {
    let Some(node) = file.optional("version")? else {
        return Ok(None);
    };
    match node.scalar()?.trim().trim_end_matches(".0").parse() {
        Ok(version @ 1..) => Ok(Some(version)),
        _ => Err(node.wrong_value()),
    }
}

/// Returns the fields of `text`, which is a file in `format`.
pub fn open(text: &str, format: FileFormat) -> Result<Object<'_>, LocatedError> {
    Document::parse(text)?.open(format)
}

/// Returns the text of a file: `version`, and then the fields of `body`.
///
/// A writer gives the lowest version that holds its data, so that earlier releases can open it.
pub fn to_text(version: u64, body: &impl Serialize) -> String {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        body: T,
    }
    // Serialising fails only for maps whose keys are not text, and we have none.
    serde_json::to_string_pretty(&Versioned { version, body }).unwrap_or_default() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ErrorKind;

    #[test]
    fn every_version_up_to_the_latest_opens_and_a_later_one_does_not() {
        let format = FileFormat { latest_version: 2 };
        for text in [
            r#"{"a": 7}"#,
            r#"{"version": 1, "a": 7}"#,
            r#"{"version": 2, "a": 7}"#,
        ] {
            assert_eq!(open(text, format).unwrap().value::<u8>("a").unwrap(), 7);
        }
        let error_of = |text| open(text, format).err().unwrap().kind;
        assert!(matches!(
            error_of(r#"{"version": 3}"#),
            ErrorKind::Json(JsonError::Newer { version: 3 })
        ));
        assert!(matches!(
            error_of(r#"{"version": 0}"#),
            ErrorKind::Json(JsonError::WrongValue("version"))
        ));
    }
}

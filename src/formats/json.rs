//! Versioned JSON, read so that every fault has a field and a line.

use std::fmt;
use std::path::Path;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

use crate::store::disk::{self, Limit};
use crate::store::{Cause, Error, LocatedError};

/// The format version of every file that this release writes.
pub const VERSION: u64 = 1;

/// Reads the file at `path`, and hands its top object to `parse`.
pub fn read<T>(
    path: &Path,
    limit: Limit,
    parse: impl FnOnce(&Object) -> Result<T, LocatedError>,
) -> Result<T, Error> {
    let text = disk::read_text(path, limit)?;
    document(&text.content)
        .and_then(|object| parse(&object))
        .map_err(|error_at| error_at.in_file(path))
}

/// The top object of `text`, unless a newer release wrote it. A file typed by hand may omit the version.
pub fn document(text: &str) -> Result<Object<'_>, LocatedError> {
    if text.trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    let raw = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Cause::JsonCutShort.on_line(error.line()),
        false => Cause::JsonSyntax {
            column: error.column(),
        }
        .on_line(error.line()),
    })?;
    let object = Node {
        text,
        raw,
        label: "{ }",
    }
    .object()?;
    if let Some(node) = object.optional("version")? {
        match node.scalar()?.trim().trim_end_matches(".0").parse() {
            Ok(VERSION) => {}
            Ok(version) if version > VERSION => return Err(node.error_at(Cause::Newer { version })),
            _ => return Err(node.wrong()),
        }
    }
    Ok(object)
}

/// `body` with the version in front.
pub fn versioned(body: &impl Serialize) -> impl Serialize {
    #[derive(Serialize)]
    struct Versioned<T> {
        version: u64,
        #[serde(flatten)]
        body: T,
    }
    Versioned {
        version: VERSION,
        body,
    }
}

/// The text of a file. Serialising our own plain structs cannot fail.
pub fn to_text(body: &impl Serialize) -> String {
    serde_json::to_string_pretty(&versioned(body)).unwrap_or_default() + "\n"
}

/// A value that remembers where in the text it stands.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    text: &'a str,
    raw: &'a RawValue,
    label: &'static str,
}

impl<'a> Node<'a> {
    pub fn error_at(self, cause: Cause) -> LocatedError {
        // `raw` is a slice of `text`, so their addresses give its offset.
        let offset = self.raw.get().as_ptr().addr() - self.text.as_ptr().addr();
        cause.on_line(1 + self.text[..offset].matches('\n').count())
    }

    pub fn wrong(self) -> LocatedError {
        self.error_at(Cause::WrongValue(self.label))
    }

    pub fn value<T: Deserialize<'a>>(self) -> Result<T, LocatedError> {
        serde_json::from_str(self.raw.get()).map_err(|_| self.wrong())
    }

    /// A string's content, or a number as it was written.
    pub fn scalar(self) -> Result<String, LocatedError> {
        match self.raw.get() {
            number if number.starts_with(|first: char| first.is_ascii_digit() || first == '-') => {
                Ok(number.into())
            }
            _ => self.value(),
        }
    }

    pub fn array(self) -> Result<Vec<Node<'a>>, LocatedError> {
        Ok(self
            .value::<Vec<&RawValue>>()?
            .into_iter()
            .map(|raw| Node { raw, ..self })
            .collect())
    }

    pub fn is_object(self) -> bool {
        self.raw.get().starts_with('{')
    }

    pub fn object(self) -> Result<Object<'a>, LocatedError> {
        Ok(Object {
            node: self,
            entries: self.value::<Entries>()?.0,
        })
    }
}

pub struct Object<'a> {
    node: Node<'a>,
    entries: Vec<(String, &'a RawValue)>,
}

impl<'a> Object<'a> {
    /// The field called `label` or one of `aliases`, in any letter case. A `null` counts as absent.
    pub fn find(
        &self,
        label: &'static str,
        aliases: &[&str],
    ) -> Result<Option<Node<'a>>, LocatedError> {
        let names = |key: &str| {
            aliases
                .iter()
                .chain([&label])
                .any(|name| name.eq_ignore_ascii_case(key.trim()))
        };
        let mut found = (self.entries.iter())
            .filter(|(key, raw)| names(key) && raw.get() != "null")
            .map(|&(_, raw)| Node {
                raw,
                label,
                ..self.node
            });
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(second.error_at(Cause::Repeated(label))),
            (first, None) => Ok(first),
        }
    }

    pub fn optional(&self, label: &'static str) -> Result<Option<Node<'a>>, LocatedError> {
        self.find(label, &[])
    }

    pub fn required(&self, label: &'static str) -> Result<Node<'a>, LocatedError> {
        self.optional(label)?.ok_or_else(|| self.missing(label))
    }

    pub fn value<T: Deserialize<'a>>(&self, label: &'static str) -> Result<T, LocatedError> {
        self.required(label)?.value()
    }

    pub fn value_if_present<T: Deserialize<'a>>(
        &self,
        label: &'static str,
    ) -> Result<Option<T>, LocatedError> {
        self.optional(label)?.map(Node::value).transpose()
    }

    pub fn missing(&self, label: &'static str) -> LocatedError {
        self.node.error_at(Cause::Missing(label))
    }
}

/// An object's entries with repeats kept, which a map would drop without a word.
#[derive(Default)]
struct Entries<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries::default())
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

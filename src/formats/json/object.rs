//! JSON values that know their own line.

use std::cell::Cell;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::UnknownFields;
use crate::formats::{JsonError, LocatedError};

/// A value that has not been read yet.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    /// The text of the whole file.
    text: &'a str,
    /// The part of `text` that is this value.
    raw: &'a RawValue,
    /// What an error calls the value.
    label: &'static str,
}

impl<'a> Node<'a> {
    pub(super) fn root(text: &'a str, raw: &'a RawValue) -> Node<'a> {
        Node {
            text,
            raw,
            label: "{ }",
        }
    }

    /// Returns the line on which the value starts, from 1.
    pub fn line(self) -> usize {
        // `raw` is a slice of `text`, so their addresses give its offset.
        let offset = self.raw.get().as_ptr().addr() - self.text.as_ptr().addr();
        1 + self.text[..offset].matches('\n').count()
    }

    /// Returns the error that says this value is not valid for its field.
    pub fn wrong_value(self) -> LocatedError {
        JsonError::WrongValue(self.label).on_line(self.line())
    }

    /// Reads the value as a `T`.
    pub fn value<T: Deserialize<'a>>(self) -> Result<T, LocatedError> {
        serde_json::from_str(self.raw.get()).map_err(|_| self.wrong_value())
    }

    /// Returns a string's content, or a number as it was written.
    pub fn scalar(self) -> Result<String, LocatedError> {
        let written = self.raw.get();
        if written.starts_with(|first: char| first.is_ascii_digit() || first == '-') {
            return Ok(written.to_owned());
        }
        self.value()
    }

    /// Reads the value as an array, and returns its items.
    pub fn array(self) -> Result<Vec<Node<'a>>, LocatedError> {
        let items: Vec<&RawValue> = self.value()?;
        Ok(items.into_iter().map(|raw| Node { raw, ..self }).collect())
    }

    pub fn is_object(self) -> bool {
        self.raw.get().starts_with('{')
    }

    /// Reads the value as an object.
    pub fn object(self) -> Result<Object<'a>, LocatedError> {
        let Fields(fields) = self.value()?;
        Ok(Object { node: self, fields })
    }
}

/// An object, whose fields are found by name in any letter case.
pub struct Object<'a> {
    node: Node<'a>,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    name: String,
    raw: &'a RawValue,
    was_asked_for: Cell<bool>,
}

impl<'a> Object<'a> {
    /// Returns the field called `label` or one of `aliases`. A `null` counts as absent.
    pub fn find(
        &self,
        label: &'static str,
        aliases: &[&str],
    ) -> Result<Option<Node<'a>>, LocatedError> {
        let mut found = None;
        for field in &self.fields {
            let is_called = |name: &str| name.eq_ignore_ascii_case(field.name.trim());
            if !is_called(label) && !aliases.iter().any(|alias| is_called(alias)) {
                continue;
            }
            field.was_asked_for.set(true);
            if field.raw.get() == "null" {
                continue;
            }
            let node = Node {
                raw: field.raw,
                label,
                ..self.node
            };
            if found.is_some() {
                return Err(JsonError::Repeated(label).on_line(node.line()));
            }
            found = Some(node);
        }
        Ok(found)
    }

    /// Returns the field called `label`, if there is one.
    pub fn optional(&self, label: &'static str) -> Result<Option<Node<'a>>, LocatedError> {
        self.find(label, &[])
    }

    /// Returns the field called `label`, which must be there.
    pub fn required(&self, label: &'static str) -> Result<Node<'a>, LocatedError> {
        self.optional(label)?.ok_or_else(|| self.missing(label))
    }

    /// Reads the field called `label`, which must be there.
    pub fn value<T: Deserialize<'a>>(&self, label: &'static str) -> Result<T, LocatedError> {
        self.required(label)?.value()
    }

    /// Reads the field called `label`, if there is one.
    pub fn value_if_present<T: Deserialize<'a>>(
        &self,
        label: &'static str,
    ) -> Result<Option<T>, LocatedError> {
        self.optional(label)?.map(Node::value).transpose()
    }

    /// Returns the error that says this object lacks the field called `label`.
    pub fn missing(&self, label: &'static str) -> LocatedError {
        JsonError::Missing(label).on_line(self.node.line())
    }

    /// Returns the fields that nobody has asked for, so a reader calls this last.
    pub fn unknown_fields(&self) -> UnknownFields {
        let unknown = self
            .fields
            .iter()
            .filter(|field| !field.was_asked_for.get());
        UnknownFields(
            unknown
                .map(|field| (field.name.clone(), field.raw.to_owned()))
                .collect(),
        )
    }
}

/// An object's fields with repeats kept, which a map would drop without a word.
struct Fields<'a>(Vec<Field<'a>>);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(FieldsVisitor)
    }
}

struct FieldsVisitor;

impl<'a> Visitor<'a> for FieldsVisitor {
    type Value = Fields<'a>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Fields<'a>, M::Error> {
        let mut fields = Vec::new();
        while let Some((name, raw)) = map.next_entry()? {
            fields.push(Field {
                name,
                raw,
                was_asked_for: Cell::new(false),
            });
        }
        Ok(Fields(fields))
    }
}

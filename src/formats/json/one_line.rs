//! An object that stays on one line of an indented document.

use std::io::{self, Write};

use serde::ser::Error;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;
use serde_json::value::RawValue;

/// A value that is written as `{ "ab": 540, "h": 153 }`, however the rest is laid out.
pub struct OneLine<T>(pub T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut bytes = Vec::new();
        let mut line_writer = serde_json::Serializer::with_formatter(&mut bytes, Spaced);
        self.0.serialize(&mut line_writer).map_err(Error::custom)?;
        let line: &RawValue = serde_json::from_slice(&bytes).map_err(Error::custom)?;
        line.serialize(serializer)
    }
}

/// Compact JSON, with a space wherever a person would type one in an object.
struct Spaced;

impl Formatter for Spaced {
    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b" " } else { b", " })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b" }")
    }
}

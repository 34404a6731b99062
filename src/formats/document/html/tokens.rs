//! A page as a series of tags and texts, with only the attributes that matter to a table.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

use crate::formats::TextError;

/// The spans that browsers allow.
const MOST_COLUMNS_SPANNED: usize = 1000;
const MOST_ROWS_SPANNED: usize = 65_534;

/// One piece of a page. Names are in lower case, and entities have been decoded.
pub enum Token<'a> {
    Start(&'a StartTag),
    End(&'a [u8]),
    Text(&'a str),
    Comment(&'a str),
}

/// A tag that opens an element.
pub struct StartTag {
    pub name: Vec<u8>,
    pub id: String,
    /// How many columns the element covers, if it is a cell.
    pub columns: usize,
    /// How many rows the element covers, if it is a cell.
    pub rows: usize,
    /// Whether it is hidden, as a key to sort by is, or is the mark of a footnote.
    pub is_aside: bool,
}

impl StartTag {
    fn named(name: &[u8]) -> StartTag {
        StartTag {
            name: name.to_vec(),
            id: String::new(),
            columns: 1,
            rows: 1,
            is_aside: false,
        }
    }

    fn set_attribute(&mut self, name: &[u8], value: &str) {
        let number = value.trim().parse::<usize>().unwrap_or(1);
        match name {
            b"id" => self.id = value.to_owned(),
            b"colspan" => self.columns = number.clamp(1, MOST_COLUMNS_SPANNED),
            // Zero stands for all the rows that are left.
            b"rowspan" if number == 0 => self.rows = MOST_ROWS_SPANNED,
            b"rowspan" => self.rows = number.min(MOST_ROWS_SPANNED),
            b"style" => {
                self.is_aside |= value.contains("display:none") || value.contains("display: none");
            }
            b"class" if self.name == b"sup" => self.is_aside |= value.contains("reference"),
            _ => {}
        }
    }
}

/// Gives each token of `html` to `visit`, and stops at its first error.
pub fn for_each(
    html: &str,
    mut visit: impl FnMut(Token) -> Result<(), TextError>,
) -> Result<(), TextError> {
    let mut tag = StartTag::named(b"");
    let mut attribute = Vec::new();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } => tag = StartTag::named(name),
            CallbackEvent::AttributeName { name } => {
                tag.is_aside |= name == b"hidden";
                name.clone_into(&mut attribute);
            }
            CallbackEvent::AttributeValue { value } => {
                tag.set_attribute(&attribute, &String::from_utf8_lossy(value));
            }
            CallbackEvent::CloseStartTag { .. } => return visit(Token::Start(&tag)).err(),
            CallbackEvent::EndTag { name } => return visit(Token::End(name)).err(),
            CallbackEvent::String { value } => {
                return visit(Token::Text(&String::from_utf8_lossy(value))).err();
            }
            CallbackEvent::Comment { value } => {
                return visit(Token::Comment(&String::from_utf8_lossy(value))).err();
            }
            _ => {}
        }
        None
    });
    // Without this, a `<table>` in the text of a script would count as a tag.
    emitter.naively_switch_states(true);

    // The tokenizer yields only what the callback returns, which is an error or nothing.
    match Tokenizer::new_with_emitter(html, emitter).next() {
        Some(Ok(error)) => Err(error),
        None => Ok(()),
    }
}

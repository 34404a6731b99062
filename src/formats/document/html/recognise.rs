//! What can be told of a page without reading all of it.

use html5gum::{Token, Tokenizer};

use crate::formats::encoding::TextEncoding;

/// How much of a page's start is searched for its encoding.
const HEAD_BYTES: usize = 8192;
/// What stands near the start of any page, or of a piece that was copied from one.
const SIGNS_OF_MARKUP: [&str; 8] = ["</", "/>", "<!", "<?xml", "<html", "<table", "<tr", "<meta"];

/// Returns whether a text is HTML or XML. A bracket alone is not enough, since a plain table's
/// title may be `<Gulls>`.
pub fn is_page(text: &str) -> bool {
    let text = text.trim_start();
    if !text.starts_with('<') {
        return false;
    }
    let head = String::from_utf8_lossy(head(text.as_bytes())).to_ascii_lowercase();
    SIGNS_OF_MARKUP.iter().any(|sign| head.contains(sign))
}

/// Returns whether an HTML table stands among other text, as it may in Markdown or in an email.
pub fn has_line_that_opens_a_table(text: &str) -> bool {
    if !text.contains('<') {
        return false;
    }
    text.lines().any(|line| {
        let line = line.trim_start();
        line.starts_with("<table") || line.starts_with("<TABLE")
    })
}

/// Returns the encoding that a page names in a `<meta>` tag.
pub fn declared_encoding(bytes: &[u8]) -> Option<TextEncoding> {
    let head = head(bytes.trim_ascii_start());
    if !head.starts_with(b"<") {
        return None;
    }
    for Ok(token) in Tokenizer::new(head) {
        let Token::StartTag(tag) = token else {
            continue;
        };
        if tag.name.as_slice() != b"meta" {
            continue;
        }
        for (name, value) in &tag.attributes {
            let value = String::from_utf8_lossy(value).to_ascii_lowercase();
            if name.as_slice() == b"charset" {
                return TextEncoding::named(&value);
            }
            // The older form is `content="text/html; charset=euc-kr"`.
            if let Some((_, label)) = value.split_once("charset=") {
                return TextEncoding::named(label.trim_matches(['"', '\'', ';', ' ']));
            }
        }
    }
    None
}

fn head(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(HEAD_BYTES)]
}

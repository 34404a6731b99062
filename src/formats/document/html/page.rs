//! Following the tags of a page: which table a text belongs to, and what each table is called.

use super::table::Table;
use super::tokens::{self, StartTag, Token};
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::Sheet;

/// When more tables than this are open, each inside the last, their end tags were left out.
const MOST_OPEN_TABLES: usize = 32;
/// A cell is cut after this many bytes. No name or number is so long, but a table that lays out a
/// page may have all of the page in one cell.
const LONGEST_TEXT: usize = 1024;

/// Returns the tables in `html`, in the order in which they end.
pub fn tables(html: &str, allowance: &mut Allowance) -> Result<Vec<Sheet>, TextError> {
    let mut page = Page::new(allowance);
    tokens::for_each(html, |token| match token {
        // Baseball-Reference sends most of its tables in comments, and a script then shows them.
        Token::Comment(comment) if comment.contains("<table") => page.read_comment(comment),
        token => page.read(token),
    })?;
    page.finish()
}

/// A table whose end has not come yet, and what it might be called.
struct OpenTable {
    table: Table,
    caption: String,
    heading: String,
    id: String,
}

/// An element whose text is left out.
struct Skipped {
    name: Vec<u8>,
    /// How many elements of that name are open, this one included.
    depth: usize,
}

/// What has been read of a page so far.
struct Page<'a> {
    allowance: &'a mut Allowance,
    sheets: Vec<Sheet>,
    /// The innermost is last.
    open_tables: Vec<OpenTable>,
    /// The latest heading, until a table ends.
    heading: String,
    is_in_heading: bool,
    is_in_caption: bool,
    skipped: Option<Skipped>,
}

impl<'a> Page<'a> {
    fn new(allowance: &'a mut Allowance) -> Page<'a> {
        Page {
            allowance,
            sheets: Vec::new(),
            open_tables: Vec::new(),
            heading: String::new(),
            is_in_heading: false,
            is_in_caption: false,
            skipped: None,
        }
    }

    fn read(&mut self, token: Token) -> Result<(), TextError> {
        match token {
            Token::Start(tag) if is_table_part(&tag.name) => self.start_table_part(tag)?,
            Token::End(name) if is_table_part(name) => self.end_table_part(name)?,
            Token::Start(tag) => self.start_other(tag),
            Token::End(name) => self.end_other(name),
            Token::Text(text) => self.add_text(text),
            Token::Comment(_) => {}
        }
        Ok(())
    }

    /// Reads a comment as a page of its own, so that its tags cannot end a table around it.
    fn read_comment(&mut self, comment: &str) -> Result<(), TextError> {
        let mut inner = Page::new(self.allowance);
        inner.heading = std::mem::take(&mut self.heading);
        tokens::for_each(comment, |token| inner.read(token))?;
        self.sheets.extend(inner.finish()?);
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Sheet>, TextError> {
        while !self.open_tables.is_empty() {
            self.end_table()?;
        }
        Ok(self.sheets)
    }

    fn start_table_part(&mut self, tag: &StartTag) -> Result<(), TextError> {
        self.end_elements_left_open();
        // Rows that were copied out of a page come without their table.
        if tag.name == b"table" || self.open_tables.is_empty() {
            self.start_table(tag)?;
        }
        let Some(OpenTable { table, .. }) = self.open_tables.last_mut() else {
            return Ok(());
        };
        match tag.name.as_slice() {
            b"caption" => self.is_in_caption = true,
            b"thead" | b"tbody" | b"tfoot" => table.end_section(self.allowance)?,
            b"tr" => table.start_row(self.allowance)?,
            b"td" | b"th" => table.start_cell(tag, self.allowance)?,
            _ => {}
        }
        Ok(())
    }

    fn end_table_part(&mut self, name: &[u8]) -> Result<(), TextError> {
        self.end_elements_left_open();
        let Some(OpenTable { table, .. }) = self.open_tables.last_mut() else {
            return Ok(());
        };
        match name {
            b"table" => self.end_table(),
            b"thead" | b"tbody" | b"tfoot" => table.end_section(self.allowance),
            b"tr" => table.end_row(self.allowance),
            b"td" | b"th" => table.end_cell(self.allowance),
            _ => Ok(()),
        }
    }

    /// A missing end tag must not take the text of the cells that follow.
    fn end_elements_left_open(&mut self) {
        self.is_in_heading = false;
        self.is_in_caption = false;
        self.skipped = None;
    }

    fn start_table(&mut self, tag: &StartTag) -> Result<(), TextError> {
        if self.open_tables.len() == MOST_OPEN_TABLES {
            self.end_table()?;
        }
        self.open_tables.push(OpenTable {
            table: Table::default(),
            caption: String::new(),
            heading: self.heading.clone(),
            id: tag.id.clone(),
        });
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), TextError> {
        let Some(open) = self.open_tables.pop() else {
            return Ok(());
        };
        let names = [open.caption.trim(), open.heading.trim(), &open.id];
        let name = names.into_iter().find(|name| !name.is_empty());
        let writer = open.table.end(self.allowance)?;
        let has_one_row = writer.row() == 1;
        let Some(sheet) = writer.finish(name.unwrap_or_default(), self.allowance)? else {
            return Ok(());
        };

        // One row inside a cell only lays that cell out, as with a picture beside a name.
        if has_one_row && let Some(outer_cell) = self.cell_text() {
            append(outer_cell, &sheet.text);
        } else {
            self.sheets.push(sheet);
            self.heading.clear();
        }
        Ok(())
    }

    fn start_other(&mut self, tag: &StartTag) {
        if let Some(skipped) = &mut self.skipped {
            if skipped.name == tag.name {
                skipped.depth += 1;
            }
        } else if has_no_text_to_show(tag) {
            self.skipped = Some(Skipped {
                name: tag.name.clone(),
                depth: 1,
            });
        } else if is_heading(&tag.name) {
            self.heading.clear();
            self.is_in_heading = true;
        } else if breaks_line(&tag.name) {
            self.add_text(" ");
        }
    }

    fn end_other(&mut self, name: &[u8]) {
        if let Some(skipped) = &mut self.skipped {
            if skipped.name == name {
                skipped.depth -= 1;
            }
            if skipped.depth == 0 {
                self.skipped = None;
            }
        } else if is_heading(name) {
            self.is_in_heading = false;
        } else if breaks_line(name) {
            self.add_text(" ");
        }
    }

    fn add_text(&mut self, text: &str) {
        if self.skipped.is_some() {
            return;
        }
        if self.is_in_heading {
            append(&mut self.heading, text);
        }
        if self.is_in_caption
            && let Some(open) = self.open_tables.last_mut()
        {
            append(&mut open.caption, text);
        } else if let Some(cell) = self.cell_text() {
            append(cell, text);
        }
    }

    fn cell_text(&mut self) -> Option<&mut String> {
        self.open_tables.last_mut()?.table.cell_text()
    }
}

/// Adds `more` to `text`, as far as there is room. A run of spaces takes the room of one.
fn append(text: &mut String, more: &str) {
    for character in more.chars() {
        if text.len() >= LONGEST_TEXT {
            return;
        }
        if !character.is_whitespace() {
            text.push(character);
        } else if !text.ends_with(' ') {
            text.push(' ');
        }
    }
}

fn is_table_part(name: &[u8]) -> bool {
    matches!(
        name,
        b"table" | b"caption" | b"thead" | b"tbody" | b"tfoot" | b"tr" | b"td" | b"th"
    )
}

fn is_heading(name: &[u8]) -> bool {
    matches!(name, [b'h', b'1'..=b'6'])
}

fn breaks_line(name: &[u8]) -> bool {
    matches!(name, b"br" | b"p" | b"div" | b"li")
}

fn has_no_text_to_show(tag: &StartTag) -> bool {
    match tag.name.as_slice() {
        b"script" | b"style" | b"noscript" | b"iframe" | b"svg" | b"select" | b"rt" | b"rp" => true,
        b"span" | b"div" | b"sup" => tag.is_aside,
        _ => false,
    }
}

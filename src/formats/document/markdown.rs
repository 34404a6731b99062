//! The pipe tables of a Markdown page.
//!
//! The lines are cut into cells here, since a Markdown parser keeps a tree many times the size of
//! the page. The parser is only asked for the plain text of a cell.

use std::borrow::Cow;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::allowance::Allowance;
use super::sheet::{Sheet, SheetWriter};
use crate::formats::TextError;

/// The characters with which emphasis, code, a link, a tag, an entity or an escape begins.
const MARKUP_STARTS: [char; 8] = ['*', '_', '~', '`', '[', '<', '&', '\\'];
/// A longer cell is no name or number, so its markup is not worth the parser's memory.
const LONGEST_PARSED_CELL: usize = 4096;
/// A line is cut into no more cells than a spreadsheet has columns.
const MOST_CELLS: usize = 16_384;

/// Returns the tables in `text`. Line N of each sheet is line N of the text.
///
/// A table is known by the rule under its header, so a plain file with pipes has none.
pub fn tables(text: &str, allowance: &mut Allowance) -> Result<Vec<Sheet>, TextError> {
    let mut sheets = Vec::new();
    if !text.contains('|') {
        return Ok(sheets);
    }

    let mut open_table: Option<Table> = None;
    let mut heading = "";
    let mut line_above = "";
    let mut lines = text.lines().map(str::trim).enumerate().peekable();
    while let Some((row, line)) = lines.next() {
        let line_below = lines.peek().map_or("", |(_, line)| line);
        let follows_row = line_above.contains('|');
        let is_header = line.contains('|') && !follows_row && is_rule(line_below);
        let is_next_row = line.contains('|') && follows_row;
        let mut new_heading = None;
        // A row may start with `#` too, as in `# | Name | AVG`.
        if !is_header && !is_next_row {
            new_heading = heading_of(line, line_below);
        }
        line_above = if new_heading.is_some() { "" } else { line };

        if (is_header || new_heading.is_some())
            && let Some(table) = open_table.take()
        {
            sheets.extend(table.finish(allowance)?);
        }
        if let Some(new_heading) = new_heading {
            heading = new_heading;
            continue;
        }
        if is_header {
            open_table = Some(Table::under(heading, line));
        }
        if let Some(table) = &mut open_table
            && table.has_row(line)
        {
            table.write_row(row, line, allowance)?;
        }
    }
    if let Some(table) = open_table {
        sheets.extend(table.finish(allowance)?);
    }
    Ok(sheets)
}

/// A table that is being read. It lasts until the next heading or table.
struct Table<'a> {
    heading: &'a str,
    header: &'a str,
    width: usize,
    /// Whether a line without pipes has come since the last row.
    is_interrupted: bool,
    writer: SheetWriter,
}

impl<'a> Table<'a> {
    fn under(heading: &'a str, header: &'a str) -> Table<'a> {
        let outer_pipes = usize::from(header.starts_with('|')) + usize::from(header.ends_with('|'));
        Table {
            heading,
            header,
            width: split_at_pipes(header).len().saturating_sub(outer_pipes),
            is_interrupted: false,
            writer: SheetWriter::default(),
        }
    }

    /// Returns whether the next line of the page is a row.
    ///
    /// People put empty lines and notes between rows. After one, only a line as wide as the header
    /// goes on with the table, since a sentence may have a pipe in it too.
    fn has_row(&mut self, line: &str) -> bool {
        if is_rule(line) {
            return false;
        }
        let is_row =
            line.contains('|') && (!self.is_interrupted || self.cells(line).len() == self.width);
        self.is_interrupted = !is_row;
        is_row
    }

    /// Returns the cells of a row. A pipe at either end is a border if the header has one there, or
    /// if the row would be too wide otherwise.
    fn cells<'l>(&self, line: &'l str) -> Vec<&'l str> {
        let mut cells = split_at_pipes(line);
        if cells.first() == Some(&"") && (self.header.starts_with('|') || cells.len() > self.width)
        {
            cells.remove(0);
        }
        if cells.last() == Some(&"") && (self.header.ends_with('|') || cells.len() > self.width) {
            cells.pop();
        }
        cells
    }

    fn write_row(
        &mut self,
        row: usize,
        line: &str,
        allowance: &mut Allowance,
    ) -> Result<(), TextError> {
        self.writer.skip_to_row(row, allowance)?;
        for cell in self.cells(line) {
            self.writer.write_cell(&plain_text(cell), allowance)?;
        }
        self.writer.end_row(allowance)
    }

    fn finish(self, allowance: &mut Allowance) -> Result<Option<Sheet>, TextError> {
        self.writer.finish(&plain_text(self.heading), allowance)
    }
}

/// Returns whether a line is like `|---|:-:|`, or like the `---+---` that a database prints.
fn is_rule(line: &str) -> bool {
    line.contains(['|', '+'])
        && line.contains(['-', '='])
        && line.chars().all(|character| "|+-=: \t".contains(character))
}

/// Returns the words of a heading, which has `#` in front or a line of `=` or `-` below.
fn heading_of<'a>(line: &'a str, line_below: &str) -> Option<&'a str> {
    let after_marks = line.trim_start_matches('#');
    if line.starts_with('#') && after_marks.starts_with(' ') {
        return Some(after_marks.trim_end_matches('#').trim());
    }
    let is_underlined = !line_below.is_empty() && line_below.trim_matches(['=', '-']).is_empty();
    if is_underlined && !line.is_empty() && !line.contains('|') {
        return Some(line);
    }
    None
}

/// Cuts a line at each pipe that has no backslash in front.
fn split_at_pipes(line: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    let mut start = 0;
    for (position, _) in line.match_indices('|') {
        if !line[..position].ends_with('\\') && cells.len() < MOST_CELLS {
            cells.push(line[start..position].trim());
            start = position + 1;
        }
    }
    cells.push(line[start..].trim());
    cells
}

/// Returns what a reader of the page would see of `**Rowan Pike**` or `[Rowan Pike](link)`.
fn plain_text(cell: &str) -> Cow<'_, str> {
    if !cell.contains(MARKUP_STARTS) || cell.len() > LONGEST_PARSED_CELL {
        return Cow::Borrowed(cell);
    }
    // Inside a heading, a cell that starts with `*` or `1.` is not taken for a list.
    let as_heading = format!("# {} #", cell.replace("\\|", "|"));
    let mut text = String::new();
    let mut is_in_image = false;
    for event in Parser::new_ext(&as_heading, Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Start(Tag::Image { .. }) => is_in_image = true,
            Event::End(TagEnd::Image) => is_in_image = false,
            Event::Text(words) | Event::Code(words) if !is_in_image => text.push_str(&words),
            Event::InlineHtml(tag) if tag.starts_with("<br") => text.push(' '),
            _ => {}
        }
    }
    Cow::Owned(text)
}

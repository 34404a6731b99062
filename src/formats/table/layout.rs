//! The shape of a table: what separates its cells, and where its header is, if it has one.

use std::collections::HashSet;

use csv::StringRecord;

use super::cells;
use super::header::Columns;
use crate::formats::LocatedError;
use crate::formats::TableError;
use crate::game::Average;

/// The shape is judged from this much of the top.
const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_COLUMNS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Byte(u8),
    /// `Rowan Pike .312`: whatever comes before the number at the end of the line.
    BeforeLastNumber,
}

const SEPARATORS: [Separator; 5] = [
    Separator::Byte(b'\t'),
    Separator::Byte(b';'),
    Separator::Byte(b','),
    Separator::Byte(b'|'),
    Separator::BeforeLastNumber,
];

/// Rows with their line numbers.
type Sample = Vec<(usize, Vec<String>)>;

#[derive(Debug)]
pub struct Layout {
    pub separator: Separator,
    pub columns: Columns,
    pub header: Option<Header>,
}

#[derive(Debug)]
pub struct Header {
    pub line: usize,
    pub headings: Vec<String>,
}

impl Layout {
    /// The first row whose headings satisfy `is_enough`, under any separator.
    pub fn by_header(
        text: &str,
        is_enough: impl Fn(&Columns, &[String]) -> bool,
    ) -> Option<Layout> {
        SEPARATORS.into_iter().find_map(|separator| {
            sample(text, separator)
                .into_iter()
                .find_map(|(line, headings)| {
                    let columns = Columns::from_headings(&headings);
                    let header =
                        is_enough(&columns, &headings).then_some(Header { line, headings })?;
                    Some(Layout {
                        separator,
                        columns,
                        header: Some(header),
                    })
                })
        })
    }

    pub fn of_roster(text: &str) -> Result<Layout, LocatedError> {
        if let Some(layout) = Layout::by_header(text, |columns, _| {
            columns.tells_who() && columns.tells_average()
        }) {
            return Ok(layout);
        }
        // Half a header must not pass for a title: `Name,OBP` holds no batting averages.
        let half_a_header = |columns: &Columns, headings: &[String]| {
            (columns.tells_who() || columns.tells_average())
                && headings
                    .iter()
                    .filter(|heading| !heading.trim().is_empty())
                    .count()
                    > 1
                && !headings.iter().any(|heading| is_average(heading))
        };
        if let Some(Layout {
            columns,
            header: Some(header),
            ..
        }) = Layout::by_header(text, half_a_header)
        {
            let cause = if columns.tells_who() {
                TableError::NoAverageColumn
            } else {
                TableError::NoNameColumn
            };
            return Err(cause.on_line(header.line));
        }
        let guesses = SEPARATORS
            .into_iter()
            .rev()
            .filter_map(|separator| by_content(text, separator));
        guesses
            .max_by_key(|&(batters, _)| batters)
            .ok_or(TableError::NoTable)?
            .1
    }
}

fn is_average(cell: &str) -> bool {
    cells::average(cell, &mut Vec::new()).is_ok()
}

/// The columns of a table with no header, and how many batters they explain.
fn by_content(text: &str, separator: Separator) -> Option<(usize, Result<Layout, LocatedError>)> {
    let mut rows = sample(text, separator);
    rows.iter_mut()
        .for_each(|(_, row)| join_decimal_comma(row, separator));
    rows.retain(|(_, row)| row.iter().any(|cell| is_average(cell)));
    let width = rows.iter().map(|(_, row)| row.len()).max()?;
    let column = |index: usize| {
        rows.iter()
            .filter_map(move |(_, row)| row.get(index))
            .map(|cell| cell.trim())
    };
    let count = |index, test: fn(&str) -> bool| column(index).filter(|cell| test(cell)).count();
    let mostly = |test| {
        (0..width)
            .filter(|&index| count(index, test) * 2 > rows.len())
            .collect::<Vec<_>>()
    };

    // A column of whole numbers could be at-bats, so one with decimals comes first.
    let decimals = mostly(|cell| is_average(cell) && cell.parse::<u32>().is_err());
    let averages = if decimals.is_empty() {
        mostly(is_average)
    } else {
        decimals
    };
    let names = mostly(|cell| {
        cell.contains(char::is_alphabetic) && !is_average(cell) && !cells::is_position(cell)
    });
    let name = names
        .into_iter()
        .rev()
        .max_by_key(|&index| column(index).collect::<HashSet<_>>().len())?;
    let layout = match averages[..] {
        [first, second, ..] => {
            Err(TableError::TwoAverages([first + 1, second + 1]).on_line(rows[0].0))
        }
        _ => {
            let columns = Columns {
                name: vec![name],
                averages: averages.clone(),
                ..Columns::default()
            };
            Ok(Layout {
                separator,
                columns,
                header: None,
            })
        }
    };
    Some((count(*averages.first()?, is_average), layout))
}

/// `Rowan Pike,0,312` is two cells, not three.
pub fn join_decimal_comma(row: &mut Vec<String>, separator: Separator) {
    if let [.., whole, fraction] = &row[..]
        && separator == Separator::Byte(b',')
        && whole.trim() == "0"
        && let Ok(average) = format!("0.{fraction}").parse::<Average>()
    {
        row.truncate(row.len() - 2);
        row.push(average.to_string());
    }
}

fn sample(text: &str, separator: Separator) -> Sample {
    let end = (0..=SAMPLE_BYTES.min(text.len()))
        .rfind(|&end| text.is_char_boundary(end))
        .unwrap_or(0);
    let mut rows = Vec::new();
    // A quote left open at the cut is for the full reading to judge.
    let _ = for_each_row(&text[..end], separator, |line, row| {
        if rows.len() < SAMPLE_ROWS && row.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push((
                line,
                row.iter().take(SAMPLE_COLUMNS).map(str::to_owned).collect(),
            ));
        }
        Ok(())
    });
    rows
}

/// Streams the rows, each with the line on which it starts.
pub fn for_each_row(
    text: &str,
    separator: Separator,
    mut visit: impl FnMut(usize, &StringRecord) -> Result<(), LocatedError>,
) -> Result<(), LocatedError> {
    let Separator::Byte(delimiter) = separator else {
        return (1..)
            .zip(text.lines())
            .try_for_each(|(line, content)| visit(line, &split_at_last_number(content)));
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut row = StringRecord::new();
    while reader
        .read_record(&mut row)
        .map_err(|_| TableError::NoTable)?
    {
        let (start, line) = row
            .position()
            .map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let source = &text.as_bytes()[start..reader.position().byte() as usize];
        // The reader's position is from before the empty lines that it skipped.
        let line = line + source.iter().take_while(|&&byte| byte == b'\n').count();
        if row.as_slice().contains('\n')
            && source.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
        {
            return Err(TableError::UnclosedQuote.on_line(line));
        }
        visit(line, &row)?;
    }
    Ok(())
}

fn split_at_last_number(line: &str) -> StringRecord {
    let bracketed = |inside: &&str| inside.ends_with(|last: char| last.is_ascii_digit());
    let line = line
        .trim()
        .strip_suffix(')')
        .filter(bracketed)
        .unwrap_or(line.trim());
    let before = line.trim_end_matches(|c: char| c.is_ascii_digit() || ".,%".contains(c));
    let name = before.trim_end_matches(|c: char| c.is_whitespace() || ",;:=-–(".contains(c));
    StringRecord::from(vec![name, line[before.len()..].trim_matches(',')])
}

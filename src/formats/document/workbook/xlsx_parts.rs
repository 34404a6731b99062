//! Measuring the parts of an .xlsx archive, before calamine loads any of them.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::SHARED_STRING_BYTES;
use crate::formats::document::allowance::Allowance;
use crate::formats::{SizeLimit, TextError};

/// The most XML that one cell, tag or text may take. Excel allows a cell 32,767 characters.
const LONGEST_PIECE: u64 = 1024 * 1024;
/// No workbook nests its elements nearly so deep.
const DEEPEST_NESTING: usize = 100;
/// What calamine keeps for a font, a sheet, a name or the like, besides its text.
const ENTRY_BYTES: usize = 256;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Checks that an archive is a workbook within the size limit, and takes from `allowance` what
/// calamine will keep of it.
pub fn measure(bytes: &[u8], allowance: &mut Allowance) -> Result<(), TextError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).or(Err(TextError::DamagedWorkbook))?;
    let names = part_names(&archive);
    let is_workbook_part = |name: &String| name.contains("workbook") && name.ends_with(".xml");
    if !names.iter().any(is_workbook_part) {
        return Err(TextError::NotAWorkbook);
    }
    check_unpacked_size(&mut archive)?;

    for (index, name) in names.iter().enumerate() {
        if name.ends_with(".xml") || name.ends_with(".rels") {
            let part = archive
                .by_index(index)
                .or(Err(TextError::DamagedWorkbook))?;
            measure_xml(BufReader::new(part), allowance)?;
        }
    }
    Ok(())
}

/// Returns the name of each part, in lower case.
fn part_names(archive: &Archive) -> Vec<String> {
    let names = archive.file_names_raw();
    names
        .map(|name| String::from_utf8_lossy(name).to_lowercase())
        .collect()
}

/// Unpacks every part and counts its bytes, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), TextError> {
    let limit = SizeLimit::LARGE;
    let mut bytes_left = limit.bytes();
    for index in 0..archive.len() {
        let part = archive
            .by_index(index)
            .or(Err(TextError::DamagedWorkbook))?;
        if part.size() > bytes_left {
            return Err(limit.passed_when_unpacked());
        }
        let length = io::copy(&mut part.take(bytes_left + 1), &mut io::sink());
        let length = length.or(Err(TextError::DamagedWorkbook))?;
        if length > bytes_left {
            return Err(limit.passed_when_unpacked());
        }
        bytes_left -= length;
    }
    Ok(())
}

/// Takes from `allowance` what calamine will keep of one part.
fn measure_xml(part: impl BufRead, allowance: &mut Allowance) -> Result<(), TextError> {
    let mut reader = quick_xml::Reader::from_reader(part.take(LONGEST_PIECE));
    reader.config_mut().check_end_names = false;
    reader.config_mut().expand_empty_elements = true;

    let mut position = Position::default();
    let mut buffer = Vec::new();
    loop {
        // A cell is held all at once, so its tags and texts share one limit.
        if position.depth_of_cell.is_none() {
            reader.get_mut().set_limit(LONGEST_PIECE);
        }
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 || position.depth > DEEPEST_NESTING {
            return Err(TextError::TooMuchInside);
        }
        match event {
            Ok(Event::Start(tag)) if hides_a_sheet(&tag) => return Err(TextError::DamagedWorkbook),
            Ok(Event::Start(tag)) => allowance.take(position.enter(&tag))?,
            Ok(Event::End(_)) => position.leave(),
            // Bad XML is left to calamine, which has no use for most parts.
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(text) if position.depth_of_text.is_some() => allowance.take(text.len())?,
            Ok(_) => {}
        }
    }
}

/// Returns whether a tag points calamine to a sheet whose name would keep it from being measured.
fn hides_a_sheet(tag: &BytesStart) -> bool {
    let ends_with = |key: &str, ending: &str| {
        let attribute = tag.try_get_attribute(key).ok().flatten();
        attribute.is_some_and(|attribute| attribute.value.to_lowercase().ends_with(ending))
    };
    tag.local_name().as_ref() == "Relationship"
        && ends_with("Type", "worksheet")
        && !ends_with("Target", ".xml")
}

/// Where a reader is among the elements of a part.
#[derive(Default)]
struct Position {
    depth: usize,
    /// How deep the cell is that the reader is in, if it is in one.
    depth_of_cell: Option<usize>,
    /// The same for an element whose text is kept.
    depth_of_text: Option<usize>,
    /// The same for the list of the styles that cells have.
    depth_of_styles: Option<usize>,
    /// Each style gets its own copy of a font's name and of a number format.
    longest_copied_tag: usize,
}

impl Position {
    /// Goes into an element, and returns how many bytes calamine keeps for it.
    fn enter(&mut self, tag: &BytesStart) -> usize {
        self.depth += 1;
        match tag.local_name().as_ref() {
            "c" => {
                self.depth_of_cell.get_or_insert(self.depth);
                0
            }
            "si" | "definedName" => {
                self.depth_of_text.get_or_insert(self.depth);
                SHARED_STRING_BYTES + tag.len()
            }
            "cellXfs" => {
                self.depth_of_styles.get_or_insert(self.depth);
                0
            }
            "xf" if self.depth_of_styles.is_some() => {
                size_of::<calamine::Style>() + 2 * self.longest_copied_tag
            }
            "name" | "numFmt" => {
                self.longest_copied_tag = self.longest_copied_tag.max(tag.len());
                SHARED_STRING_BYTES + tag.len()
            }
            "font" | "fill" | "border" | "sheet" | "Relationship" => ENTRY_BYTES + tag.len(),
            _ => 0,
        }
    }

    fn leave(&mut self) {
        self.depth_of_cell.take_if(|depth| *depth == self.depth);
        self.depth_of_text.take_if(|depth| *depth == self.depth);
        self.depth_of_styles.take_if(|depth| *depth == self.depth);
        self.depth = self.depth.saturating_sub(1);
    }
}

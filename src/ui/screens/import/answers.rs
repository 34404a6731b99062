//! The questions of an import, and what has been answered so far.

use std::path::Path;

use crate::formats::encoding::TextEncoding;
use crate::formats::import::{ImportOptions, Imported, PitchingTable};
use crate::formats::table::{Grouping, TableKind};
use crate::formats::{ErrorKind, ImportNote, TableError};
use crate::game::roster::PitchingStats;
use crate::store::{Error, browse, pitching_tables_near, read_roster};
use crate::ui::widgets::picker::Picker;
use crate::words::Words;

/// The encodings that are offered in place of a guess.
const ENCODINGS: [&str; 6] = ["CP949", "Shift_JIS", "Big5", "GBK", "Windows-1252", "UTF-8"];

/// What a picker asks for.
#[derive(Clone)]
pub enum Question {
    RosterFile,
    /// The table that gives names to the roster's player ids.
    PeopleFile,
    /// One of the several teams, years or leagues in a table.
    Group(Grouping),
    Sheet(TableKind),
    /// One of these tables of pitchers, or none.
    Pitching(Vec<PitchingTable>),
    Encoding,
}

impl Question {
    pub fn prompt(&self, words: Words) -> &'static str {
        match self {
            Question::RosterFile => words.pick_roster(),
            Question::PeopleFile => words.pick_people(),
            Question::Group(grouping) => words.pick_group(*grouping),
            Question::Sheet(kind) => words.pick_sheet(*kind),
            Question::Pitching(_) => words.pick_pitching(),
            Question::Encoding => words.pick_encoding(),
        }
    }
}

/// A question, and the picker that takes its answer.
pub struct Asking {
    pub question: Question,
    pub picker: Picker,
}

impl Asking {
    fn among(question: Question, choices: Vec<String>) -> Asking {
        Asking {
            question,
            picker: Picker::of_choices(choices),
        }
    }

    pub fn for_encoding() -> Asking {
        Asking::among(Question::Encoding, ENCODINGS.map(String::from).into())
    }

    pub fn for_pitching(tables: Vec<PitchingTable>, words: Words) -> Asking {
        let mut choices: Vec<String> = tables.iter().map(label).collect();
        choices.push(words.without_pitching().to_owned());
        Asking::among(Question::Pitching(tables), choices)
    }
}

/// Returns what a table of pitchers is called among the choices.
fn label(table: &PitchingTable) -> String {
    let file = table.path.file_name().unwrap_or_default().to_string_lossy();
    match &table.sheet {
        Some(sheet) => format!("{file} [{sheet}]"),
        None => file.into_owned(),
    }
}

/// What reading the files with the answers so far has led to.
pub enum Reading {
    Team(Box<Imported>),
    /// The batters can be read, and these tables of pitchers are yet to be offered.
    PitchingFound(Vec<PitchingTable>),
}

/// All that a person has said about one import.
#[derive(Clone, Default)]
pub struct Answers {
    /// The roster's path, as it was typed.
    roster_path: String,
    options: ImportOptions,
    has_answered_about_pitching: bool,
}

impl Answers {
    /// Forgets every answer, and asks for a roster in the folder of the last one.
    pub fn start_again(&mut self) -> Asking {
        let picker = Picker::of_files_beside(&self.roster_path, browse::Wanted::Roster);
        *self = Answers {
            roster_path: std::mem::take(&mut self.roster_path),
            ..Answers::default()
        };
        let question = Question::RosterFile;
        Asking { question, picker }
    }

    pub fn take(&mut self, question: &Question, answer: String) {
        let options = &mut self.options;
        match question {
            Question::RosterFile => self.roster_path = answer,
            Question::PeopleFile => options.people = Some(browse::typed_path(&answer)),
            Question::Group(grouping) => options.filter.set(*grouping, Some(answer)),
            Question::Sheet(TableKind::Batting) => options.sheet = Some(answer),
            Question::Sheet(TableKind::Pitching) => {
                if let Some(table) = &mut options.pitching {
                    table.sheet = Some(answer);
                }
            }
            Question::Pitching(tables) => {
                options.pitching = tables.iter().find(|table| label(table) == answer).cloned();
                self.has_answered_about_pitching = true;
            }
            Question::Encoding => {
                // A team that was chosen among garbled names is not there in another encoding.
                options.filter = Default::default();
                options.encoding = TextEncoding::named(&answer);
            }
        }
    }

    /// Reads the files. It may take a while, so it belongs on another thread than the screen's.
    pub fn read(&self) -> Result<Reading, Error> {
        let path = browse::typed_path(&self.roster_path);
        let mut imported = read_roster(&path, &self.options)?;
        let has_staff = imported.contents.roster().starter.stats != PitchingStats::default();
        if !has_staff && !self.has_answered_about_pitching {
            let tables = pitching_tables_near(&path);
            if !tables.is_empty() {
                return Ok(Reading::PitchingFound(tables));
            }
        }
        // The person has been asked about that sheet.
        let notes = &mut imported.notes;
        notes.retain(|note| !matches!(note, ImportNote::PitchingSheet(_)));
        Ok(Reading::Team(Box::new(imported)))
    }

    /// Returns whether the encoding was a guess, or has been corrected once already.
    pub fn may_change_encoding(&self, imported: &Imported) -> bool {
        imported.has_guessed_encoding() || self.options.encoding.is_some()
    }

    /// Returns the question that `error` leaves open, if it is one that a person can answer.
    pub fn question_in(&self, error: &Error) -> Option<Asking> {
        let ErrorKind::Table(error) = error.content_kind()? else {
            return None;
        };
        match error {
            TableError::NeedsPeople => Some(self.ask_for_people()),
            TableError::MustChoose { by, among } => {
                Some(Asking::among(Question::Group(*by), among.clone()))
            }
            TableError::MustChooseSheet { kind, among } => {
                Some(Asking::among(Question::Sheet(*kind), among.clone()))
            }
            _ => None,
        }
    }

    /// Takes back the answer that caused `error`, and returns its question again. It returns `None`
    /// if the files should be read once more to find that question.
    pub fn take_back_after(&mut self, error: &Error) -> Option<Asking> {
        let is_about = |path: Option<&Path>| path.is_some() && error.path() == path;
        if is_about(self.options.people.as_deref()) {
            return Some(self.ask_for_people());
        }
        if self.options.encoding.is_some()
            && matches!(error.content_kind(), Some(ErrorKind::Text(_)))
        {
            return Some(Asking::for_encoding());
        }
        // The batters were read before any pitchers were offered, so the fault is with those.
        if self.options.pitching.take().is_some() {
            self.has_answered_about_pitching = false;
            return None;
        }
        Some(self.start_again())
    }

    fn ask_for_people(&self) -> Asking {
        let mut picker = Picker::of_files_beside(&self.roster_path, browse::Wanted::Roster);
        picker.choose_first_containing("people");
        let question = Question::PeopleFile;
        Asking { question, picker }
    }
}

//! A list that narrows as one types: of given choices, or of the files in a folder.

use std::path::{MAIN_SEPARATOR, is_separator};

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;

use super::list::{self, List, Nav};
use super::text_field::TextField;
use crate::store::browse::{self, Wanted};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::Typed;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::{Words, text};

/// What the keys of a picker do, apart from typing.
#[derive(Clone, Copy)]
pub enum PickerAction {
    Choose(Nav),
    TakeChosen,
}

/// Where a picker's choices come from.
enum Source {
    Given,
    /// The choices are the entries of this folder, which is spelled as it was typed.
    Folder {
        folder: String,
        wanted: Wanted,
    },
}

impl Source {
    /// Returns whether `choice` is worth listing.
    fn offers(&self, choice: &str) -> bool {
        match self {
            Source::Given => true,
            Source::Folder { wanted, .. } => is_folder(choice) || wanted.suits(choice),
        }
    }
}

/// A text field over the choices that match it.
pub struct Picker {
    input: TextField,
    source: Source,
    choices: Vec<String>,
    matching: Vec<String>,
    /// An index into `matching`.
    chosen: usize,
}

impl Picker {
    /// Returns a picker of one of `choices`.
    pub fn of_choices(choices: Vec<String>) -> Picker {
        Picker {
            input: TextField::default(),
            source: Source::Given,
            matching: choices.clone(),
            choices,
            chosen: 0,
        }
    }

    /// Returns a picker of a file, with `path` already typed. An empty path is the working
    /// directory. A file not of the `wanted` kind is listed only once its whole name is typed.
    pub fn of_files(path: &str, wanted: Wanted) -> Picker {
        let folder = folder_of(path);
        let mut picker = Picker {
            input: TextField::new(path),
            source: Source::Folder {
                folder: folder.to_owned(),
                wanted,
            },
            choices: browse::entries(folder),
            matching: Vec::new(),
            chosen: 0,
        };
        picker.narrow();
        picker
    }

    /// Returns a picker of a file in the same folder as the one at `path`.
    pub fn of_files_beside(path: &str, wanted: Wanted) -> Picker {
        Picker::of_files(folder_of(path), wanted)
    }

    /// Chooses the first match that has `word` in it, if any does. `word` is in lower case.
    pub fn choose_first_containing(&mut self, word: &str) {
        let has_word = |choice: &String| choice.to_lowercase().contains(word);
        if let Some(index) = self.matching.iter().position(has_word) {
            self.chosen = index;
        }
    }

    /// Returns the keys of a picker. Home and End are left to its text field.
    pub fn bindings(words: Words) -> Vec<Binding<PickerAction>> {
        use PickerAction::{Choose, TakeChosen};

        let pages = Binding::pair(
            (Key::PageUp, Choose(Nav::PageUp)),
            (Key::PageDown, Choose(Nav::PageDown)),
            words.key_jump(),
        );
        vec![
            list::arrows(Choose, words.key_choose()),
            Binding::new(Key::Enter, TakeChosen, words.key_open()).or(Key::Tab, TakeChosen),
            pages.help_only(),
        ]
    }

    /// Gives a key or a paste to the text field.
    pub fn edit(&mut self, typed: Typed) {
        // A file that is dropped on the terminal takes the place of whatever was typed.
        if let Typed::Paste(pasted) = typed
            && let Source::Folder { wanted, .. } = self.source
            && let Some(path) = dropped_path(pasted)
        {
            *self = Picker::of_files(&path, wanted);
        } else if self.input.edit(typed) {
            self.follow_typed_folder();
            self.narrow();
        }
    }

    /// Carries out `action`. Returns the choice or the file's path, once one is taken.
    pub fn update(&mut self, action: PickerAction) -> Option<String> {
        match action {
            PickerAction::Choose(nav) => {
                self.chosen = nav.apply(self.chosen, self.matching.len());
                None
            }
            PickerAction::TakeChosen => self.take_chosen(),
        }
    }

    /// Returns the chosen choice or file. A folder is opened instead.
    fn take_chosen(&mut self) -> Option<String> {
        let chosen = self.matching.get(self.chosen);
        let Source::Folder { folder, wanted } = &self.source else {
            return chosen.cloned();
        };
        let path = match chosen {
            Some(name) => format!("{folder}{name}"),
            None => self.input.text().to_owned(),
        };
        if is_folder(&path) {
            *self = Picker::of_files(&path, *wanted);
            return None;
        }
        Some(path)
    }

    /// Reads the folder that is typed, if it is not the one that was read.
    fn follow_typed_folder(&mut self) {
        let typed_folder = folder_of(self.input.text());
        if let Source::Folder { folder, .. } = &mut self.source
            && folder != typed_folder
        {
            self.choices = browse::entries(typed_folder);
            *folder = typed_folder.to_owned();
        }
    }

    /// Finds the choices that match what is typed, and chooses the first.
    fn narrow(&mut self) {
        let typed = self.input.text();
        let sought = match &self.source {
            Source::Given => folded(typed),
            Source::Folder { folder, .. } => folded(&typed[folder.len()..]),
        };
        self.matching.clear();
        for choice in &self.choices {
            let is_hidden = choice.starts_with('.') && !sought.starts_with('.');
            let name = folded(choice);
            let is_listed = !is_hidden && (self.source.offers(choice) || name == sought);
            if is_listed && name.contains(&sought) {
                self.matching.push(choice.clone());
            }
        }
        // An exact match comes first, so that Enter after a whole name takes just that one.
        self.matching
            .sort_by_cached_key(|choice| folded(choice) != sought);
        if matches!(self.source, Source::Folder { .. }) && "..".starts_with(&sought) {
            self.matching.push(format!("..{MAIN_SEPARATOR}"));
        }
        self.chosen = 0;
    }

    /// Draws `prompt`, the text field and the matches.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, prompt: &str) {
        let layout = PickerLayout::new(area);
        canvas.truncated(layout.prompt, prompt, Ink::Dim);
        self.input.draw_focused(canvas, layout.input, Ink::Text);
        if self.matching.is_empty() {
            canvas.truncated(layout.no_match, canvas.words.nothing_matches(), Ink::Faint);
        }
        let list = List::focused(self.matching.len(), self.chosen);
        list.draw(canvas, layout.list, |index, width| {
            choice_line(&self.matching[index], width)
        });
    }
}

struct PickerLayout {
    prompt: Rect,
    input: Rect,
    list: Rect,
    /// Where the first match would be.
    no_match: Rect,
}

impl PickerLayout {
    fn new(area: Rect) -> PickerLayout {
        const LEAST_HEIGHT_FOR_MARGIN: u16 = 9;
        /// The prompt, the text field and a blank row.
        const ROWS_ABOVE_LIST: u16 = 3;
        const MARKER_WIDTH: u16 = 3;

        let has_margin = area.height >= LEAST_HEIGHT_FOR_MARGIN;
        let area = area.inset(1, if has_margin { 1 } else { 0 });
        let list = area.below(ROWS_ABOVE_LIST);
        PickerLayout {
            prompt: area.row(0).inset(1, 0),
            input: area.row(1).inset(1, 0),
            list,
            no_match: list.inset(MARKER_WIDTH, 0),
        }
    }
}

fn choice_line(choice: &str, width: usize) -> Line<'static> {
    let ink = if is_folder(choice) {
        Ink::Blue
    } else {
        Ink::Text
    };
    span(text::cut(choice, width), ink).into()
}

/// Returns the plain spelling of a pasted text that is the whole path of a file or a folder.
fn dropped_path(pasted: &str) -> Option<String> {
    let path = browse::typed_path(pasted);
    if !path.is_absolute() || !path.exists() {
        return None;
    }
    path.to_str().map(str::to_owned)
}

/// Returns `path` up to and including its last separator.
fn folder_of(path: &str) -> &str {
    match path.rfind(is_separator) {
        Some(separator) => &path[..=separator],
        None => "",
    }
}

fn is_folder(path: &str) -> bool {
    path.ends_with(is_separator)
}

/// Returns `name` as it is compared: composed, and in lower case.
pub fn folded(name: &str) -> String {
    name.nfc().collect::<String>().to_lowercase()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// Returns a folder of several kinds of file, and a picker of a roster in it.
    fn picker_in_folder() -> (tempfile::TempDir, Picker) {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("old")).unwrap();
        for name in ["photo.png", "stats", "stats (1).csv", "stats.xlsx"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let path = folder.path().join("").display().to_string();
        (folder, Picker::of_files(&path, Wanted::Roster))
    }

    #[test]
    fn only_folders_and_suitable_files_are_listed() {
        let (_folder, picker) = picker_in_folder();
        let old = format!("old{MAIN_SEPARATOR}");
        let parent = format!("..{MAIN_SEPARATOR}");
        assert_eq!(
            picker.matching,
            [&old, "stats (1).csv", "stats.xlsx", &parent]
        );
    }

    #[test]
    fn any_file_can_be_taken_by_its_whole_name() {
        let (folder, mut picker) = picker_in_folder();
        picker.edit(Typed::Paste("stats"));
        let taken = picker.update(PickerAction::TakeChosen).unwrap();
        assert_eq!(taken, folder.path().join("stats").display().to_string());
    }

    #[test]
    fn a_dropped_file_replaces_the_folder_that_was_typed() {
        let (folder, mut picker) = picker_in_folder();
        let path = folder.path().join("stats (1).csv").display().to_string();
        picker.edit(Typed::Paste(&format!("'{path}' ")));
        assert_eq!(picker.matching, ["stats (1).csv"]);
        assert_eq!(picker.update(PickerAction::TakeChosen), Some(path));
    }
}

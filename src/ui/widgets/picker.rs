//! A list that narrows as one types: of given choices, or of the files in a folder.

use std::path::{MAIN_SEPARATOR, is_separator};

use ratatui::layout::Rect;
use unicode_normalization::UnicodeNormalization;

use super::field::TextField;
use super::list::{self, List, Nav};
use crate::store::browse;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::Typed;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Pick {
    Choose(Nav),
    Take,
}

pub struct Picker {
    input: TextField,
    /// The folder that `choices` were read from, as typed. `None` if they were given.
    folder: Option<String>,
    choices: Vec<String>,
    matching: Vec<String>,
    chosen: usize,
}

impl Picker {
    pub fn of_choices(choices: Vec<String>) -> Picker {
        Picker {
            input: TextField::default(),
            folder: None,
            matching: choices.clone(),
            choices,
            chosen: 0,
        }
    }

    /// `typed` is where to begin: empty for the working directory.
    pub fn of_files(typed: &str) -> Picker {
        let mut picker = Picker {
            folder: Some(String::new()),
            ..Picker::of_choices(browse::entries(""))
        };
        picker.input = TextField::new(typed);
        picker.narrow();
        picker
    }

    /// With the first entry that has `word` in it chosen.
    pub fn starting_on(self, word: &str) -> Picker {
        Picker {
            chosen: self
                .matching
                .iter()
                .position(|entry| entry.to_lowercase().contains(word))
                .unwrap_or(0),
            ..self
        }
    }

    pub fn bindings<A: Copy>(action: impl Fn(Pick) -> A + Copy, words: Words) -> Vec<Binding<A>> {
        let pages = Binding::pair(
            (Key::PageUp, Nav::PageUp),
            (Key::PageDown, Nav::PageDown),
            words.key_jump(),
        );
        vec![
            list::arrows(|step| action(Pick::Choose(step)), words.key_choose()),
            Binding::new(Key::Enter, Pick::Take, words.key_open())
                .or(Key::Tab, Pick::Take)
                .map(action),
            pages.help_only().map(|step| action(Pick::Choose(step))),
        ]
    }

    pub fn edit(&mut self, typed: Typed) {
        if self.input.edit(typed) {
            self.narrow();
        }
    }

    /// The choice or the file's path, once one is taken. Taking a folder opens it.
    pub fn update(&mut self, pick: Pick) -> Option<String> {
        if let Pick::Choose(step) = pick {
            self.chosen = step.apply(self.chosen, self.matching.len());
            return None;
        }
        let chosen = self.matching.get(self.chosen);
        let Some(folder) = &self.folder else {
            return chosen.cloned();
        };
        let path = chosen.map_or(self.input.text().to_owned(), |entry| {
            format!("{folder}{entry}")
        });
        if !path.ends_with(is_separator) {
            return Some(path);
        }
        *self = Picker::of_files(&path);
        None
    }

    /// The folder that was typed, and the start of a name in it.
    pub fn split(typed: &str) -> (&str, &str) {
        typed.split_at(typed.rfind(is_separator).map_or(0, |index| index + 1))
    }

    fn narrow(&mut self) {
        let typed = self.input.text();
        let (folder, wanted) = if self.folder.is_some() {
            Picker::split(typed)
        } else {
            ("", typed)
        };
        if self.folder.as_ref().is_some_and(|read| read != folder) {
            (self.folder, self.choices) = (Some(folder.to_owned()), browse::entries(folder));
        }
        let folded = |name: &str| name.nfc().collect::<String>().to_lowercase();
        let wanted = folded(wanted);
        let matches = |choice: &&String| {
            folded(choice).contains(&wanted)
                && (!choice.starts_with('.') || wanted.starts_with('.'))
        };
        self.matching = self.choices.iter().filter(matches).cloned().collect();
        self.matching
            .sort_by_cached_key(|choice| folded(choice) != wanted);
        if self.folder.is_some() && "..".starts_with(&wanted) {
            self.matching.push(format!("..{MAIN_SEPARATOR}"));
        }
        self.chosen = 0;
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, prompt: &str) {
        let area = area.inset(1, u16::from(area.height > 8));
        canvas.truncated(area.inset(1, 0), prompt, Ink::Dim);
        self.input.draw(canvas, area.row(1).inset(1, 0), Ink::Text);
        let area = area.below(3);
        if self.matching.is_empty() {
            canvas.truncated(area.inset(3, 0), canvas.words.nothing_matches(), Ink::Faint);
        }
        List::focused(self.matching.len(), self.chosen).draw(canvas, area, |index, width| {
            let entry = &self.matching[index];
            span(
                text::cut(entry, width),
                if entry.ends_with(is_separator) {
                    Ink::Blue
                } else {
                    Ink::Text
                },
            )
            .into()
        });
    }
}

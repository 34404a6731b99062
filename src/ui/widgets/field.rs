//! A one-line text field that edits by grapheme and scrolls by column.

use ratatui::layout::{Position, Rect};
use tui_input::{Input, InputRequest};
use unicode_normalization::UnicodeNormalization;

use crate::game::Name;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::screen::Typed;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::text;

/// Room for a long path. A name is far shorter, and says so beside itself.
const MOST_CHARACTERS: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct TextField(Input);

impl TextField {
    pub fn new(content: &str) -> TextField {
        TextField(Input::new(content.to_owned()))
    }

    /// What a field would hold after `content` was pasted into it.
    pub fn pasted(content: &str) -> String {
        let mut field = TextField::default();
        field.edit(Typed::Paste(content));
        field.text().to_owned()
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    /// Whether the text changed.
    pub fn edit(&mut self, typed: Typed) -> bool {
        let before = self.text().to_owned();
        match typed {
            Typed::Paste(pasted) => pasted
                .trim()
                .nfc()
                .take(MOST_CHARACTERS)
                .for_each(|character| self.insert(character)),
            Typed::Key(Key::Char(character)) => self.insert(character),
            Typed::Key(key) => drop(request(key).map(|request| self.0.handle(request))),
        }
        self.text() != before
    }

    fn insert(&mut self, character: char) {
        let character = if character.is_whitespace() {
            ' '
        } else {
            character
        };
        if !Name::forbids(character) && self.text().chars().count() < MOST_CHARACTERS {
            self.0.handle(InputRequest::InsertChar(character));
        }
    }

    pub fn draw_if(&self, focused: bool, canvas: &mut Canvas, area: Rect) {
        if focused {
            self.draw(canvas, area, Ink::Text);
        } else {
            canvas.shade(area, Ink::Well);
            canvas.truncated(area, self.text(), Ink::Text);
        }
    }

    /// Draws it with the terminal's cursor inside.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ink: Ink) {
        canvas.shade(area, Ink::Selected);
        let split = self
            .text()
            .char_indices()
            .nth(self.0.cursor())
            .map_or(self.text().len(), |(index, _)| index);
        let (before, after) = self.text().split_at(split);
        let before = text::tail(before, usize::from(area.width).saturating_sub(1));
        canvas.line(area, span(format!("{before}{after}"), ink));
        canvas.cursor =
            (!area.is_empty()).then(|| Position::new(area.x + text::width(before) as u16, area.y));
    }
}

fn request(key: Key) -> Option<InputRequest> {
    Some(match key {
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backspace_removes_a_whole_grapheme() {
        let mut field = TextField::new("한e\u{301}");
        field.edit(Typed::Key(Key::Backspace));
        assert_eq!(field.text(), "한");
    }
}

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

/// A line of text with a cursor in it.
#[derive(Clone, Debug, Default)]
pub struct TextField {
    input: Input,
}

impl TextField {
    /// Returns a field that holds `content`, with the cursor at its end.
    pub fn new(content: &str) -> TextField {
        TextField {
            input: Input::new(content.to_owned()),
        }
    }

    /// Returns what an empty field would hold after `content` was pasted into it.
    pub fn text_after_pasting(content: &str) -> String {
        let mut field = TextField::default();
        field.paste(content);
        field.text().to_owned()
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Acts on a key or a paste. Returns whether the text changed.
    pub fn edit(&mut self, typed: Typed) -> bool {
        let before = self.text().to_owned();
        match typed {
            Typed::Paste(content) => self.paste(content),
            Typed::Key(Key::Char(character)) => self.insert(character),
            Typed::Key(key) => {
                if let Some(request) = request_for(key) {
                    self.input.handle(request);
                }
            }
        }
        self.text() != before
    }

    fn paste(&mut self, content: &str) {
        for character in content.trim().nfc().take(MOST_CHARACTERS) {
            self.insert(character);
        }
    }

    fn insert(&mut self, mut character: char) {
        if character.is_whitespace() {
            character = ' ';
        }
        let is_full = self.text().chars().count() >= MOST_CHARACTERS;
        if is_full || Name::forbids(character) {
            return;
        }
        self.input.handle(InputRequest::InsertChar(character));
    }

    /// Returns the text before the cursor, and the text from the cursor on.
    fn split_at_cursor(&self) -> (&str, &str) {
        let content = self.text();
        match content.char_indices().nth(self.input.cursor()) {
            Some((offset, _)) => content.split_at(offset),
            None => (content, ""),
        }
    }

    /// Draws the field with the terminal's cursor inside, scrolled so that the cursor is in view.
    pub fn draw_focused(&self, canvas: &mut Canvas, area: Rect, ink: Ink) {
        let (before, after) = self.split_at_cursor();
        // The cursor needs a column of its own.
        let room = usize::from(area.width).saturating_sub(1);
        let before = text::tail(before, room);

        canvas.shade(area, Ink::Selected);
        canvas.line(area, span(format!("{before}{after}"), ink));
        canvas.cursor = if area.is_empty() {
            None
        } else {
            Some(Position::new(area.x + text::width(before) as u16, area.y))
        };
    }

    /// Draws the field as it looks while the keys go elsewhere.
    pub fn draw_unfocused(&self, canvas: &mut Canvas, area: Rect) {
        canvas.shade(area, Ink::Well);
        canvas.truncated(area, self.text(), Ink::Text);
    }
}

/// Returns the move or the deletion that `key` stands for, if any.
fn request_for(key: Key) -> Option<InputRequest> {
    let request = match key {
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::Ctrl('k') => InputRequest::DeleteTillEnd,
        Key::Ctrl('u') => InputRequest::DeleteLine,
        _ => return None,
    };
    Some(request)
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

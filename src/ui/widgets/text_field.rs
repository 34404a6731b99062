//! A one-line text field that edits by grapheme and scrolls by column.

use ratatui::layout::{Position, Rect};
use tui_input::{Input, InputRequest};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::game::Name;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::arrows_between;
use crate::ui::screen::Typed;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::text;

/// Room for a long path. A name is far shorter, and says so beside itself.
const MOST_CHARACTERS: usize = 1000;

/// The left-to-right, right-to-left and Arabic letter marks, and the word joiner. They draw
/// nothing, come along with text that is copied from the web, and make two names look alike.
const INVISIBLE_MARKS: [char; 4] = ['\u{200e}', '\u{200f}', '\u{61c}', '\u{2060}'];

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
        if is_full || Name::forbids(character) || INVISIBLE_MARKS.contains(&character) {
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
        mark_for_the_mouse(canvas, area, before, after);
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

/// Marks each character that is shown, so that a click on it moves the cursor there.
fn mark_for_the_mouse(canvas: &mut Canvas, area: Rect, before: &str, after: &str) {
    let cursor = before.graphemes(true).count();
    let mut rest = area;
    let shown = before.graphemes(true).chain(after.graphemes(true));
    // The empty piece at the end stands for the blank part of the field.
    for (index, character) in shown.chain([""]).enumerate() {
        if rest.is_empty() {
            break;
        }
        canvas
            .targets
            .keys(rest, arrows_between(cursor, index, [Key::Left, Key::Right]));
        rest = rest.after(text::width(character) as u16);
    }
}

/// Returns the move or the deletion that `key` stands for, if any.
fn request_for(key: Key) -> Option<InputRequest> {
    let request = match key {
        Key::Left => InputRequest::GoToPrevChar,
        Key::Right => InputRequest::GoToNextChar,
        Key::WordLeft => InputRequest::GoToPrevWord,
        Key::WordRight => InputRequest::GoToNextWord,
        Key::Home | Key::Ctrl('a') => InputRequest::GoToStart,
        Key::End | Key::Ctrl('e') => InputRequest::GoToEnd,
        Key::Backspace => InputRequest::DeletePrevChar,
        Key::Delete => InputRequest::DeleteNextChar,
        Key::DeleteWordLeft | Key::Ctrl('w') => InputRequest::DeletePrevWord,
        Key::DeleteWordRight => InputRequest::DeleteNextWord,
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

    /// Returns what a field that holds `content` holds after `keys`.
    fn after_keys(content: &str, keys: &[Key]) -> String {
        let mut field = TextField::new(content);
        for &key in keys {
            field.edit(Typed::Key(key));
        }
        field.text().to_owned()
    }

    #[test]
    fn the_cursor_moves_by_word() {
        let mark = Key::Char('*');
        let back = after_keys("한강 Sea Gulls", &[Key::WordLeft, Key::WordLeft, mark]);
        assert_eq!(back, "한강 *Sea Gulls");
        let forward = after_keys("한강 Sea Gulls", &[Key::Home, Key::WordRight, mark]);
        assert_eq!(forward, "한강 *Sea Gulls");
    }

    #[test]
    fn a_word_is_deleted_on_either_side() {
        let left = after_keys("한강 Sea Gulls", &[Key::DeleteWordLeft]);
        assert_eq!(left, "한강 Sea ");
        let right = after_keys("한강 Sea Gulls", &[Key::Home, Key::DeleteWordRight]);
        assert_eq!(right, "Sea Gulls");
    }

    #[test]
    fn invisible_marks_are_refused_whether_typed_or_pasted() {
        for mark in ['\u{200e}', '\u{200f}', '\u{61c}', '\u{2060}'] {
            assert_eq!(after_keys("Gulls", &[Key::Char(mark)]), "Gulls");
            let pasted = TextField::text_after_pasting(&format!("Gu{mark}lls"));
            assert_eq!(pasted, "Gulls");
        }
    }

    #[test]
    fn the_joiners_that_emoji_and_persian_need_are_kept() {
        let joined = "a\u{200c}b\u{200d}c";
        assert_eq!(TextField::text_after_pasting(joined), joined);
    }
}

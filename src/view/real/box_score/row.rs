//! A row of text whose pieces each say what they are.

use crate::game::Side;
use crate::words::text;

/// What a piece of a box score is, which decides how a screen inks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The title of one of this side's tables.
    Title(Side),
    /// A column's heading, a position, or a note's label.
    Label,
    /// A name, or a figure of this game.
    Text,
    Zero,
    /// A figure from outside this game, such as a season's average.
    Season,
    Total,
    Decision,
}

/// One line of a box score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub pieces: Vec<(String, Role)>,
    /// Whether it is part of headings that run down into the next row.
    pub is_joined_to_next: bool,
}

impl Row {
    pub(super) fn push(&mut self, content: impl Into<String>, role: Role) {
        self.pieces.push((content.into(), role));
    }

    pub(super) fn width(&self) -> usize {
        let widths = self.pieces.iter().map(|(content, _)| text::width(content));
        widths.sum()
    }

    /// Adds spaces until the row is `width` columns wide.
    pub(super) fn pad_to(&mut self, width: usize) {
        self.push(" ".repeat(width.saturating_sub(self.width())), Role::Text);
    }

    pub(super) fn to_text(&self) -> String {
        let whole: String = self.pieces.iter().map(|piece| piece.0.as_str()).collect();
        whole.trim_end().to_owned()
    }
}

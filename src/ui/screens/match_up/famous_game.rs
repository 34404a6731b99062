//! One row of the list of famous match-ups.

use ratatui::text::{Line, Span};

use crate::analysis::Chances;
use crate::formats::almanac::Entry;
use crate::game::{Pair, Side};
use crate::ui::screens::almanac::record;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::short_team_name;
use crate::words::{Words, text};

pub struct FamousGame {
    pub teams: Pair<&'static Entry>,
    /// `None` until they have been worked out.
    pub chances: Option<Chances>,
}

impl FamousGame {
    /// Returns the two teams with their records, and their chances between them.
    pub fn row(&self, width: usize, words: Words) -> Line<'static> {
        const PERCENT_WIDTH: usize = 6;
        const RECORD_WIDTH: usize = 8;
        const WIDTH_FOR_WHOLE_NAMES: usize = 28;

        let percent = |side| match self.chances {
            Some(chances) => words.percent(chances.win[side]),
            None => String::new(),
        };
        let between = [
            span(
                text::right(percent(Side::Away), PERCENT_WIDTH),
                Ink::SIDES[Side::Away],
            ),
            span(format!(" {} ", words.away_at_home()), Ink::Faint),
            span(
                text::fit(&percent(Side::Home), PERCENT_WIDTH),
                Ink::SIDES[Side::Home],
            ),
        ];
        let between_width: usize = between.iter().map(Span::width).sum();
        let name_width = (width.saturating_sub(between_width) / 2).saturating_sub(RECORD_WIDTH);
        let team = |entry: &Entry| {
            let name = if name_width >= WIDTH_FOR_WHOLE_NAMES {
                entry.name.to_string()
            } else {
                short_team_name(&entry.name)
            };
            let [record, mark] = record(entry);
            [span(text::fit(&name, name_width), Ink::Text), record, mark]
        };

        let mut row = Line::default();
        row.extend(team(self.teams[Side::Away]));
        row.extend(between);
        row.extend(team(self.teams[Side::Home]));
        row
    }
}

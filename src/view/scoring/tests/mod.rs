//! The scorer, driven by his keys. In these tests a full stop is Enter, and spaces only divide.

mod any_keys;
mod entering;
mod players;
mod totals;

use jiff::civil::date;

use super::*;
use crate::formats::notation::word_of;
use crate::game::Pair;
use crate::game::real::{BoxScore, Format, TeamBox};
use crate::store::{Language, SavedSheet};
use crate::testing::name;
use crate::words::Words;

const WORDS: Words = Words(Language::En);

fn scorer_in(format: Format, batters: usize) -> Scorer {
    let teams = Pair::new("Owls", "Foxes").map(|team| NewTeam {
        name: name(team),
        roster: None,
        batters,
    });
    Scorer::new(SavedSheet::new(new_sheet(teams, format, date(2026, 5, 1), WORDS)).unwrap())
}

/// Returns the scorer of a usual game, who has pressed `keys`.
#[track_caller]
fn scorer(keys: &str) -> Scorer {
    let mut scorer = scorer_in(Format::STANDARD, 9);
    scorer.press(keys);
    scorer
}

impl Scorer {
    /// Returns `None` if `key` does nothing now. Whoever comes in gets no name.
    fn try_key(&mut self, key: char) -> Option<Reply> {
        let command = match key {
            '.' => Command::Accept,
            _ => self.command_of(key, WORDS)?,
        };
        Some(match command {
            Command::Ask(question) => self.answer(question, None, WORDS),
            _ => self.act(command, WORDS),
        })
    }

    #[track_caller]
    fn press(&mut self, keys: &str) -> &mut Scorer {
        for key in keys.chars().filter(|&key| key != ' ') {
            assert_eq!(self.try_key(key), Some(Reply::Done), "{key} in {keys}");
        }
        self
    }

    fn last_word(&self) -> String {
        word_of(&self.sheet().written.last().unwrap().event)
    }

    fn figures(&self) -> Pair<TeamBox> {
        BoxScore::new(self.game().book(), self.game().book().steps()).teams
    }
}

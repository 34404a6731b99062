//! The sheet as a list, for finding what to correct.

use super::preview::name_of_play;
use super::scorer::Scorer;
use crate::game::Half;
use crate::game::real::Event;
use crate::game::real::scoresheet::Misfit;
use crate::view::real::commentary::{Broadcast, ShortNames};
use crate::view::{Remark, Tone};
use crate::words::Words;

/// One event on the sheet.
pub struct PlayRow {
    pub half: Half,
    pub remark: Remark,
    /// Why it does not fit, if it does not.
    pub trouble: Option<String>,
}

impl Scorer {
    /// Returns the event at `index` on the sheet.
    pub fn play_row(&self, index: usize, words: Words) -> PlayRow {
        let reading = self.saved().reading();
        let written = &self.sheet().written[index];
        let remark = reading.entry_of[index].and_then(|entry| self.tell(entry, words));
        let mut troubles = reading.troubles.iter();
        let trouble = troubles.find(|trouble| trouble.index == index);
        PlayRow {
            half: written.half,
            remark: remark.unwrap_or_else(|| {
                Remark::new(Tone::Plain, self.name_of_event(&written.event, words))
            }),
            trouble: trouble.map(|trouble| match trouble.misfit {
                Misfit::Illegal(why) => words.set_aside_because(&words.illegal_event(why)),
                Misfit::HalfIsOver => words.set_aside_because(words.half_ends_sooner()),
                Misfit::TooFewOuts(half) => words.lacks_an_out(&words.half(half)),
            }),
        }
    }

    /// Returns what the log says of an entry. For a pitch, of which it says nothing, it is the count.
    fn tell(&self, index: usize, words: Words) -> Option<Remark> {
        let game = &self.saved().reading().game;
        let told = Broadcast::new(game, game.book().steps(), &[], words).tell(index);
        told.or_else(|| {
            let entry = &game.book().entries()[index];
            let (play, result) = entry.play()?;
            let batter = ShortNames::new(game.squads()).of(entry.half().batting, entry.batter());
            let (balls, strikes) = (result.count.balls(), result.count.strikes());
            Some(Remark::new(
                Tone::Quiet,
                format!(
                    "{batter}: {}, {balls}-{strikes}",
                    words.pitch_name(play.pitch?)
                ),
            ))
        })
    }

    fn name_of_event(&self, event: &Event, words: Words) -> String {
        match event {
            Event::Play(play) => name_of_play(play, words),
            Event::Substitution(change) => {
                let player = self.sheet().teams[change.side]
                    .players
                    .get(change.player.index());
                words.substitution_of(player.map_or("?", |player| player.name.as_str()))
            }
            Event::Adjustment(_) => words.change_of_batter_or_runner().to_owned(),
            Event::HalfCalled => words.says_half_called().to_owned(),
            Event::GameCalled => words.says_game_called().to_owned(),
        }
    }

    /// Returns how many entries do not fit, and then a line for each of the first `most`.
    pub fn troubles_in_words(&self, most: usize, words: Words) -> Vec<String> {
        let troubles = &self.saved().reading().troubles;
        if troubles.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![words.entries_do_not_fit(troubles.len())];
        for trouble in troubles.iter().take(most) {
            let row = self.play_row(trouble.index, words);
            let why = row.trouble.unwrap_or_default();
            lines.push(format!(
                "{} · {} · {why}",
                words.half(row.half),
                row.remark.text
            ));
        }
        lines
    }
}

//! The line for the turn in progress, which grows with each pitch and gives way to its result.

use super::announcer::Announcer;
use crate::game::real::Runners;
use crate::view::{Remark, Tone};
use crate::words::Words;

impl Announcer<'_> {
    /// Returns who is at the plate, with his pitches so far, or the situation if he has had none.
    pub fn turn_in_progress(&self) -> Remark {
        let words = self.words;
        let book = self.game.book();
        let now = book.situation(self.steps);
        let batting = now.half().batting;
        let place = now.due_up(batting);
        let batter = self.short_name(batting, book.lineups(self.steps)[batting].batter(place));

        let state = now.half_inning();
        let pitches = self.pitches_of_this_turn();
        let text = if pitches.is_empty() {
            let runners = describe_runners(state.runners, words);
            words.says_batter_is_up(place.number(), batter, state.outs, &runners)
        } else {
            let (balls, strikes) = (state.count.balls(), state.count.strikes());
            words.says_pitches(place.number(), batter, balls, strikes, &pitches.join(", "))
        };
        Remark::new(Tone::Quiet, text)
    }

    fn pitches_of_this_turn(&self) -> Vec<&'static str> {
        let mut pitches = Vec::new();
        for entry in self.seen.iter().rev() {
            let play = entry.play().map(|(play, _)| play);
            if entry.ends_half() || play.is_some_and(|play| play.result.is_some()) {
                break;
            }
            if let Some(pitch) = play.and_then(|play| play.pitch) {
                pitches.push(self.words.pitch_name(pitch));
            }
        }
        pitches.reverse();
        pitches
    }
}

fn describe_runners(runners: Runners, words: Words) -> String {
    let bases = runners.on_base().filter_map(|runner| runner.base());
    let bases: Vec<&str> = bases.map(|base| words.name_of_base(base)).collect();
    match bases[..] {
        [] => words.says_bases_empty().to_owned(),
        [only] => words.says_runner_on(only),
        [ahead, behind] => words.says_runners_on(behind, ahead),
        _ => words.says_bases_full().to_owned(),
    }
}

//! Pitching changes, pinch hitters and runners, and changes in the field.

use super::announcer::{Announcer, as_sentences};
use crate::game::Side;
use crate::game::real::{Adjustment, BoxScore, Event, Lineup, Substitution};
use crate::game::roster::PlayerId;
use crate::view::{Remark, Tone};

impl Announcer<'_> {
    /// Returns who comes in to pitch and how the last man did, if the entry at `index` says so.
    pub fn pitching_change(&self, index: usize) -> Option<Remark> {
        let (change, before) = self.substitution_at(index)?;
        let side = change.side;
        if self.seen[index].lineups[side].pitcher == before.pitcher {
            return None;
        }
        let new = self.game.name_of(side, change.player);
        let mut clauses = vec![
            self.words
                .says_pitching_change(&self.team_with_article(side), new),
        ];
        clauses.extend(self.line_of_pitcher(side, before.pitcher, index));
        Some(Remark::new(Tone::Plain, as_sentences(&clauses)))
    }

    /// Returns the change to a batting order that the entry at `index` makes, if it makes one.
    pub fn change_of_order(&self, index: usize) -> Option<Remark> {
        let words = self.words;
        let (change, before) = self.substitution_at(index)?;
        let (side, place) = (change.side, change.place?);
        let now = self.seen[index].before;
        let new = self.game.name_of(side, change.player);
        let Some(replaced) = before.order.get(place.index()) else {
            let clause = words.says_joins_the_order(new, place.number());
            return Some(Remark::new(Tone::Plain, as_sentences(&[clause])));
        };
        let old = self.short_name(side, replaced.player);

        let is_batting = now.half().batting == side;
        let clause = if replaced.player == change.player {
            words.says_new_position(old, words.fielder_at(change.position?))
        } else if let Some(base) = now.base_of(side, place) {
            words.says_pinch_runner(new, old, words.name_of_base(base))
        } else if is_batting && now.due_up(side) == place {
            words.says_pinch_hitter(new, old)
        } else if let Some(position) = change.position {
            words.says_new_fielder(new, old, words.fielder_at(position))
        } else {
            words.says_replacement(new, old)
        };
        Some(Remark::new(Tone::Plain, as_sentences(&[clause])))
    }

    /// Returns who bats out of turn or is placed on base, if the entry at `index` says so.
    pub fn adjustment(&self, index: usize) -> Option<Remark> {
        let entry = &self.seen[index];
        let batting = entry.half().batting;
        let name_of = |place| self.short_name(batting, entry.lineups[batting].batter(place));
        let clause = match entry.event {
            Event::Adjustment(Adjustment::DueUp(place)) => {
                self.words.says_out_of_turn(name_of(place))
            }
            Event::Adjustment(Adjustment::PlacedRunner(base, place)) => self
                .words
                .says_placed_on(name_of(place), self.words.name_of_base(base)),
            _ => return None,
        };
        Some(Remark::new(Tone::Plain, as_sentences(&[clause])))
    }

    /// Returns the substitution at `index`, if it is one, and that team's lineup before it.
    fn substitution_at(&self, index: usize) -> Option<(Substitution, &Lineup)> {
        let Event::Substitution(change) = self.seen[index].event else {
            return None;
        };
        let lineups = match self.seen[..index].last() {
            Some(previous) => &previous.lineups,
            None => self.game.book().starters(),
        };
        Some((change, &lineups[change.side]))
    }

    /// Returns what `pitcher` had done by the entry at `index`, unless he had done nothing.
    fn line_of_pitcher(&self, side: Side, pitcher: PlayerId, index: usize) -> Option<String> {
        let words = self.words;
        let entries = self.seen[..index].iter();
        let steps = entries.filter(|entry| entry.event.is_step()).count();
        let box_score = BoxScore::new(self.game.book(), steps);
        let line = box_score.teams[side].pitcher(pitcher)?.line;
        if line.batters_faced == 0 && line.outs == 0 {
            return None;
        }
        let innings = words.spoken_innings(line.outs);
        let clause = words.says_pitcher_leaves(self.short_name(side, pitcher), &innings, line);
        // A scorebook may have results and no pitches, and then the count means nothing.
        if line.pitches < line.batters_faced.max(1) {
            return Some(clause);
        }
        Some(words.says_pitch_count(&clause, line.pitches))
    }
}

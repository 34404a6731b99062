//! The start and the end of each half inning, and of the game.

use super::announcer::{Announcer, as_sentences};
use crate::game::real::{Base, BoxScore, Decision, Entry, Event, TurnResult};
use crate::game::{Half, Pair, Side};
use crate::view::{Remark, Tone};

impl Announcer<'_> {
    /// Returns the teams and their starting pitchers.
    pub fn welcome(&self) -> Remark {
        let starters = self.game.book().starters();
        let pitchers = Pair::by_side(|side| self.game.name_of(side, starters[side].pitcher));
        let Pair([away, home]) = self.game.names();
        let mut clauses = vec![self.words.says_welcome(away, home)];
        // Until a scorer names them, both are `Pitcher 1`.
        if pitchers[Side::Away] != pitchers[Side::Home] {
            clauses.push(
                self.words
                    .says_starters(pitchers[Side::Away], pitchers[Side::Home]),
            );
        }
        Remark::new(Tone::Plain, as_sentences(&clauses))
    }

    pub fn heading(&self, half: Half) -> Remark {
        let text = self
            .words
            .now_batting(&self.words.half(half), &self.team(half.batting));
        Remark::new(Tone::Side(half.batting), text)
    }

    /// Returns who starts on second in the half that follows `entry`, if anyone does.
    pub fn placed_runner(&self, entry: &Entry) -> Option<Remark> {
        let batting = entry.after.half().batting;
        let place = entry.after.half_inning().runners.on(Base::Second)?;
        let runner = self.short_name(batting, entry.lineups[batting].batter(place));
        let clause = self
            .words
            .says_placed_on(runner, self.words.name_of_base(Base::Second));
        Some(Remark::new(Tone::Plain, as_sentences(&[clause])))
    }

    /// Returns that a half or the game was called, if that is what the entry at `index` says.
    pub fn stoppage(&self, index: usize) -> Option<&'static str> {
        match self.seen.get(index)?.event {
            Event::HalfCalled => Some(self.words.says_half_called()),
            Event::GameCalled => Some(self.words.says_game_called()),
            Event::Play(_) | Event::Substitution(_) | Event::Adjustment(_) => None,
        }
    }

    /// Returns what came of the half that the entry at `index` ends, and the score.
    pub fn end_of_half(&self, index: usize) -> Remark {
        let half = self.seen[index].half();
        let label = match half.batting {
            Side::Away => self.words.says_middle_of(half.inning),
            Side::Home => self.words.says_end_of(half.inning),
        };
        let text = format!("{label}: {}. {}", self.tally(index), self.score(index));
        Remark::new(Tone::Quiet, text)
    }

    /// Returns one line for a skipped half, as far as the entry at `index`.
    pub fn summary_of_half(&self, index: usize) -> Remark {
        let entry = &self.seen[index];
        let mut half = self.words.half(entry.half());
        if !entry.ends_half() {
            half = self.words.says_so_far(&half);
        }
        let team = self.team(entry.half().batting);
        Remark::new(
            Tone::Quiet,
            format!("{half}, {team}: {}.", self.tally(index)),
        )
    }

    /// Returns who leads after the entry at `index`, as a sentence.
    pub fn score(&self, index: usize) -> String {
        let runs = self.seen[index].after.runs();
        match Side::ahead(runs) {
            Some(side) => self
                .words
                .says_lead(&self.team(side), runs[side], runs[!side]),
            None if runs[Side::Away] == 0 => self.words.says_no_score().to_owned(),
            None => self.words.says_level(runs[Side::Away]),
        }
    }

    /// Returns the result of a game that has been seen to its end, and the pitchers' decisions.
    pub fn final_remarks(&self) -> Vec<Remark> {
        let words = self.words;
        let end = self.game.book().now();
        let (runs, inning) = (end.runs(), end.half().inning);
        let label = if inning > end.format().innings.get() {
            words.says_final_in(inning)
        } else {
            words.final_heading().to_owned()
        };
        let Some(winner) = Side::ahead(runs) else {
            let tie = words.says_final_tie(runs[Side::Away]);
            return vec![Remark::new(Tone::Highlight, format!("{label}: {tie}"))];
        };
        let result = words.says_winner(
            &self.team_with_article(winner),
            &self.team_with_article(!winner),
            runs[winner],
            runs[!winner],
        );
        let mut remarks = vec![Remark::new(Tone::Highlight, format!("{label}: {result}"))];
        remarks.extend(self.decisions(winner));
        remarks
    }

    fn decisions(&self, winner: Side) -> Option<Remark> {
        let box_score = BoxScore::new(self.game.book(), self.steps);
        let pitcher_with = |side: Side, decision: Decision| {
            let row = box_score.teams[side].pitcher_with(decision)?;
            Some(self.short_name(side, row.player))
        };
        let mut clauses = vec![
            self.words
                .says_win_for(pitcher_with(winner, Decision::Win)?),
            self.words
                .says_loss_for(pitcher_with(!winner, Decision::Loss)?),
        ];
        if let Some(pitcher) = pitcher_with(winner, Decision::Save) {
            clauses.push(self.words.says_save_for(pitcher));
        }
        Some(Remark::new(Tone::Plain, as_sentences(&clauses)))
    }

    /// Returns the runs, hits and runners left on in a half, as far as the entry at `index`.
    fn tally(&self, index: usize) -> String {
        let words = self.words;
        let last = &self.seen[index];
        let in_the_half = |entry: &&Entry| entry.half() == last.half();
        let (mut runs, mut hits, mut anyone_on) = (0, 0, false);
        for entry in self.seen[..=index].iter().rev().take_while(in_the_half) {
            if let Some((play, outcome)) = entry.play() {
                runs += outcome.runs();
                hits += u32::from(play.result.and_then(TurnResult::bases_of_hit).is_some());
                anyone_on |= entry
                    .before
                    .half_inning()
                    .runners
                    .on_base()
                    .next()
                    .is_some();
            }
        }
        let end = last
            .play()
            .map_or(last.before.half_inning(), |(_, outcome)| outcome.after);
        if end.is_over() && runs == 0 && hits == 0 && !anyone_on {
            return words.says_three_up_three_down().to_owned();
        }

        let tally = words.says_runs_and_hits(runs, hits);
        let left_on = end.runners.on_base().count();
        if end.is_over() && left_on > 0 {
            return words.says_left_on(&tally, left_on);
        }
        tally
    }
}

//! A whole play, told in order: the batter, the runs, the other runners, and the outs.

use super::announcer::{as_sentences, tidy};
use super::seen_play::{SeenPlay, is_walk_off};
use crate::game::real::{Runner, TurnResult};
use crate::view::{Remark, Tone};

impl SeenPlay<'_> {
    /// Returns what is said of the play, or `None` for a pitch that only changes the count.
    pub fn remark(&self) -> Option<Remark> {
        let mut clauses = self.clauses_up_to_the_runs();
        let has_runs = self.outcome.runs() > 0;
        if has_runs && let Some(last) = clauses.last_mut() {
            *last = self.with_the_score(last);
        }
        clauses.extend(self.clauses_after_the_runs());
        if clauses.is_empty() {
            return None;
        }
        clauses.extend(self.new_situation());
        let tone = if has_runs {
            Tone::Highlight
        } else {
            Tone::Plain
        };
        Some(Remark::new(tone, as_sentences(&clauses)))
    }

    /// Returns the clause that says most about the play. That is the first, except on a fielder's
    /// choice that scores nobody, where the runner who is out matters more than the batter.
    pub fn main_clause(&self) -> Option<String> {
        let first = self.clauses_up_to_the_runs().into_iter().next();
        let first_after = self.clauses_after_the_runs().into_iter().next();
        let is_choice = self.play.result == Some(TurnResult::FieldersChoice);
        if is_choice && self.play.outs().count() == 1 && self.outcome.runs() == 0 {
            return first_after.or(first);
        }
        first.or(first_after)
    }

    fn clauses_up_to_the_runs(&self) -> Vec<String> {
        let mut clauses = Vec::new();
        if let Some(result) = self.play.result {
            clauses.push(tidy(&self.batters_clause(result)));
        }
        clauses.extend(self.steals());
        clauses.extend(self.mistakes());
        clauses.extend(self.scorers());
        clauses
    }

    fn clauses_after_the_runs(&self) -> Vec<String> {
        let mut clauses: Vec<String> = self
            .outs_on_the_bases()
            .iter()
            .map(|out| tidy(out))
            .collect();
        // Once the half is over, it does not matter where anyone got to.
        if !self.entry.ends_half() {
            clauses.extend(self.advances());
        }
        clauses
    }

    /// Returns the `clause` in which the runs scored, finished with what they make the score.
    fn with_the_score(&self, clause: &str) -> String {
        let words = self.words;
        let batting = self.entry.half().batting;
        let team = &self.announcer.team_with_article(batting);
        let before = self.entry.before.runs()[batting];
        let own = self.entry.after.runs()[batting];
        let other = self.entry.after.runs()[!batting];
        if self.is_walk_off_hit() {
            words.score_ends_game(clause, own, other)
        } else if is_walk_off(self.entry) {
            words.score_walks_off(clause, team, own, other)
        } else if own < other {
            words.score_closes_in(self.wording, clause, team, own, other)
        } else if own == other {
            words.score_is_tied(clause, own)
        } else if before < other {
            words.score_turns_round(clause, team, own, other)
        } else if before > other {
            words.score_pulls_away(self.wording, clause, team, own, other)
        } else if other == 0 {
            words.score_opens(clause, team, own)
        } else {
            words.score_breaks_tie(clause, team, own, other)
        }
    }

    /// Returns the outs if they have changed, or else that the bases have filled.
    fn new_situation(&self) -> Option<String> {
        let (before, after) = (self.entry.before.half_inning(), self.outcome.after);
        let fills_the_bases =
            after.runners.is_forced(Runner::OnThird) && !before.runners.is_forced(Runner::OnThird);
        let clause = match after.outs {
            _ if self.entry.ends_half() => return None,
            1 if before.outs < 1 => self.words.says_one_out(),
            2 if before.outs < 2 => self.words.says_two_out(),
            _ if fills_the_bases => self.words.says_now_bases_loaded(),
            _ => return None,
        };
        Some(clause.to_owned())
    }
}

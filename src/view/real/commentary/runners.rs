//! What the runners and the fielders did on a play, in clauses.

use super::seen_play::{SeenPlay, is_force_out};
use crate::game::real::{Base, Call, Cause, Contact, Move, Runner, TurnResult};

impl SeenPlay<'_> {
    /// Returns a clause for each stolen base. The lead runner is last, so that the score can follow
    /// a steal of home.
    pub fn steals(&self) -> Vec<String> {
        let words = self.words;
        let mut clauses = Vec::new();
        for runner in Runner::LEAD_FIRST.into_iter().rev() {
            for step in self.play.moves_of(runner).filter(|step| is_steal(step)) {
                clauses.push(match step.to {
                    Base::Home => words.says_steal_of_home(self.name(runner)),
                    base => words.says_steal(self.name(runner), words.name_of_base(base)),
                });
            }
        }
        clauses
    }

    /// Returns a clause for each mistake of the fielders that the batter's clause has not told.
    pub fn mistakes(&self) -> Vec<String> {
        let words = self.words;
        let mut clauses = Vec::new();
        if self.has_cause(Cause::Balk) {
            clauses.push(words.says_balk(self.pitcher()));
        }
        if self.has_cause(Cause::WildPitch) {
            clauses.push(words.says_wild_pitch(self.pitcher()));
        }
        if self.has_cause(Cause::PassedBall) {
            clauses.push(words.says_passed_ball().to_owned());
        }

        // Interference is scored as an error by the catcher.
        let reached_on_error = matches!(
            self.play.result,
            Some(TurnResult::Error | TurnResult::Interference)
        );
        for &fielder in self.play.errors.iter().skip(reached_on_error.into()) {
            clauses.push(words.says_error_by(words.fielder_at(fielder)));
        }
        let needs_an_error =
            |step: &Move| step.cause == Cause::Error || step.call == Call::SafeOnError;
        if self.play.errors.is_empty()
            && !reached_on_error
            && self.play.moves.iter().any(needs_an_error)
        {
            clauses.push(words.says_error().to_owned());
        }
        clauses
    }

    /// Returns who scored, apart from those whom a home run or a steal of home has told already.
    pub fn scorers(&self) -> Option<String> {
        if self.play.result == Some(TurnResult::HomeRun) {
            return None;
        }
        let mut names = Vec::new();
        for &runner in &self.outcome.scorers {
            if !self.play.moves_of(runner).last().is_some_and(is_steal) {
                names.push(self.name(runner));
            }
        }
        match names.split_last()? {
            (only, []) => Some(self.words.says_scores(only)),
            (last, others) => Some(self.words.says_all_score(&others.join(", "), last)),
        }
    }

    /// Returns where the runners stopped, apart from those who did just what the result implies.
    pub fn advances(&self) -> Vec<String> {
        let mut moves = Vec::new();
        for runner in Runner::LEAD_FIRST {
            if let Some(last) = self.play.moves_of(runner).last()
                && last.call != Call::Out
                && last.to != Base::Home
                && !is_steal(last)
                && !self.goes_without_saying(last)
            {
                moves.push(last);
            }
        }
        let moves_up =
            |step: &Move| step.call == Call::Safe && step.runner.distance_to(step.to) == 1;
        match moves[..] {
            [ahead, behind] if moves_up(ahead) && moves_up(behind) => {
                vec![
                    self.words
                        .says_both_advance(self.name(ahead.runner), self.name(behind.runner)),
                ]
            }
            _ => moves.into_iter().map(|step| self.advance(step)).collect(),
        }
    }

    /// Returns a clause for each out that the batter's clause has not told, and names a double play.
    pub fn outs_on_the_bases(&self) -> Vec<String> {
        let is_told_as_double_play = self.grounds_into_double_play();
        let mut clauses = Vec::new();
        for out in self.play.outs() {
            let is_usual =
                is_told_as_double_play && (out.runner, out.to) == (Runner::OnFirst, Base::Second);
            if !is_usual && Some(out) != self.batters_own_move() {
                clauses.push(self.out_on_the_bases(out));
            }
        }
        let fielders = match self.fielders_by_number() {
            numbers if numbers.is_empty() => numbers,
            numbers => format!("({numbers})"),
        };
        match self.play.outs().count() {
            2 if !is_told_as_double_play => clauses.push(self.words.says_double_play(&fielders)),
            3 => clauses.push(self.words.says_triple_play(&fielders)),
            _ => {}
        }
        clauses
    }

    /// Returns whether a listener takes `step` for granted, as when a walk pushes a runner along.
    fn goes_without_saying(&self, step: &Move) -> bool {
        let Some(result) = self.play.result else {
            return false;
        };
        if step.runner == Runner::Batter {
            let is_sacrifice =
                matches!(result, TurnResult::SacrificeFly | TurnResult::SacrificeBunt);
            return !is_sacrifice && step.to == result.base_earned().unwrap_or(Base::First);
        }
        let bases = result.bases_of_hit().unwrap_or(1);
        let is_pushed = self
            .entry
            .before
            .half_inning()
            .runners
            .is_forced(step.runner);
        self.batter_reaches()
            && is_pushed
            && step.call == Call::Safe
            && step.runner.distance_to(step.to) == bases
    }

    fn advance(&self, step: &Move) -> String {
        let words = self.words;
        let (runner, base) = (self.name(step.runner), words.name_of_base(step.to));
        let is_caught = matches!(
            self.play.contact,
            Some(Contact::Fly | Contact::LineDrive | Contact::PopUp)
        ) && !self.batter_reaches();
        let nothing_else_happens = self.play.result.is_none()
            && self
                .play
                .moves
                .iter()
                .all(|other| other.cause == Cause::Unopposed);
        match step.cause {
            _ if step.call == Call::SafeOnError || step.to == Base::First => {
                words.says_safe_at(runner, base)
            }
            Cause::Unopposed if nothing_else_happens => words.says_takes_unopposed(runner, base),
            Cause::Unopposed => words.says_takes_on_the_throw(runner, base),
            Cause::Batter if is_caught => words.says_tags_up(runner, base),
            _ if step.runner == Runner::Batter => words.says_batter_advances(runner, base),
            _ => words.says_advance(runner, base),
        }
    }

    fn out_on_the_bases(&self, out: &Move) -> String {
        let words = self.words;
        let (runner, base) = (self.name(out.runner), words.name_of_base(out.to));
        let is_at_his_own_base = out.runner.base() == Some(out.to);
        let batter_is_out = self.play.result.is_some() && !self.batter_reaches();
        match out.cause {
            Cause::Steal => words.says_caught_stealing(runner, base),
            Cause::Pickoff if is_at_his_own_base => words.says_picked_off(runner, base),
            Cause::Pickoff => words.says_picked_off_running(runner, base),
            Cause::Batter if is_at_his_own_base && batter_is_out => {
                words.says_doubled_off(runner, base)
            }
            Cause::Batter if is_force_out(self.entry, out) => words.says_forced_out(runner, base),
            _ => words.says_thrown_out(runner, base),
        }
    }
}

fn is_steal(step: &Move) -> bool {
    step.cause == Cause::Steal && step.call == Call::Safe
}

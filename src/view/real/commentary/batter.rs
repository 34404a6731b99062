//! How a batter's turn ended, in a clause.

use super::seen_play::{SeenPlay, is_walk_off};
use crate::game::real::{Contact, Pitch, Runner, TurnResult, runs_batted_in};
use crate::words::Words;

impl SeenPlay<'_> {
    /// Returns the clause for a turn that ended in `result`.
    pub fn batters_clause(&self, result: TurnResult) -> String {
        let words = self.words;
        let batter = self.name(Runner::Batter);
        let runners = self.entry.before.half_inning().runners;
        let forces_in_a_run = runners.is_forced(Runner::OnThird);
        let saw_only_balls =
            self.play.pitch == Some(Pitch::Ball) && self.outcome.count.strikes() == 0;
        match result {
            _ if self.grounds_into_double_play() => {
                words.says_ground_double_play(batter, &self.fielders_by_number())
            }
            TurnResult::Strikeout => self.strikeout(batter),
            TurnResult::Walk if forces_in_a_run => words.says_bases_loaded_walk(batter),
            TurnResult::Walk if saw_only_balls => words.says_four_pitch_walk(batter),
            TurnResult::Walk => words.says_walk(self.wording, batter),
            TurnResult::IntentionalWalk => words.says_intentional_walk(batter),
            TurnResult::HitByPitch if forces_in_a_run => {
                words.says_bases_loaded_hit_by_pitch(batter)
            }
            TurnResult::HitByPitch => words.says_hit_by_pitch(batter),
            TurnResult::Interference => words.says_interference(batter),
            TurnResult::Single | TurnResult::Double | TurnResult::Triple => {
                self.hit(batter, result)
            }
            TurnResult::HomeRun => {
                let place = self.place(Words::ball_over);
                words.says_home_run(self.wording, batter, &place, &self.name_of_hit(result))
            }
            TurnResult::Out => self.out(batter),
            TurnResult::FieldersChoice => self.fielders_choice(batter),
            TurnResult::Error => match self.play.errors.first() {
                Some(&fielder) => words.says_reaches_on_error_by(batter, words.fielder_at(fielder)),
                None => words.says_reaches_on_error(batter),
            },
            TurnResult::SacrificeFly => {
                words.says_sacrifice_fly(batter, &self.place(Words::ball_to))
            }
            TurnResult::SacrificeBunt => {
                words.says_sacrifice_bunt(batter, &self.place(Words::ball_in_front_of))
            }
        }
    }

    /// Returns a hit together with what it was worth, such as `two-run double`.
    pub fn name_of_hit(&self, hit: TurnResult) -> String {
        let words = self.words;
        let runs = runs_batted_in(self.entry);
        let wins = is_walk_off(self.entry);
        let name = match (hit, self.outcome.runs()) {
            (TurnResult::HomeRun, 0 | 1) => words.solo_home_run(),
            (TurnResult::HomeRun, 2) => words.two_run_home_run(),
            (TurnResult::HomeRun, 3) => words.three_run_home_run(),
            (TurnResult::HomeRun, _) => words.grand_slam(),
            (TurnResult::Triple, _) => words.term_triple(),
            (TurnResult::Double, _) => words.term_double(),
            _ if runs > 0 && !wins => words.hit_that_drives_in(),
            _ => words.term_single(),
        };
        match runs {
            0 => name.to_owned(),
            _ if wins => words.hit_that_walks_off(name),
            _ if hit == TurnResult::HomeRun => name.to_owned(),
            1 => words.hit_for_one_run(name),
            2 => words.hit_for_two_runs(name),
            _ => words.hit_for_three_runs(name),
        }
    }

    /// Returns whether the game ended on a hit that drove in the winning run.
    pub fn is_walk_off_hit(&self) -> bool {
        let is_hit = self
            .play
            .result
            .and_then(TurnResult::bases_of_hit)
            .is_some();
        is_hit && is_walk_off(self.entry) && runs_batted_in(self.entry) > 0
    }

    fn strikeout(&self, batter: &str) -> String {
        let words = self.words;
        match self.play.pitch {
            _ if self.batter_reaches() => words.says_dropped_third_strike(batter),
            Some(Pitch::CalledStrike) => words.says_strikeout_looking(self.wording, batter),
            Some(Pitch::SwingingStrike) => words.says_strikeout_swinging(self.wording, batter),
            Some(Pitch::FoulTip) => words.says_strikeout_foul_tip(batter),
            Some(Pitch::FoulBunt) => words.says_strikeout_bunting(batter),
            _ => words.says_strikeout(batter),
        }
    }

    fn hit(&self, batter: &str, hit: TurnResult) -> String {
        let words = self.words;
        let place = match hit {
            TurnResult::Single => self.place(Words::ball_in_front_of),
            _ => self.place(Words::ball_beyond),
        };
        let runs = runs_batted_in(self.entry);
        if runs > 1 || self.is_walk_off_hit() {
            return words.says_big_hit(self.wording, batter, &place, &self.name_of_hit(hit));
        }
        match (hit, runs) {
            (TurnResult::Triple, 0) => words.says_triple(batter, &place),
            (TurnResult::Triple, _) => words.says_triple_for_a_run(batter, &place),
            (TurnResult::Double, 0) => words.says_double(self.wording, batter, &place),
            (TurnResult::Double, _) => words.says_double_for_a_run(batter, &place),
            _ => self.single(batter, &place, runs),
        }
    }

    fn single(&self, batter: &str, place: &str, runs: u32) -> String {
        let words = self.words;
        let stays_in_the_infield = self
            .play
            .fielders
            .first()
            .is_some_and(|it| !it.is_outfield());
        match self.play.contact {
            Some(Contact::Bunt) => words.says_bunt_single(batter, place),
            _ if stays_in_the_infield => words.says_infield_single(self.wording, batter, place),
            _ if runs > 0 => words.says_single_for_a_run(batter, place),
            Some(Contact::LineDrive) => words.says_lined_single(batter, place),
            Some(Contact::GroundBall) => words.says_ground_single(batter, place),
            _ => words.says_single(self.wording, batter, place),
        }
    }

    fn out(&self, batter: &str) -> String {
        let words = self.words;
        let on_the_ground = self.place(Words::ball_in_front_of);
        let in_the_air = self.place(Words::ball_to);
        let first_fielder = self.play.fielders.first();
        let is_to_the_infield = first_fielder.is_some_and(|fielder| !fielder.is_outfield());
        match self.play.contact {
            Some(Contact::GroundBall) => {
                words.says_ground_out(self.wording, batter, &on_the_ground)
            }
            Some(Contact::Bunt) => words.says_bunt_out(batter, &on_the_ground),
            Some(Contact::Fly) if !is_to_the_infield => {
                words.says_fly_out(self.wording, batter, &in_the_air)
            }
            Some(Contact::LineDrive) => words.says_line_out(batter, &in_the_air),
            Some(Contact::Fly | Contact::PopUp) => {
                words.says_pop_out(self.wording, batter, &in_the_air)
            }
            None if self.play.fielders.is_empty() => words.says_out(batter),
            None => words.says_out_on_a_ball(batter, &on_the_ground),
        }
    }

    fn fielders_choice(&self, batter: &str) -> String {
        let words = self.words;
        let place = self.place(Words::ball_in_front_of);
        if self.play.outs().next().is_none() {
            words.says_fielders_choice(batter, &place)
        } else if self.play.contact == Some(Contact::Bunt) {
            words.says_bunt_and_reaches(batter, &place)
        } else if self.outcome.after.is_over() {
            // Nobody says that a batter reaches base on the third out.
            words.says_inning_ending_grounder(batter, &place)
        } else {
            words.says_choice_with_an_out(batter, &place)
        }
    }
}

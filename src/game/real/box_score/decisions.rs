//! The win, the loss and the save (rules 9.17 and 9.19).

use super::run::Run;
use crate::game::real::{Decided, Decision, Entry, HalfInning};
use crate::game::roster::PlayerId;
use crate::game::{Pair, Side};

const OUTS_AN_INNING: u32 = HalfInning::OUTS as u32;
/// The rules leave the most effective reliever to the scorer. This weight is our own.
const OUTS_WORTH_A_RUN: i64 = 2;

/// One pitcher's time on the mound.
struct Appearance {
    pitcher: PlayerId,
    /// How far ahead his team was when he came in.
    lead: i32,
    /// How many were on base then.
    runners: i32,
    /// A half that is called, or ended by a limit on runs, counts as if he had finished it.
    outs: u32,
    /// The runs that scored while he pitched, whoever is charged with them.
    runs: u32,
}

/// The last run that broke a tie.
#[derive(Clone, Copy)]
struct GoAheadRun {
    charged_to: PlayerId,
    /// The index of the appearance that the scoring team's pitcher was making.
    pitcher_of_record: usize,
}

/// What the decisions depend on.
#[derive(Default)]
pub struct Decisions {
    appearances: Pair<Vec<Appearance>>,
    go_ahead_run: Option<GoAheadRun>,
}

impl Decisions {
    /// Moves on past a play or a called half. `runs` are those that scored on it.
    pub fn add(&mut self, entry: &Entry, runs: &[Run]) {
        let batting = entry.half().batting;
        let state = entry.before.half_inning();
        let lead = entry.before.lead().of(!batting);

        let appearances = &mut self.appearances[!batting];
        if appearances.last().map(|last| last.pitcher) != Some(entry.pitcher()) {
            appearances.push(Appearance {
                pitcher: entry.pitcher(),
                lead,
                runners: state.runners.on_base().count() as i32,
                outs: 0,
                runs: 0,
            });
        }
        if let Some(appearance) = appearances.last_mut() {
            appearance.runs += runs.len() as u32;
            appearance.outs += match entry.play() {
                Some((play, _)) if entry.after.half() == entry.half() => play.outs().count() as u32,
                _ => OUTS_AN_INNING - u32::from(state.outs),
            };
        }

        // It takes as many runs as the lead to tie the game, and the next one goes ahead.
        if let Ok(runs_to_tie) = usize::try_from(lead)
            && let Some(&Run { charged_to, .. }) = runs.get(runs_to_tie)
        {
            self.go_ahead_run = Some(GoAheadRun {
                charged_to,
                pitcher_of_record: self.appearances[batting].len().saturating_sub(1),
            });
        }
    }

    /// Returns the decisions of a game that ended with `last`. A tie has none.
    pub fn at_the_end(&self, last: &Entry) -> Vec<Decided> {
        let (Some(winners), Some(run)) = (Side::ahead(last.after.runs()), self.go_ahead_run) else {
            return Vec::new();
        };
        let staff = &self.appearances[winners];
        // A game can be called before the visitors have taken the field.
        let winner = winning_appearance(staff, run.pitcher_of_record)
            .map_or(last.lineups[winners].pitcher, |winning| winning.pitcher);

        let decided = |side, pitcher, decision| Decided {
            side,
            pitcher,
            decision,
        };
        let mut decisions = vec![
            decided(winners, winner, Decision::Win),
            decided(!winners, run.charged_to, Decision::Loss),
        ];
        if let [_, .., finisher] = staff.as_slice()
            && finisher.pitcher != winner
            && finisher.earns_save()
        {
            decisions.push(decided(winners, finisher.pitcher, Decision::Save));
        }
        decisions
    }
}

/// Returns who wins, given the index in `staff` of the pitcher of record.
fn winning_appearance(staff: &[Appearance], of_record: usize) -> Option<&Appearance> {
    let (pitcher, later) = staff.get(of_record..)?.split_first()?;
    let deserves_it = if of_record == 0 {
        pitcher.outs >= outs_for_a_starter_to_win(staff)
    } else {
        !pitcher.is_brief_and_ineffective()
    };
    if deserves_it {
        return Some(pitcher);
    }
    // Scorers lean towards the earlier reliever, so each place in line costs as much as a run.
    let merit = |(index, next): &(usize, &Appearance)| {
        i64::from(next.outs) - OUTS_WORTH_A_RUN * (i64::from(next.runs) + *index as i64)
    };
    // Of two who did equally well, this finds the earlier.
    let most_effective = later.iter().enumerate().rev().max_by_key(merit);
    Some(most_effective.map_or(pitcher, |(_, reliever)| reliever))
}

/// Returns five innings' worth. The rules ask for four in a game of five innings, and we carry that
/// on to shorter games: all the innings but one, and at least one.
fn outs_for_a_starter_to_win(staff: &[Appearance]) -> u32 {
    let outs: u32 = staff.iter().map(|appearance| appearance.outs).sum();
    let innings = outs / OUTS_AN_INNING;
    innings.saturating_sub(1).clamp(1, 5) * OUTS_AN_INNING
}

impl Appearance {
    fn is_brief_and_ineffective(&self) -> bool {
        self.outs < OUTS_AN_INNING && self.runs >= 2
    }

    /// Returns whether it is a save, provided that he finished a game that another pitcher won.
    fn earns_save(&self) -> bool {
        let tying_run_was_on_deck = self.lead <= self.runners + 2;
        let held_a_close_lead = self.lead <= 3 && self.outs >= OUTS_AN_INNING;
        let pitched_three_innings = self.outs >= 3 * OUTS_AN_INNING;
        self.lead > 0
            && self.outs > 0
            && (tying_run_was_on_deck || held_a_close_lead || pitched_three_innings)
    }
}

//! One round of the zone battle.

use super::{Choice, Contact};
use crate::game::battle::{Answer, IllegalTurn, Turn};
use crate::game::{Dice, Half, HalfInning, Innings, Pair, PitchResult, Seat, Side};

/// What one pitch of the battle was, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZonePlay {
    /// The half in which the pitch was thrown.
    pub half: Half,
    /// The player who batted.
    pub batter: Seat,
    /// Where each player aimed or swung, by [`Seat`].
    pub choices: Pair<Choice>,
    /// Whether the pitch left the zone although it was aimed at a cell.
    pub drifted: bool,
    /// What the batter made of the pitch.
    pub contact: Contact,
    /// What that did to the half inning.
    pub fact: PitchResult,
    /// The round's score after the pitch, by [`Seat`].
    pub runs: Pair<u32>,
}

/// A round between two pitches. All 18 halves are played, whoever leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZoneRound {
    /// The player who bats in the top halves.
    pub away: Seat,
    /// The half of the next pitch.
    pub half: Half,
    /// The count, the outs and the runners.
    pub state: HalfInning,
    /// The score, by [`Seat`] and not by [`Side`]. [`ZoneRound::seat`] converts.
    pub runs: Pair<u32>,
}

impl ZoneRound {
    /// The length of a round.
    pub const INNINGS: Innings = Innings::FULL;
    /// The runs at which a half ends. Two bots could otherwise walk batters for ever.
    const MOST_RUNS: u32 = 99;

    /// Returns the start of a round in which `away` bats first.
    pub fn new(away: Seat) -> ZoneRound {
        ZoneRound {
            away,
            half: Half::FIRST,
            state: HalfInning::default(),
            runs: Pair::new(0, 0),
        }
    }

    /// Returns the player who has `side` in this round.
    pub fn seat(&self, side: Side) -> Seat {
        match side {
            Side::Away => self.away,
            Side::Home => !self.away,
        }
    }

    /// Returns the player who bats at the next pitch.
    pub fn batter(&self) -> Seat {
        self.seat(self.half.batting)
    }

    /// Returns whether the last half has been played.
    pub fn is_over(&self) -> bool {
        self.half.inning > ZoneRound::INNINGS.get()
    }

    /// Returns the turn that the answers, by [`Seat`], make. The dice say whether the pitch drifts,
    /// and are not rolled for a deliberate ball.
    pub fn judge(&self, answers: Pair<Answer>, dice: &mut Dice) -> Turn {
        let choices = answers.map(Answer::choice);
        let pitcher = !self.batter();
        let drifted = match choices[pitcher] {
            Some(aim) => aim.drifts(dice),
            None => false,
        };
        Turn::Pitch { choices, drifted }
    }

    /// Plays one pitch, and changes sides after a third out.
    ///
    /// # Errors
    ///
    /// An [`IllegalTurn`] if `turn` is not a pitch, or is one that drifted and cannot have.
    pub fn apply(&mut self, turn: Turn) -> Result<ZonePlay, IllegalTurn> {
        let Turn::Pitch { choices, drifted } = turn else {
            return Err(IllegalTurn::OutOfPlace);
        };
        let half = self.half;
        let batter = self.batter();
        let aim = choices[!batter];
        let can_drift = aim.is_some_and(|cell| cell.drift_ninths() > 0);
        if drifted && !can_drift {
            return Err(IllegalTurn::Impossible);
        }

        let arrived = if drifted { None } else { aim };
        let contact = Contact::of(arrived, choices[batter]);
        let result = contact.result_in(self.state).capped(ZoneRound::MOST_RUNS);
        self.runs[batter] += result.runs;
        if result.after.is_over() {
            self.half = half.next();
            self.state = HalfInning::default();
        } else {
            self.state = result.after;
        }

        Ok(ZonePlay {
            half,
            batter,
            choices,
            drifted,
            contact,
            fact: result,
            runs: self.runs,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::battle::zone::ZoneCell;

    /// Returns a pitch to the centre, at which player 1 swings in this column of the middle row.
    fn swing_in_column(column: u8) -> Turn {
        Turn::Pitch {
            choices: Pair::new(ZoneCell::new(1, column), Some(ZoneCell::CENTRE)),
            drifted: false,
        }
    }

    #[test]
    fn a_grand_slam_past_99_counts_as_99_and_ends_the_half() {
        let single = swing_in_column(0);
        let home_run = swing_in_column(1);
        let mut round = ZoneRound::new(Seat::First);
        for _ in 0..100 {
            round.apply(single).unwrap();
        }
        let last_single = round.apply(single).unwrap();
        assert_eq!(last_single.runs, Pair::new(98, 0));
        assert_eq!(last_single.fact.after.runners(), 3);

        let grand_slam = round.apply(home_run).unwrap();
        assert_eq!(grand_slam.runs, Pair::new(99, 0));
        assert_eq!(grand_slam.fact.after.outs(), 3);
        assert_eq!(round.half, Half::bottom(1));
    }

    #[test]
    fn only_a_pitch_aimed_at_an_outer_cell_can_drift() {
        let drift_from = |aim| {
            let turn = Turn::Pitch {
                choices: Pair::new(None, aim),
                drifted: true,
            };
            let play = ZoneRound::new(Seat::First).apply(turn)?;
            Ok(play.contact)
        };
        assert_eq!(drift_from(ZoneCell::new(0, 1)), Ok(Contact::Ball));
        assert_eq!(
            drift_from(Some(ZoneCell::CENTRE)),
            Err(IllegalTurn::Impossible)
        );
        assert_eq!(drift_from(None), Err(IllegalTurn::Impossible));
    }
}

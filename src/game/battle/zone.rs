//! One round of the zone battle: nine innings of aiming and swinging at a 3x3 zone.

use serde::{Deserialize, Serialize};

use crate::game::{Dice, Half, HalfInning, Innings, Pair, Pitch, PitchResult, Seat, Side};

/// A cell of the zone, numbered by rows from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct ZoneCell(u8);

/// `None` is a deliberate ball, or no swing.
pub type Choice = Option<ZoneCell>;

/// The nine cells, then neither.
pub const CHOICES: [Choice; 10] = {
    let (mut choices, mut index) = ([None; 10], 0);
    while index < 9 {
        choices[index] = Some(ZoneCell(index as u8));
        index += 1;
    }
    choices
};

/// Its place in [`CHOICES`].
pub fn index_of(choice: Choice) -> usize {
    choice.map_or(9, |spot| spot.0.into())
}

impl ZoneCell {
    pub const CENTRE: ZoneCell = ZoneCell(4);

    pub fn new(row: u8, column: u8) -> Option<ZoneCell> {
        (row < 3 && column < 3).then(|| ZoneCell(row * 3 + column))
    }

    pub fn row(self) -> u8 {
        self.0 / 3
    }

    pub fn column(self) -> u8 {
        self.0 % 3
    }

    /// 1 to 9 by rows, as a person presses it.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// In how many ninths a pitch aimed here leaves the zone.
    pub fn drift_ninths(self) -> u32 {
        [0, 3, 5][usize::from(self.row() != 1) + usize::from(self.column() != 1)]
    }

    pub fn drifts(self, dice: &mut Dice) -> bool {
        dice.roll(9) < self.drift_ninths()
    }
}

impl TryFrom<u8> for ZoneCell {
    type Error = u8;

    fn try_from(index: u8) -> Result<ZoneCell, u8> {
        ZoneCell::new(index / 3, index % 3).ok_or(index)
    }
}

/// In the order of the numbers that scripts are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contact {
    Strike,
    Ball,
    Hit,
    HomeRun,
}

impl Contact {
    /// `arrived` is where the pitch crossed the zone, if it did.
    pub fn of(arrived: Choice, swing: Choice) -> Contact {
        match (arrived, swing) {
            (Some(pitch), Some(swing)) if pitch == swing => Contact::HomeRun,
            (Some(pitch), Some(swing)) if pitch.row() == swing.row() => Contact::Hit,
            (None, None) => Contact::Ball,
            _ => Contact::Strike,
        }
    }

    pub fn apply(self, half: &mut HalfInning) -> PitchResult {
        match self {
            Contact::Strike => half.apply(Pitch::Strike),
            Contact::Ball => half.apply(Pitch::Ball),
            Contact::Hit => half.apply(Pitch::Hit),
            Contact::HomeRun => half.home_run(),
        }
    }
}

/// What one pitch of the battle was, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZonePlay {
    pub half: Half,
    pub batter: Seat,
    pub choices: Pair<Choice>,
    pub drifted: bool,
    pub contact: Contact,
    pub fact: PitchResult,
    /// The round's score after it.
    pub runs: Pair<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ZoneRound {
    /// Who bats in the top halves.
    pub away: Seat,
    pub half: Half,
    pub state: HalfInning,
    pub runs: Pair<u32>,
}

impl ZoneRound {
    pub const INNINGS: Innings = Innings::FULL;
    /// Two bots can otherwise walk batters for ever.
    const MOST_RUNS: u32 = 99;

    pub fn new(away: Seat) -> ZoneRound {
        ZoneRound {
            away,
            half: Half::FIRST,
            state: HalfInning::default(),
            runs: Pair::default(),
        }
    }

    pub fn seat(&self, side: Side) -> Seat {
        Pair::new(self.away, !self.away)[side]
    }

    pub fn batter(&self) -> Seat {
        self.seat(self.half.batting)
    }

    pub fn is_over(&self) -> bool {
        self.half.inning > ZoneRound::INNINGS.get()
    }

    /// `None` if the pitch cannot have drifted.
    pub fn apply(&mut self, choices: Pair<Choice>, drifted: bool) -> Option<ZonePlay> {
        let (half, batter) = (self.half, self.batter());
        if drifted && choices[!batter].is_none_or(|spot| spot.drift_ninths() == 0) {
            return None;
        }
        let contact = Contact::of(choices[!batter].filter(|_| !drifted), choices[batter]);
        let fact = contact.apply(&mut self.state).capped(ZoneRound::MOST_RUNS);
        self.runs[batter] += fact.runs;
        if fact.after.is_over() {
            (self.half, self.state) = (half.next(), HalfInning::default());
        }
        Some(ZonePlay {
            half,
            batter,
            choices,
            drifted,
            contact,
            fact,
            runs: self.runs,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_starters_get_the_results_of_the_rules() {
        let starter = || (0..16).map(|pick| ZoneCell::new(pick / 4, pick % 4));
        let mut ways = [0; 4];
        for (pitch, swing) in starter().flat_map(|pitch| starter().map(move |swing| (pitch, swing)))
        {
            let drifts = pitch.map_or(9, ZoneCell::drift_ninths);
            ways[Contact::of(None, swing) as usize] += drifts;
            ways[Contact::of(pitch, swing) as usize] += 9 - drifts;
        }
        let chances = ways.map(|ways| format!("{:.6}", f64::from(ways) / 2304.0));
        assert_eq!(chances, ["0.647569", "0.288628", "0.042535", "0.021267"]);
    }

    #[test]
    fn a_grand_slam_past_99_counts_as_99_and_ends_the_half() {
        let mut round = ZoneRound::new(Seat::First);
        let mut swing = |column| {
            round
                .apply(
                    Pair::new(ZoneCell::new(1, column), Some(ZoneCell::CENTRE)),
                    false,
                )
                .unwrap()
        };
        let last = (0..101).map(|_| swing(0)).collect::<Vec<_>>()[100];
        assert_eq!(
            (last.runs, last.fact.after.runners()),
            (Pair::new(98, 0), 3)
        );
        let slam = swing(1);
        assert_eq!(
            (slam.runs, slam.fact.after.outs(), round.half),
            (Pair::new(99, 0), 3, Half::bottom(1))
        );
    }
}

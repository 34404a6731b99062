//! What the last pitch of a turn does to the field, whoever is batting.

use std::sync::LazyLock;

use super::field::{Change, Field};
use crate::game::real::model::{BattedBall, play_without_contact, plays_on};
use crate::game::real::{Count, Ending, Pitch};

/// The changes that can follow from each way of ending a turn in one field.
#[derive(Default)]
pub struct Endings {
    /// The strikeout, the walk and the hit batter, after which nothing is left to chance.
    pub without_contact: Vec<(Ending, Change)>,
    /// Each change with its chance, given the ball. They are in the order of [`BattedBall::ALL`].
    pub in_play: [Vec<(Change, f64)>; BattedBall::ALL.len()],
}

impl Endings {
    pub fn of(field: Field) -> &'static Endings {
        static ALL: LazyLock<[Endings; Field::SLOTS]> =
            LazyLock::new(|| Field::table(Endings::new));
        &ALL[field.index()]
    }

    fn new(field: Field) -> Endings {
        // Any pitch can end the turn when the count is full.
        let [.., full] = Count::all();
        let state = field.half_inning(full);
        let without_contact = |pitch: Pitch| {
            let ending = full.after(pitch).1?;
            let play = play_without_contact(pitch, ending, state.runners)?;
            Some((ending, field.after(full, &play)?))
        };
        let in_play = |ball: BattedBall| {
            let mut changes = Vec::new();
            for (play, chance) in plays_on(ball, state).chances() {
                changes.extend(field.after(full, play).map(|change| (change, chance)));
            }
            changes
        };
        let pitches = [Pitch::CalledStrike, Pitch::Ball, Pitch::HitByPitch];
        Endings {
            without_contact: pitches.into_iter().filter_map(without_contact).collect(),
            in_play: BattedBall::ALL.map(in_play),
        }
    }
}

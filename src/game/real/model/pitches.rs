//! The chance of each pitch in each count.
//!
//! One table holds the major leagues' pitches. For a match-up, each pitch is made more or less
//! likely by how much that match-up favours the endings that the pitch leads to. The turns then end
//! at exactly the match-up's rates, and yet no result is decided before its last pitch.

use std::sync::{LazyLock, OnceLock};

use super::Table;
use crate::game::real::{Count, Ending, Pitch};

/// The pitches that the model throws, which are the columns of [`USUAL`].
const PITCHES: [Pitch; 6] = [
    Pitch::Ball,
    Pitch::CalledStrike,
    Pitch::SwingingStrike,
    Pitch::Foul,
    Pitch::HitByPitch,
    Pitch::InPlay,
];

/// The major leagues' share of each pitch, in each count.
const USUAL: [[f64; PITCHES.len()]; Count::STATES] = [
    [0.3774, 0.3047, 0.0846, 0.1189, 0.0026, 0.1119], // 0-0
    [0.3990, 0.1085, 0.1370, 0.1802, 0.0030, 0.1722], // 0-1
    [0.4508, 0.0363, 0.1437, 0.1900, 0.0042, 0.1750], // 0-2
    [0.3351, 0.2329, 0.1126, 0.1602, 0.0020, 0.1572], // 1-0
    [0.3439, 0.1097, 0.1435, 0.2034, 0.0026, 0.1969], // 1-1
    [0.3814, 0.0394, 0.1538, 0.2156, 0.0042, 0.2055], // 1-2
    [0.3066, 0.2637, 0.0964, 0.1663, 0.0019, 0.1652], // 2-0
    [0.2932, 0.1276, 0.1361, 0.2222, 0.0022, 0.2186], // 2-1
    [0.3072, 0.0478, 0.1515, 0.2498, 0.0038, 0.2398], // 2-2
    [0.3302, 0.5713, 0.0157, 0.0413, 0.0008, 0.0407], // 3-0
    [0.2766, 0.1786, 0.1067, 0.2143, 0.0017, 0.2222], // 3-1
    [0.2304, 0.0653, 0.1387, 0.2828, 0.0028, 0.2800], // 3-2
];

/// The chance of each [`Ending`] from 0-0 on the [`USUAL`] table.
static USUAL_ENDINGS: LazyLock<[f64; 4]> = LazyLock::new(|| {
    let endings = [
        Ending::Strikeout,
        Ending::Walk,
        Ending::HitByPitch,
        Ending::InPlay,
    ];
    endings.map(|wanted| mean_weights(&|ending| f64::from(ending == wanted))[0])
});

/// The pitches of one match-up.
#[derive(Clone, Debug)]
pub struct PitchTables {
    /// How much the match-up favours each [`Ending`].
    weights: [f64; 4],
    mean_weights: [f64; Count::STATES],
    /// A turn passes through only a few of the counts, so each table waits until it is asked for.
    tables: [OnceLock<Table<Pitch>>; Count::STATES],
}

impl PitchTables {
    /// Returns the pitches with which a turn has each [`Ending`] at these `chances`.
    pub fn new(chances: [f64; 4]) -> PitchTables {
        let weights: [f64; 4] =
            std::array::from_fn(|ending| chances[ending] / USUAL_ENDINGS[ending]);
        PitchTables {
            weights,
            mean_weights: mean_weights(&|ending| weights[ending as usize]),
            tables: Default::default(),
        }
    }

    pub fn in_count(&self, count: Count) -> &Table<Pitch> {
        let weight_after = |pitch: Pitch| match count.after(pitch) {
            (_, Some(ending)) => self.weights[ending as usize],
            (next, None) => self.mean_weights[next.index()],
        };
        self.tables[count.index()].get_or_init(|| {
            let shares = PITCHES.into_iter().zip(USUAL[count.index()]);
            Table::new(shares.map(|(pitch, share)| (pitch, share * weight_after(pitch))))
        })
    }
}

/// Returns, for each count, the mean `weight` of the ending that the [`USUAL`] table leads to.
fn mean_weights(weight: &impl Fn(Ending) -> f64) -> [f64; Count::STATES] {
    let mut means = [0.0; Count::STATES];
    for count in Count::all().into_iter().rev() {
        let mut sum = 0.0;
        let mut shares = 0.0;
        for (pitch, share) in PITCHES.into_iter().zip(USUAL[count.index()]) {
            sum += match count.after(pitch) {
                (_, Some(ending)) => share * weight(ending),
                // A foul with two strikes only puts off the pitch that matters.
                (next, None) if next == count => continue,
                (next, None) => share * means[next.index()],
            };
            shares += share;
        }
        means[count.index()] = sum / shares;
    }
    means
}

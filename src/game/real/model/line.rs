//! A line: how a player's or a league's turns at bat divide among eight kinds.

use std::ops::{Add, Index, Mul};

/// The ways in which the model tells turns apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
    Strikeout,
    Walk,
    HitByPitch,
    Single,
    Double,
    Triple,
    HomeRun,
    /// A ball in play that is no hit.
    Other,
}

impl TurnKind {
    pub const ALL: [TurnKind; 8] = [
        TurnKind::Strikeout,
        TurnKind::Walk,
        TurnKind::HitByPitch,
        TurnKind::Single,
        TurnKind::Double,
        TurnKind::Triple,
        TurnKind::HomeRun,
        TurnKind::Other,
    ];
    /// The hits that stay in the park.
    pub const LESSER_HITS: [TurnKind; 3] = [TurnKind::Single, TurnKind::Double, TurnKind::Triple];

    pub fn reaches_base(self) -> bool {
        !matches!(self, TurnKind::Strikeout | TurnKind::Other)
    }
}

/// A figure for each [`TurnKind`]: counts, rates that add up to 1, or one line's ratio to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line(pub [f64; 8]);

impl Line {
    /// The major leagues' rates in 2023 and 2024.
    pub const MAJOR_LEAGUES: Line = Line([
        0.2265, 0.0839, 0.0113, 0.1417, 0.0436, 0.0038, 0.0309, 0.4583,
    ]);
    /// The turns at the league's rates that are added to a player's, so that a short season gives
    /// no zeros.
    const ADDED_TURNS: f64 = 20.0;

    pub fn from_fn(figure: impl FnMut(TurnKind) -> f64) -> Line {
        Line(TurnKind::ALL.map(figure))
    }

    pub fn total(self) -> f64 {
        self.0.iter().sum()
    }

    pub fn sum_of(self, kinds: &[TurnKind]) -> f64 {
        kinds.iter().map(|&kind| self[kind]).sum()
    }

    /// Returns the line scaled to add up to 1. Its total must be above zero.
    pub fn rates(self) -> Line {
        self * (1.0 / self.total())
    }

    /// Returns the rates of these counts, once a few turns at the `league`'s rates are added.
    pub fn rates_in(self, league: Line) -> Line {
        (self + league * Line::ADDED_TURNS).rates()
    }

    /// Returns the line with each of the six ways of reaching base multiplied by `factor`.
    pub fn with_reaching_base_times(self, factor: f64) -> Line {
        Line::from_fn(|kind| {
            if kind.reaches_base() {
                self[kind] * factor
            } else {
                self[kind]
            }
        })
    }

    /// Returns each figure as a multiple of the `league`'s.
    pub fn relative_to(self, league: Line) -> Line {
        Line::from_fn(|kind| self[kind] / league[kind])
    }
}

impl Index<TurnKind> for Line {
    type Output = f64;

    fn index(&self, kind: TurnKind) -> &f64 {
        &self.0[kind as usize]
    }
}

impl Add for Line {
    type Output = Line;

    fn add(self, other: Line) -> Line {
        Line::from_fn(|kind| self[kind] + other[kind])
    }
}

impl Mul<f64> for Line {
    type Output = Line;

    fn mul(self, factor: f64) -> Line {
        Line(self.0.map(|figure| figure * factor))
    }
}

//! The bases, and who is on them.

use serde::{Deserialize, Serialize};

/// A base that a runner can run to. Earlier bases compare as less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Base {
    First,
    Second,
    Third,
    Home,
}

impl Base {
    /// Returns how many bases it is from the batter's box: 1 to 4.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

/// Someone who can run on a play, named by where he is when it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Runner {
    Batter,
    OnFirst,
    OnSecond,
    OnThird,
}

impl Runner {
    /// Everyone, with the one who is nearest to scoring first.
    pub const LEAD_FIRST: [Runner; 4] = [
        Runner::OnThird,
        Runner::OnSecond,
        Runner::OnFirst,
        Runner::Batter,
    ];

    /// Returns the runner who stands on `base`. Nobody stands on home.
    pub fn on(base: Base) -> Option<Runner> {
        match base {
            Base::First => Some(Runner::OnFirst),
            Base::Second => Some(Runner::OnSecond),
            Base::Third => Some(Runner::OnThird),
            Base::Home => None,
        }
    }

    /// Returns the base that he starts from. The batter has none.
    pub fn base(self) -> Option<Base> {
        match self {
            Runner::Batter => None,
            Runner::OnFirst => Some(Base::First),
            Runner::OnSecond => Some(Base::Second),
            Runner::OnThird => Some(Base::Third),
        }
    }

    /// Returns where he gets to by running one or more `bases`.
    pub fn base_after(self, bases: u8) -> Base {
        match self as u8 + bases {
            0 | 1 => Base::First,
            2 => Base::Second,
            3 => Base::Third,
            _ => Base::Home,
        }
    }

    /// Returns how many bases he runs to get to `base`.
    pub fn distance_to(self, base: Base) -> u8 {
        base.number().saturating_sub(self as u8)
    }
}

/// A place in a batting order, from 0. Unlike the classic rules' order, this may be any length.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Place(pub u8);

impl Place {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the place as it is announced, from 1.
    pub fn number(self) -> u8 {
        self.0.saturating_add(1)
    }
}

/// Who is on each base. A runner is known by his place in the order, so a pinch runner who takes
/// that place is on the base at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Runners([Option<Place>; 3]);

impl Runners {
    /// Returns who is on `base`.
    pub fn on(self, base: Base) -> Option<Place> {
        self.0.get(base as usize).copied().flatten()
    }

    /// Returns these runners with `place` on `base`. A runner who is put on home is not kept.
    pub fn with(mut self, base: Base, place: Place) -> Runners {
        if let Some(occupant) = self.0.get_mut(base as usize) {
            *occupant = Some(place);
        }
        self
    }

    /// Returns whether `runner` is there. The batter always is.
    pub fn has(self, runner: Runner) -> bool {
        runner.base().is_none_or(|base| self.on(base).is_some())
    }

    /// Returns those who are on base, the lead runner first.
    pub fn on_base(self) -> impl DoubleEndedIterator<Item = Runner> {
        let is_on_base = move |&runner: &Runner| runner != Runner::Batter && self.has(runner);
        Runner::LEAD_FIRST.into_iter().filter(is_on_base)
    }

    /// Returns whether `runner` must run when the batter does, since no base behind him is free.
    pub fn is_forced(self, runner: Runner) -> bool {
        let mut everyone = Runner::LEAD_FIRST.into_iter();
        everyone.all(|other| other > runner || self.has(other))
    }
}

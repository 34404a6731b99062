//! The middle of the board: the lamps, the bases and the last call.

use super::{PlayPaths, Tone};
use crate::game::real;
use crate::words::Words;

/// What is happening on the field. The default is a half inning before its first pitch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FieldView {
    pub lamps: Lamps,
    pub bases: Bases,
    /// The last pitch, if it belongs to the half on the board.
    pub call: Option<UmpireCall>,
    /// Where the ball and the runners went on that pitch.
    pub paths: PlayPaths,
}

impl FieldView {
    pub fn has_just_scored(self) -> bool {
        self.call.is_some_and(|call| call.runs > 0)
    }
}

/// How many lamps of each kind are lit. A third strike, a fourth ball and a third out stay lit
/// until the next pitch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lamps {
    pub strikes: u8,
    pub balls: u8,
    pub outs: u8,
    pub order: LampOrder,
}

impl Lamps {
    /// Returns the lamps without a count that has ended its at-bat, as a park's board shows them.
    pub fn for_the_next_pitch(self) -> Lamps {
        if self.strikes < 3 && self.balls < 4 {
            return self;
        }
        Lamps {
            strikes: 0,
            balls: 0,
            ..self
        }
    }
}

/// Which lamps stand first. The outs are always last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LampOrder {
    /// As on the classic board.
    #[default]
    StrikesFirst,
    /// As in today's parks.
    BallsFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    First,
    Second,
    Third,
}

impl Base {
    pub const ALL: [Base; 3] = [Base::First, Base::Second, Base::Third];
}

impl From<Base> for real::Base {
    fn from(base: Base) -> real::Base {
        match base {
            Base::First => real::Base::First,
            Base::Second => real::Base::Second,
            Base::Third => real::Base::Third,
        }
    }
}

/// Which bases have a runner on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bases([bool; 3]);

impl Bases {
    /// Returns the bases with a runner on each of `occupied`.
    pub fn with_runners_on(occupied: &[Base]) -> Bases {
        Bases(Base::ALL.map(|base| occupied.contains(&base)))
    }

    pub fn has_runner_on(self, base: Base) -> bool {
        self.0[base as usize]
    }

    /// Returns how many runners are on base.
    pub fn runner_count(self) -> usize {
        self.0.iter().filter(|&&is_occupied| is_occupied).count()
    }
}

/// The result of a pitch, in each of the lengths at which it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UmpireCall {
    pub tone: Tone,
    /// The word in big letters, such as `OUT`. It is English, since every font has those letters.
    pub banner: &'static str,
    /// Its name for the middle of a sentence, such as `strikeout`.
    pub name: &'static str,
    /// What the umpire says, such as `Strike three`.
    pub announcement: &'static str,
    /// The runs that scored on it.
    pub runs: u32,
}

impl UmpireCall {
    /// Returns the announcement with any runs, such as `Hit! +1`.
    pub fn caption(self) -> String {
        match self.runs {
            0 => self.announcement.to_owned(),
            runs => format!("{} +{runs}", self.announcement),
        }
    }

    /// Returns what is worth saying beneath the big `letters`, which is never just the same again.
    pub fn caption_beneath(self, letters: &str, words: Words) -> String {
        let [announcement, letters] =
            [self.announcement, letters].map(|text| text.trim_end_matches('!'));
        if !announcement.eq_ignore_ascii_case(letters) {
            self.caption()
        } else if self.runs > 0 {
            words.runs_added(self.runs)
        } else {
            String::new()
        }
    }
}

//! Where the events of a game came from.

use jiff::civil::Date;

use super::Instructions;
use crate::game::roster::Roster;
use crate::game::{Pair, Seed, Side};

/// One of the three sources of events, with what only it knows of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Dice {
        seed: Seed,
        rosters: Box<Pair<Roster>>,
        instructions: Box<Instructions>,
    },
    /// A person kept score. A team that was saved or built in has its roster as it was that day.
    Scorer {
        date: Date,
        rosters: Box<Pair<Option<Roster>>>,
    },
    Retrosheet(EventFileGame),
}

/// What an event file says of a game, besides its players and its plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EventFileGame {
    /// Such as `NYN198610250`.
    pub id: String,
    pub date: Option<Date>,
    /// Each [`Side`]'s code, such as `NYN`.
    pub codes: Pair<String>,
    /// The side of the team whose ground it was. The rules call whoever bats first away, and now
    /// and then that has been the hosts.
    pub hosts: Side,
    /// Whether dugout wrote it from a scored or a simulated game, so that it is not Retrosheet's.
    pub is_our_own: bool,
}

/// As much of a game's source as a heading says. A classic game has one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Dice(Seed),
    Scorer(Date),
    Retrosheet(Option<Date>),
}

impl Origin {
    /// Returns whether the game is Retrosheet's, and so needs its notice.
    pub fn is_retrosheet(self) -> bool {
        matches!(self, Origin::Retrosheet(_))
    }
}

impl Source {
    pub fn origin(&self) -> Origin {
        match self {
            Source::Dice { seed, .. } => Origin::Dice(*seed),
            Source::Scorer { date, .. } => Origin::Scorer(*date),
            Source::Retrosheet(game) => match game.date {
                Some(date) if game.is_our_own => Origin::Scorer(date),
                date => Origin::Retrosheet(date),
            },
        }
    }

    pub fn seed(&self) -> Option<Seed> {
        match self {
            Source::Dice { seed, .. } => Some(*seed),
            Source::Scorer { .. } | Source::Retrosheet(_) => None,
        }
    }

    /// Returns who started a game of dice, and what its managers ordered.
    pub fn instructions(&self) -> Option<&Instructions> {
        match self {
            Source::Dice { instructions, .. } => Some(instructions),
            Source::Scorer { .. } | Source::Retrosheet(_) => None,
        }
    }

    /// Returns the day on which the game was really played.
    pub fn date(&self) -> Option<Date> {
        match self {
            Source::Dice { .. } => None,
            Source::Scorer { date, .. } => Some(*date),
            Source::Retrosheet(game) => game.date,
        }
    }

    /// Returns the side of the team whose ground it was.
    pub fn hosts(&self) -> Side {
        match self {
            Source::Retrosheet(game) => game.hosts,
            Source::Dice { .. } | Source::Scorer { .. } => Side::Home,
        }
    }
}

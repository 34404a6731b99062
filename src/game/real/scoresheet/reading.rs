//! A scoresheet put through the rules, with whatever does not fit set aside and named.

use super::{Scoresheet, Written};
use crate::game::real::{Adjustment, Count, Event, Game, IllegalEvent, Place, Scorebook, Source};
use crate::game::{Half, Pair, Side};

/// The game that a sheet comes to.
#[derive(Clone, Debug)]
pub struct Reading {
    pub game: Game,
    /// For each event on the sheet, its index among the game's entries. `None` if it does not fit.
    pub entry_of: Vec<Option<usize>>,
    /// In the order of the sheet.
    pub troubles: Vec<Trouble>,
}

/// Something that the scorer should look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trouble {
    /// The index on the sheet of the event that shows it.
    pub index: usize,
    pub misfit: Misfit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    Illegal(IllegalEvent),
    /// The event is set aside, since its half inning now ends before it.
    HalfIsOver,
    /// The event counts, but this half before it now lacks an out.
    TooFewOuts(Half),
}

impl Scoresheet {
    pub fn read(&self) -> Reading {
        self.read_up_to(self.written.len(), None)
    }

    /// Reads only the first `count` events, and then ends any half that is earlier than `half`.
    pub fn read_up_to(&self, count: usize, half: Option<Half>) -> Reading {
        let mut reader = Reader::new(self);
        for written in &self.written[..count] {
            reader.add(written);
        }
        if let Some(half) = half {
            reader.move_on_to(half);
        }
        let source = Source::Scorer {
            date: self.date,
            rosters: Box::new(self.rosters.clone()),
        };
        Reading {
            game: Game::new(Pair::by_side(|side| self.squad(side)), source, reader.book),
            entry_of: reader.entry_of,
            troubles: reader.troubles,
        }
    }

    /// Returns the events from the index `first` on, each in the half where it now falls. This is
    /// for the scorer who missed an out, and went on in the wrong half.
    pub fn following_on_from(&self, first: usize) -> Vec<Written> {
        let mut reader = Reader::new(self);
        let mut moved = Vec::new();
        for (index, written) in self.written.iter().enumerate() {
            let mut written = written.clone();
            if index >= first {
                written.half = reader.book.now().half();
                moved.push(written.clone());
            }
            reader.add(&written);
        }
        moved
    }
}

struct Reader {
    book: Scorebook,
    entry_of: Vec<Option<usize>>,
    troubles: Vec<Trouble>,
    /// How many of each side's turns have been set aside since it last batted.
    turns_set_aside: Pair<usize>,
}

impl Reader {
    fn new(sheet: &Scoresheet) -> Reader {
        let starters = sheet.teams.each_ref().map(|team| team.starters.clone());
        let players = sheet.teams.each_ref().map(|team| team.players.len());
        Reader {
            book: Scorebook::with_checked_starters(sheet.format, starters, players),
            entry_of: Vec::new(),
            troubles: Vec::new(),
            turns_set_aside: Pair::default(),
        }
    }

    fn add(&mut self, written: &Written) {
        let index = self.entry_of.len();
        let earlier_half = self.book.now().half();
        if self.move_on_to(written.half) {
            let misfit = Misfit::TooFewOuts(earlier_half);
            self.troubles.push(Trouble { index, misfit });
        }
        let entry = self.book.entries().len();
        let pushed = self.push(written);
        self.entry_of.push(pushed.is_ok().then_some(entry));
        if let Err(misfit) = pushed {
            self.troubles.push(Trouble { index, misfit });
            if matches!(&written.event, Event::Play(play) if play.result.is_some()) {
                self.turns_set_aside[written.half.batting] += 1;
            }
        }
        self.pass_turns_set_aside();
    }

    fn push(&mut self, written: &Written) -> Result<(), Misfit> {
        let now = self.book.now();
        let suits_any_half = matches!(written.event, Event::Substitution(_) | Event::GameCalled);
        if written.half < now.half() && !suits_any_half && !now.is_over() {
            return Err(Misfit::HalfIsOver);
        }
        self.book
            .push(written.event.clone())
            .map_err(Misfit::Illegal)
    }

    /// Calls each half that is earlier than `half`. Returns whether there was one.
    fn move_on_to(&mut self, half: Half) -> bool {
        let mut has_called_one = false;
        while self.book.now().half() < half && self.book.push(Event::HalfCalled).is_ok() {
            has_called_one = true;
            self.pass_turns_set_aside();
        }
        has_called_one
    }

    /// Moves the order on past the batters whose turns were set aside, so that each later play stays
    /// with the batter for whom it was entered.
    fn pass_turns_set_aside(&mut self) {
        let now = self.book.now();
        let batting: Side = now.half().batting;
        let turns = std::mem::take(&mut self.turns_set_aside[batting]);
        if turns == 0 || now.is_over() {
            return;
        }
        let batters = self.book.lineups(self.book.steps())[batting].order.len();
        let place = Place(((now.due_up(batting).index() + turns) % batters) as u8);
        for adjustment in [
            Adjustment::Count(Count::default()),
            Adjustment::DueUp(place),
        ] {
            let pushed = self.book.push(Event::Adjustment(adjustment));
            debug_assert_eq!(
                pushed,
                Ok(()),
                "the game is on, and the order has that place"
            );
        }
    }
}

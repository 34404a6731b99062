//! A game that is being scored, and where the next entry goes.

use crate::game::Half;
use crate::game::real::scoresheet::{
    Change, Edit, EditError, Proposal, Reading, Scoresheet, Written,
};
use crate::game::real::{Event, Game, Lineup, Runner, Situation};
use crate::game::{Pair, Side};
use crate::store::{Error, Save, SaveOutcome, SavedSheet, Store};
use crate::words::Words;

/// What the keys are entering.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing is half entered, and the next key is most likely a pitch.
    Pitch,
    /// A play is shown, to be changed or accepted.
    Play {
        proposal: Proposal,
        /// The runner whom the keys move.
        chosen: Runner,
        /// Whether the next digit is the fielder whose error helped him.
        awaits_fielder: bool,
    },
    /// The half or the game is about to be called, which is this event.
    Stop(Event),
}

/// Where on the sheet an entry goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    End,
    /// In place of the event at this index.
    Replace(usize),
    /// Before the event at this index.
    Insert(usize),
}

/// What came of something that the scorer did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Done,
    /// It was done, in a way that he may not expect and that this explains.
    Explained(String),
    /// It was not done, for this reason.
    Refused(String),
    /// It was done, and now some other entry does not fit.
    Unsettled,
}

pub struct Scorer {
    pub(super) saved: SavedSheet,
    pub(super) stage: Stage,
    target: Target,
    /// The game up to the target, while that is not the end.
    earlier: Option<Reading>,
}

impl Scorer {
    pub fn new(saved: SavedSheet) -> Scorer {
        Scorer {
            saved,
            stage: Stage::Pitch,
            target: Target::End,
            earlier: None,
        }
    }

    pub fn saved(&self) -> &SavedSheet {
        &self.saved
    }

    pub fn sheet(&self) -> &Scoresheet {
        self.saved.sheet()
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn target(&self) -> Target {
        self.target
    }

    /// Returns the game as it stands where the next entry goes.
    pub fn game(&self) -> &Game {
        &self.earlier.as_ref().unwrap_or(self.saved.reading()).game
    }

    pub fn now(&self) -> Situation {
        self.game().book().now()
    }

    pub fn lineups(&self) -> &Pair<Lineup> {
        let book = self.game().book();
        book.lineups(book.steps())
    }

    pub fn batting(&self) -> Side {
        self.now().half().batting
    }

    /// Makes the next entry go to `target`, and drops whatever was half entered.
    pub fn aim_at(&mut self, target: Target) {
        let sheet = self.sheet();
        self.earlier = match target {
            Target::End => None,
            Target::Replace(index) => {
                Some(sheet.read_up_to(index, Some(sheet.written[index].half)))
            }
            Target::Insert(index) => Some(sheet.read_up_to(index, None)),
        };
        self.target = target;
        self.stage = Stage::Pitch;
    }

    pub(super) fn propose(&mut self, proposal: Proposal) {
        self.stage = Stage::Play {
            chosen: proposal.likeliest_runner(),
            proposal,
            awaits_fielder: false,
        };
    }

    /// Opens the event at `index` to be corrected. A plain pitch is simply entered again.
    pub fn correct(&mut self, index: usize) {
        self.aim_at(Target::Replace(index));
        if let Event::Play(play) = &self.sheet().written[index].event
            && (!play.moves.is_empty() || !play.errors.is_empty())
            && !self.now().is_over()
        {
            let mut play = play.clone();
            // A correction before it may have changed the count that its pitch ended.
            let count = self.now().half_inning().count;
            play.pitch.take_if(|&mut pitch| {
                play.result
                    .is_some_and(|it| !it.can_follow(count.after(pitch).1))
            });
            self.propose(Proposal::of_play(self.now(), &play));
        }
    }

    pub fn delete(&mut self, index: usize, words: Words) -> Reply {
        self.make(
            vec![Change::Events {
                at: index,
                removed: 1,
                added: Vec::new(),
            }],
            words,
        )
    }

    /// Lets the events from `index` on fall into whichever half the outs now put them in.
    pub fn let_follow_on(&mut self, index: usize, words: Words) -> Reply {
        let added = self.sheet().following_on_from(index);
        self.make(
            vec![Change::Events {
                at: index,
                removed: added.len(),
                added,
            }],
            words,
        )
    }

    /// Writes `events` at the target if the rules allow them there, after making `first`, which may
    /// add the players that they name.
    pub(super) fn write(&mut self, mut first: Edit, events: Vec<Event>, words: Words) -> Reply {
        let half: Half = self.now().half();
        let (at, removed) = match self.target {
            Target::End => (self.sheet().written.len(), 0),
            Target::Replace(index) => (index, 1),
            Target::Insert(index) => (index, 0),
        };
        let mut book = self.game().book().clone();
        for change in &first {
            if let Change::Team(side, team) = change {
                book.set_player_count(*side, team.players.len());
            }
        }
        for event in &events {
            if let Err(why) = book.push(event.clone()) {
                return Reply::Refused(words.cannot_enter(&words.illegal_event(why)));
            }
        }
        let added = events
            .into_iter()
            .map(|event| Written { half, event })
            .collect();
        first.push(Change::Events { at, removed, added });
        self.make(first, words)
    }

    /// Makes `edit`, and goes back to the end of the game.
    pub(super) fn make(&mut self, edit: Edit, words: Words) -> Reply {
        let had_troubles = self.saved.reading().troubles.len();
        match self.saved.make(edit) {
            Ok(()) => self.aim_at(Target::End),
            Err(EditError::Lineup(why)) => {
                return Reply::Refused(words.cannot_enter(&words.illegal_event(why)));
            }
            Err(EditError::Full | EditError::NoSuchEvent) => {
                return Reply::Refused(words.sheet_is_full().to_owned());
            }
        }
        if self.saved.reading().troubles.len() > had_troubles {
            return Reply::Unsettled;
        }
        Reply::Done
    }
}

impl Save for Scorer {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        self.saved.save(store)
    }
}

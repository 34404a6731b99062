//! Where the game on the board is saved as it is watched.

use std::cell::RefCell;
use std::rc::Rc;

use crate::season::GameId;
use crate::store::{SavedGame, SavedSeason};
use crate::ui::context::Context;
use crate::view::Playback;

/// What is saved is shared with the app, which tries a failed save again even after the board has
/// closed.
pub enum Keeping {
    /// It has been played before, and is not saved again.
    Replay,
    Alone(Rc<RefCell<SavedGame>>),
    InSeason(Rc<RefCell<SavedSeason>>, GameId),
    /// A game of a season that counts already.
    PastInSeason,
}

impl Keeping {
    pub fn is_live(&self) -> bool {
        matches!(self, Keeping::Alone(_) | Keeping::InSeason(..))
    }

    pub fn is_in_season(&self) -> bool {
        matches!(self, Keeping::InSeason(..) | Keeping::PastInSeason)
    }

    /// Saves the place. Once that is the end, the game is a finished one.
    pub fn save_place(&self, playback: &Playback, context: &mut Context) {
        match self {
            Keeping::Replay | Keeping::PastInSeason => {}
            Keeping::Alone(saved) => {
                saved.borrow_mut().set_bookmark(playback.bookmark());
                context.save(saved);
            }
            Keeping::InSeason(saved, id) => {
                if !saved.borrow().season().is_begun(*id) {
                    return;
                }
                saved.borrow_mut().set_place(*id, playback.bookmark());
                if playback.is_over() {
                    saved.borrow_mut().season_mut().play(&[*id]);
                }
                context.save(saved);
            }
        }
    }

    /// Notes that an order has changed the game. The next save of the place keeps that too.
    pub fn note_order(&self, playback: &Playback) {
        match self {
            Keeping::Replay | Keeping::PastInSeason => {}
            Keeping::Alone(saved) => saved.borrow_mut().set_game(playback.game().clone()),
            Keeping::InSeason(saved, id) => {
                if let Some(instructions) = playback
                    .managed_game()
                    .and_then(|game| game.source().instructions())
                {
                    saved.borrow_mut().note_order(*id, instructions.clone());
                }
            }
        }
    }
}

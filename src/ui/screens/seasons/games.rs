//! Opening one game of a season or a series on the board.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::Side;
use crate::game::real::{Instructions, Managers};
use crate::season::GameId;
use crate::store::{Bookmark, Error, SavedSeason};
use crate::ui::context::Context;
use crate::ui::screen::{Effect, ScreenResult};
use crate::ui::screens::board::Board;
use crate::ui::screens::managing::{LineupCard, ask_for_managers};
use crate::view::managing::LineupCards;

/// A season that a screen, its board and the app's failed saves all hold.
pub type SharedSeason = Rc<RefCell<SavedSeason>>;

/// Opens a game: a past one at its box score, a begun one at its place, and any other at its start.
pub fn watch(saved: &SharedSeason, id: GameId, context: &mut Context) -> ScreenResult {
    let is_played = saved.borrow().season().games()[id.0].runs.is_some();
    if !is_played && !saved.borrow().season().is_begun(id) {
        let instructions = saved.borrow().season().instructions(id);
        return Ok(begin(saved, id, instructions, context).map_or(Effect::Stay, Effect::open));
    }
    let Some(game) = saved.borrow().season().game(id) else {
        context.warn(context.words.cannot_replay_game());
        return Ok(Effect::Stay);
    };
    if is_played {
        return Ok(Effect::open(Board::past_in_season(game)));
    }
    let place = saved.borrow().place(id)?;
    Ok(Effect::open(Board::in_season(
        Rc::clone(saved),
        id,
        game,
        &place,
    )))
}

/// Asks which team to manage in a game, and starts on the `usual` side. A game that has been seen at
/// all can only be gone on with as it was begun.
pub fn manage(
    saved: &SharedSeason,
    id: GameId,
    usual: Side,
    context: &mut Context,
) -> ScreenResult {
    if has_been_seen(saved, id)? {
        if saved.borrow().season().instructions(id).managers.is_none() {
            context.inform(context.words.too_late_to_manage());
        }
        return watch(saved, id, context);
    }
    let season = saved.borrow();
    let rosters = season.season().rosters(season.season().games()[id.0].teams);
    let saved = Rc::clone(saved);
    let on_choice =
        move |managers, _: &mut Context| Effect::open(lineup_card(&saved, id, managers));
    Ok(ask_for_managers(
        rosters.map(|roster| &roster.name),
        usual,
        context.words,
        on_choice,
    ))
}

fn has_been_seen(saved: &SharedSeason, id: GameId) -> Result<bool, Error> {
    let saved = saved.borrow();
    let season = saved.season();
    if !season.is_begun(id) {
        return Ok(season.games()[id.0].runs.is_some());
    }
    let is_managed = season.instructions(id).managers.is_some();
    Ok(is_managed || saved.place(id)? != Bookmark::default())
}

fn lineup_card(saved: &SharedSeason, id: GameId, managers: Managers) -> LineupCard {
    let cards = LineupCards::in_season(saved.borrow().season(), id, managers);
    let saved = Rc::clone(saved);
    LineupCard::new(cards, move |cards, context| {
        begin(&saved, id, cards.instructions(), context).map_or(Effect::Back, Effect::replace)
    })
}

fn begin(
    saved: &SharedSeason,
    id: GameId,
    instructions: Instructions,
    context: &mut Context,
) -> Option<Board> {
    saved.borrow_mut().begin_game(id, instructions);
    context.save(saved);
    let game = saved.borrow().season().game(id)?;
    Some(Board::in_season(
        Rc::clone(saved),
        id,
        game,
        &Bookmark::default(),
    ))
}

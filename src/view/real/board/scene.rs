//! A real game, turned into the steps to move through and the board at each of them.

use super::lineups::RealTeams;
use crate::game::real::{self, BoxScore, Entry, Game, HalfInning};
use crate::game::{Name, Side};
use crate::view::real::commentary;
use crate::view::step::Moment;
use crate::view::{
    Base, Bases, BoardView, FieldView, LampOrder, Lamps, LineScore, PlayPaths, Step, Teams,
};
use crate::words::Words;

/// Returns every step of `game`.
pub fn steps(game: &Game) -> Vec<Step> {
    let entries = game.book().entries().iter();
    let step_of = |entry: &Entry| Step {
        half: entry.half(),
        // A third out on the bases cuts a turn short, and a move to its end must stop there too.
        ends_at_bat: entry.ends_half() || entry.play().is_some_and(|(_, result)| result.ends_turn),
        ends_half: entry.ends_half(),
    };
    entries
        .filter(|entry| entry.event.is_step())
        .map(step_of)
        .collect()
}

/// Returns the board of `game` at `moment`.
pub fn board(game: &Game, moment: Moment, words: Words) -> BoardView {
    let book = game.book();
    let box_score = BoxScore::new(book, moment.steps);
    let last_step = book
        .up_to(moment.steps)
        .iter()
        .rfind(|entry| entry.event.is_step());
    let on_lamps = last_step.filter(|_| moment.shows_last_step);
    let half_inning = match on_lamps {
        Some(entry) => half_inning_after(entry),
        None => book.situation(moment.steps).half_inning(),
    };

    let names = game.names().map(Name::clone);
    let mut line_score = LineScore::of_box_score(&box_score, names);
    if words.is_korean() {
        for side in Side::BOTH {
            let batting = box_score.teams[side].batting;
            line_score.teams[side].walks = Some(batting.walks + batting.hit_by_pitch);
        }
    }
    let field = FieldView {
        lamps: Lamps {
            strikes: half_inning.count.strikes(),
            balls: half_inning.count.balls(),
            outs: half_inning.outs,
            order: LampOrder::BallsFirst,
        },
        bases: bases(half_inning.runners),
        call: on_lamps.and_then(|entry| commentary::call(entry, words)),
        paths: paths_of(on_lamps),
    };
    let teams = RealTeams::new(game, &box_score, moment, on_lamps, half_inning.runners);
    BoardView::new(
        game.source().origin(),
        moment,
        line_score,
        field,
        Teams::Real(Box::new(teams)),
        words,
    )
}

/// Returns the board of a game that is being scored. It looks ahead to the next pitch, which is the
/// one that the scorer must enter, and only its call is of the last.
pub fn live_board(game: &Game, words: Words) -> BoardView {
    let book = game.book();
    let moment = Moment {
        steps: book.steps(),
        shows_last_step: false,
        half: (!game.is_over()).then(|| book.now().half()),
    };
    let mut view = board(game, moment, words);
    let last_step = book.entries().iter().rfind(|entry| entry.event.is_step());
    view.field.call = last_step.and_then(|entry| commentary::call(entry, words));
    view.field.paths = paths_of(last_step);
    view
}

fn paths_of(step: Option<&Entry>) -> PlayPaths {
    match step.and_then(|entry| Some((entry.play()?, entry.before))) {
        Some(((play, _), before)) => PlayPaths::of_play(play, before.half_inning().runners),
        None => PlayPaths::default(),
    }
}

/// Returns the half inning as `entry` left it. A last strike, ball or out is still in it.
fn half_inning_after(entry: &Entry) -> HalfInning {
    match entry.play() {
        Some((_, result)) => HalfInning {
            count: result.count,
            ..result.after
        },
        None => entry.before.half_inning(),
    }
}

fn bases(runners: real::Runners) -> Bases {
    let mut occupied = Base::ALL.to_vec();
    occupied.retain(|&base| runners.on(base.into()).is_some());
    Bases::with_runners_on(&occupied)
}

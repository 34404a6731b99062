//! Playing a game with dice, one pitch at a time.

use super::{
    MatchUp, Model, Roll, fielders, lets_runners_go, moves_between_pitches, play_without_contact,
    plays_on, walk_off,
};
use crate::game::real::{Base, Event, IllegalEvent, Play, Scorebook, Situation, Substitution};
use crate::game::roster::Position;
use crate::game::{Dice, Seed};

/// Fills `book`, which holds the model's lineups and no events, with the game that `seed` gives.
pub fn play_to_the_end(
    model: &Model,
    seed: Seed,
    book: &mut Scorebook,
) -> Result<(), IllegalEvent> {
    let mut dice = GameDice {
        results: Dice::new(seed),
        details: Dice::for_details(seed),
    };
    while !book.now().is_over() {
        change_pitcher_if_due(model, book)?;
        let half = book.now().half();
        while !book.now().is_over() && book.now().half() == half {
            play_turn(model, book, &mut dice)?;
        }
    }
    Ok(())
}

/// Two streams, so that a game can be played for its score alone without rolling for the details.
struct GameDice {
    results: Dice,
    details: Dice,
}

/// Brings in the pitcher whom the plan wants for the half that is about to begin.
fn change_pitcher_if_due(model: &Model, book: &mut Scorebook) -> Result<(), IllegalEvent> {
    let now = book.now();
    let batting = now.half().batting;
    let lineup = &book.lineups(book.steps())[!batting];
    let wanted = model.pitcher_for(now.half(), now.lead(), now.turns(batting));
    if wanted == lineup.pitcher {
        return Ok(());
    }
    book.push(Event::Substitution(Substitution {
        side: !batting,
        player: wanted,
        place: lineup.place_of(lineup.pitcher),
        position: Some(Position::Pitcher),
    }))
}

/// Pitches to one batter, until his turn ends or a runner ends the half.
fn play_turn(model: &Model, book: &mut Scorebook, dice: &mut GameDice) -> Result<(), IllegalEvent> {
    let start = book.now();
    let batting = start.half().batting;
    let pitcher = book.lineups(book.steps())[!batting].pitcher;
    let match_up = model.match_up(batting, start.due_up(batting), pitcher);
    loop {
        let play = roll_play(model, &match_up, &book.now(), dice);
        let ends_turn = play.result.is_some();
        book.push(Event::Play(play))?;
        if ends_turn || book.now().is_over() || book.now().half() != start.half() {
            return Ok(());
        }
    }
}

fn roll_play(model: &Model, match_up: &MatchUp, now: &Situation, dice: &mut GameDice) -> Play {
    let state = now.half_inning();
    let roll = Roll::new(&mut dice.results);
    let pitch = *match_up.pitches(state.count).pick(roll.pitch);

    let (_, Some(ending)) = state.count.after(pitch) else {
        let mut play = Play::of_pitch(pitch);
        if lets_runners_go(pitch) {
            let card = model.card(now.half().batting);
            let on_first = state.runners.on(Base::First);
            let stealing = on_first.map(|place| card.batter(place).stealing);
            let table = moves_between_pitches(state.runners, stealing);
            play.moves = table.pick(roll.runners).clone();
            fielders::field_runners(&mut play);
        }
        return play;
    };
    if let Some(play) = play_without_contact(pitch, ending, state.runners) {
        return play;
    }

    let ball = *match_up.batted_balls().pick(roll.batted_ball);
    let mut play = plays_on(ball, state).pick(roll.runners).clone();
    if let Some(runs_needed) = now.format().runs_to_walk_off(now.half(), now.lead()) {
        walk_off::stop_at_winning_run(&mut play, runs_needed);
    }
    fielders::field_batted_ball(&mut play, ball, &mut dice.details);
    play
}

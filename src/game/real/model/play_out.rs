//! Playing a game with dice, one pitch at a time.

use super::{
    GameState, ImpossibleOrder, MatchUp, Model, Roll, fielders, lets_runners_go,
    moves_between_pitches, play_without_contact, plays_on, walk_off,
};
use crate::game::real::{
    Base, Contact, Event, GivenOrder, Order, Play, Runners, Scorebook, Situation, Substitution,
};
use crate::game::{Dice, Pair, Seed};

/// Returns the game that `seed` and `orders` give from `start`, between teams that have so many
/// `players`. An order changes nothing that came before it.
pub fn play_to_the_end(
    start: GameState,
    players: Pair<usize>,
    seed: Seed,
    orders: &[GivenOrder],
) -> Result<Scorebook, ImpossibleOrder> {
    let starters = Pair::by_side(|side| start.model().card(side).lineup.clone());
    let mut book = Scorebook::with_checked_starters(start.model().format(), starters, players);
    // The rules refuse nothing that the model makes, and tests put every row of its tables through
    // them. If they ever did, the game could not be played as it was asked for.
    let write = |book: &mut Scorebook, event| book.push(event).map_err(|_| ImpossibleOrder);
    let mut game = GameOfDice::new(start, seed);
    let mut orders = orders.iter().peekable();
    while !game.state.situation().is_over() {
        while let Some(given) = orders.next_if(|given| given.step == book.steps()) {
            if let Some(change) = game.give(given.order)? {
                write(&mut book, Event::Substitution(change))?;
            }
        }
        let (changes, play) = game.next_step()?;
        for change in changes {
            write(&mut book, Event::Substitution(change))?;
        }
        write(&mut book, Event::Play(play))?;
    }
    match orders.next() {
        Some(_) => Err(ImpossibleOrder),
        None => Ok(book),
    }
}

/// A game that the dice carry on from some state.
pub struct GameOfDice {
    pub state: GameState,
    dice: GameDice,
    /// The batter against the pitcher, which is kept until either changes.
    match_up: Option<MatchUp>,
}

/// Two streams, so that a game can be played for its score alone without rolling for the details.
struct GameDice {
    results: Dice,
    details: Dice,
}

impl GameOfDice {
    pub fn new(state: GameState, seed: Seed) -> GameOfDice {
        GameOfDice {
            state,
            dice: GameDice {
                results: Dice::new(seed),
                details: Dice::for_details(seed),
            },
            match_up: None,
        }
    }

    pub fn give(&mut self, order: Order) -> Result<Option<Substitution>, ImpossibleOrder> {
        self.match_up = None;
        self.state.give(order)
    }

    /// Makes the automatic manager's changes and the next play, and returns them.
    pub fn next_step(&mut self) -> Result<(Vec<Substitution>, Play), ImpossibleOrder> {
        let changes = self.state.take_the_field();
        let half = self.state.situation().half();
        let play = self.roll();
        self.state.apply(&play).map_err(|_| ImpossibleOrder)?;
        if play.result.is_some() || self.state.situation().half() != half {
            self.match_up = None;
        }
        Ok((changes, play))
    }

    fn roll(&mut self) -> Play {
        let (model, now) = (self.state.model(), self.state.situation());
        let Some(called_plays) = self.state.called_plays() else {
            let batting = now.half().batting;
            let work_out = || model.match_up(batting, now.due_up(batting), self.state.pitcher());
            let match_up = self.match_up.get_or_insert_with(work_out);
            return roll_play(model, match_up, now, &mut self.dice);
        };
        let mut play = called_plays
            .pick(Roll::new(&mut self.dice.results).pitch)
            .clone();
        if play.contact == Some(Contact::Bunt) {
            fielders::field_bunt(&mut play, &mut self.dice.details);
        } else if play.pitch.is_none() {
            fielders::field_runners(&mut play);
        }
        play
    }
}

fn roll_play(model: &Model, match_up: &MatchUp, now: &Situation, dice: &mut GameDice) -> Play {
    let state = now.half_inning();
    let roll = Roll::new(&mut dice.results);
    let pitch = *match_up.pitches(state.count).pick(roll.pitch);

    let (_, Some(ending)) = state.count.after(pitch) else {
        let mut play = Play::of_pitch(pitch);
        if lets_runners_go(pitch) && state.runners != Runners::default() {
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

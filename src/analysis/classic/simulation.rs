//! Many scoreboard games, of which only the totals are kept.
//!
//! There is no second set of rules here. [`HalfInning`] is asked once what each pitch does in each
//! state, and a game then looks the answers up. A seed gives the game that the board shows for it.
//!
//! A *state* is the side at bat, the batter and the [`HalfInning`] (the outs, the runners and the
//! count), packed into one index.

use std::ops::Range;

use super::Averages;
use crate::analysis::Totals;
use crate::game::{Dice, HalfInning, Innings, Pair, Pitch, Seed, Side, Situation, Slot, Team};

const STATES_A_SIDE: usize = Team::BATTERS * HalfInning::STATES;
const STATES: usize = Side::BOTH.len() * STATES_A_SIDE;
/// The first index past the states. `THIRD_OUT + i` means that the half is over, and that the
/// batter with index `i` leads off the same side's next inning.
const THIRD_OUT: usize = STATES;
/// How many games take turns at a pitch. Each pitch has to wait for the one before it in its own
/// game, so this gives the processor other work to overlap with the wait.
const GAMES_AT_ONCE: usize = 4;

/// Returns the index of a state.
fn state_index(side: Side, batter: Slot, half_inning: HalfInning) -> usize {
    side as usize * STATES_A_SIDE + batter.index() * HalfInning::STATES + half_inning.index()
}

/// A game between two teams, ready to be played many times.
///
/// ```
/// use dugout::analysis::Simulation;
/// use dugout::game::{Average, Innings, Pair, Seed, Side};
///
/// let teams = Pair::new([Average::new(300)?; 9], [Average::new(250)?; 9]);
/// let simulation = Simulation::new(teams, Innings::STANDARD);
/// let totals = simulation.play(Seed::new(7), 0..1000);
/// assert!(totals.wins[Side::Away] > totals.wins[Side::Home]);
///
/// // The games can be shared out, for example among threads.
/// let first = simulation.play(Seed::new(7), 0..400);
/// let rest = simulation.play(Seed::new(7), 400..1000);
/// assert_eq!(first.merge(rest), totals);
/// # Ok::<(), dugout::game::AverageError>(())
/// ```
pub struct Simulation {
    /// What a pitch can do in each state, by the state's index.
    table: Vec<StateRules>,
    innings: Innings,
}

impl Simulation {
    /// Prepares games of this length, given both teams' averages by [`Side`].
    pub fn new(averages: Pair<Averages>, innings: Innings) -> Simulation {
        let mut table = Vec::with_capacity(STATES);
        // The loops are nested in the order of `state_index`.
        for side in Side::BOTH {
            for batter in Slot::ALL {
                let bounds = Pitch::bounds(averages[side][batter.index()]);
                for half_inning in HalfInning::all() {
                    let transitions =
                        Pitch::ALL.map(|pitch| Transition::new(side, batter, half_inning, pitch));
                    table.push(StateRules {
                        bounds,
                        transitions,
                    });
                }
            }
        }
        Simulation { table, innings }
    }

    /// Plays the games that [`Seed::of_game`] gives for these numbers, and returns their totals.
    pub fn play(&self, seed: Seed, games: Range<u64>) -> Totals {
        let mut waiting = games.map(|number| RunningGame::new(seed.of_game(number), self.innings));
        let mut running: Vec<RunningGame> = waiting.by_ref().take(GAMES_AT_ONCE).collect();
        let mut totals = Totals::default();
        while !running.is_empty() {
            let ended_index = self.pitch_in_each(&mut running);
            if let Some(index) = ended_index {
                let ended = running.swap_remove(index);
                totals.count_game(ended.seed, ended.situation.runs(), ended.deficits);
                if let Some(game) = waiting.next() {
                    running.push(game);
                }
            }
        }
        totals
    }

    /// Throws one pitch in each game, but stops at a game that ends, and returns its index.
    #[inline]
    fn pitch_in_each(&self, games: &mut [RunningGame]) -> Option<usize> {
        for (index, game) in games.iter_mut().enumerate() {
            self.pitch(game);
            // A half that starts is played to three outs, so a game can end only there.
            if game.state >= THIRD_OUT {
                game.change_sides();
                if game.situation.is_over() {
                    return Some(index);
                }
            }
        }
        None
    }

    /// Throws one pitch, with one roll and two look-ups.
    #[inline]
    fn pitch(&self, game: &mut RunningGame) {
        let rules = &self.table[game.state];
        let roll = game.dice.roll(Pitch::ROLLS);
        let transition = rules.transitions[Pitch::index_of_roll(rules.bounds, roll)];
        game.state = transition.next_state.into();
        game.runs_in_half += u32::from(transition.runs);
    }
}

/// All that the rules say about the next pitch in one state.
struct StateRules {
    /// The lowest rolls that give this batter a strike, a ball and an out. Lower ones are hits.
    bounds: [u32; 3],
    /// What each pitch does, in the order of [`Pitch::ALL`].
    transitions: [Transition; 4],
}

/// What one pitch does in one state. The fields are narrow, to keep the table in the cache.
#[derive(Clone, Copy)]
struct Transition {
    next_state: u16,
    runs: u16,
}

impl Transition {
    fn new(side: Side, batter: Slot, half_inning: HalfInning, pitch: Pitch) -> Transition {
        let result = half_inning.result_of(pitch);
        let due_up = if result.outcome.ends_at_bat() {
            batter.next()
        } else {
            batter
        };
        let next_state = if result.after.is_over() {
            THIRD_OUT + due_up.index()
        } else {
            state_index(side, due_up, result.after)
        };
        Transition {
            next_state: next_state as u16,
            runs: result.runs as u16,
        }
    }
}

/// A simulated game in progress.
struct RunningGame {
    dice: Dice,
    /// The index of the state that the next pitch is thrown in, or [`THIRD_OUT`] and more from a
    /// third out until the sides change.
    state: usize,
    runs_in_half: u32,
    seed: Seed,
    /// The game at the start of this half. It is brought up to date only at a third out.
    situation: Situation,
    /// The most runs that each [`Side`] has been behind by.
    deficits: Pair<u32>,
}

impl RunningGame {
    fn new(seed: Seed, innings: Innings) -> RunningGame {
        RunningGame {
            dice: Dice::new(seed),
            state: state_index(Side::Away, Slot::default(), HalfInning::default()),
            runs_in_half: 0,
            seed,
            situation: Situation::new(innings),
            deficits: Pair::new(0, 0),
        }
    }

    /// Records the half that has just had its third out, and sends the other side in to bat,
    /// unless that ends the game.
    fn change_sides(&mut self) {
        let batted = self.situation.half().batting;
        let fielded = !batted;
        let next_leadoff = Slot::ALL[self.state - THIRD_OUT];
        self.situation.finish_half(self.runs_in_half, next_leadoff);
        self.runs_in_half = 0;

        // A side is furthest behind just as it leaves the field.
        let score = self.situation.runs();
        let deficit = score[batted].saturating_sub(score[fielded]);
        self.deficits[fielded] = self.deficits[fielded].max(deficit);

        let leadoff = self.situation.due_up(fielded);
        self.state = state_index(fielded, leadoff, HalfInning::default());
    }
}

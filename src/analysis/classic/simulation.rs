//! Many scoreboard games, keeping only their totals.
//!
//! There is no second set of rules here. The inning machine is asked once what each pitch does in each
//! state, and a game then looks the answers up. A seed gives the game that the board shows for it.

use std::cmp::Reverse;
use std::ops::Range;

use super::Averages;
use crate::game::{Dice, HalfInning, Innings, Pair, Pitch, Seed, Side, Situation, Slot, Team};

/// A game that stood out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feat {
    /// The runs scored, or the deficit overcome.
    pub runs: u32,
    /// Who did it.
    pub side: Side,
    /// Plays that game again.
    pub seed: Seed,
}

/// The sum of some games. It is the same however they were divided up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// For each side.
    pub wins: Pair<u64>,
    /// Games that ended level.
    pub ties: u64,
    /// For each side, how many games ended with each total of runs, from 0.
    pub runs: Pair<Vec<u64>>,
    /// The largest deficit that a winner faced.
    pub comeback: Option<Feat>,
    /// The most runs by one team.
    pub highest: Option<Feat>,
}

/// Of equal feats the lowest seed is kept, so the order of the games does not matter.
fn greater(held: Option<Feat>, other: Option<Feat>) -> Option<Feat> {
    held.into_iter()
        .chain(other)
        .max_by_key(|feat| (feat.runs, Reverse(feat.seed)))
}

impl Totals {
    /// The sum of both.
    pub fn merge(mut self, other: Totals) -> Totals {
        for side in Side::BOTH {
            self.wins[side] += other.wins[side];
            other.runs[side]
                .iter()
                .enumerate()
                .for_each(|(runs, &games)| self.count_runs(side, runs, games));
        }
        self.ties += other.ties;
        Totals {
            comeback: greater(self.comeback, other.comeback),
            highest: greater(self.highest, other.highest),
            ..self
        }
    }

    fn count_runs(&mut self, side: Side, runs: usize, games: u64) {
        let counts = &mut self.runs[side];
        counts.resize(counts.len().max(runs + 1), 0);
        counts[runs] += games;
    }

    fn count(&mut self, game: &Running) {
        let (runs, winner) = (game.situation.runs(), Side::ahead(game.situation.runs()));
        *winner.map_or(&mut self.ties, |side| &mut self.wins[side]) += 1;
        Side::BOTH
            .into_iter()
            .for_each(|side| self.count_runs(side, runs[side] as usize, 1));
        let feat = |side: Side, runs: Pair<u32>| Feat {
            runs: runs[side],
            side,
            seed: game.seed,
        };
        self.highest = greater(self.highest, Some(feat(winner.unwrap_or(Side::Away), runs)));
        self.comeback = greater(
            self.comeback,
            winner
                .map(|side| feat(side, game.deficits))
                .filter(|feat| feat.runs > 0),
        );
    }
}

/// A state is a side, a batter and a [`HalfInning`], as one index.
const STATES_A_SIDE: usize = Team::BATTERS * HalfInning::STATES;
/// Past the states, the same place again stands for "three outs, and this batter is next".
const THREE_OUTS: usize = 2 * STATES_A_SIDE;
/// Each pitch waits for the one before it, so the processor is given a few games to overlap.
const GAMES_AT_ONCE: usize = 4;

fn state(side: Side, batter: Slot, half: HalfInning) -> usize {
    side as usize * STATES_A_SIDE + batter.index() * HalfInning::STATES + half.index()
}

/// For one state: where the rolls divide the four pitches, and each one's next state and runs.
#[derive(Clone, Copy)]
struct Entry {
    bounds: [u32; 3],
    after: [(u16, u16); 4],
}

struct Running {
    dice: Dice,
    state: usize,
    runs_in_half: u32,
    seed: Seed,
    situation: Situation,
    deficits: Pair<u32>,
}

/// One pairing, ready to be played many times.
pub struct Simulation {
    table: Vec<Entry>,
    innings: Innings,
}

impl Simulation {
    /// For away and home.
    pub fn new(averages: Pair<Averages>, innings: Innings) -> Simulation {
        let entry = |side: Side, batter: Slot, half: HalfInning| Entry {
            bounds: Pitch::bounds(averages[side][batter.index()]),
            after: Pitch::ALL.map(|pitch| {
                let fact = { half }.apply(pitch);
                let due_up = if fact.outcome.ends_at_bat() {
                    batter.next()
                } else {
                    batter
                };
                let next = if fact.after.is_over() {
                    THREE_OUTS + due_up.index()
                } else {
                    state(side, due_up, fact.after)
                };
                (next as u16, fact.runs as u16)
            }),
        };
        let batters = Side::BOTH
            .into_iter()
            .flat_map(|side| Slot::all().map(move |batter| (side, batter)));
        let table = batters
            .flat_map(|(side, batter)| HalfInning::all().map(move |half| entry(side, batter, half)))
            .collect();
        Simulation { table, innings }
    }

    /// Plays the games that [`Seed::of_game`] gives for these numbers.
    pub fn play(&self, seed: Seed, games: Range<u64>) -> Totals {
        let mut waiting = games.map(|game| self.start(seed.of_game(game)));
        let mut running: Vec<Running> = waiting.by_ref().take(GAMES_AT_ONCE).collect();
        let mut totals = Totals::default();
        while !running.is_empty() {
            let Some(ended) = running.iter_mut().position(|game| self.pitch(game)) else {
                continue;
            };
            totals.count(&running.swap_remove(ended));
            running.extend(waiting.next());
        }
        totals
    }

    fn start(&self, seed: Seed) -> Running {
        let (situation, deficits) = (Situation::new(self.innings), Pair::default());
        Running {
            dice: Dice::new(seed),
            state: 0,
            runs_in_half: 0,
            seed,
            situation,
            deficits,
        }
    }

    /// Whether that was the last pitch of the game.
    #[inline]
    fn pitch(&self, game: &mut Running) -> bool {
        let entry = &self.table[game.state];
        let (next, runs) =
            entry.after[Pitch::index_of_roll(entry.bounds, game.dice.roll(Pitch::ROLLS))];
        game.state = next.into();
        game.runs_in_half += u32::from(runs);
        game.state >= THREE_OUTS && game.change_sides()
    }
}

impl Running {
    /// Whether the game is over.
    fn change_sides(&mut self) -> bool {
        let batted = self.situation.half().batting;
        self.situation.finish_half(
            std::mem::take(&mut self.runs_in_half),
            Slot::ALL[self.state - THREE_OUTS],
        );
        let runs = self.situation.runs();
        self.deficits[!batted] =
            self.deficits[!batted].max(runs[batted].saturating_sub(runs[!batted]));
        self.state = state(
            !batted,
            self.situation.due_up(!batted),
            HalfInning::default(),
        );
        self.situation.is_over()
    }
}

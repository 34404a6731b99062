//! The exact signature of every public function, and the type and value of every constant.
//!
//! A function is checked by the compiler, when it is assigned to a pointer of its released type.

use std::ops::Range;
use std::process::ExitCode;

use dugout::analysis::{Averages, Chances, Odds, Orders, Simulation, Totals, expected_runs};
use dugout::game::{
    Average, AverageError, Batter, Cell, Count, Dice, Fact, Game, Half, HalfInning, ImpossibleGame,
    Innings, Name, NameError, Outcome, Pair, Pitch, Play, Practice, Scorecard, Seat, Seed, Side,
    Situation, Slot, Team, TeamLine,
};

const _: fn() -> ExitCode = dugout::main;

const _: fn(u32) -> Result<Average, AverageError> = Average::new;
const _: fn(Average) -> u32 = Average::thousandths;

const _: fn(&str) -> Result<Name, NameError> = Name::new;
const _: fn(&Name) -> &str = Name::as_str;

const _: fn(u64) -> Seed = Seed::new;
const _: fn(Seed, u64) -> Seed = Seed::of_game;
const _: fn(Seed) -> Dice = Dice::new;
const _: fn(&mut Dice, u32) -> u32 = Dice::roll;

const _: fn(u8) -> Option<Innings> = Innings::new;
const _: fn(Innings) -> u8 = Innings::get;
const _: fn(u8) -> Half = Half::bottom;

const _: fn(Slot) -> usize = Slot::index;
const _: fn(Slot) -> u8 = Slot::number;
const _: fn(Slot) -> Slot = Slot::next;
const _: fn(Name, [Batter; 9], Name) -> Team = Team::new;
const _: fn(&Team, Slot) -> &Batter = Team::batter;
const _: fn(&Team) -> [Average; 9] = Team::averages;

const _: fn(Pitch, Average) -> u32 = Pitch::rolls;
const _: fn(Average, &mut Dice) -> Pitch = Pitch::throw;

const _: fn(Count) -> u8 = Count::strikes;
const _: fn(Count) -> u8 = Count::balls;

const _: fn(Outcome) -> bool = Outcome::reaches_base;
const _: fn(Outcome) -> bool = Outcome::is_out;
const _: fn(Outcome) -> bool = Outcome::ends_at_bat;
const _: fn(Outcome) -> Pitch = Outcome::pitch;

const _: fn(HalfInning) -> Count = HalfInning::count;
const _: fn(HalfInning) -> u8 = HalfInning::outs;
const _: fn(HalfInning) -> u8 = HalfInning::runners;
const _: fn(HalfInning) -> u32 = HalfInning::runs;
const _: fn(HalfInning) -> bool = HalfInning::is_over;
const _: fn(&mut HalfInning, Pitch) -> Fact = HalfInning::apply;

const _: fn(Seed) -> Practice = Practice::play;
const _: fn(&Practice) -> Seed = Practice::seed;
const _: fn(&Practice) -> &[Fact] = Practice::facts;
const _: fn(&Practice, usize) -> usize = Practice::hits;

const _: fn(Innings) -> Situation = Situation::new;
const _: fn(&Situation) -> Innings = Situation::innings;
const _: fn(&Situation) -> Half = Situation::half;
const _: fn(&Situation) -> HalfInning = Situation::half_inning;
const _: fn(&Situation, Side) -> Slot = Situation::due_up;
const _: fn(&Situation) -> Pair<u32> = Situation::runs;
const _: fn(&Situation) -> bool = Situation::is_over;
const _: fn(&mut Situation, Pitch) -> Option<Fact> = Situation::apply;

const _: fn(Pair<Team>, Innings, Seed) -> Game = Game::play;
const _: fn(&Game) -> &Pair<Team> = Game::teams;
const _: fn(&Game) -> Innings = Game::innings;
const _: fn(&Game) -> Seed = Game::seed;
const _: fn(&Game) -> &[Play] = Game::plays;
const _: fn(&Game, usize) -> Situation = Game::situation;
const _: fn(&Game, usize) -> Scorecard = Game::scorecard;
const _: fn(&Game) -> Pair<u32> = Game::final_runs;
const _: fn(&Game) -> Option<Side> = Game::winner;

const _: fn(Cell) -> Option<u32> = Cell::runs;
const _: fn(&TeamLine) -> u32 = TeamLine::runs;
const _: fn(&Scorecard, Side) -> &TeamLine = Scorecard::line;
const _: fn(&Scorecard) -> Pair<u32> = Scorecard::runs;

const _: fn(Averages, Innings) -> f64 = expected_runs;
const _: fn([Average; 9], Innings) -> Orders = Orders::search;

const _: fn(Chances, Side) -> f64 = Chances::share;
const _: fn(Pair<Averages>, Innings) -> Odds = Odds::new;
const _: fn(&Odds, Side) -> Vec<f64> = Odds::runs;
const _: fn(&Odds) -> Pair<f64> = Odds::expected_runs;
const _: fn(&Odds) -> Chances = Odds::before_the_game;
const _: fn(&Odds, &Situation) -> Chances = Odds::at;
const _: fn(&Game) -> Vec<Chances> = Odds::through;

const _: fn(Totals, Totals) -> Totals = Totals::merge;
const _: fn(Pair<Averages>, Innings) -> Simulation = Simulation::new;
const _: fn(&Simulation, Seed, Range<u64>) -> Totals = Simulation::play;

// These two can be called in a constant.
const _: Seed = Seed::new(7);
const _: Pair<u8> = Pair::new(1, 2);

/// Compiles only while the generic functions need no more than their released bounds.
fn _generic_functions<T, U, Key, Change, Pitches>()
where
    Key: Ord,
    Change: FnMut(T) -> U,
    Pitches: IntoIterator<Item = Pitch>,
{
    type Rebuilt = Result<Game, ImpossibleGame>;

    let _: fn(T, T) -> Pair<T> = Pair::new;
    let _: fn(Pair<T>, Change) -> Pair<U> = Pair::<T>::map::<U>;
    let _: fn(&Pair<T>) -> Pair<&T> = Pair::each_ref;
    let _: fn(Pair<T>) -> Pair<T> = Pair::swapped;
    let _: fn(Pair<Key>) -> Option<Side> = Side::ahead::<Key>;
    let _: fn(Pair<Key>) -> Option<Seat> = Seat::ahead::<Key>;
    let _: fn(Pair<Team>, Innings, Seed, Pitches) -> Rebuilt = Game::from_pitches;
}

#[test]
fn the_constants_keep_their_types_and_values() {
    assert_eq!(Name::LIMIT, 40_usize);
    assert_eq!(Team::BATTERS, 9_usize);
    assert_eq!(Innings::LIMIT, 99_u8);
    assert_eq!(Innings::STANDARD, Innings::new(6).unwrap());
    assert_eq!(Innings::FULL, Innings::new(9).unwrap());
    assert_eq!(HalfInning::OUTS, 3_u8);
    assert_eq!(HalfInning::BASES, 3_u8);
    assert_eq!(Pitch::ROLLS, 2000_u32);

    let top_of_the_first = Half {
        inning: 1,
        batting: Side::Away,
    };
    assert_eq!(Half::FIRST, top_of_the_first);

    let sides: [Side; 2] = Side::BOTH;
    assert_eq!(sides, [Side::Away, Side::Home]);
    let seats: [Seat; 2] = Seat::BOTH;
    assert_eq!(seats, [Seat::First, Seat::Second]);
    let pitches: [Pitch; 4] = Pitch::ALL;
    assert_eq!(
        pitches,
        [Pitch::Hit, Pitch::Strike, Pitch::Ball, Pitch::Out]
    );
    let slots: [Slot; 9] = Slot::ALL;
    assert_eq!(slots.map(Slot::number), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

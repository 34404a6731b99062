//! Every public field and variant, and each literal and exhaustive match that was possible.
//!
//! The compiler makes these checks, so the functions are never called. A struct literal stops
//! compiling if a field is added, and a match without `_` if a variant is added.

use dugout::analysis::{Chances, Feat, Order, Orders, Totals};
use dugout::game::{
    Average, AverageError, Batter, BatterLine, Cell, Count, Fact, Half, HalfInning, ImpossibleGame,
    Name, NameError, Outcome, Pair, Pitch, Play, Seat, Seed, Side, Situation, Slot, Team, TeamLine,
};

fn _literals<T>(name: Name, average: Average, inning: u8, batting: Side, values: [T; 2]) {
    let _ = Batter { name, average };
    let _ = Half { inning, batting };
    let Pair([_first, _second]) = Pair(values);
}

fn _exhaustive_matches(side: Side, seat: Seat, pitch: Pitch, cell: Cell) {
    let (Side::Away | Side::Home) = side;
    let (Seat::First | Seat::Second) = seat;
    let (Pitch::Hit | Pitch::Strike | Pitch::Ball | Pitch::Out) = pitch;
    let (Cell::Empty | Cell::Runs(0_u32..) | Cell::NotNeeded) = cell;
}

/// These enums are `#[non_exhaustive]`: they may gain variants, but not lose any.
fn _open_enums(half: Half, pitches: usize) {
    let _ = [
        AverageError::Empty,
        AverageError::NotANumber,
        AverageError::TooPrecise,
        AverageError::OutOfRange,
    ];
    let _ = [NameError::Empty, NameError::TooLong, NameError::Control];
    let _ = [
        ImpossibleGame::Unfinished(half),
        ImpossibleGame::AfterTheEnd(pitches),
    ];
}

fn _fields_of_a_roster(team: Team) {
    let _: Name = team.name;
    let _: [Batter; 9] = team.batters;
    let _: Name = team.pitcher;
}

fn _fields_of_a_play(play: Play) {
    let _: Half = play.half;
    let _: Slot = play.batter;
    let _: Situation = play.next;

    // A type alias would allow this pattern too, so the released name may be either.
    let fact @ Fact { .. } = play.fact;
    let _: Outcome = fact.outcome;
    let _: Count = fact.count;
    let _: u32 = fact.runs;
    let _: HalfInning = fact.after;
}

fn _fields_of_a_scorecard(team: TeamLine, batter: BatterLine) {
    let _: Vec<Cell> = team.cells;
    let _: [BatterLine; 9] = team.batters;
    let _: BatterLine = team.batting;
    let _: u32 = team.pitches;

    let _: u32 = batter.appearances;
    let _: u32 = batter.hits;
    let _: u32 = batter.walks;
    let _: u32 = batter.strikeouts;
    let _: u32 = batter.runs_batted_in;
}

fn _fields_of_the_odds(chances: Chances, orders: Orders, order: Order) {
    let _: Pair<f64> = chances.win;
    let _: f64 = chances.tie;

    let _: [Order; 3] = [orders.current, orders.best, orders.worst];
    let _: [Slot; 9] = order.batters;
    let _: f64 = order.expected_runs;
}

fn _fields_of_a_simulation(totals: Totals, feat: Feat) {
    let _: Pair<u64> = totals.wins;
    let _: u64 = totals.ties;
    let _: Pair<Vec<u64>> = totals.runs;
    let _: Option<Feat> = totals.comeback;
    let _: Option<Feat> = totals.highest;

    let _: u32 = feat.runs;
    let _: Side = feat.side;
    let _: Seed = feat.seed;
}

/// A variant without fields can be cast to a number, so its position is public too.
#[test]
fn variants_keep_their_numbers() {
    assert_eq!([Side::Away as u8, Side::Home as u8], [0, 1]);
    assert_eq!([Seat::First as u8, Seat::Second as u8], [0, 1]);
    assert_eq!(Pitch::ALL.map(|pitch| pitch as u8), [0, 1, 2, 3]);

    let outcomes = [
        Outcome::Strike,
        Outcome::Ball,
        Outcome::Hit,
        Outcome::Walk,
        Outcome::HomeRun,
        Outcome::Out,
        Outcome::Strikeout,
    ];
    assert_eq!(outcomes.map(|outcome| outcome as u8), [0, 1, 2, 3, 4, 5, 6]);
}

//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::formats::team_file::TeamFile;
use crate::game::{Game, Half, Innings, Name, Pair, Seed, Side, Team};
use crate::store::{Colours, SavedGame, Store, Unfinished};
use crate::ui::theme::{ColourDepth, Theme};
use crate::view::{InningScore, LineScore};

/// The theme that the app starts with, on a terminal that has true colour.
pub const NIGHT: Theme = Theme {
    colours: Colours::Night,
    depth: ColourDepth::TrueColour,
    ascii: false,
};

fn team(text: &str) -> Team {
    TeamFile::parse(text).unwrap().team().clone()
}

/// Returns the away team of [`game`].
pub fn gulls() -> Team {
    team(include_str!("../tests/fixtures/rosters/gulls.json"))
}

/// Returns the home team of [`game`].
pub fn otters() -> Team {
    team(include_str!("../tests/fixtures/rosters/otters.json"))
}

/// Returns a team with positions, counts, a bench, a staff and a league.
pub fn herons() -> TeamFile {
    TeamFile::parse(include_str!("../tests/fixtures/v2/herons.json")).unwrap()
}

/// Returns the Gulls' roster under another name.
pub fn named(name: &str) -> Team {
    Team {
        name: Name::new(name).unwrap(),
        ..gulls()
    }
}

/// Returns a game of the Gulls at the Otters.
pub fn game(seed: u64, innings: u8) -> Game {
    Game::play(
        Pair::new(gulls(), otters()),
        Innings::new(innings).unwrap(),
        Seed::new(seed),
    )
}

/// Returns a line score that only rules with extra innings and errors could give.
pub fn ten_innings_with_errors() -> LineScore {
    let names = Pair::new("Ants", "Bees").map(|name| Name::new(name).unwrap());
    let mut score = LineScore::new(names, 9);
    for inning in 1..=10 {
        for batting in Side::BOTH {
            score.set_score_in(Half { inning, batting }, InningScore::Runs(0));
        }
    }
    let top_of_the_tenth = Half {
        inning: 10,
        batting: Side::Away,
    };
    score.set_score_in(top_of_the_tenth, InningScore::Runs(2));

    let away = &mut score.teams[Side::Away];
    away.runs = 2;
    away.hits = 7;
    away.errors = Some(1);
    let home = &mut score.teams[Side::Home];
    home.hits = 4;
    home.errors = Some(3);
    score
}

/// Returns a store in a new folder, which lasts as long as the `TempDir` is held.
pub fn scratch_store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into())).unwrap();
    (folder, store)
}

/// Returns the settings with which a property test draws the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2026),
        cases: 512,
        failure_persistence: None,
        ..Default::default()
    }
}

/// Returns `original` with a few stretches replaced. Unlike noise, this gets past a reader's first
/// checks.
pub fn damaged(original: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![
        any::<u8>(),
        prop::sample::select(b"0123456789\",;\t\n{}[]:.-HSBO".to_vec())
    ];
    let splice = (
        any::<prop::sample::Index>(),
        0..4_usize,
        prop::collection::vec(byte, 0..4),
    );
    prop::collection::vec(splice, 1..4).prop_map(move |splices| {
        let mut bytes = original.clone();
        for (at, removed, inserted) in splices {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        bytes
    })
}

/// Returns the game that the home screen offers to go on watching.
pub fn watched_game(store: &Store) -> SavedGame {
    match store.game_to_continue() {
        Some(Unfinished::Watched(saved)) => *saved,
        _ => panic!("there is no game to go on watching"),
    }
}

//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::formats::team_file::TeamFile;
use crate::game::{Game, Innings, Name, Pair, Seed, Team};
use crate::store::{Colours, Store};
use crate::ui::theme::{ColourDepth, Theme};

pub const NIGHT: Theme = Theme {
    colours: Colours::Night,
    depth: ColourDepth::TrueColour,
    ascii: false,
};

fn team(text: &str) -> Team {
    TeamFile::parse(text).unwrap().team
}

pub fn gulls() -> Team {
    team(include_str!("../tests/fixtures/rosters/gulls.json"))
}

pub fn otters() -> Team {
    team(include_str!("../tests/fixtures/rosters/otters.json"))
}

pub fn named(name: &str) -> Team {
    Team {
        name: Name::new(name).unwrap(),
        ..gulls()
    }
}

pub fn game(seed: u64, innings: u8) -> Game {
    Game::play(
        Pair::new(gulls(), otters()),
        Innings::new(innings).unwrap(),
        Seed::new(seed),
    )
}

/// The store lasts as long as the folder is held.
pub fn scratch_store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(Some(folder.path().into())).unwrap();
    (folder, store)
}

/// Property tests draw the same cases on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(2026),
        cases: 512,
        failure_persistence: None,
        ..Default::default()
    }
}

/// `original` with a few stretches replaced. Unlike noise, this gets past a reader's first checks.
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

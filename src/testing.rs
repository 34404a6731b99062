//! What the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::formats::retrosheet;
use crate::formats::team_file::TeamFile;
use crate::game::real::{self, BoxScore};
use crate::game::{Game, Half, Innings, Name, Pair, Pitch, Seed, Side, Team};
use crate::store::{Colours, SavedGame, Store, Unfinished};
use crate::ui::theme::{ColourDepth, Theme};
use crate::view::{InningScore, LineScore};

/// The theme that the app starts with, on a terminal that has true colour.
pub const NIGHT: Theme = Theme {
    colours: Colours::Night,
    depth: ColourDepth::TrueColour,
    ascii: false,
};

/// Returns `text` as a name, which it must be fit for.
pub fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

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

/// Returns a game of the same teams that begins with `pitches`, and goes on with outs.
pub fn game_of_pitches(pitches: &[Pitch], innings: u8) -> Game {
    let with_outs = |outs| {
        let all = pitches
            .iter()
            .copied()
            .chain(std::iter::repeat_n(Pitch::Out, outs));
        let teams = Pair::new(gulls(), otters());
        Game::from_pitches(teams, Innings::new(innings).unwrap(), Seed::new(1), all).ok()
    };
    (0..=6 * usize::from(innings)).find_map(with_outs).unwrap()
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

/// Returns the built-in real game that has this `id`.
pub fn sample_game(id: &str) -> real::Game {
    let games = retrosheet::games(retrosheet::SAMPLES);
    let text = games.iter().find(|game| game.id == id).unwrap();
    retrosheet::read_game(text).unwrap()
}

/// Checks that `game`, written as an event file, goes the same way and has the same box score.
#[track_caller]
pub fn assert_reads_back_from_an_event_file(game: &real::Game) {
    let text = retrosheet::to_text(game, jiff::civil::date(2026, 5, 1));
    let again = retrosheet::read_game(&retrosheet::games(&text)[0]);
    let again = again.unwrap_or_else(|error| panic!("{error:?} in\n{text}"));
    for (written, read) in figures_of(game).iter().zip(&figures_of(&again)) {
        assert_eq!(written, read, "in\n{text}");
    }
}

/// Returns a line for each row of the box score and each pitch, and a last one that counts them.
/// Players go by name, since an event file numbers them afresh.
fn figures_of(game: &real::Game) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in game.book().entries() {
        if let Some((play, result)) = entry.play() {
            let (half, runners) = (entry.half(), entry.before.half_inning().runners);
            lines.push(format!(
                "{half:?} {:?} {:?} {} {runners:?}",
                play.pitch, play.result, result.after.outs
            ));
        }
    }
    let score = BoxScore::new(game.book(), game.book().steps());
    for side in Side::BOTH {
        let team = &score.teams[side];
        lines.push(format!(
            "{} {:?} {}",
            game.names()[side],
            team.cells,
            team.errors.len()
        ));
        for row in &team.batters {
            lines.push(format!("{} {:?}", game.name_of(side, row.player), row.line));
        }
        for row in &team.pitchers {
            lines.push(format!(
                "{} {:?} {:?}",
                game.name_of(side, row.player),
                row.line,
                row.decision
            ));
        }
    }
    lines.push(lines.len().to_string());
    lines
}

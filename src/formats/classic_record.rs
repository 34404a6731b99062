//! A scoreboard game as one file: the rosters and the pitches, and nothing that points elsewhere.

use serde_json::json;

use super::json::{self, Object};
use super::team_file;
use crate::game::{Game, Pair, Pitch, Side};
use crate::store::{Cause, LocatedError};

pub const KIND: &str = "scoreboard";
/// The longest real game, 99 innings at .499, has about 5,500.
const MOST_PITCHES: usize = 100_000;

fn letter(pitch: Pitch) -> char {
    match pitch {
        Pitch::Hit => 'H',
        Pitch::Strike => 'S',
        Pitch::Ball => 'B',
        Pitch::Out => 'O',
    }
}

pub fn to_text(game: &Game) -> String {
    let pitches: String = game
        .plays()
        .iter()
        .map(|play| letter(play.fact.outcome.pitch()))
        .collect();
    json::to_text(&json!({
        "kind": KIND,
        "seed": game.seed(),
        "innings": game.innings(),
        "away": team_file::body(&game.teams()[Side::Away]),
        "home": team_file::body(&game.teams()[Side::Home]),
        "pitches": pitches,
        "runs": game.final_runs(),
    }))
}

/// Plays the pitches through the rules, and checks that they give the recorded score.
pub fn parse(object: &Object) -> Result<Game, LocatedError> {
    if object.value_if_present::<String>("kind")?.as_deref() != Some(KIND) {
        return Err(Cause::NotARecord.into());
    }
    let teams = Pair::new("away", "home")
        .map(|side| team_file::team(&object.required(side)?.object()?))
        .transpose()?;
    let node = object.required("pitches")?;
    let letters: String = node.value()?;
    if letters.len() > MOST_PITCHES {
        return Err(node.error_at(Cause::TooManyPitches {
            limit: MOST_PITCHES,
        }));
    }
    let pitches: Option<Vec<Pitch>> = letters
        .chars()
        .map(|found| Pitch::ALL.into_iter().find(|&pitch| letter(pitch) == found))
        .collect();
    let pitches = pitches.ok_or_else(|| node.wrong())?;
    let game = Game::from_pitches(
        teams,
        object.value("innings")?,
        object.value("seed")?,
        pitches,
    )
    .map_err(|reason| node.error_at(Cause::Impossible(reason)))?;
    let runs = object.required("runs")?;
    if runs.value::<Pair<u32>>()? == game.final_runs() {
        Ok(game)
    } else {
        Err(runs.error_at(Cause::ScoreMismatch))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, game, seeded};

    fn read(text: &str) -> Result<Game, LocatedError> {
        parse(&json::document(text)?)
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_record_reads_back_as_its_game(seed: u64, innings in 1..=12_u8) {
            let game = game(seed, innings);
            prop_assert_eq!(read(&to_text(&game)).unwrap(), game);
        }

        #[test]
        fn damage_gives_a_refusal_or_a_whole_game(bytes in damaged(to_text(&game(7, 2)).into_bytes())) {
            if let Ok(game) = read(&String::from_utf8_lossy(&bytes)) {
                prop_assert!(game.situation(game.plays().len()).is_over());
            }
        }
    }
}

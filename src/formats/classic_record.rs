//! A classic game as one file: the rosters and the pitches, and nothing that points elsewhere.

use serde::Serialize;

use super::json::{self, Node, Object};
use super::record_kind::RecordKind;
use super::team_file::{TeamFile, TeamJson, Version};
use super::{LocatedError, RecordError};
use crate::game::{Game, Innings, Pair, Pitch, Seed, Side, Team};

/// The longest real game, 99 innings at .499, has about 5,500 pitches.
const MOST_PITCHES: usize = 100_000;

#[derive(Serialize)]
struct RecordJson<'a> {
    kind: RecordKind,
    seed: Seed,
    innings: Innings,
    away: TeamJson<'a>,
    home: TeamJson<'a>,
    /// One letter for each pitch.
    pitches: String,
    runs: Pair<u32>,
}

fn letter_of(pitch: Pitch) -> char {
    match pitch {
        Pitch::Hit => 'H',
        Pitch::Strike => 'S',
        Pitch::Ball => 'B',
        Pitch::Out => 'O',
    }
}

/// Returns the text of the record of `game`.
pub fn to_text(game: &Game) -> String {
    let teams = game.teams().clone().map(TeamFile::new);
    let pitches = game.plays().iter().map(|play| play.fact.outcome.pitch());
    let record = RecordJson {
        kind: RecordKind::Classic,
        seed: game.seed(),
        innings: game.innings(),
        away: teams[Side::Away].to_json(),
        home: teams[Side::Home].to_json(),
        pitches: pitches.map(letter_of).collect(),
        runs: game.final_runs(),
    };
    json::to_text(1, &record)
}

/// Plays a record's pitches through the rules, and checks that they give the recorded score.
pub fn from_object(object: &Object) -> Result<Game, LocatedError> {
    let teams = Pair::new(read_team(object, "away")?, read_team(object, "home")?);
    let pitches_node = object.required("pitches")?;
    let pitches = read_pitches(pitches_node)?;
    let game = Game::from_pitches(
        teams,
        object.value("innings")?,
        object.value("seed")?,
        pitches,
    )
    .map_err(|reason| RecordError::ImpossibleGame(reason).on_line(pitches_node.line()))?;

    let runs_node = object.required("runs")?;
    if runs_node.value::<Pair<u32>>()? != game.final_runs() {
        return Err(RecordError::ScoreMismatch.on_line(runs_node.line()));
    }
    Ok(game)
}

fn read_team(record: &Object, side: &'static str) -> Result<Team, LocatedError> {
    let file = TeamFile::from_node(record.required(side)?, Version::One)?;
    Ok(file.team().clone())
}

fn read_pitches(node: Node) -> Result<Vec<Pitch>, LocatedError> {
    let letters: String = node.value()?;
    if letters.len() > MOST_PITCHES {
        return Err(RecordError::TooManyPitches {
            limit: MOST_PITCHES,
        }
        .on_line(node.line()));
    }
    let mut pitches = Vec::new();
    for letter in letters.chars() {
        match Pitch::ALL
            .into_iter()
            .find(|&pitch| letter_of(pitch) == letter)
        {
            Some(pitch) => pitches.push(pitch),
            None => return Err(node.wrong_value()),
        }
    }
    Ok(pitches)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::record_kind;
    use crate::testing::{damaged, game, seeded};

    fn parse(text: &str) -> Result<Game, LocatedError> {
        let (_, object) = record_kind::open(text)?;
        from_object(&object)
    }

    #[test]
    fn the_text_of_a_record_is_the_released_one() {
        // The history knows copies of one game by their equal text.
        let released = include_str!("../../tests/fixtures/v1/game.json");
        assert_eq!(to_text(&parse(released).unwrap()), released);
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_record_reads_back_as_its_game(seed: u64, innings in 1..=12_u8) {
            let game = game(seed, innings);
            prop_assert_eq!(parse(&to_text(&game)).unwrap(), game);
        }

        #[test]
        fn damage_gives_a_refusal_or_a_whole_game(
            bytes in damaged(to_text(&game(7, 2)).into_bytes())
        ) {
            if let Ok(game) = parse(&String::from_utf8_lossy(&bytes)) {
                prop_assert!(game.situation(game.plays().len()).is_over());
            }
        }
    }
}

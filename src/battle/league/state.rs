//! `--state FILE`: what a league needs to go on, and to notice that it is no longer the same league.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::League;
use crate::battle::PlayerSpec;
use crate::formats::json::{self, Object};
use crate::game::Seat;
use crate::store::disk::{self, Fingerprint, Limit};
use crate::store::{Cause, Error, LocatedError};

const KIND: &str = "league";
const LETTERS: [(char, Option<Seat>); 3] = [
    ('W', Some(Seat::First)),
    ('L', Some(Seat::Second)),
    ('D', None),
];

#[derive(Serialize, Deserialize)]
struct Bot {
    player: String,
    fingerprint: Fingerprint,
}

#[derive(Clone)]
pub struct StateFile {
    path: PathBuf,
    /// As we last read or wrote it. Any other length or time is somebody else's writing.
    stamp: Option<(u64, SystemTime)>,
}

fn stamp_of(path: &Path) -> Option<(u64, SystemTime)> {
    path.metadata()
        .and_then(|file| Ok((file.len(), file.modified()?)))
        .ok()
}

impl League {
    /// Goes on from the file if it is there, and keeps it up to date. Its seed is used unless one was given.
    pub fn keep_in(&mut self, path: PathBuf, is_seed_given: bool) -> Result<(), Error> {
        // An empty file, such as mktemp makes, holds nothing to lose.
        if path
            .metadata()
            .is_ok_and(|file| file.len() > 0 || !file.is_file())
        {
            let text = disk::read_text(&path, Limit::LARGE)?.content;
            let object = if text.trim_start().starts_with('{') {
                json::document(&text)
            } else {
                Err(Cause::NotALeague.into())
            };
            object
                .and_then(|object| self.resume(&object, is_seed_given))
                .map_err(|error_at| error_at.in_file(&path))?;
        }
        self.state_file = Some(StateFile {
            stamp: stamp_of(&path),
            path,
        });
        Ok(())
    }

    /// Each field of the file, the option that sets it, and its value.
    fn settings(&self) -> [(&'static str, &'static str, Value); 5] {
        [
            ("game", "zone|digits", json!(self.setup.kind)),
            ("seed", "--seed", json!(self.setup.seed)),
            ("games", "--games", json!(self.games)),
            ("rounds", "--rounds", json!(self.setup.rounds)),
            ("time_limit", "--time-limit", json!(self.setup.time_limit)),
        ]
    }

    fn bots(&self) -> Vec<Bot> {
        let fingerprint = |player_spec: &PlayerSpec| match player_spec {
            PlayerSpec::Script(script) => Fingerprint::of(&*script.source),
            other => Fingerprint::of(other.label().as_str()),
        };
        self.entrants
            .iter()
            .map(|entrant| Bot {
                player: entrant.asked.clone(),
                fingerprint: fingerprint(&entrant.player_spec),
            })
            .collect()
    }

    fn resume(&mut self, object: &Object, is_seed_given: bool) -> Result<(), LocatedError> {
        if object.value_if_present::<String>("kind")?.as_deref() != Some(KIND) {
            return Err(Cause::NotALeague.into());
        }
        if !is_seed_given {
            self.setup.seed = object.value("seed")?;
        }
        for (field, option, now) in self.settings() {
            let was: Value = object.value(field)?;
            if was != now
                && was
                    .as_f64()
                    .is_none_or(|was| field == "seed" || Some(was) != now.as_f64())
            {
                return Err(Cause::SettingChanged {
                    option,
                    was: was.to_string(),
                    now: now.to_string(),
                }
                .into());
            }
        }
        let (were, are) = (object.value::<Vec<Bot>>("bots")?, self.bots());
        let changed = were
            .iter()
            .zip(&are)
            .find(|(was, now)| was.fingerprint != now.fingerprint);
        if let Some((_, now)) = changed.filter(|(was, now)| was.player == now.player) {
            return Err(Cause::ScriptChanged(now.player.clone()).into());
        } else if changed.is_some() || were.len() != are.len() {
            let [was, now] = [were, are].map(|bots| {
                bots.into_iter()
                    .map(|bot| bot.player)
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            return Err(Cause::SettingChanged {
                option: "BOT...",
                was,
                now,
            }
            .into());
        }
        let node = object.required("results")?;
        let winner = |found| {
            LETTERS
                .into_iter()
                .find(|&(letter, _)| letter == found)
                .map(|(_, winner)| winner)
        };
        let results: Option<Vec<_>> = node.value::<String>()?.chars().map(winner).collect();
        self.results = results
            .filter(|results| results.len() <= self.length())
            .ok_or_else(|| node.wrong())?;
        self.forfeits = object.value("forfeits")?;
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), Error> {
        let Some(StateFile { path, stamp }) = self.state_file.clone() else {
            return Ok(());
        };
        if stamp_of(&path).is_some_and(|found| Some(found) != stamp) {
            return Err(Cause::Changed.in_file(&path));
        }
        let letter = |found: &Option<Seat>| {
            LETTERS
                .into_iter()
                .find(|(_, winner)| winner == found)
                .map(|(letter, _)| letter)
        };
        let mut state = json!({ "kind": KIND });
        self.settings()
            .into_iter()
            .for_each(|(field, _, value)| state[field] = value);
        state["bots"] = json!(self.bots());
        state["results"] = json!(self.results.iter().filter_map(letter).collect::<String>());
        state["forfeits"] = json!(self.forfeits);
        disk::write(&path, &json::to_text(&state))?;
        self.state_file = Some(StateFile {
            stamp: stamp_of(&path),
            path,
        });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::Setup;
    use crate::game::Seed;
    use crate::game::battle::BattleKind;

    #[test]
    fn a_file_that_somebody_else_has_written_is_left_alone() {
        let (folder, store) = crate::testing::scratch_store();
        let (path, setup) = (
            folder.path().join("cup.json"),
            Setup::new(
                BattleKind::Zone,
                BattleKind::Zone.usual_rounds(true),
                Seed::new(1),
            ),
        );
        let mut league =
            League::new(&store, setup, &["random".into(), "solved".into()], 2).unwrap();
        league
            .keep_in(path.clone(), true)
            .and_then(|()| league.save())
            .and_then(|()| league.save())
            .unwrap();
        std::fs::write(&path, "theirs").unwrap();
        assert!(matches!(
            league.save().unwrap_err().cause(),
            Some(Cause::Changed)
        ));
    }
}

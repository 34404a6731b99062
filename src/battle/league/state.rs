//! `--state FILE`: what a league needs to go on, and to notice that it is no longer the same league.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::League;
use crate::battle::PlayerSpec;
use crate::formats::json::{self, Object};
use crate::formats::{LeagueError, LeagueSetting, LocatedError, SizeLimit};
use crate::game::Seat;
use crate::store::disk::Fingerprint;
use crate::store::{Durability, Error, TrackedFile};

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

const FORMAT: json::FileFormat = json::FileFormat { latest_version: 1 };

pub type StateFile = TrackedFile;

impl League {
    /// Goes on from the file if it is there, and keeps it up to date. Its seed is used unless one was given.
    pub fn keep_in(&mut self, path: PathBuf, is_seed_given: bool) -> Result<(), Error> {
        let mut file = TrackedFile::new(path.clone(), SizeLimit::LARGE);
        // An empty file, such as mktemp makes, holds nothing to lose.
        if path
            .metadata()
            .is_ok_and(|file| file.len() > 0 || !file.is_file())
        {
            file.read(|text| {
                if !text.trim_start().starts_with('{') {
                    return Err(LeagueError::NotALeague.into());
                }
                self.resume(&json::open(text, FORMAT)?, is_seed_given)
            })?;
        }
        self.state_file = Some(file);
        Ok(())
    }

    /// Each field of the file, the option that sets it, and its value.
    fn settings(&self) -> [(&'static str, LeagueSetting, Value); 5] {
        [
            ("game", LeagueSetting::Kind, json!(self.setup.kind)),
            ("seed", LeagueSetting::Seed, json!(self.setup.seed)),
            ("games", LeagueSetting::Games, json!(self.games)),
            ("rounds", LeagueSetting::Rounds, json!(self.setup.rounds)),
            (
                "time_limit",
                LeagueSetting::TimeLimit,
                json!(self.setup.time_limit),
            ),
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
            return Err(LeagueError::NotALeague.into());
        }
        if !is_seed_given {
            self.setup.seed = object.value("seed")?;
        }
        for (field, setting, now) in self.settings() {
            let was: Value = object.value(field)?;
            if was != now
                && was
                    .as_f64()
                    .is_none_or(|was| field == "seed" || Some(was) != now.as_f64())
            {
                return Err(LeagueError::SettingChanged {
                    setting,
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
            return Err(LeagueError::ScriptChanged(now.player.clone()).into());
        } else if changed.is_some() || were.len() != are.len() {
            let [was, now] = [were, are].map(|bots| {
                bots.into_iter()
                    .map(|bot| bot.player)
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            return Err(LeagueError::SettingChanged {
                setting: LeagueSetting::Bots,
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
            .ok_or_else(|| node.wrong_value())?;
        self.forfeits = object.value("forfeits")?;
        Ok(())
    }

    pub(super) fn save(&mut self) -> Result<(), Error> {
        if self.state_file.is_none() {
            return Ok(());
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
        if let Some(file) = &mut self.state_file {
            file.write(&json::to_text(1, &state), Durability::Synced)?;
        }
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
        assert!(league.save().unwrap_err().is_changed());
    }
}

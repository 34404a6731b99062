//! The file that `--state` names, from which a stopped league goes on.

use std::path::Path;

use super::results::LeagueResults;
use super::resuming::{self, LeagueRequest, Resumed};
use super::round_robin::League;
use super::state::LeagueState;
use crate::battle::BattleError;
use crate::formats::SizeLimit;
use crate::store::{self, Durability, Error, Save, SaveOutcome, Store, TrackedFile};

/// A state file as it was found, before its league is loaded.
pub struct FoundState {
    file: TrackedFile,
    /// `None` if the league is a new one.
    stored: Option<LeagueState>,
}

impl FoundState {
    /// Reads the file at `path`, if there is one. A file that holds anything but a league's state
    /// is refused, and left alone.
    pub fn read(path: &Path) -> Result<FoundState, Error> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::LARGE);
        let mut stored = None;
        if holds_something(path) {
            stored = file.read(LeagueState::parse)?;
        }
        Ok(FoundState { file, stored })
    }

    /// Returns the league that the file holds with what `request` adds, or `None` if it holds none.
    pub fn resume(
        &self,
        store: &Store,
        request: &LeagueRequest,
    ) -> Result<Option<Resumed>, BattleError> {
        match &self.stored {
            Some(state) => resuming::resume(store, self.file.path(), state, request).map(Some),
            None => Ok(None),
        }
    }

    /// Writes `league` to the file. Call it before the first game, so that no league begins whose
    /// results have nowhere to go.
    pub fn keep(mut self, league: &League) -> Result<StateFile, Error> {
        let state = LeagueState::of(league, self.stored);
        let durability = Durability::Synced;
        self.file.write(&state.to_text(), durability)?;
        Ok(StateFile {
            file: self.file,
            state,
            durability,
        })
    }
}

/// A league's state, and the file in which it is kept.
pub struct StateFile {
    file: TrackedFile,
    state: LeagueState,
    /// What the next save must survive.
    durability: Durability,
}

impl StateFile {
    /// Sets the results that the next [`Save::save`] writes, and what that write must survive.
    pub fn set_results(&mut self, results: LeagueResults, durability: Durability) {
        self.state.results = results;
        self.durability = durability;
    }
}

impl Save for StateFile {
    fn save(&mut self, _: &Store) -> Result<SaveOutcome, Error> {
        let text = self.state.to_text();
        store::write_here_or_beside(&mut self.file, &text, self.durability)
    }
}

/// Returns whether there is anything to read at `path`. An empty file, such as `mktemp` makes,
/// holds nothing to lose.
fn holds_something(path: &Path) -> bool {
    match path.metadata() {
        Ok(metadata) => metadata.len() > 0 || !metadata.is_file(),
        Err(_) => false,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::num::NonZeroUsize;

    use super::*;
    use crate::battle::Setup;
    use crate::game::Seed;
    use crate::game::battle::{BattleKind, Rounds};
    use crate::testing::scratch_store;

    fn league_of_two_games(store: &Store) -> League {
        let setup = Setup::new(BattleKind::Zone, Rounds::try_from(1).unwrap(), Seed::new(1));
        League::new(store, setup, &["random".into(), "solved".into()], 2).unwrap()
    }

    #[test]
    fn a_file_that_somebody_else_has_written_is_left_alone_and_ours_goes_beside_it() {
        let (folder, store) = scratch_store();
        let path = folder.path().join("cup.json");
        let beside = folder.path().join("cup-2.json");
        let mut league = league_of_two_games(&store);
        let mut file = FoundState::read(&path).unwrap().keep(&league).unwrap();
        assert_eq!(file.save(&store).unwrap(), SaveOutcome::Saved);

        fs::write(&path, "theirs").unwrap();
        let outcome = file.save(&store).unwrap();
        assert_eq!(outcome, SaveOutcome::SavedBeside(beside.clone()));

        league.play_to_end(NonZeroUsize::MIN, |_| ()).unwrap();
        file.set_results(league.results().clone(), Durability::Synced);
        assert_eq!(file.save(&store).unwrap(), SaveOutcome::Saved);
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");

        let found = FoundState::read(&beside).unwrap();
        let resumed = found.resume(&store, &LeagueRequest::default()).unwrap();
        assert_eq!(resumed.unwrap().league.standings().played, 2);
    }
}

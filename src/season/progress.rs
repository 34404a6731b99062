//! A season as far as it has been played.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::cards::{Cards, Openings};
use super::playoffs::Playoffs;
use super::{Day, GameId, ScheduledGame, Series, Setup, Stage, Standings, TeamId, TeamTotals};
use crate::game::real::model::{GameState, Selection, play_to_the_end};
use crate::game::real::{BoxScore, Format, Game, Instructions, Scorebook};
use crate::game::roster::Roster;
use crate::game::{Dice, Pair, Seed, Side};

/// What must be kept of a season besides its [`Setup`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The score of each game, by its id. A game that has not been played has none.
    pub results: Vec<Option<Pair<u32>>>,
    /// The regular season of each team's players.
    pub totals: Vec<TeamTotals>,
    /// Those of each game that a person has managed, or has begun to watch.
    pub instructions: BTreeMap<GameId, Instructions>,
}

/// The part of a [`Progress`] that cannot be that of its season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpossibleProgress {
    /// A game has a score, and the season has not come to it.
    Results,
    /// They are for such a game, or do not fit their game's teams.
    Instructions,
}

pub struct Season {
    setup: Arc<Setup>,
    cards: Cards,
    openings: Openings,
    /// The whole schedule, and the playoffs as far as their teams are known.
    games: Vec<ScheduledGame>,
    playoffs: Option<Playoffs>,
    totals: Vec<TeamTotals>,
    instructions: BTreeMap<GameId, Instructions>,
}

impl Season {
    /// Returns the season before its first game.
    pub fn new(setup: Setup) -> Season {
        let mut games = Vec::new();
        for (meeting, earlier_games) in setup.schedule.iter().zip(setup.earlier_games()) {
            games.push(ScheduledGame {
                id: GameId(games.len()),
                day: meeting.day,
                teams: meeting.teams,
                stage: Stage::Regular { earlier_games },
                runs: None,
            });
        }
        let cards = Cards::new(&setup.teams);
        let mut season = Season {
            openings: cards.draw_openings(&mut Dice::new(setup.seed)),
            cards,
            games,
            playoffs: None,
            totals: vec![TeamTotals::default(); setup.teams.len()],
            instructions: BTreeMap::new(),
            setup: Arc::new(setup),
        };
        season.schedule_playoff_games();
        season
    }

    /// Returns the season at `progress`, whose totals are one for each team.
    pub fn resume(setup: Setup, progress: Progress) -> Result<Season, ImpossibleProgress> {
        let mut season = Season::new(setup);
        for (index, runs) in progress.results.into_iter().enumerate() {
            match runs {
                Some(_) if index >= season.games.len() => return Err(ImpossibleProgress::Results),
                Some(runs) => season.set_result(GameId(index), runs),
                None => {}
            }
        }
        for (&id, instructions) in &progress.instructions {
            let game = season
                .games
                .get(id.0)
                .ok_or(ImpossibleProgress::Instructions)?;
            if !instructions.fit(season.rosters(game.teams)) {
                return Err(ImpossibleProgress::Instructions);
            }
        }
        season.totals = progress.totals;
        season.instructions = progress.instructions;
        Ok(season)
    }

    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }

    pub fn games(&self) -> &[ScheduledGame] {
        &self.games
    }

    /// Returns how many days those games take.
    pub fn days(&self) -> u32 {
        self.games.last().map_or(0, |game| game.day.number())
    }

    pub fn totals(&self, team: TeamId) -> &TeamTotals {
        &self.totals[team.index()]
    }

    /// Returns the instructions that differ from the automatic ones, or belong to a game that is begun.
    pub fn kept_instructions(&self) -> &BTreeMap<GameId, Instructions> {
        &self.instructions
    }

    /// Returns the first game that has not been played, or `None` once there is a champion.
    pub fn next_game(&self) -> Option<&ScheduledGame> {
        self.games.iter().find(|game| game.runs.is_none())
    }

    pub fn standings(&self) -> Standings {
        let mut standings = Standings::new(self.setup.teams.len());
        for game in &self.games[..self.setup.schedule.len()] {
            if let Some(runs) = game.runs {
                standings.add(game.teams, runs);
            }
        }
        standings
    }

    /// Returns the rounds of the playoffs that have begun.
    pub fn playoff_rounds(&self) -> &[Vec<Series>] {
        self.playoffs.as_ref().map_or(&[], Playoffs::rounds)
    }

    pub fn champion(&self) -> Option<TeamId> {
        self.playoffs.as_ref()?.champion()
    }

    /// Returns whether someone has started to watch or manage the game, and not finished it.
    pub fn is_begun(&self, id: GameId) -> bool {
        self.games[id.0].runs.is_none() && self.instructions.contains_key(&id)
    }

    /// Returns who starts the game, and any orders that have been given in it.
    pub fn instructions(&self, id: GameId) -> Instructions {
        match self.instructions.get(&id) {
            Some(kept) => kept.clone(),
            None => Instructions::automatic(self.selections(id)),
        }
    }

    /// Sets the instructions of a game that has not been played. They fit its teams.
    pub fn instruct(&mut self, id: GameId, instructions: Instructions) {
        if self.games[id.0].runs.is_none() {
            self.instructions.insert(id, instructions);
        }
    }

    /// Returns the whole game, whether or not it counts yet. It is `None` if a file has been edited,
    /// so that the seed and the instructions no longer give the score that is kept.
    pub fn game(&self, id: GameId) -> Option<Game> {
        let scheduled = &self.games[id.0];
        let rosters = self.rosters(scheduled.teams).map(Roster::clone);
        let game = Game::play_as_instructed(
            rosters,
            self.format_of(id),
            self.seed_of(id),
            self.instructions(id),
        )
        .ok()?;
        scheduled
            .runs
            .is_none_or(|runs| runs == game.final_runs())
            .then_some(game)
    }

    /// Plays the games that are left on the next so many days, or until there is a champion.
    pub fn play_days(&mut self, days: u16) {
        let Some(first) = self.next_game() else {
            return;
        };
        self.play_until(first.day.plus(days));
    }

    /// Does the same, but goes no further than the end of the regular season if that is still on.
    pub fn play_days_of_stage(&mut self, days: u16) {
        let days_left = match (self.next_game(), self.setup.schedule.last()) {
            (Some(next), Some(last)) if next.is_regular() => last.day.0 - next.day.0 + 1,
            _ => days,
        };
        self.play_days(days.min(days_left));
    }

    fn play_until(&mut self, end: Day) {
        loop {
            let due = self
                .games
                .iter()
                .filter(|game| game.runs.is_none() && game.day < end);
            let due: Vec<GameId> = due.map(|game| game.id).collect();
            if due.is_empty() {
                return;
            }
            self.play(&due);
        }
    }

    /// Plays those of these games that have not been played, and counts them.
    pub fn play(&mut self, ids: &[GameId]) {
        let box_score = |&id: &GameId| {
            let book = self.scorebook(id);
            BoxScore::new(&book, book.steps())
        };
        let scores: Vec<BoxScore> = ids.par_iter().map(box_score).collect();
        for (&id, score) in ids.iter().zip(scores) {
            let game = self.games[id.0];
            if game.runs.is_some() {
                continue;
            }
            if game.is_regular() {
                for side in Side::BOTH {
                    self.totals[game.teams[side].index()].add(&score.teams[side]);
                }
            }
            if self
                .instructions
                .get(&id)
                .is_some_and(|kept| kept.managers.is_none())
            {
                self.instructions.remove(&id);
            }
            self.set_result(id, score.teams.map(|team| team.batting.runs));
        }
    }

    fn scorebook(&self, id: GameId) -> Scorebook {
        let (teams, instructions) = (self.games[id.0].teams, self.instructions(id));
        let players = self.rosters(teams).map(Roster::player_count);
        let mut orders = instructions.orders.as_slice();
        loop {
            let start = GameState::new(
                self.cards.ratings(teams),
                &instructions.selections,
                self.format_of(id),
            );
            match play_to_the_end(start, players, self.seed_of(id), orders) {
                Ok(book) => return book,
                // Only an edited file has an impossible order. Those before it still stand.
                Err(_) => orders = &orders[..orders.len() - 1],
            }
        }
    }

    fn set_result(&mut self, id: GameId, runs: Pair<u32>) {
        self.games[id.0].runs = Some(runs);
        if let (Some(playoffs), Stage::Playoff { series, .. }) =
            (&mut self.playoffs, self.games[id.0].stage)
        {
            playoffs.add(series, runs);
        }
        self.schedule_playoff_games();
    }

    /// Once every game in the list has been played, adds a day with a game of each open series.
    fn schedule_playoff_games(&mut self) {
        // The last games are the likeliest to be unplayed, so the search starts from them.
        if self.games.iter().rev().any(|game| game.runs.is_none()) {
            return;
        }
        let playoffs = match self.playoffs.take() {
            Some(playoffs) => playoffs,
            None => Playoffs::new(&self.setup.playoffs, &self.setup.teams, self.standings()),
        };
        let day = self
            .games
            .last()
            .map_or(Day::default(), |game| game.day.plus(1));
        for (index, series) in playoffs.open_series() {
            let game = series.games_played();
            self.games.push(ScheduledGame {
                id: GameId(self.games.len()),
                day,
                teams: series.teams_in_game(game),
                stage: Stage::Playoff {
                    round: playoffs.rounds().len() - 1,
                    series: index,
                    game,
                },
                runs: None,
            });
        }
        self.playoffs = Some(playoffs);
    }

    fn selections(&self, id: GameId) -> Pair<Selection> {
        let ScheduledGame { teams, stage, .. } = self.games[id.0];
        let rosters = self.rosters(teams);
        match stage {
            Stage::Regular { earlier_games } => {
                self.cards
                    .for_the_day(teams, rosters, earlier_games, &self.openings)
            }
            Stage::Playoff { game, .. } => self.cards.for_a_series(teams, rosters, game),
        }
    }

    pub fn rosters(&self, teams: Pair<TeamId>) -> Pair<&Roster> {
        teams.map(|team| self.setup.roster(team))
    }

    pub fn format_of(&self, id: GameId) -> Format {
        if self.games[id.0].is_regular() {
            self.setup.format
        } else {
            self.setup.playoff_format()
        }
    }

    /// The first game of a run has the run's own seed, which a season keeps for its openings.
    fn seed_of(&self, id: GameId) -> Seed {
        self.setup.seed.of_game(id.0 as u64 + 1)
    }
}

//! How good each of a team's players is, beside his league.

use std::sync::Arc;

use super::environment::Environment;
use super::{Line, Selection, Stealing, batter_line, pitcher_line};
use crate::game::roster::{Hitter, NinthBatter, PitchingStats, PlayerId, Roster};
use crate::game::{Pair, Team};

/// A whole roster, as the model sees it. It is the same whoever plays, so a season keeps it.
#[derive(Debug)]
pub struct Ratings {
    pub(super) league: Environment,
    /// In the order of their [`PlayerId`]s. The pitchers' ids follow theirs.
    hitters: Vec<RatedBatter>,
    /// How every pitcher bats.
    pitchers_place: RatedBatter,
    /// The turns of that place that pinch hitters took.
    pinch_turns: f64,
    pitchers: Vec<RatedPitcher>,
    /// The hitters who are on the roster as pitchers too, each with his id as a pitcher.
    two_way_players: Vec<(PlayerId, PlayerId)>,
}

/// What the model knows of one batter.
#[derive(Clone, Copy, Debug)]
pub struct RatedBatter {
    /// His rates as multiples of his league's.
    pub(super) line: Line,
    pub stealing: Stealing,
    /// His turns in his season, or a whole season's if they are not known.
    pub turns: f64,
}

/// What the model knows of one pitcher.
#[derive(Clone, Copy, Debug)]
pub struct RatedPitcher {
    /// His rates as multiples of his league's.
    pub(super) line: Line,
    /// As a starter, he begins an inning only if he has faced fewer batters than this.
    pub starter_limit: u32,
    /// The same, as a reliever.
    pub relief_limit: u32,
    /// The batters whom he faced in his season, if that is known.
    pub batters_faced: Option<f64>,
}

impl RatedBatter {
    /// He is taken to be like his `peers` until his counts show otherwise.
    pub(super) fn new(hitter: &Hitter, league: &Environment, peers: Line) -> RatedBatter {
        let counts = batter_line::counts_or_a_season(hitter, league.line);
        RatedBatter {
            line: batter_line::rates(hitter, league.line, peers).relative_to(league.line),
            stealing: Stealing::new(&hitter.stats, counts, league.stealing),
            turns: counts.total(),
        }
    }
}

impl RatedPitcher {
    /// The batters in a game of relief, for a pitcher whose starts and relief are counted together.
    pub const BATTERS_IN_A_RELIEF_GAME: f64 = 6.0;

    fn new(stats: &PitchingStats, league: &Environment) -> RatedPitcher {
        const USUAL_START: u32 = 20;
        /// He finishes the inning in which he reaches his limit, which takes about this many more.
        const BATTERS_PAST_THE_LIMIT: f64 = 2.0;

        let batters_faced = pitcher_line::batters_faced(stats, league.line);
        let mut pitcher = RatedPitcher {
            line: pitcher_line::rates(stats, league.line, league.era).relative_to(league.line),
            starter_limit: USUAL_START,
            relief_limit: RatedPitcher::BATTERS_IN_A_RELIEF_GAME as u32,
            batters_faced,
        };
        let Some(batters) = batters_faced else {
            return pitcher;
        };
        let as_limit = |batters: f64| batters.round().clamp(3.0, 40.0) as u32;
        if let Some(games @ 1..) = stats.games {
            pitcher.relief_limit = as_limit(batters / f64::from(games));
        }
        match stats.likely_starts() {
            None => {}
            // Someone who never started lasts no longer for being asked to.
            Some(0) => pitcher.starter_limit = pitcher.relief_limit,
            Some(starts) => {
                let relief_games = f64::from(stats.relief_games().unwrap_or(0));
                let in_starts = batters - RatedPitcher::BATTERS_IN_A_RELIEF_GAME * relief_games;
                let in_a_start = in_starts / f64::from(starts);
                pitcher.starter_limit = as_limit(in_a_start - BATTERS_PAST_THE_LIMIT);
            }
        }
        pitcher
    }
}

impl Ratings {
    /// Returns the ratings of two teams that meet. Only a team that has no league is rated
    /// differently against different opponents.
    pub fn of_teams(rosters: Pair<&Roster>) -> Pair<Arc<Ratings>> {
        let leagues = Environment::of_teams(rosters);
        Pair::by_side(|side| Arc::new(Ratings::new(rosters[side], leagues[side])))
    }

    /// Returns the ratings that `roster` has against anyone, or `None` if it has no league.
    pub fn in_its_own_league(roster: &Roster) -> Option<Arc<Ratings>> {
        let league = Environment::of_league(roster.league.as_ref()?)?;
        Some(Arc::new(Ratings::new(roster, league)))
    }

    fn new(roster: &Roster, league: Environment) -> Ratings {
        // Those who played little were seldom as good as their league, so the turns that are added
        // to their counts are at the rates of the bench.
        let bench = batter_line::pooled_rates(&roster.bench, league.line);
        let mut hitters = Vec::new();
        let mut two_way_players = Vec::new();
        for (id, hitter) in roster.hitters() {
            let peers = if id.index() < Team::BATTERS {
                league.line
            } else {
                bench
            };
            hitters.push(RatedBatter::new(hitter, &league, peers));
            two_way_players.extend(roster.as_pitcher(id).map(|pitcher| (id, pitcher)));
        }
        let mut pitchers = Vec::new();
        for (_, pitcher) in roster.pitchers() {
            pitchers.push(RatedPitcher::new(&pitcher.stats, &league));
        }
        let (pitchers_place, pinch_turns) = pitchers_place(roster, &league);
        Ratings {
            league,
            hitters,
            pitchers_place,
            pinch_turns,
            pitchers,
            two_way_players,
        }
    }

    /// Returns the hitters, in the order of their ids.
    pub fn hitters(&self) -> &[RatedBatter] {
        &self.hitters
    }

    /// Returns how `player` bats. A roster knows how its pitchers batted only all together.
    pub fn batter(&self, player: PlayerId) -> &RatedBatter {
        let hitter = self.hitters.get(player.index());
        hitter.unwrap_or(&self.pitchers_place)
    }

    /// Returns how `player`, who is one of the roster's pitchers, pitches.
    pub fn pitcher(&self, player: PlayerId) -> &RatedPitcher {
        &self.pitchers[player.index() - self.hitters.len()]
    }

    /// Returns the turns that pinch hitters took when pitchers were due up.
    pub fn pinch_turns(&self) -> f64 {
        self.pinch_turns
    }

    /// Returns who can come in to hit or to run: the busiest of those whom `selection` leaves out.
    pub(super) fn bench(&self, selection: &Selection) -> Vec<PlayerId> {
        /// A roster may list everyone of a whole season, but only so many are at one game.
        const MOST_ON_THE_BENCH: usize = 8;
        let mut bench: Vec<PlayerId> = (0..self.hitters.len() as u8).map(PlayerId).collect();
        bench.retain(|&hitter| selection.lineup.place_of(hitter).is_none());
        if selection.ninth_batter() == NinthBatter::Pitcher {
            // Someone who both fields and pitches cannot bat in two places.
            for &(hitter, pitcher) in &self.two_way_players {
                if selection.lineup.pitcher == pitcher || selection.relievers.contains(&pitcher) {
                    bench.retain(|&other| other != hitter);
                }
            }
        }
        bench.sort_by(|&a, &b| self.batter(b).turns.total_cmp(&self.batter(a).turns));
        bench.truncate(MOST_ON_THE_BENCH);
        bench
    }
}

/// Returns the batting of the ninth place when pitchers bat there, and how many of its turns were
/// pinch hitters'. They really took many, so the bench tops up the pitchers' counts to that
/// place's share of the team's.
fn pitchers_place(roster: &Roster, league: &Environment) -> (RatedBatter, f64) {
    /// The last place comes up least, so its share is less than a ninth.
    const SHARE_OF_TURNS: f64 = 0.1;
    let pitchers = batter_line::counts(&roster.pitchers_batting, league.line).unwrap_or_default();
    let regulars = roster.regulars(NinthBatter::Pitcher);
    let mut team_turns = pitchers.total();
    let mut bench = Line::default();
    for (player, hitter) in roster.hitters() {
        let counts = batter_line::counts_or_a_season(hitter, league.line);
        team_turns += counts.total();
        if !regulars.contains(&player) {
            bench = bench + counts;
        }
    }
    let pinch_turns = (team_turns * SHARE_OF_TURNS - pitchers.total()).max(0.0);
    let counts = pitchers + bench.rates() * pinch_turns;
    let batter = RatedBatter {
        line: counts.rates_in(league.line).relative_to(league.line),
        stealing: Stealing::new(&roster.pitchers_batting, pitchers, league.stealing),
        turns: counts.total(),
    };
    (batter, pinch_turns)
}

//! Who is in the bullpen behind each start, and which job he has.
//!
//! The jobs are handed out game by game, the busiest first. Each goes to whoever is furthest behind
//! his real share of the relief, and the closer's to whoever is furthest behind his share of the saves.

use crate::game::Innings;
use crate::game::real::model::{Bullpen, RatedPitcher, Ratings, Selection};
use crate::game::roster::{PitchingStats, PlayerId, Roster};

/// The work that a pitcher really did, and how much of it he has been given so far.
#[derive(Clone, Copy)]
struct Work {
    real: f64,
    given: f64,
}

impl Work {
    /// Returns a figure that is lowest for whoever is most due so many more `innings`.
    fn after(self, innings: f64) -> f64 {
        (self.given + innings / 2.0) / self.real
    }
}

struct Reliever {
    pitcher: PlayerId,
    relief: Work,
    closing: Work,
}

/// Returns the relievers of a [`Selection`] for each of the `starters` in turn.
pub fn bullpens(roster: &Roster, ratings: &Ratings, starters: &[PlayerId]) -> Vec<Vec<PlayerId>> {
    let mut relievers = relievers(roster, ratings);
    let mut bullpens = Vec::new();
    for &starter in starters {
        let mut free: Vec<&mut Reliever> = relievers
            .iter_mut()
            .filter(|it| it.pitcher != starter)
            .collect();
        let size = free.len().min(Selection::MOST_RELIEVERS);
        let innings = innings_of_jobs(size, ratings.pitcher(starter).starter_limit);

        // The closer's job is the first, and stays first.
        let mut jobs: Vec<usize> = (0..size).collect();
        jobs[size.min(1)..].sort_by(|&a, &b| innings[b].total_cmp(&innings[a]));
        let mut bullpen = vec![starter; size];
        for job in jobs {
            let due =
                |it: &Reliever| if job == 0 { it.closing } else { it.relief }.after(innings[job]);
            let most_due = (0..free.len()).min_by(|&a, &b| due(free[a]).total_cmp(&due(free[b])));
            let reliever = free.remove(most_due.unwrap_or(0));
            reliever.relief.given += innings[job];
            if job == 0 {
                reliever.closing.given += innings[job];
            }
            bullpen[job] = reliever.pitcher;
        }
        bullpens.push(bullpen);
    }
    bullpens
}

/// Returns everyone who relieved.
fn relievers(roster: &Roster, ratings: &Ratings) -> Vec<Reliever> {
    /// What a pitcher is taken to have faced in relief, if he has no counts.
    const USUAL_BATTERS: f64 = 200.0;
    /// A team whose saves are not known, or few, still needs a closer each day.
    const SAVES_FOR_A_BATTER: f64 = 0.001;
    let mut relievers = Vec::new();
    for (id, pitcher) in roster.pitchers() {
        let stats = &pitcher.stats;
        let all_batters = ratings.pitcher(id).batters_faced.unwrap_or(USUAL_BATTERS);
        let batters = match (stats.likely_starts(), stats.relief_games()) {
            (None, _) if id == roster.starter_id() => 0.0,
            (None | Some(0), _) => all_batters,
            (Some(_), games) => all_batters
                .min(RatedPitcher::BATTERS_IN_A_RELIEF_GAME * f64::from(games.unwrap_or(0))),
        };
        if batters > 0.0 {
            let saves = f64::from(stats.saves.unwrap_or(0)) + SAVES_FOR_A_BATTER * batters;
            relievers.push(Reliever {
                pitcher: id,
                relief: Work {
                    real: batters * share_put_out(stats, all_batters),
                    given: 0.0,
                },
                closing: Work {
                    real: saves,
                    given: 0.0,
                },
            });
        }
    }
    relievers
}

/// Returns the outs that he got for each of his `batters`. The jobs are innings, so it is by these and
/// not by batters that he gets his share: a poor pitcher faces more of them in each.
fn share_put_out(stats: &PitchingStats, batters: f64) -> f64 {
    const USUAL: f64 = 0.7;
    stats
        .outs
        .map_or(USUAL, |outs| f64::from(outs.max(1)) / batters)
}

/// Returns about how many innings each of so many `relievers` pitches in a game, behind a starter who
/// has this `limit`.
fn innings_of_jobs(relievers: usize, limit: u32) -> Vec<f64> {
    const TIED: i32 = 0;
    const BEHIND: i32 = -1;
    let mut innings = vec![0.0; relievers];
    let jobs: Vec<PlayerId> = (0..relievers as u8).map(PlayerId).collect();
    let Some(&first) = jobs.first() else {
        return innings;
    };
    let plan = Bullpen::new(first, 0, &jobs, Innings::FULL);
    for inning in 2..=14 {
        // These are the shares of games in which the team pitches the inning with a close lead or
        // a tie, and with any other score.
        let (close, other) = match inning {
            ..=8 => (0.40, 0.60),
            9 => (0.39, 0.38),
            _ => (0.09 / f64::from(1 << (inning - 10)), 0.0),
        };
        let starter_is_done = chance_of_reaching(limit, inning - 1);
        innings[plan.pitcher(inning, TIED, 0).index()] += close * starter_is_done;
        innings[plan.pitcher(inning, BEHIND, 0).index()] += other * starter_is_done;
    }
    innings
}

/// Returns about how likely a starter is to have faced so many `batters` in so many `innings`.
fn chance_of_reaching(batters: u32, innings: u8) -> f64 {
    const BATTERS_IN_AN_INNING: f64 = 4.27;
    /// Nearly every inning is within so many batters of that.
    const SPREAD: f64 = 2.4;
    let innings = f64::from(innings);
    let beyond = BATTERS_IN_AN_INNING * innings - f64::from(batters);
    (0.5 + 0.5 * beyond / (SPREAD * innings.sqrt())).clamp(0.0, 1.0)
}

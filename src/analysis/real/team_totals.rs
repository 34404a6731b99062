//! What a team's players have done in all the games that were scored for it.

use std::cmp::Reverse;

use crate::game::real::scoresheet::{Scoresheet, SheetTeam};
use crate::game::real::{BatterBox, BoxScore, Decision, PitcherBox, Place};
use crate::game::roster::{BattingStats, PitchingStats, Position};
use crate::game::{Name, Side};

/// One team's scored games, added up. A player is known from game to game by his name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamTotals {
    pub name: Name,
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
    /// Whoever has batted most comes first, and those who were never named come last.
    pub batters: Vec<BatterTotals>,
    /// In the same order, by outs.
    pub pitchers: Vec<PitcherTotals>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatterTotals {
    /// `None` for all the unnamed players together.
    pub name: Option<Name>,
    /// Where he batted and played in his latest game.
    pub place: Place,
    pub position: Option<Position>,
    pub stats: BattingStats,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitcherTotals {
    /// `None` for all the unnamed players together.
    pub name: Option<Name>,
    pub stats: PitchingStats,
}

impl TeamTotals {
    /// Returns the totals of every team on `sheets`, which are oldest first. The team that has the
    /// most games comes first, since that is the scorer's own.
    pub fn of_every_team(sheets: &[Scoresheet]) -> Vec<TeamTotals> {
        let mut teams: Vec<TeamTotals> = Vec::new();
        for sheet in sheets {
            let game = sheet.read().game;
            let box_score = BoxScore::new(game.book(), game.book().steps());
            for side in Side::BOTH {
                let team = &sheet.teams[side];
                let is_it = |totals: &TeamTotals| totals.name.key() == team.name.key();
                let totals = find_or_add(&mut teams, is_it, || TeamTotals::new(team.name.clone()));
                match game.winner() {
                    Some(winner) if winner == side => totals.wins += 1,
                    Some(_) => totals.losses += 1,
                    None => totals.ties += 1,
                }
                for row in &box_score.teams[side].batters {
                    totals.add_batter(team, row);
                }
                for row in &box_score.teams[side].pitchers {
                    totals.add_pitcher(team, row);
                }
            }
        }
        for team in &mut teams {
            team.batters
                .sort_by_key(|it| (it.name.is_none(), Reverse(it.stats.plate_appearances)));
            team.pitchers
                .sort_by_key(|it| (it.name.is_none(), Reverse(it.stats.outs)));
        }
        teams.sort_by_key(|team| Reverse(team.games()));
        teams
    }

    /// Returns the totals of a team that has had no game.
    pub fn new(name: Name) -> TeamTotals {
        TeamTotals {
            name,
            wins: 0,
            losses: 0,
            ties: 0,
            batters: Vec::new(),
            pitchers: Vec::new(),
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.ties
    }

    fn add_batter(&mut self, team: &SheetTeam, row: &BatterBox) {
        let name = team.given_name(row.player);
        let totals = find_or_add(
            &mut self.batters,
            |it| is_same(it.name.as_ref(), name),
            || BatterTotals {
                name: name.cloned(),
                place: row.place,
                position: None,
                stats: BattingStats::default(),
            },
        );
        totals.place = row.place;
        totals.position = row.position.or(totals.position);
        let (stats, line) = (&mut totals.stats, row.line);
        add_all([
            (&mut stats.games, 1),
            (&mut stats.plate_appearances, line.turns),
            (&mut stats.at_bats, line.at_bats),
            (&mut stats.runs, line.runs),
            (&mut stats.hits, line.hits),
            (&mut stats.doubles, line.doubles),
            (&mut stats.triples, line.triples),
            (&mut stats.home_runs, line.home_runs),
            (&mut stats.runs_batted_in, line.runs_batted_in),
            (&mut stats.walks, line.walks),
            (&mut stats.hit_by_pitch, line.hit_by_pitch),
            (&mut stats.strikeouts, line.strikeouts),
            (&mut stats.steals, line.steals),
            (&mut stats.caught_stealing, line.caught_stealing),
            (&mut stats.sacrifice_flies, line.sacrifice_flies),
            (&mut stats.sacrifice_bunts, line.sacrifice_bunts),
        ]);
    }

    fn add_pitcher(&mut self, team: &SheetTeam, row: &PitcherBox) {
        let name = team.given_name(row.player);
        let totals = find_or_add(
            &mut self.pitchers,
            |it| is_same(it.name.as_ref(), name),
            || PitcherTotals {
                name: name.cloned(),
                stats: PitchingStats::default(),
            },
        );
        let (stats, line) = (&mut totals.stats, row.line);
        let has = |decision| u32::from(row.decision == Some(decision));
        add_all([
            (&mut stats.games, 1),
            (
                &mut stats.starts,
                u32::from(row.player == team.starters.pitcher),
            ),
            (&mut stats.wins, has(Decision::Win)),
            (&mut stats.losses, has(Decision::Loss)),
            (&mut stats.saves, has(Decision::Save)),
            (&mut stats.outs, line.outs),
            (&mut stats.batters_faced, line.batters_faced),
            (&mut stats.hits, line.hits),
            (&mut stats.earned_runs, line.earned_runs),
            (&mut stats.home_runs, line.home_runs),
            (&mut stats.walks, line.walks),
            (&mut stats.hit_by_pitch, line.hit_by_pitch),
            (&mut stats.strikeouts, line.strikeouts),
        ]);
    }
}

fn is_same(one: Option<&Name>, other: Option<&Name>) -> bool {
    one.map(Name::key) == other.map(Name::key)
}

fn find_or_add<T>(
    items: &mut Vec<T>,
    is_it: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = items.iter().position(is_it).unwrap_or_else(|| {
        items.push(new());
        items.len() - 1
    });
    &mut items[index]
}

fn add_all<const N: usize>(counts: [(&mut Option<u32>, u32); N]) {
    for (total, count) in counts {
        *total.get_or_insert(0) += count;
    }
}

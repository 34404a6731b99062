//! Beginning a scoresheet, with names that stand in for players who are not known yet.

use jiff::civil::Date;

use crate::game::real::scoresheet::{Scoresheet, SheetPlayer, SheetTeam};
use crate::game::real::{Format, Lineup, LineupRow};
use crate::game::roster::{PlayerId, Roster, RosterPosition};
use crate::game::{Name, Pair, Team};
use crate::words::Words;

/// One of the two teams, before the first pitch.
pub struct NewTeam {
    pub name: Name,
    pub roster: Option<Roster>,
    /// How many are in its batting order.
    pub batters: usize,
}

pub fn today() -> Date {
    jiff::Zoned::now().date()
}

pub fn new_sheet(teams: Pair<NewTeam>, format: Format, date: Date, words: Words) -> Scoresheet {
    Scoresheet {
        date,
        format,
        teams: teams.each_ref().map(|team| sheet_team(team, words)),
        rosters: teams.map(|team| team.roster),
        written: Vec::new(),
    }
}

fn sheet_team(new: &NewTeam, words: Words) -> SheetTeam {
    let mut team = SheetTeam {
        name: new.name.clone(),
        players: Vec::new(),
        starters: Lineup {
            order: Vec::new(),
            pitcher: PlayerId(0),
        },
    };
    match &new.roster {
        Some(roster) => add_roster(&mut team, roster, new.batters),
        None => team.starters.pitcher = team.add(unnamed(words.unnamed_starter())),
    }
    set_order_length(&mut team, new.batters, words);
    team
}

/// Adds everyone on `roster`, and puts up to so many `batters` of them in the order.
fn add_roster(team: &mut SheetTeam, roster: &Roster, batters: usize) {
    for (id, hitter) in roster.hitters() {
        let player = team.add(SheetPlayer::named(hitter.name.clone()));
        // Those from the bench only bat, since the regulars have the positions.
        let position = hitter
            .position
            .and_then(RosterPosition::exact)
            .filter(|_| id.index() < Team::BATTERS);
        if id.index() < batters {
            team.starters.order.push(LineupRow { player, position });
        }
    }
    for (id, pitcher) in roster.pitchers() {
        // A roster lists someone who both bats and pitches twice, and a sheet lists him once.
        let known = team.find(&pitcher.name);
        let player = known.unwrap_or_else(|| team.add(SheetPlayer::named(pitcher.name.clone())));
        if id == roster.starter_id() {
            team.starters.pitcher = player;
        }
    }
}

/// Shortens the starting order to `batters`, or lengthens it with unnamed players.
pub(super) fn set_order_length(team: &mut SheetTeam, batters: usize, words: Words) {
    team.starters.order.truncate(batters);
    while team.starters.order.len() < batters {
        let player = team.add(unnamed(
            &words.unnamed_batter(team.starters.order.len() + 1),
        ));
        team.starters.order.push(LineupRow {
            player,
            position: None,
        });
    }
}

pub(super) fn unnamed(stand_in: &str) -> SheetPlayer {
    SheetPlayer {
        name: Name::salvaged(stand_in),
        is_unnamed: true,
    }
}

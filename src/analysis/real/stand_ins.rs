//! Rosters to work out the odds with, for a game that did not follow the model's lineup cards.

use crate::game::real::{Game, Member};
use crate::game::roster::{BattingStats, Hitter, League, NinthBatter, Pitcher, Roster};
use crate::game::{Average, Name, Side, Team};

/// What a hitter bats when neither he nor his league has any counts.
const USUAL_AVERAGE: u32 = 246;

/// Returns a team of nine average hitters and one average pitcher of `league`.
pub fn average_team(league: Option<&League>) -> Option<Roster> {
    let hitter = Hitter {
        name: Name::salvaged(""),
        average: Average::new(USUAL_AVERAGE).ok()?,
        position: None,
        number: None,
        stats: league.map(|league| league.batting).unwrap_or_default(),
    };
    let pitcher = Pitcher::named(hitter.name.clone());
    Some(team_of(
        std::array::from_fn(|_| hitter.clone()),
        pitcher,
        league,
    ))
}

/// Returns the starters of `side`, as a team whose pitcher goes the whole game. It is `None` unless
/// they are nine, and each has an average.
pub fn starting_team(game: &Game, side: Side, league: Option<&League>) -> Option<Roster> {
    let (squad, starters) = (&game.squads()[side], &game.book().starters()[side]);
    let hitter_of = |member: &Member| {
        Some(Hitter {
            name: member.name.clone(),
            average: member.average?,
            position: None,
            number: None,
            stats: member.batting,
        })
    };
    let order = starters
        .order
        .iter()
        .map(|row| hitter_of(squad.member(row.player)));
    let batters = order.collect::<Option<Vec<Hitter>>>()?.try_into().ok()?;
    let starter = squad.member(starters.pitcher);
    let pitcher = Pitcher {
        stats: starter.pitching,
        ..Pitcher::named(starter.name.clone())
    };
    Some(team_of(batters, pitcher, league))
}

fn team_of(batters: [Hitter; Team::BATTERS], starter: Pitcher, league: Option<&League>) -> Roster {
    // All nine are to bat, whether or not the league had a designated hitter.
    let league = league.map(|league| League {
        ninth_batter: NinthBatter::DesignatedHitter,
        ..league.clone()
    });
    Roster {
        name: starter.name.clone(),
        batters,
        bench: Vec::new(),
        starter,
        other_pitchers: Vec::new(),
        pitchers_batting: BattingStats::default(),
        league,
        colours: None,
    }
}

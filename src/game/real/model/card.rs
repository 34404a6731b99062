//! A lineup card: who plays for a team today, and how good each is.

use super::bullpen::StaffMember;
use super::environment::Environment;
use super::{Bullpen, Line, Stealing, batter_line, pitcher_line};
use crate::game::real::{Lineup, LineupRow, Place};
use crate::game::roster::{Hitter, NinthBatter, PlayerId, Position, Roster, RosterPosition};
use crate::game::{Innings, Team};

/// Nine batters, a starter, and a plan for the bullpen.
#[derive(Clone, Debug)]
pub struct Card {
    pub lineup: Lineup,
    pub bullpen: Bullpen,
    batters: Vec<CardBatter>,
    /// Each pitcher's rates as multiples of his league's.
    pitchers: Vec<(PlayerId, Line)>,
}

/// What the model knows of whoever bats in one place.
#[derive(Clone, Copy, Debug)]
pub struct CardBatter {
    /// His rates as multiples of his league's.
    pub(super) line: Line,
    pub stealing: Stealing,
}

impl CardBatter {
    pub(super) fn new(hitter: &Hitter, league: &Environment) -> CardBatter {
        let counts = batter_line::counts_or_a_season(hitter, league.line);
        CardBatter {
            line: batter_line::rates(hitter, league.line).relative_to(league.line),
            stealing: Stealing::new(&hitter.stats, counts, league.stealing),
        }
    }
}

impl Card {
    /// Returns the card that the team plays a single game with.
    pub(super) fn usual(
        roster: &Roster,
        league: &Environment,
        ninth_batter: NinthBatter,
        innings: Innings,
    ) -> Card {
        let mut regulars: Vec<(PlayerId, &Hitter)> = roster.hitters().take(Team::BATTERS).collect();
        let mut staff: Vec<StaffMember> = roster.pitchers().collect();
        if ninth_batter == NinthBatter::Pitcher {
            regulars.remove(index_of_designated_hitter(roster));
            // Someone who both fields and pitches cannot bat in two places.
            staff.retain(|(_, pitcher)| {
                regulars
                    .iter()
                    .all(|(_, hitter)| hitter.name != pitcher.name)
            });
        }
        let named_starter = (roster.starter_id(), &roster.starter);
        let (&starter, others) = staff.split_first().unwrap_or((&named_starter, &[]));

        let mut order = Vec::new();
        let mut batters = Vec::new();
        for &(player, hitter) in &regulars {
            let position = hitter.position.and_then(RosterPosition::exact);
            order.push(LineupRow { player, position });
            batters.push(CardBatter::new(hitter, league));
        }
        if ninth_batter == NinthBatter::Pitcher {
            order.push(LineupRow {
                player: starter.0,
                position: Some(Position::Pitcher),
            });
            batters.push(pitchers_place(roster, &regulars, league));
        }

        let mut pitchers = Vec::new();
        for (player, pitcher) in roster.pitchers() {
            let rates = pitcher_line::rates(&pitcher.stats, league.line, league.era);
            pitchers.push((player, rates.relative_to(league.line)));
        }
        Card {
            lineup: Lineup {
                order,
                pitcher: starter.0,
            },
            bullpen: Bullpen::new(starter, others, innings, league.line),
            batters,
            pitchers,
        }
    }

    /// Returns who bats in `place`, which is one of the nine.
    pub fn batter(&self, place: Place) -> &CardBatter {
        &self.batters[place.index()]
    }

    /// Returns a pitcher's rates as multiples of his league's. Anyone else is the league's average.
    pub(super) fn pitcher(&self, pitcher: PlayerId) -> Line {
        let found = self.pitchers.iter().find(|(player, _)| *player == pitcher);
        found.map_or(Line::AVERAGE_PLAYER, |&(_, line)| line)
    }
}

/// Returns which of the regulars sits out when the pitcher bats.
fn index_of_designated_hitter(roster: &Roster) -> usize {
    let designated = Some(RosterPosition::At(Position::DesignatedHitter));
    let is_designated = |hitter: &Hitter| hitter.position == designated;
    let index = roster.batters.iter().position(is_designated);
    index.unwrap_or(Team::BATTERS - 1)
}

/// Returns the batting of the ninth place when pitchers bat there. Pinch hitters really took many
/// of its turns, so the bench tops up the pitchers' counts to a ninth of the team's.
fn pitchers_place(
    roster: &Roster,
    regulars: &[(PlayerId, &Hitter)],
    league: &Environment,
) -> CardBatter {
    let pitchers = batter_line::counts(&roster.pitchers_batting, league.line).unwrap_or_default();
    let mut team_turns = pitchers.total();
    let mut bench = Line::default();
    for (player, hitter) in roster.hitters() {
        let counts = batter_line::counts_or_a_season(hitter, league.line);
        team_turns += counts.total();
        if regulars.iter().all(|(regular, _)| *regular != player) {
            bench = bench + counts;
        }
    }
    let missing_turns = (team_turns / Team::BATTERS as f64 - pitchers.total()).max(0.0);
    let counts = pitchers + bench.rates() * missing_turns;
    CardBatter {
        line: counts.rates_in(league.line).relative_to(league.line),
        stealing: Stealing::new(&roster.pitchers_batting, pitchers, league.stealing),
    }
}

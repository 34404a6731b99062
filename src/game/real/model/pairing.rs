//! Two teams set against each other.

use super::environment::Environment;
use super::{Card, CardBatter, Line, MatchUp, Stealing, TurnKind};
use crate::game::real::{Format, Lead, Place, Situation};
use crate::game::roster::{NinthBatter, PlayerId, Roster};
use crate::game::{Half, Pair, Side, Team};

/// What each way of reaching base is multiplied by, for away's batters and for home's.
const HOME_FIELD: Pair<f64> = Pair::new(0.985, 1.015);

/// All the chances of a game between two teams.
#[derive(Clone, Debug)]
pub struct Model {
    format: Format,
    cards: Pair<Card>,
    /// The mean of the two leagues' rates. Teams of different eras meet halfway.
    league: Line,
    error_chance: f64,
}

impl Model {
    /// Returns the model of a game in which each team plays with its usual card.
    pub fn new(rosters: &Pair<Roster>, format: Format) -> Model {
        let leagues = Environment::of_teams(rosters.each_ref());
        let ninth_batter = ninth_batter(rosters);
        let Pair([away, home]) = leagues;
        Model {
            format,
            cards: Pair::by_side(|side| {
                Card::usual(&rosters[side], &leagues[side], ninth_batter, format.innings)
            }),
            league: (away.line + home.line) * 0.5,
            error_chance: (away.error_chance + home.error_chance) * 0.5,
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns the situation before the first pitch.
    pub fn start(&self) -> Situation {
        let batters = self
            .cards
            .each_ref()
            .map(|card| card.lineup.order.len() as u8);
        Situation::new(self.format, batters)
    }

    pub fn card(&self, side: Side) -> &Card {
        &self.cards[side]
    }

    /// Returns who begins `half` on the mound, once the batting team has had so many `turns`.
    pub fn pitcher_for(&self, half: Half, lead: Lead, turns: u32) -> PlayerId {
        let fielding = !half.batting;
        let bullpen = &self.cards[fielding].bullpen;
        bullpen.pitcher(half.inning, lead.of(fielding), turns)
    }

    /// Returns the chances when the `batting` side's `batter` faces the other side's `pitcher`.
    pub fn match_up(&self, batting: Side, batter: Place, pitcher: PlayerId) -> MatchUp {
        let batter = self.cards[batting].batter(batter).line;
        let pitcher = self.cards[!batting].pitcher(pitcher);
        let weight_of = |kind: TurnKind| {
            let weight = batter[kind] * pitcher[kind] * self.league[kind];
            if kind.reaches_base() {
                weight * HOME_FIELD[batting]
            } else {
                weight
            }
        };
        MatchUp::new(Line::from_fn(weight_of), self.error_chance)
    }
}

/// There is a designated hitter, unless both teams come from leagues that had none.
fn ninth_batter(rosters: &Pair<Roster>) -> NinthBatter {
    let pitchers_batted = |roster: &Roster| {
        let league = roster.league.as_ref();
        league.is_some_and(|league| league.ninth_batter == NinthBatter::Pitcher)
    };
    if rosters.iter().all(pitchers_batted) {
        NinthBatter::Pitcher
    } else {
        NinthBatter::DesignatedHitter
    }
}

/// Returns each of a team's nine batters against an average pitcher of its league, on neutral
/// ground, with his habits on the bases.
pub fn against_an_average_pitcher(roster: &Roster) -> [(MatchUp, Stealing); Team::BATTERS] {
    let league = Environment::of_teams(Pair::new(roster, roster))[Side::Away];
    roster.batters.each_ref().map(|hitter| {
        let batter = CardBatter::new(hitter, &league);
        let weights = Line::from_fn(|kind| batter.line[kind] * league.line[kind]);
        (MatchUp::new(weights, league.error_chance), batter.stealing)
    })
}

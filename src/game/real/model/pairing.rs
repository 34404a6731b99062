//! Two teams set against each other.

use std::sync::Arc;

use super::environment::Environment;
use super::{Card, Line, MatchUp, RatedBatter, Ratings, Selection, Stealing, TurnChances};
use crate::game::real::{Format, Lead, Place, Situation};
use crate::game::roster::{PlayerId, Roster};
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
        let rosters = rosters.each_ref();
        let selections = Selection::usual_pair(rosters);
        Model::of_selections(Ratings::of_teams(rosters), &selections, format)
    }

    /// Returns the model of a game between these `selections`, each of which fits its roster.
    pub fn of_selections(
        ratings: Pair<Arc<Ratings>>,
        selections: &Pair<Selection>,
        format: Format,
    ) -> Model {
        let Pair([away, home]) = ratings.each_ref().map(|ratings| ratings.league);
        let card = |side: Side| {
            Card::new(
                Arc::clone(&ratings[side]),
                &selections[side],
                format.innings,
            )
        };
        Model {
            format,
            cards: Pair::by_side(card),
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

    pub(super) fn card_mut(&mut self, side: Side) -> &mut Card {
        &mut self.cards[side]
    }

    /// Returns who begins `half` on the mound, once the batting team has had so many `turns`.
    pub fn pitcher_for(&self, half: Half, lead: Lead, turns: u32) -> PlayerId {
        let fielding = !half.batting;
        let bullpen = &self.cards[fielding].bullpen;
        bullpen.pitcher(half.inning, lead.of(fielding), turns)
    }

    /// Returns who begins the half after `half`, or `None` if the game is over with this `lead`.
    pub fn pitcher_after(&self, half: Half, lead: Lead, turns: u32) -> Option<PlayerId> {
        let goes_on = !self.format.ends_after(half, lead);
        goes_on.then(|| self.pitcher_for(half.next(), lead, turns))
    }

    /// Returns the chances when the `batting` side's `batter` faces the other side's `pitcher`.
    pub fn match_up(&self, batting: Side, batter: Place, pitcher: PlayerId) -> MatchUp {
        MatchUp::new(&self.turn_chances(batting, batter, pitcher))
    }

    /// Returns only how such a turn ends, which is far quicker to work out than its pitches.
    pub fn turn_chances(&self, batting: Side, batter: Place, pitcher: PlayerId) -> TurnChances {
        let batter = self.cards[batting].batter(batter).line;
        let pitcher = self.cards[!batting].pitcher(pitcher);
        let weights = Line::from_fn(|kind| batter[kind] * pitcher[kind] * self.league[kind]);
        let weights = weights.with_reaching_base_times(HOME_FIELD[batting]);
        TurnChances::new(weights, self.error_chance)
    }
}

/// Returns each of a team's nine batters against an average pitcher of its league, on neutral
/// ground, with his habits on the bases.
pub fn against_an_average_pitcher(roster: &Roster) -> [(MatchUp, Stealing); Team::BATTERS] {
    let league = Environment::of_teams(Pair::new(roster, roster))[Side::Away];
    roster.batters.each_ref().map(|hitter| {
        let batter = RatedBatter::new(hitter, &league, league.line);
        let weights = Line::from_fn(|kind| batter.line[kind] * league.line[kind]);
        let chances = TurnChances::new(weights, league.error_chance);
        (MatchUp::new(&chances), batter.stealing)
    })
}

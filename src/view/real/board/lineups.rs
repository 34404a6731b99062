//! Who is in a real game at one moment: in the order, on the mound and on the bases.

use super::players::{BattingSeason, HitterView, PitcherView, PlayerName};
use crate::game::real::{BoxScore, Decision, Entry, Game, LineupRow, Place, Runners};
use crate::game::roster::PlayerId;
use crate::game::{Pair, Side};
use crate::view::real::commentary::ShortNames;
use crate::view::step::Moment;
use crate::view::{Base, BatterStatus};
use crate::words::Words;

/// The players of a real game, as the board shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealTeams {
    pub sides: Pair<RealTeamView>,
    /// `None` once the game is over.
    pub match_up: Option<MatchUp>,
    /// The short name of the runner on each [`Base`].
    runners: [Option<String>; 3],
}

/// One team's players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RealTeamView {
    /// Those who are in the batting order now.
    pub order: Vec<HitterView>,
    /// Those who have pitched so far, as they came in.
    pub pitchers: Vec<PitcherView>,
}

/// The batter and the pitcher whom the lamps belong to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchUp {
    pub batting: Side,
    pub batter: HitterView,
    pub pitcher: PitcherView,
}

impl RealTeams {
    /// Returns the players at `moment`. `on_lamps` is the step that the lamps show, if they show one.
    pub(super) fn new(
        game: &Game,
        box_score: &BoxScore,
        moment: Moment,
        on_lamps: Option<&Entry>,
        runners: Runners,
    ) -> RealTeams {
        let players = Players { game, box_score };
        let now = game.book().situation(moment.steps);
        let lineups = game.book().lineups(moment.steps);
        let (at_the_pitch, lineups_at_the_pitch) = match on_lamps {
            Some(entry) => (entry.before, &*entry.lineups),
            None => (now, lineups),
        };
        let batting = at_the_pitch.half().batting;
        let at_bat = at_the_pitch.due_up(batting);

        let mut sides = Pair::by_side(|side| players.team(side, &lineups[side].order));
        let mut match_up = None;
        if moment.half.is_some() {
            for side in Side::BOTH {
                sides[side].order[now.due_up(side).index()].status = BatterStatus::NextUp;
            }
            sides[batting].order[at_bat.index()].status = BatterStatus::AtBat;
            let row = lineups_at_the_pitch[batting].order[at_bat.index()];
            match_up = Some(MatchUp {
                batting,
                batter: players.hitter(batting, at_bat, row),
                pitcher: players.pitcher(!batting, lineups_at_the_pitch[!batting].pitcher),
            });
        }
        let runners = Base::ALL.map(|base| {
            let place = runners.on(base.into())?;
            Some(sides[batting].order[place.index()].name.short.clone())
        });
        RealTeams {
            sides,
            match_up,
            runners,
        }
    }

    /// Returns the short name of whoever is on `base`.
    pub fn runner_on(&self, base: Base) -> Option<&str> {
        self.runners[base as usize].as_deref()
    }

    /// Returns the win, the loss and the save, such as `W Hoyt`, each with its pitcher's side. There
    /// are none until the game is over.
    pub fn decisions(&self, words: Words) -> Vec<(Side, String)> {
        let mut decisions = Vec::new();
        for decision in [Decision::Win, Decision::Loss, Decision::Save] {
            for side in Side::BOTH {
                let mut pitchers = self.sides[side].pitchers.iter();
                if let Some(pitcher) = pitchers.find(|pitcher| pitcher.decision == Some(decision)) {
                    let mark = words.decision_mark(decision);
                    decisions.push((side, format!("{mark} {}", pitcher.name.short)));
                }
            }
        }
        decisions
    }

    /// Returns the decisions on one line, such as `W Hoyt · L Grove`.
    pub fn line_of_decisions(&self, words: Words) -> String {
        let mut texts = Vec::new();
        for (_, text) in self.decisions(words) {
            texts.push(text);
        }
        texts.join(" · ")
    }
}

impl RealTeamView {
    /// Returns the pitcher who won or lost, or in a tie the last one.
    pub fn pitcher_of_record(&self) -> Option<&PitcherView> {
        let won_or_lost = |pitcher: &&PitcherView| {
            matches!(pitcher.decision, Some(Decision::Win | Decision::Loss))
        };
        let of_record = self.pitchers.iter().find(won_or_lost);
        of_record.or(self.pitchers.last())
    }
}

/// Where a player's name, season and day are looked up.
struct Players<'a> {
    game: &'a Game,
    box_score: &'a BoxScore,
}

impl Players<'_> {
    fn team(&self, side: Side, order: &[LineupRow]) -> RealTeamView {
        let places = (0..).map(Place).zip(order);
        let pitchers = self.box_score.teams[side].pitchers.iter();
        RealTeamView {
            order: places
                .map(|(place, &row)| self.hitter(side, place, row))
                .collect(),
            pitchers: pitchers.map(|row| self.pitcher(side, row.player)).collect(),
        }
    }

    fn hitter(&self, side: Side, place: Place, row: LineupRow) -> HitterView {
        let mut batters = self.box_score.teams[side].batters.iter();
        let in_box_score = batters.find(|batter| batter.player == row.player);
        HitterView {
            number: place.number(),
            position: row.position,
            name: self.name(side, row.player),
            season: BattingSeason::of(self.game.squads()[side].member(row.player)),
            day: in_box_score.map(|batter| batter.line).unwrap_or_default(),
            status: BatterStatus::Waiting,
        }
    }

    fn pitcher(&self, side: Side, player: PlayerId) -> PitcherView {
        let mut pitchers = self.box_score.teams[side].pitchers.iter();
        let in_box_score = pitchers.find(|pitcher| pitcher.player == player);
        PitcherView {
            name: self.name(side, player),
            season: self.game.squads()[side].member(player).pitching,
            day: in_box_score.map(|pitcher| pitcher.line).unwrap_or_default(),
            decision: in_box_score.and_then(|pitcher| pitcher.decision),
        }
    }

    fn name(&self, side: Side, player: PlayerId) -> PlayerName {
        let short_names = ShortNames::new(self.game.squads());
        PlayerName {
            full: self.game.name_of(side, player).clone(),
            short: short_names.of(side, player).to_owned(),
        }
    }
}

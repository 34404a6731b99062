//! Everything that the scoreboard shows at one moment.

use super::real::board::RealTeams;
use super::real::commentary::surname;
use super::step::Moment;
use super::{FieldView, InningScore, LineScore, TeamView, Tone};
use crate::game::real::Origin;
use crate::game::{Half, Name, Pair, Side};
use crate::words::{Words, text};

/// A game as far as it has been seen. It holds nothing that would give away a later pitch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The half inning, such as `Top 3`, or `Final`.
    pub heading: String,
    pub origin: Origin,
    pub line_score: LineScore,
    pub field: FieldView,
    /// What the field says while it has no call to show, such as `Play ball!`.
    pub idle_call: &'static str,
    pub teams: Teams,
    /// `None` until the game is over.
    pub result: Option<GameResult>,
}

/// The players, of whom the real rules know far more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Teams {
    Classic(Box<Pair<TeamView>>),
    Real(Box<RealTeams>),
}

/// A player's name, whole and as short as it can be.
pub type NameForms<'a> = [&'a str; 2];

impl BoardView {
    /// Returns the team at bat. After the game it is the one that batted last.
    pub fn batting(&self) -> Side {
        if let Some(half) = self.line_score.current_half {
            return half.batting;
        }
        match self
            .line_score
            .score_in(Half::bottom(self.line_score.innings()))
        {
            InningScore::Runs(_) => Side::Home,
            InningScore::NotBegun | InningScore::NotNeeded => Side::Away,
        }
    }

    /// Returns the names of the batter and the pitcher, until the game is over.
    pub fn batter_and_pitcher(&self) -> Option<[NameForms<'_>; 2]> {
        match &self.teams {
            Teams::Classic(teams) => {
                let batter = &teams[self.batting()].at_bat()?.name;
                let pitcher = &teams[!self.batting()].pitcher;
                Some([batter, pitcher].map(|name| [name.as_str(), surname(name.as_str())]))
            }
            Teams::Real(teams) => {
                let now = teams.match_up.as_ref()?;
                let names = [&now.batter.name, &now.pitcher.name];
                Some(names.map(|name| [name.full.as_str(), &name.short]))
            }
        }
    }

    /// Returns this board while the next play, whose field is `next`, is under way. It gives away
    /// nothing but where the ball and the runners are going.
    pub fn during_play(mut self, next: FieldView) -> BoardView {
        self.field.call = None;
        self.field.paths = next.paths;
        self.idle_call = "";
        self
    }

    /// Returns the board at `moment`, from the parts that a rule set fills in.
    pub(super) fn new(
        origin: Origin,
        moment: Moment,
        mut line_score: LineScore,
        field: FieldView,
        teams: Teams,
        words: Words,
    ) -> BoardView {
        let mut result = None;
        let heading = if let Some(half) = moment.half {
            line_score.light(half);
            words.half(half)
        } else {
            let rows = line_score.teams.each_ref();
            result = Some(GameResult {
                names: rows.map(|team| team.name.clone()),
                runs: rows.map(|team| team.runs),
            });
            words.final_heading().to_owned()
        };
        let idle_call = if moment.steps == 0 {
            words.play_ball_call()
        } else {
            words.sides_change()
        };
        BoardView {
            heading,
            origin,
            line_score,
            field,
            idle_call,
            teams,
            result,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub names: Pair<Name>,
    pub runs: Pair<u32>,
}

impl GameResult {
    /// Returns the winner's tone, or a neutral one for a tie.
    pub fn tone(&self) -> Tone {
        Side::ahead(self.runs).map_or(Tone::Highlight, Tone::Side)
    }

    /// Returns who won and by what score. The winner's name is cut to `name_width` columns, so that
    /// the score is never the part that is lost.
    pub fn in_words(&self, words: Words, name_width: usize) -> String {
        let Some(winner) = Side::ahead(self.runs) else {
            return words.teams_tie(self.runs[Side::Away]);
        };
        let name = text::cut(self.names[winner].as_str(), name_width);
        words.team_wins(&name, self.runs[winner], self.runs[!winner])
    }
}

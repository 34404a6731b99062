//! Everything that the scoreboard shows at one moment.

use super::{FieldView, LineScore, TeamView, Tone};
use crate::game::{Name, Pair, Seed, Side};
use crate::words::{Words, text};

/// A game as far as it has been seen. It holds nothing that would give away a later pitch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    /// The half inning, such as `Top 3`, or `Final`.
    pub heading: String,
    pub seed: Seed,
    pub line_score: LineScore,
    pub field: FieldView,
    /// What the field says while it has no call to show, such as `Play ball!`.
    pub idle_call: &'static str,
    pub teams: Pair<TeamView>,
    /// `None` until the game is over.
    pub result: Option<GameResult>,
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

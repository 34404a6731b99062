//! What a season's teams are called in its tables.

use crate::season::{Setup, TeamId};
use crate::view::short_team_name;
use crate::view::table::{Cell, Look, Row};
use crate::view::team_name::nickname;

/// The names of a season's teams. When all are of one year, it goes unsaid.
#[derive(Clone, Copy)]
pub struct TeamNames<'a>(pub &'a Setup);

impl TeamNames<'_> {
    pub fn whole(self, team: TeamId) -> String {
        let name = &self.0.roster(team).name;
        self.without_year(team).unwrap_or(name.as_str()).to_owned()
    }

    pub fn short(self, team: TeamId) -> String {
        match self.without_year(team) {
            Some(club) => nickname(club).to_owned(),
            None => short_team_name(&self.0.roster(team).name),
        }
    }

    /// Returns a row that has the team's name at both of its lengths.
    pub fn row(self, team: TeamId, look: Look, cells: Vec<Cell>) -> Row {
        Row::new(look.cell(self.whole(team)), cells).or_short(self.short(team))
    }

    fn without_year(&self, team: TeamId) -> Option<&str> {
        let name = self.0.roster(team).name.as_str();
        name.strip_prefix(&format!("{} ", self.0.year?))
    }
}

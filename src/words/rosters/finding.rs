//! What is said when a name does not give exactly one team.

use crate::game::Name;
use crate::words::{Words, text};

sentences! {
    no_built_in_team(asked: &str) => "No built-in team fits \"{asked}\".", "\"{asked}\"에 맞는 내장 팀이 없습니다.";
    nearest_teams_are(names: &str) => "Nearest: {names}.", "비슷한 팀: {names}.";
    fits_several_teams(asked: &str, teams: usize) =>
        "\"{asked}\" fits {teams} built-in teams. Name one of them:", "\"{asked}\"에 맞는 내장 팀이 {teams}개입니다. 하나만 지정하세요:";
    more_in_the_almanac(more: usize, command: &str) =>
        "There are {more} more. This lists them all: {command}", "{more}개가 더 있습니다. 모두 보려면: {command}";
}

impl Words {
    /// Returns the line that suggests these teams, unless there are none.
    pub fn suggested_teams(self, nearest: &[Name]) -> Option<String> {
        if nearest.is_empty() {
            return None;
        }
        Some(self.nearest_teams_are(&self.some_of(nearest)))
    }

    /// Returns the lines that list the built-in teams that `asked` fits.
    pub fn several_teams(self, asked: &str, teams: &[Name]) -> Vec<String> {
        const MOST_LISTED: usize = 20;

        let mut lines = vec![self.fits_several_teams(asked, teams.len())];
        for name in teams.iter().take(MOST_LISTED) {
            lines.push(format!("  {name}"));
        }
        if teams.len() > MOST_LISTED {
            let command = format!("dugout almanac {}", text::shell_word(asked));
            lines.push(self.more_in_the_almanac(teams.len() - MOST_LISTED, &command));
        }
        lines
    }
}

//! Runs by inning, and each team's totals.

use super::{short_team_name, team_name_forms};
use crate::game::{Cell, Half, Name, Pair, Side};
use crate::words::text;

/// What a team did in one inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InningScore {
    NotBegun,
    Runs(u32),
    /// The home team led, and did not need its last turn. A board shows `X`.
    NotNeeded,
}

/// One team's row of the line score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamScore {
    pub name: Name,
    pub runs: u32,
    pub hits: u32,
    /// `None` under rules that have no errors, which leaves the column out.
    pub errors: Option<u32>,
    /// The walks and hit batters that the team drew, which a Korean park shows as B. `None` leaves
    /// the column out.
    pub walks: Option<u32>,
    innings: Vec<InningScore>,
}

impl TeamScore {
    /// Returns what the team is called where its name does not fit. The classic rules, which have
    /// no errors, never shorten a name.
    pub fn short_name(&self) -> String {
        match self.errors {
            Some(_) => short_team_name(&self.name),
            None => self.name.to_string(),
        }
    }
}

/// Both rows of the line score. They always have the same number of innings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineScore {
    pub teams: Pair<TeamScore>,
    /// The half that is being played. `None` once the game is over.
    pub current_half: Option<Half>,
}

impl LineScore {
    /// Returns the line score of a game of `innings` that has not begun.
    pub fn new(names: Pair<Name>, innings: u8) -> LineScore {
        let teams = names.map(|name| TeamScore {
            name,
            runs: 0,
            hits: 0,
            errors: None,
            walks: None,
            innings: vec![InningScore::NotBegun; innings.into()],
        });
        LineScore {
            teams,
            current_half: None,
        }
    }

    /// Returns a line score with these innings, whose totals are still to be filled in.
    pub(super) fn of_cells(names: Pair<Name>, cells: Pair<&[Cell]>) -> LineScore {
        let mut score = LineScore::new(names, cells[Side::Away].len() as u8);
        for batting in Side::BOTH {
            for (inning, cell) in (1..=u8::MAX).zip(cells[batting]) {
                let inning_score = match *cell {
                    Cell::Empty => InningScore::NotBegun,
                    Cell::Runs(runs) => InningScore::Runs(runs),
                    Cell::NotNeeded => InningScore::NotNeeded,
                };
                score.set_score_in(Half { inning, batting }, inning_score);
            }
        }
        score
    }

    /// Makes `half` the one that is being played, and gives it a column if it has none yet.
    pub(super) fn light(&mut self, half: Half) {
        self.set_score_in(half, self.score_in(half));
        self.current_half = Some(half);
    }

    /// Returns how many innings there are to show.
    pub fn innings(&self) -> u8 {
        self.teams[Side::Away].innings.len() as u8
    }

    /// Returns the headings and each team's row: its name, each inning, and its totals.
    pub fn to_rows(&self) -> Vec<Vec<String>> {
        let mut headings = vec![String::new()];
        headings.extend((1..=self.innings()).map(|inning| inning.to_string()));
        headings.extend(["R", "H"].map(String::from));
        let away = &self.teams[Side::Away];
        headings.extend(away.errors.map(|_| "E".to_owned()));
        headings.extend(away.walks.map(|_| "B".to_owned()));

        let mut rows = vec![headings];
        for team in self.teams.iter() {
            let mut row = vec![team.name.to_string()];
            row.extend(team.innings.iter().map(|score| match score {
                InningScore::NotBegun => String::new(),
                InningScore::Runs(runs) => runs.to_string(),
                InningScore::NotNeeded => "X".into(),
            }));
            let totals = [Some(team.runs), Some(team.hits), team.errors, team.walks];
            row.extend(totals.into_iter().flatten().map(|total| total.to_string()));
            rows.push(row);
        }
        rows
    }

    /// Returns the same as lines of text.
    pub fn to_lines(&self) -> Vec<String> {
        const INNING_WIDTH: usize = 2;
        let innings = usize::from(self.innings());
        let mut rows = self.to_rows();
        for row in &mut rows {
            for figure in &mut row[1..=innings] {
                *figure = text::right(&figure, INNING_WIDTH);
            }
            row.insert(innings + 1, "|".into());
        }
        text::table(&rows, 1)
    }

    /// Returns what happened in `half`.
    pub fn score_in(&self, half: Half) -> InningScore {
        let innings = &self.teams[half.batting].innings;
        let index = usize::from(half.inning) - 1;
        innings.get(index).copied().unwrap_or(InningScore::NotBegun)
    }

    /// Sets what happened in `half`. An extra inning makes both rows longer.
    pub fn set_score_in(&mut self, half: Half, score: InningScore) {
        let inning = usize::from(half.inning);
        if half.inning > self.innings() {
            for side in Side::BOTH {
                self.teams[side]
                    .innings
                    .resize(inning, InningScore::NotBegun);
            }
        }
        self.teams[half.batting].innings[inning - 1] = score;
    }

    pub fn has_walks(&self) -> bool {
        self.teams.iter().any(|team| team.walks.is_some())
    }

    /// Returns what the teams can be called, the longest first.
    pub fn name_forms(&self) -> Vec<Pair<String>> {
        team_name_forms(self.teams.each_ref().map(|team| &team.name))
    }

    /// Returns both teams' names. If either does not fit in `columns`, both are in their short form.
    pub fn names_within(&self, columns: usize) -> Pair<String> {
        let fits = |team: &TeamScore| text::width(team.name.as_str()) <= columns;
        if self.teams.iter().all(fits) {
            self.teams.each_ref().map(|team| team.name.to_string())
        } else {
            self.teams.each_ref().map(TeamScore::short_name)
        }
    }

    /// Returns whether the rules of this game count errors.
    pub fn has_errors(&self) -> bool {
        self.teams.iter().any(|team| team.errors.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extra_inning_makes_both_rows_longer() {
        let names = Pair::new("Ants", "Bees").map(|name| Name::new(name).unwrap());
        let mut score = LineScore::new(names, 9);
        let top_of_the_tenth = Half {
            inning: 10,
            batting: Side::Away,
        };
        score.set_score_in(top_of_the_tenth, InningScore::Runs(2));
        assert_eq!(score.innings(), 10);
        assert_eq!(score.score_in(top_of_the_tenth), InningScore::Runs(2));
        assert_eq!(score.teams[Side::Home].innings, [InningScore::NotBegun; 10]);
    }
}

//! Following the column of teams, years or leagues down a table, to tell which rows are wanted.

use std::collections::{BTreeMap, HashMap};

use super::columns::{Columns, TeamForm};
use super::joined_cells::TeamCode;
use super::split::RawRow;
use super::{Grouping, cells, names, numbers};

/// How many different values are remembered, which bounds the memory that a column takes.
const MOST_VALUES: usize = 3_000;

/// The column of teams, years or leagues, and the values met in it so far.
///
/// If the table has no such column, every row is wanted.
pub struct GroupingColumn {
    pub grouping: Grouping,
    /// The value that the filter asks for, as the person typed it.
    pub asked: Option<String>,
    /// Whether each spelling that was met is the asked value. It spares folding each row's cell.
    is_asked: HashMap<String, bool>,
    /// The same for the other columns that tell a team, such as its id.
    is_other_name_of_asked: HashMap<String, bool>,
    /// The values in the rows that the other columns let through, by their keys.
    offered: BTreeMap<String, String>,
    /// The value of the first row that the filter asked for, as the table spells it.
    pub found: Option<String>,
    current: String,
    current_is_wanted: bool,
    current_is_offered: bool,
}

impl GroupingColumn {
    pub fn new(grouping: Grouping, asked: Option<&str>) -> GroupingColumn {
        GroupingColumn {
            grouping,
            asked: asked.map(str::to_owned),
            is_asked: HashMap::new(),
            is_other_name_of_asked: HashMap::new(),
            offered: BTreeMap::new(),
            found: None,
            current: String::new(),
            current_is_wanted: asked.is_none(),
            current_is_offered: false,
        }
    }

    /// Returns where a table has this grouping.
    pub fn column_in(grouping: Grouping, columns: &Columns) -> Option<usize> {
        let team = columns.teams.first().copied();
        match grouping {
            Grouping::Team => team,
            Grouping::Year => columns
                .year
                .or(team.filter(|_| columns.team_form == TeamForm::Code)),
            Grouping::League => columns.league,
        }
    }

    /// Moves down to `row`. This allocates only for a value that was not met before.
    pub fn advance_to(&mut self, row: &RawRow, columns: &Columns) {
        let Some(column) = GroupingColumn::column_in(self.grouping, columns) else {
            return;
        };
        let value = self.value_in(row, column, columns);
        let repeats_the_one_above = value.is_empty() && columns.merged.contains(&column);
        if value == self.current || repeats_the_one_above {
            return;
        }
        value.clone_into(&mut self.current);
        self.current_is_offered = false;

        let (grouping, asked) = (self.grouping, self.asked.as_deref());
        let test = |value: &str| asked.is_none_or(|asked| is_same(grouping, value, asked));
        self.current_is_wanted = remembered(&mut self.is_asked, value, test);
        if grouping == Grouping::Team && !self.current_is_wanted {
            let mut other_names = columns.teams[1..].iter().map(|&other| row.cell(other));
            self.current_is_wanted = other_names
                .any(|name| remembered(&mut self.is_other_name_of_asked, name.trim(), test));
        }
        if self.current_is_wanted && asked.is_some() && self.found.is_none() {
            self.found = Some(self.spelled(value));
        }
    }

    fn value_in<'a>(&self, row: &'a RawRow, column: usize, columns: &Columns) -> &'a str {
        let cell = cells::start_of(names::team_or_year(row.cell(column)));
        let is_code = columns.team_form == TeamForm::Code && columns.teams.contains(&column);
        match is_code.then(|| TeamCode::parse(cell)).flatten() {
            Some(code) if self.grouping == Grouping::Year => code.year,
            Some(code) => code.team,
            None => cell,
        }
    }

    /// Returns the team, year or league of the current row. It is empty if the row has none.
    pub fn current(&self) -> &str {
        &self.current
    }

    /// Returns whether the filter lets the current row through.
    pub fn current_is_wanted(&self) -> bool {
        self.current_is_wanted
    }

    /// Adds the current value to those that a person may choose from.
    pub fn offer_current(&mut self) {
        if self.current_is_offered || self.current.is_empty() || self.offered.len() >= MOST_VALUES {
            return;
        }
        self.current_is_offered = true;
        let value = self.spelled(&self.current);
        self.offered.entry(cells::key(&value)).or_insert(value);
    }

    /// Returns the values to choose from, in alphabetical order.
    pub fn offered(&self) -> Vec<String> {
        self.offered.values().cloned().collect()
    }

    /// Returns every value in the column, in alphabetical order.
    pub fn all_values(&self) -> Vec<String> {
        let mut spellings: Vec<&String> = self.is_asked.keys().collect();
        spellings.sort();
        let mut values = BTreeMap::new();
        for spelling in spellings
            .into_iter()
            .filter(|spelling| !spelling.is_empty())
        {
            let value = self.spelled(spelling);
            values.entry(cells::key(&value)).or_insert(value);
        }
        values.into_values().collect()
    }

    /// Returns whether several values have been met, and the filter asks for none.
    pub fn is_undecided(&self) -> bool {
        self.asked.is_none() && self.offered.len() > 1
    }

    /// Returns the value that all the wanted rows share, as the table spells it, if they share one.
    pub fn shared_value(&self) -> Option<String> {
        match &self.asked {
            Some(_) => self.found.clone(),
            None if self.is_undecided() => None,
            None => self.offered.values().next().cloned(),
        }
    }

    fn spelled(&self, value: &str) -> String {
        match self.grouping {
            Grouping::Year => whole_year(value),
            Grouping::Team | Grouping::League => value.to_owned(),
        }
    }
}

/// Returns what `test` says of `value`, from `answers` if it was asked before.
fn remembered(
    answers: &mut HashMap<String, bool>,
    value: &str,
    test: impl Fn(&str) -> bool,
) -> bool {
    if let Some(&answer) = answers.get(value) {
        return answer;
    }
    let answer = test(value);
    if answers.len() < MOST_VALUES {
        answers.insert(value.to_owned(), answer);
    }
    answer
}

/// Returns whether a table's `value` is the one that a person `asked` for.
fn is_same(grouping: Grouping, value: &str, asked: &str) -> bool {
    let is_asked = |text: &str| cells::is_same_name(text, asked);
    match grouping {
        _ if value.is_empty() => false,
        Grouping::Team => is_asked(value),
        Grouping::Year => is_asked(value) || is_asked(&whole_year(value)),
        // Baseball-Reference writes the American League as `MLB-AL`.
        Grouping::League => is_asked(value) || value.rsplit('-').next().is_some_and(is_asked),
    }
}

/// Returns `2031` for `2031.0`, and for the `31` of a team's code.
fn whole_year(value: &str) -> String {
    /// The codes are of the Korean league, which began in 1982.
    const FIRST_CODED_YEAR: u32 = 82;
    match numbers::count(value) {
        Some(year) if value.len() == 2 && year >= FIRST_CODED_YEAR => format!("19{value}"),
        Some(_) if value.len() == 2 => format!("20{value}"),
        Some(year) => year.to_string(),
        None => value.to_owned(),
    }
}

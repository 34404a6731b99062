//! Which column is which, by its heading.

use super::cells::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Column {
    Name,
    /// A heading such as "Batter", which names the player unless a plainer column does.
    Role,
    First,
    Last,
    Id,
    Average,
    Hits,
    AtBats,
    Appearances,
    Position,
    Order,
    Pitcher,
    Team,
    Year,
}

/// Whole headings only: `득점권타율` and `AVG+` are other statistics.
fn column(folded_heading: &str) -> Option<Column> {
    Some(match folded_heading {
        "name" | "names" | "playername" | "battername" | "fullname" | "lastnamefirstname"
        | "이름" | "선수명" | "선수이름" | "성명" | "타자명" | "타자이름" => {
            Column::Name
        }
        "player" | "players" | "batter" | "batters" | "hitter" | "선수" | "타자" => {
            Column::Role
        }
        "namefirst" | "firstname" | "first" | "givenname" => Column::First,
        "namelast" | "lastname" | "last" | "surname" | "familyname" => Column::Last,
        "playerid" => Column::Id,
        "avg" | "ba" | "ave" | "average" | "battingaverage" | "battingavg" | "batavg" | "타율"
        | "시즌타율" => Column::Average,
        "h" | "hit" | "hits" | "안타" | "안타수" => Column::Hits,
        "ab" | "atbat" | "atbats" | "타수" => Column::AtBats,
        "pa" | "plateappearances" | "타석" | "타석수" => Column::Appearances,
        "pos" | "position" | "role" | "포지션" | "수비" | "수비위치" | "위치" | "구분" => {
            Column::Position
        }
        "order" | "battingorder" | "lineup" | "타순" => Column::Order,
        "pitcher" | "투수" => Column::Pitcher,
        "team" | "tm" | "teamid" | "teamname" | "club" | "팀" | "팀명" | "팀이름" | "구단"
        | "소속" | "소속팀" => Column::Team,
        "year" | "yearid" | "season" | "연도" | "년도" | "시즌" => Column::Year,
        _ => return None,
    })
}

/// Also reads a heading given twice over, as in `타율(AVG)`, or with a unit, as in `AVG (%)`.
fn column_of(heading: &str) -> Option<Column> {
    column(&folded(heading)).or_else(|| {
        let parts = heading.split(['(', ')', '/', '[', ']']).map(folded);
        let mut columns = parts
            .filter(|part| !part.is_empty() && part != "%")
            .map(|part| column(&part));
        let first = columns.next()??;
        columns.all(|other| other == Some(first)).then_some(first)
    })
}

pub fn is_name_heading(cell: &str) -> bool {
    !cell.starts_with('\'')
        && matches!(
            column_of(cell),
            Some(Column::Name | Column::Role | Column::Id)
        )
}

pub fn is_team_heading(cell: &str) -> bool {
    column_of(cell) == Some(Column::Team)
}

/// Where each fact stands in a row.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// One column, or the given name and the family name.
    pub name: Vec<usize>,
    /// Further columns headed as names, which must agree with the first.
    pub other_names: Vec<usize>,
    pub order: Option<usize>,
    pub id: Option<usize>,
    /// Several are fine as long as they agree.
    pub averages: Vec<usize>,
    pub hits: Option<usize>,
    pub at_bats: Option<usize>,
    pub appearances: Option<usize>,
    /// Baseball-Reference has two.
    pub positions: Vec<usize>,
    pub pitcher: Option<usize>,
    pub team: Option<usize>,
    pub year: Option<usize>,
}

impl Columns {
    pub fn from_headings(headings: &[String]) -> Columns {
        let kinds: Vec<_> = headings.iter().map(|heading| column_of(heading)).collect();
        let find = |wanted| kinds.iter().position(|&kind| kind == Some(wanted));
        let all = |wanted| {
            (0..kinds.len())
                .filter(|&index| kinds[index] == Some(wanted))
                .collect::<Vec<_>>()
        };
        let same_heading = |&index: &usize| folded(&headings[index]);
        let name: Vec<usize> = match (
            find(Column::Name),
            find(Column::First).zip(find(Column::Last)),
        ) {
            (None, Some((first, last))) => vec![first, last],
            (whole, _) => whole.or(find(Column::Role)).into_iter().collect(),
        };
        let repeats_name = |index: &usize| {
            !name.contains(index) && name.first().map(same_heading) == Some(same_heading(index))
        };
        Columns {
            other_names: (0..kinds.len()).filter(repeats_name).collect(),
            order: find(Column::Order),
            name,
            id: find(Column::Id),
            averages: all(Column::Average),
            hits: find(Column::Hits),
            at_bats: find(Column::AtBats),
            appearances: find(Column::Appearances),
            positions: all(Column::Position),
            pitcher: find(Column::Pitcher),
            team: find(Column::Team),
            year: find(Column::Year),
        }
    }

    pub fn tells_who(&self) -> bool {
        !self.name.is_empty() || self.id.is_some()
    }

    pub fn tells_average(&self) -> bool {
        !self.averages.is_empty() || (self.hits.is_some() && self.at_bats.is_some())
    }
}

//! What a column holds, judged by its heading.

use super::cells::{self, TEXT_GUARD};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Name,
    /// A heading such as "Batter", which names the player unless a plainer column does.
    Player,
    GivenName,
    FamilyName,
    PlayerId,
    Average,
    Hits,
    AtBats,
    PlateAppearances,
    Position,
    BattingOrder,
    /// The name of the team's pitcher, beside the batters.
    Pitcher,
    Team,
    Year,
}

impl ColumnKind {
    /// Returns the kind of column that has this heading, if it is one that the importer reads.
    pub fn of_heading(heading: &str) -> Option<ColumnKind> {
        if let Some(kind) = ColumnKind::of_folded_heading(&cells::folded(heading)) {
            return Some(kind);
        }
        ColumnKind::of_heading_in_parts(heading)
    }

    /// Reads a heading that is given twice over, as in `타율(AVG)`, or has a unit, as in `AVG (%)`.
    /// Every part must mean the same, since `H/AB` is neither hits nor at-bats.
    fn of_heading_in_parts(heading: &str) -> Option<ColumnKind> {
        let mut agreed_kind = None;
        for part in heading.split(['(', ')', '/', '[', ']']) {
            let part = cells::folded(part);
            if part.is_empty() || part == "%" {
                continue;
            }
            let kind = ColumnKind::of_folded_heading(&part)?;
            if agreed_kind.is_some_and(|earlier| earlier != kind) {
                return None;
            }
            agreed_kind = Some(kind);
        }
        agreed_kind
    }

    /// Looks a heading up whole, since `득점권타율` and `AVG+` are other statistics.
    fn of_folded_heading(heading: &str) -> Option<ColumnKind> {
        let kind = match heading {
            "name" | "names" | "playername" | "battername" | "fullname" => Self::Name,
            "lastnamefirstname" => Self::Name,
            "player" | "players" | "batter" | "batters" | "hitter" => Self::Player,
            "namefirst" | "firstname" | "first" | "givenname" => Self::GivenName,
            "namelast" | "lastname" | "last" | "surname" | "familyname" => Self::FamilyName,
            "playerid" => Self::PlayerId,
            "avg" | "ba" | "ave" | "average" => Self::Average,
            "battingaverage" | "battingavg" | "batavg" => Self::Average,
            "h" | "hit" | "hits" => Self::Hits,
            "ab" | "atbat" | "atbats" => Self::AtBats,
            "pa" | "plateappearances" => Self::PlateAppearances,
            "pos" | "position" | "role" => Self::Position,
            "order" | "battingorder" | "lineup" => Self::BattingOrder,
            "pitcher" => Self::Pitcher,
            "team" | "tm" | "teamid" | "teamname" | "club" => Self::Team,
            "year" | "yearid" | "season" => Self::Year,

            "이름" | "선수명" | "선수이름" | "성명" => Self::Name,
            "타자명" | "타자이름" => Self::Name,
            "선수" | "타자" => Self::Player,
            "타율" | "시즌타율" => Self::Average,
            "안타" | "안타수" => Self::Hits,
            "타수" => Self::AtBats,
            "타석" | "타석수" => Self::PlateAppearances,
            "포지션" | "수비" | "수비위치" | "위치" | "구분" => Self::Position,
            "타순" => Self::BattingOrder,
            "투수" => Self::Pitcher,
            "팀" | "팀명" | "팀이름" | "구단" | "소속" | "소속팀" => Self::Team,
            "연도" | "년도" | "시즌" => Self::Year,

            _ => return None,
        };
        Some(kind)
    }
}

/// Returns whether a cell could head the column that tells who each player is.
pub fn is_player_heading(cell: &str) -> bool {
    if cell.starts_with(TEXT_GUARD) {
        return false;
    }
    matches!(
        ColumnKind::of_heading(cell),
        Some(ColumnKind::Name | ColumnKind::Player | ColumnKind::PlayerId)
    )
}

/// Returns whether a cell could head the column of teams.
pub fn is_team_heading(cell: &str) -> bool {
    ColumnKind::of_heading(cell) == Some(ColumnKind::Team)
}

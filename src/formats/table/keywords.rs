//! The words that mark a row as totals, or a player as playing some position.
//!
//! The lists hold each word as `cells::folded` spells it, with spaces between.

use super::cells::{self, TEXT_GUARD};

const TOTALS: &str = "total sum subtotal grandtotal teamtotal opponents glossary
    계 총계 소계 전체 통산 計 合計 総計 總計 合计 通算 チーム計 チーム合計";
const TOTALS_ENDINGS: [&str; 5] = ["totals", "합계", "소계", "요약", "集計"];
const AVERAGE_ENDINGS: [&str; 5] = ["average", "averages", "avg", "평균", "平均"];
/// What may stand before "average" in a row that is no player's. Anything else may be a nickname.
const TEAM_WORDS: &str = "team club overall season 팀 전체 チーム 全体 全隊 全队";
const LEAGUE_WORDS: &str = "league lg mlb al nl kbo npb cpbl ncaa conference 리그 リーグ 聯盟 联盟";
/// Baseball-Reference goes on with "per 600 PA".
const LEAGUE_AVERAGE_STARTS: [&str; 4] = ["lgavg", "leagueaverage", "leagueavg", "리그평균"];

const PITCHERS: &str = "p sp rp cl rhp lhp pitcher startingpitcher";
const PITCHER_ENDINGS: [&str; 2] = ["투수", "投手"];

const OTHER_POSITIONS: &str = "c 1b 2b 3b ss lf cf rf of if dh batter 포수";
const OTHER_POSITION_ENDINGS: [&str; 6] = ["야수", "루수", "익수", "견수", "격수", "타자"];

/// What stands for the team in the row that sums up a traded player's season.
const SEVERAL_TEAMS: &str = "tot 2tm 3tm 4tm 5tm 2tms 3tms 4tms 5tms 2teams 3teams";

/// Returns whether a cell labels a row of totals, averages or ranks, and not a player.
pub fn is_total(cell: &str) -> bool {
    let text = cell.trim_start();
    if text.starts_with(TEXT_GUARD) {
        return false;
    }
    let word = cells::folded(cell);
    // Baseball-Reference ends a team's table with a row such as "Rank in 15 AL teams".
    text.starts_with("Rank in ")
        || is_listed(&word, TOTALS, &TOTALS_ENDINGS)
        || names_a_league_average(&word)
        || average_of(&word)
            .is_some_and(|whose| whose.is_empty() || is_listed(whose, TEAM_WORDS, &[]))
}

/// Returns whether a cell labels the row of the league's average player.
pub fn is_league_average(cell: &str) -> bool {
    names_a_league_average(&cells::folded(cell))
}

fn names_a_league_average(word: &str) -> bool {
    let mut starts = LEAGUE_AVERAGE_STARTS.iter();
    starts.any(|start| word.starts_with(start))
        || average_of(word).is_some_and(|whose| is_listed(whose, LEAGUE_WORDS, &[]))
}

/// Returns what stands before "average" in a folded cell that ends with it.
fn average_of(word: &str) -> Option<&str> {
    let mut endings = AVERAGE_ENDINGS.iter();
    endings.find_map(|ending| word.strip_suffix(ending))
}

/// Returns whether a cell gives a student's year at school.
pub fn is_class(cell: &str) -> bool {
    const CLASSES: &str = "fr so jr sr gr rfr rso rjr rsr freshman sophomore junior senior";
    is_listed(&cells::folded(cell), CLASSES, &[])
}

/// Returns whether a cell gives a pitcher's position.
pub fn is_pitcher(cell: &str) -> bool {
    is_listed(&cells::folded(cell), PITCHERS, &PITCHER_ENDINGS)
}

/// Returns whether a cell gives any position.
pub fn is_position(cell: &str) -> bool {
    is_pitcher(cell)
        || is_listed(
            &cells::folded(cell),
            OTHER_POSITIONS,
            &OTHER_POSITION_ENDINGS,
        )
}

/// Returns whether a cell in the column of teams names one team.
pub fn is_one_team(cell: &str) -> bool {
    let word = cells::folded(cell);
    !word.is_empty() && !is_listed(&word, SEVERAL_TEAMS, &[])
}

/// Returns whether a folded cell is one of `words` or ends in one of `endings`.
fn is_listed(word: &str, words: &str, endings: &[&str]) -> bool {
    let is_whole_word = || words.split_ascii_whitespace().any(|listed| listed == word);
    // The search is quicker than the splitting, and rules out nearly every name.
    (words.contains(word) && is_whole_word()) || endings.iter().any(|ending| word.ends_with(ending))
}

//! The words that mark a row as totals, or a player as playing some position.
//!
//! The lists hold each word as `cells::folded` spells it.

use super::cells::{self, TEXT_GUARD};

const TOTALS: [&str; 16] = [
    "total",
    "sum",
    "subtotal",
    "grandtotal",
    "teamtotal",
    "average",
    "teamaverage",
    "leagueaverage",
    "lgavg",
    "계",
    "총계",
    "소계",
    "평균",
    "팀평균",
    "전체",
    "통산",
];
const TOTALS_ENDINGS: [&str; 2] = ["totals", "합계"];

const PITCHERS: [&str; 8] = [
    "p",
    "sp",
    "rp",
    "cl",
    "rhp",
    "lhp",
    "pitcher",
    "startingpitcher",
];
const PITCHER_ENDINGS: [&str; 1] = ["투수"];

const OTHER_POSITIONS: [&str; 13] = [
    "c", "1b", "2b", "3b", "ss", "lf", "cf", "rf", "of", "if", "dh", "batter", "포수",
];
const OTHER_POSITION_ENDINGS: [&str; 6] = ["야수", "루수", "익수", "견수", "격수", "타자"];

/// Returns whether a cell labels a row of totals, averages or ranks, and not a player.
pub fn is_total(cell: &str) -> bool {
    let text = cell.trim_start();
    if text.starts_with(TEXT_GUARD) {
        return false;
    }
    // Baseball-Reference ends a team's table with a row such as "Rank in 15 AL teams".
    text.starts_with("Rank in ") || is_listed(cell, &TOTALS, &TOTALS_ENDINGS)
}

/// Returns whether a cell gives a pitcher's position.
pub fn is_pitcher(cell: &str) -> bool {
    is_listed(cell, &PITCHERS, &PITCHER_ENDINGS)
}

/// Returns whether a cell gives any position.
pub fn is_position(cell: &str) -> bool {
    is_pitcher(cell) || is_listed(cell, &OTHER_POSITIONS, &OTHER_POSITION_ENDINGS)
}

/// Returns whether a cell, once folded, is one of `words` or ends in one of `endings`.
fn is_listed(cell: &str, words: &[&str], endings: &[&str]) -> bool {
    let text = cells::folded(cell);
    words.contains(&text.as_str()) || endings.iter().any(|ending| text.ends_with(ending))
}

//! What a column holds, judged by its heading.
//!
//! The lists hold each heading as `cells::folded` spells it, with spaces between. A heading is looked
//! up whole, since `득점권타율` and `AVG+` are other statistics than the average.

mod batting;
mod labels;
mod pitching;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::TableKind;
use super::cells::{self, TEXT_GUARD};
use super::column_kind::{Figure, Label};

/// No heading that we know has more bytes than this, so a longer cell need not be folded.
const LONGEST_HEADING: usize = 100;

static LABELS: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| index(labels::HEADINGS));
static BATTING: LazyLock<HashMap<&str, Figure>> = LazyLock::new(|| index(batting::HEADINGS));
static PITCHING: LazyLock<HashMap<&str, Figure>> = LazyLock::new(|| index(pitching::HEADINGS));
static ONLY_PITCHERS: LazyLock<HashMap<&str, ()>> =
    LazyLock::new(|| index(&[((), pitching::ONLY_OF_PITCHERS)]));

fn index<T: Copy>(lists: &[(T, &'static str)]) -> HashMap<&'static str, T> {
    let mut meanings = HashMap::new();
    for &(meaning, headings) in lists {
        for heading in headings.split_whitespace() {
            meanings.insert(heading, meaning);
        }
    }
    meanings
}

/// Returns what a heading tells of who a player is, or where he belongs.
pub fn label(heading: &str) -> Option<Label> {
    if matches!(heading.trim(), "#" | "＃") {
        return Some(Label::Number);
    }
    look_up(heading, &LABELS)
}

/// Returns the figure that a heading stands for in a table of this `kind`.
pub fn figure(heading: &str, kind: TableKind) -> Option<Figure> {
    // Baseball Savant begins a batter's headings with `b_`, and a pitcher's with `p_`.
    let (prefix, figures) = match kind {
        TableKind::Batting => ("b_", &BATTING),
        TableKind::Pitching => ("p_", &PITCHING),
    };
    let figure =
        look_up(heading, figures).or_else(|| look_up(without_prefix(heading, prefix)?, figures));

    // An average may be given as a percentage, but `HR (%)` is no count.
    if figure.is_none()
        && let Some(before_unit) = heading.trim().strip_suffix("(%)")
    {
        return look_up(before_unit, figures).filter(|&figure| figure == Figure::Average);
    }
    figure
}

/// Returns whether a heading stands for hit batters only if no other column does. In Japan, `HP`
/// is a reliever's hold points.
pub fn is_weak_for_hit_by_pitch(heading: &str) -> bool {
    cells::folded(heading) == "hp" || may_mean_walks(heading)
}

/// Returns whether a heading is the Korean word that means both hit batters and walks.
pub fn may_mean_walks(heading: &str) -> bool {
    cells::folded(heading) == "사구"
}

/// Returns whether only a table of pitchers has this heading.
pub fn is_only_of_pitchers(heading: &str) -> bool {
    without_prefix(heading, "p_").is_some() || look_up(heading, &ONLY_PITCHERS).is_some()
}

/// Returns whether a cell could head the column that tells who each player is.
pub fn is_player_heading(cell: &str) -> bool {
    !cell.starts_with(TEXT_GUARD)
        && matches!(
            label(cell),
            Some(Label::Name | Label::Player | Label::PlayerId)
        )
}

/// Returns whether a cell could head the column of teams.
pub fn is_team_heading(cell: &str) -> bool {
    matches!(
        label(cell),
        Some(Label::TeamName | Label::Team | Label::TeamCode)
    )
}

fn without_prefix<'a>(heading: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = heading.trim().split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Looks up a heading, which may be given twice over, as in `타율(AVG)`. Then every part must mean
/// the same, since `H/AB` is neither hits nor at-bats.
fn look_up<T: Copy + PartialEq>(heading: &str, meanings: &HashMap<&str, T>) -> Option<T> {
    const BETWEEN_PARTS: [char; 5] = ['(', ')', '/', '[', ']'];
    if heading.trim().len() > LONGEST_HEADING || !cells::has_letter(heading) {
        return None;
    }
    let whole = meanings.get(cells::folded(heading).as_str());
    if whole.is_some() || !heading.contains(BETWEEN_PARTS) {
        return whole.copied();
    }

    let mut agreed = None;
    for part in heading.split(BETWEEN_PARTS) {
        let part = cells::folded(part);
        if part.is_empty() {
            continue;
        }
        let meaning = *meanings.get(part.as_str())?;
        if agreed.is_some_and(|earlier| earlier != meaning) {
            return None;
        }
        agreed = Some(meaning);
    }
    agreed
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks that each heading of the lists can be found, and stands in one list only.
    fn assert_all_are_found<T: Copy + PartialEq + std::fmt::Debug>(lists: &[(T, &'static str)]) {
        let meanings = index(lists);
        for &(meaning, headings) in lists {
            for heading in headings.split_whitespace() {
                assert_eq!(look_up(heading, &meanings), Some(meaning), "{heading}");
            }
        }
    }

    #[test]
    fn every_listed_heading_is_folded_and_has_one_meaning() {
        assert_all_are_found(labels::HEADINGS);
        assert_all_are_found(batting::HEADINGS);
        assert_all_are_found(pitching::HEADINGS);
        assert_all_are_found(&[((), pitching::ONLY_OF_PITCHERS)]);
    }

    #[test]
    fn a_heading_with_more_to_it_is_another_statistic() {
        for heading in ["AVG+", "H/AB", "HR (%)", "득점권타율", "p_hit"] {
            assert_eq!(figure(heading, TableKind::Batting), None, "{heading}");
        }
        for heading in ["AVG (%)", "타율(AVG)", "Batting Avg."] {
            let found = figure(heading, TableKind::Batting);
            assert_eq!(found, Some(Figure::Average), "{heading}");
        }
    }
}

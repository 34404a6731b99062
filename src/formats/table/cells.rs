//! What the text of one cell means.

use unicode_normalization::UnicodeNormalization;

use super::header;
use crate::formats::ImportNote;
use crate::game::{Average, AverageError};

/// An average in any ordinary spelling: those of the form, more decimals, `31.2%`, `3.12E-01`, `3할1푼2리`.
pub fn average(cell: &str, notes: &mut Vec<ImportNote>) -> Result<Average, AverageError> {
    let text = unquoted(cell).trim_start_matches('\'');
    if [
        "", "-", "--", "---", ".---", "–", "—", "n/a", "na", "nan", "null", "#n/a", "#div/0!",
    ]
    .iter()
    .any(|blank| blank.eq_ignore_ascii_case(text))
    {
        return Err(AverageError::Empty);
    }
    let decimal = as_decimal(text).unwrap_or_else(|| text.to_owned());
    decimal.parse().or_else(|error| match error {
        AverageError::TooPrecise => {
            Average::rounded(&decimal).inspect(|_| ImportNote::Rounded.add_to(notes))
        }
        other => Err(other),
    })
}

fn as_decimal(text: &str) -> Option<String> {
    let number = |text: &str| {
        text.trim()
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|n| n.is_finite())
    };
    if let Some(percent) = text.strip_suffix(['%', '％']) {
        Some(format!("{:.9}", number(percent)? / 100.0))
    } else if let [average, _, _] = text.split('/').collect::<Vec<_>>()[..] {
        // A slash line. Its leading point tells it from a date.
        average.contains('.').then(|| average.to_owned())
    } else if text.contains(['e', 'E']) {
        Some(format!("{:.9}", number(text)?))
    } else if text.contains('할') {
        let mut rest = text;
        let digits = ['할', '푼', '리'].map(|unit| {
            let (digit, after) = rest.split_once(unit).unwrap_or(("0", rest));
            rest = after;
            digit.trim()
        });
        (rest.is_empty() && digits.iter().all(|digit| digit.len() == 1))
            .then(|| format!("0.{}", digits.concat()))
    } else {
        None
    }
}

/// A count of hits or at-bats: `540`, `540.0`, `1,204`.
pub fn count(cell: &str) -> Option<u32> {
    let text = unquoted(cell).trim_start_matches('\'');
    let whole = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text);
    let mut groups = whole.split([',', '.', ' ', '\u{a0}', '\u{202f}']);
    let first = groups.next()?.parse::<u32>().ok()?;
    groups.try_fold(first, |sum, group| {
        sum.checked_mul(1000)?
            .checked_add(group.parse().ok().filter(|_| group.len() == 3)?)
    })
}

/// A quote after a space is not a quote to the CSV reader.
pub fn unquoted(cell: &str) -> &str {
    let text = cell.trim();
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map_or(text, str::trim)
}

/// A player's name without Baseball-Reference's marks: `Rowan Pike* (10-day IL)\pikero01`.
pub fn player_name(cell: &str) -> &str {
    if let Some(literal) = guarded(cell.trim()) {
        return literal;
    }
    let mut name = unquoted(cell);
    if let Some((before, id)) = name.rsplit_once('\\')
        && id.ends_with(|last: char| last.is_ascii_digit())
    {
        name = before;
    }
    if let Some((before, remark)) = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once('('))
        && is_roster_status(remark)
    {
        name = before.trim_end();
    }
    name.trim_end_matches(" HOF")
        .trim_end_matches(['*', '#', '?'])
        .trim_start_matches("* ")
        .trim()
}

fn is_roster_status(remark: &str) -> bool {
    let remark = remark.to_lowercase();
    ["-day", "-man", " list"]
        .iter()
        .any(|part| remark.contains(part))
        || ["il", "dl", "dfa"].contains(&&*remark)
}

pub fn group_name(cell: &str) -> &str {
    guarded(cell.trim()).unwrap_or_else(|| unquoted(cell))
}

/// Whether a spreadsheet or our own reader would change this name, unless an apostrophe guards it.
pub fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches('\'');
    bare.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || !bare.contains(char::is_alphabetic)
        || bare.parse::<f64>().is_ok()
        || player_name(bare) != bare
        || is_total(bare)
        || header::is_name_heading(bare)
}

fn guarded(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest))
}

/// Lower case, composed, and without spaces or punctuation: the form in which words are compared.
pub fn folded(cell: &str) -> String {
    cell.nfkc()
        .filter(|&c| c.is_alphanumeric() || "+%/".contains(c))
        .flat_map(char::to_lowercase)
        .collect()
}

pub fn is_total(cell: &str) -> bool {
    const WHOLE: [&str; 16] = [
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
    let text = folded(cell);
    let listed = WHOLE.contains(&&*text) || text.ends_with("totals") || text.ends_with("합계");
    !cell.trim_start().starts_with('\'') && (listed || cell.trim_start().starts_with("Rank in "))
}

pub fn is_pitcher(cell: &str) -> bool {
    let text = folded(cell);
    [
        "p",
        "sp",
        "rp",
        "cl",
        "rhp",
        "lhp",
        "pitcher",
        "startingpitcher",
    ]
    .contains(&&*text)
        || text.ends_with("투수")
}

pub fn is_position(cell: &str) -> bool {
    let text = folded(cell);
    is_pitcher(cell)
        || [
            "c", "1b", "2b", "3b", "ss", "lf", "cf", "rf", "of", "if", "dh", "batter", "포수",
        ]
        .contains(&&*text)
        || ["야수", "루수", "익수", "견수", "격수", "타자"]
            .iter()
            .any(|ending| text.ends_with(ending))
}

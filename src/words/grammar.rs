//! Numbers with their nouns, and ordinals.

use std::fmt::Display;

/// Returns a number with its noun: `1 run`, `2 runs`, `2 pitches`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" {
        ""
    } else if noun.ends_with("ch") || noun.ends_with("ss") {
        "es"
    } else {
        "s"
    };
    format!("{number} {noun}{ending}")
}

/// Returns the same as [`count`], but with `no runs` for none.
pub fn count_or_no(number: u32, noun: &str) -> String {
    match number {
        0 => count("no", noun),
        _ => count(number, noun),
    }
}

/// Returns a figure as Korean baseball says it: `2실점`, or `무실점` for none.
pub fn korean_count(number: u32, noun: &str) -> String {
    match number {
        0 => format!("무{noun}"),
        _ => format!("{number}{noun}"),
    }
}

/// Returns a number as a place in a row: `1st`, `2nd`, `11th`.
pub fn ordinal(number: u8) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_teens_are_the_exception_among_ordinals() {
        let ordinals = [1, 2, 3, 4, 11, 12, 13, 21, 22, 111].map(ordinal);
        assert_eq!(
            ordinals.join(" "),
            "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 111th"
        );
    }
}

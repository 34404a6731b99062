//! English plurals. Korean needs none.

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

//! Every sentence that a person reads, in English and Korean, and the measuring of text in columns.
//!
//! The two languages stand side by side in one table, so a missing translation does not compile.

/// Turns `name(arguments) => "English", "Korean";` rows into methods of [`Words`].
///
/// A row without parentheses is a fixed label. A sentence that needs more than its arguments is
/// written as `("format", values...)`.
macro_rules! sentences {
    ($($name:ident $(($($argument:ident: $kind:ty),+))? => $english:tt, $korean:tt;)*) => {
        impl $crate::words::Words {
            $(sentences!(@method $name $(($($argument: $kind),+))? => $english, $korean);)*
        }
    };
    (@method $name:ident => $english:literal, $korean:literal) => {
        pub fn $name(self) -> &'static str {
            self.pick($english, $korean)
        }
    };
    (@method $name:ident($($argument:ident: $kind:ty),+) => $english:tt, $korean:tt) => {
        pub fn $name(self, $($argument: $kind),+) -> String {
            if self.is_korean() { sentences!(@text $korean) } else { sentences!(@text $english) }
        }
    };
    (@text ($($format:tt)+)) => { format!($($format)+) };
    (@text $format:literal) => { format!($format) };
}

mod battle;
mod board;
mod commands;
mod contests;
mod files;
mod menus;
mod odds;
mod online;
mod rosters;
mod saving;
pub mod text;

use std::fmt::Display;

use crate::store::Language;

/// The language in use. Each sentence is a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    pub fn is_korean(self) -> bool {
        self.0 == Language::Ko
    }

    fn pick<T>(self, english: T, korean: T) -> T {
        if self.is_korean() { korean } else { english }
    }

    /// Each text once, in order, with the times that it came.
    pub fn without_repeats(self, texts: impl Iterator<Item = String>) -> Vec<String> {
        let mut counted: Vec<(String, usize)> = Vec::new();
        for text in texts {
            match counted.iter_mut().find(|(earlier, _)| *earlier == text) {
                Some((_, times)) => *times += 1,
                None => counted.push((text, 1)),
            }
        }
        let with_times = |(text, times): (String, usize)| match text.split_once('\n') {
            _ if times == 1 => text,
            Some((first, rest)) => format!("{first} {}\n{rest}", self.times(times)),
            None => format!("{text} {}", self.times(times)),
        };
        counted.into_iter().map(with_times).collect()
    }

    /// `a, b, c and 4 more`: a message stays readable however many there are.
    fn some_of(self, items: &[impl Display]) -> String {
        const MOST: usize = 40;
        let shown = items
            .iter()
            .take(MOST)
            .map(|item| text::cut(&item.to_string(), 80))
            .collect::<Vec<_>>()
            .join(", ");
        match items.len().saturating_sub(MOST) {
            0 => shown,
            more => format!("{shown} {}", self.and_more(more)),
        }
    }
}

sentences! {
    and_more(more: usize) => "and {more} more", "외 {more}개";
}

/// The language of the locale: Korean if it says so, else English.
pub fn locale_language() -> Language {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    let locale = variables
        .chain(std::iter::once_with(sys_locale::get_locale).flatten())
        .find(|name| !name.is_empty());
    if locale.is_some_and(|name| name.split(['_', '-', '.']).next() == Some("ko")) {
        Language::Ko
    } else {
        Language::En
    }
}

/// `1 run`, `2 runs`, `2 pitches`.
fn count(number: impl Display, noun: &str) -> String {
    match number.to_string().as_str() {
        "1" => format!("1 {noun}"),
        many if noun.ends_with("ch") || noun.ends_with("ss") => format!("{many} {noun}es"),
        many => format!("{many} {noun}s"),
    }
}

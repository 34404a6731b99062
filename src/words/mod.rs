//! Every sentence that a person reads, in English and Korean, and the measuring of text.
//!
//! The two languages stand side by side in one table, so a missing translation does not compile.

/// Turns `name(arguments) => "English", "Korean";` rows into methods of [`Words`].
///
/// There are three forms of row:
///
/// ```text
/// tie => "Tie", "무승부";
/// and_more(more: usize) => "and {more} more", "외 {more}개";
/// games_played(games: u64) => ("{}", count(games, "game")), "{games}경기";
/// ```
///
/// The first is a fixed label, and returns a `&'static str`. The second is a format string over its
/// arguments, and returns a `String`. In the third, brackets hold all the arguments of `format!`.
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

mod almanac;
mod argument_help;
mod battle;
mod board;
mod command_help;
mod commands;
mod contests;
mod files;
mod grammar;
mod language;
mod lists;
mod menus;
mod odds;
mod online;
mod real;
mod rosters;
mod saving;
mod seasons;
pub mod text;

use grammar::count;
pub use language::Words;

//! One file, or one folder, for each screen.

mod almanac;
mod battle;
mod battle_rules;
mod battle_setup;
mod board;
mod choice;
mod confirm;
mod form;
mod help;
mod history;
mod home;
mod import;
mod league;
mod league_setup;
mod lobby;
mod managing;
mod match_up;
mod pick_file;
mod practice;
mod real_games;
mod scoring;
mod seasons;
mod settings;
mod share;
mod teams;
mod totals;

pub use battle::BattleBoard;
pub use board::Board;
pub use confirm::Confirm;
pub use help::Help;
pub use home::Home;
#[cfg(test)]
pub use home::MenuItem;
pub use league::LeagueTable;
pub use lobby::Lobby;
pub use managing::LineupCard;
pub use practice::PracticeBoard;
pub use real_games::RealGames;
pub use scoring::{ScoreSetup, ScorerBoard};
pub use seasons::{SeasonBoard, SeriesBoard};

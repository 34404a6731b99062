//! The model of real baseball: from two rosters to the chance of every play.
//!
//! Each player's counts become a [`Line`] in his team's [`Ratings`], and a [`Selection`] of them
//! becomes a [`Card`]. A [`GameState`] changes the cards as orders are given. A batter against a
//! pitcher is a [`MatchUp`], which has a [`Table`] of pitches for each count and one of batted balls.
//! The runners have tables of their own. The dice pick rows from these tables, and the exact odds add
//! up the same rows, so the two cannot disagree.
//!
//! The tables are worked out in floating point, with only the operations that give the same bits on
//! every machine, and are then rounded to whole numbers. The fixed figures were measured from
//! Retrosheet's play-by-play of 2023 and 2024.

mod advances;
mod balls_in_play;
mod batter_line;
mod between_pitches;
mod bullpen;
mod called_plays;
mod card;
mod dugout;
mod environment;
mod fielders;
mod game_state;
mod line;
mod match_up;
mod pairing;
mod pitcher_line;
mod pitches;
mod play_out;
mod ratings;
mod selection;
mod stealing;
mod table;
#[cfg(test)]
mod tests;
mod walk_off;

pub use balls_in_play::{BattedBall, play_without_contact, plays_on};
pub use between_pitches::{lets_runners_go, moves_between_pitches};
pub use bullpen::Bullpen;
pub use card::Card;
pub use dugout::Dugout;
pub use game_state::{GameState, ImpossibleOrder};
pub use line::{Line, TurnKind};
pub use match_up::{MatchUp, TurnChances};
pub use pairing::{Model, against_an_average_pitcher};
#[cfg(test)]
pub use play_out::GameOfDice;
pub use play_out::play_to_the_end;
pub use ratings::{RatedBatter, RatedPitcher, Ratings};
pub use selection::Selection;
pub use stealing::Stealing;
pub use table::{Face, Roll, Table};
pub use walk_off::stop_at_winning_run;

//! What the full screen and the line mode both show.
//!
//! The rules end here. A rule set fills in a [`BoardView`] and an [`AnyLog`], and widgets and the
//! line mode know a game only through those.

mod any_log;
mod ascii;
pub mod battle_playback;
mod board;
mod classic;
mod classic_box_score;
pub mod event_file;
mod field;
pub mod figures;
pub mod histogram;
mod keyboard;
mod line_score;
mod log;
pub mod managing;
mod play_paths;
mod playback;
mod practice;
pub mod real;
mod remark;
pub mod scoring;
pub mod season;
mod seed;
pub mod share;
mod star;
mod step;
pub mod table;
mod team;
mod team_colours;
mod team_name;
mod timeline;
mod win_chance;

pub use any_log::AnyLog;
pub use ascii::ascii_stand_in;
pub use board::{BoardView, GameResult, Teams};
pub use classic::play_view;
pub use classic_box_score::classic_box_score;
pub use field::{Base, Bases, FieldView, LampOrder, Lamps, UmpireCall};
pub use keyboard::{key_of, keys_of};
pub use line_score::{InningScore, LineScore, TeamScore};
pub use log::{BatterTag, GameLog, NextUp, PlayView};
pub use play_paths::{BallPath, Landing, PlayPaths, RunnerPath};
pub use playback::Playback;
pub use practice::PracticePlayback;
pub use remark::{Remark, Tone};
pub use seed::fresh_seed;
pub use star::Star;
pub use step::{Step, inning_starts};
pub use team::{BatterStatus, BatterView, BattingAverage, BattingLine, PitchingLine, TeamView};
pub use team_colours::{SideColours, colours_of_game, colours_of_real_game, colours_of_roster};
pub use team_name::{name_of_own_copy, short_team_name, team_name_forms};
pub use timeline::{Seek, Timeline, TimelineEvent};
pub use win_chance::{Basis, Forecaster, StandInOdds, StandIns, WinChances};

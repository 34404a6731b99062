//! What is shown of a battle.
//!
//! The full screen moves through a [`BattlePlayback`], and draws the [`BattleView`] and the
//! [`BattleLog`] that are made from it. The line mode prints what a [`BattleCommentary`] says of
//! each event, and then a [`BattleSummary`].

mod board;
mod commentary;
mod digits;
mod log;
mod playback;
mod question;
mod summary;
mod zone;

pub use board::{BattleView, RoundLamp, RoundTally, RoundView};
pub use commentary::BattleCommentary;
pub use digits::{GuessView, GuesserView, NumberDisplay};
pub use log::BattleLog;
pub use playback::{BattlePlayback, Place};
pub use question::{PendingAnswer, Question};
pub use summary::BattleSummary;
pub use zone::{ChoiceShares, Habits, PitchView, ZoneView};

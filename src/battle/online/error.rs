//! Why two machines could not begin a game.

use std::io;

use serde::{Deserialize, Serialize};

/// Why there is no online game. Each string is an address as the user gave it.
#[derive(Debug)]
pub enum ConnectError {
    CannotListen(String, io::Error),
    CannotReach(String, io::Error),
    /// The host turned us away.
    Refused(Refusal),
    /// Something answered, but not as a host does.
    NotAHost(String),
}

/// Why a caller was turned away, or a message could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    WrongCode,
    /// The two sides speak different versions of the protocol.
    Version,
    /// No whole message came in time.
    Silent,
    /// A message was over the size limit.
    Oversized,
    /// Another guest was ready first.
    Busy,
    /// The connection was closed.
    Closed,
    /// A message made no sense. A reason that this version does not know is read as this one.
    #[serde(other)]
    Malformed,
}

//! A battle between two machines.
//!
//! Each runs the referee's loop for its own player, and the host judges the turns. Only answers go
//! to the host and only turns go to the guest, so no code and no log crosses the connection.
//!
//! From the bottom up: a `wire` carries each `message`. The `host`, through its `handshake`, and
//! the `guest` agree on a game. They then play that `game` over a `link`.

mod deadline;
mod error;
mod game;
mod guest;
mod handshake;
mod host;
mod limits;
mod link;
mod message;
mod own_side;
mod random;
mod wire;

pub use error::{ConnectError, Refusal};
pub use guest::join;
pub use host::{Host, USUAL_ADDRESS};
pub use limits::{CLOCK, SILENCE};
pub use own_side::{AfterGame, OwnSide};
pub use random::{fresh_code, secret_seed};

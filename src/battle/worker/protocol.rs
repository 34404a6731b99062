//! What the app and a worker say to each other.

use serde::{Deserialize, Serialize};

use crate::battle::call::Call;
use crate::battle::event::BattleEvent;
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::hook::Hook;
use crate::battle::player_spec::{PlayerSpec, Script};
use crate::battle::setup::Setup;
use crate::game::battle::Answer;
use crate::game::{Pair, Seat};

/// The first argument that makes the program a worker.
pub const COMMAND: &str = "__worker";
/// The size of the buffer at each end of the pipe that carries the replies.
pub const REPLY_BUFFER_BYTES: usize = 64 * 1024;

/// What the app asks of a worker. The replies are any number of events, and then one other.
#[derive(Serialize, Deserialize)]
pub enum WorkerRequest {
    /// Play a whole game between two bots.
    Play(Setup, Pair<PlayerSpec>),
    /// Hold one script, for a referee that runs in the app.
    Serve(SeatedScript),
    /// Pass a call on to the script that is held.
    Call(Call),
}

/// What a worker sends back.
#[derive(Serialize, Deserialize)]
pub enum WorkerReply {
    Event(BattleEvent),
    /// The request has been carried out. Only a call has an answer or a fault.
    Done(Result<Answer, Box<PlayerFault>>),
    /// A script could not be stopped from inside, so the worker is exiting.
    Fatal(Box<PlayerFault>),
}

/// A script, with the game and the seat in which it is to play.
#[derive(Serialize, Deserialize)]
pub struct SeatedScript {
    pub script: Script,
    pub setup: Setup,
    pub seat: Seat,
}

impl SeatedScript {
    /// Returns a fault of this script in `hook`.
    pub fn fault(&self, kind: FaultKind, hook: Hook) -> Box<PlayerFault> {
        let mut fault = PlayerFault::new(self.seat, kind, Some(hook));
        fault.file = Some(self.script.path.clone());
        if kind == FaultKind::Timeout {
            fault.detail = f64::from(self.setup.time_limit).to_string();
        }
        fault
    }
}

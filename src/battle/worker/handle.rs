//! The app's side of a worker: starting it, sending it requests, and ending it.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Stdio};
use std::sync::{Arc, Mutex};

use super::launch;
use super::protocol::{REPLY_BUFFER_BYTES, SeatedScript, WorkerReply, WorkerRequest};
use crate::battle::call::Call;
use crate::battle::cancel::{CancelToken, Cancellable};
use crate::battle::error::BattleError;
use crate::battle::event::{BattleEvent, EventSink};
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::hook::Hook;
use crate::battle::player::{Player, Stop};
use crate::battle::player_spec::PlayerSpec;
use crate::battle::setup::Setup;
use crate::battle::sync::locked;
use crate::game::battle::Answer;
use crate::game::{Pair, Seat};

/// A handle to a worker process. Dropping it ends the process.
pub struct Worker {
    child: Arc<Mutex<Child>>,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// The reply that is being read. It is kept so that its memory is used again.
    line: String,
}

/// The state in which a game leaves its worker.
pub enum WorkerStatus {
    /// The game is over, and the worker can play another.
    Idle,
    /// The game ended by a forfeit that took the worker with it.
    Exited,
    /// The worker died in mid-game without saying why.
    Crashed,
}

impl Worker {
    /// Starts a worker, which is killed if `cancel` is cancelled.
    pub fn spawn(cancel: &CancelToken) -> Result<Worker, BattleError> {
        let mut child = launch::command()?
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (Some(requests), Some(replies)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(BattleError::NoWorker(io::ErrorKind::NotConnected.into()));
        };
        let child = Arc::new(Mutex::new(child));
        cancel.watch(&child);
        let mut worker = Worker {
            child,
            requests,
            replies: BufReader::with_capacity(REPLY_BUFFER_BYTES, replies),
            line: String::new(),
        };
        launch::check_version(&mut worker.requests, &mut worker.replies)?;
        Ok(worker)
    }

    /// Has the worker play a whole game between two bots, and gives `events` all that happens.
    pub fn play(
        &mut self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> WorkerStatus {
        let is_in_game_end = |fault: &PlayerFault| fault.hook == Some(Hook::OnGameEnd);
        let mut is_won_by_forfeit = false;
        let reply = self.exchange(&WorkerRequest::Play(setup, players.clone()), &mut |event| {
            if let BattleEvent::Fault(fault) = &event
                && fault.forfeits()
                && !is_in_game_end(fault)
            {
                is_won_by_forfeit = true;
            }
            events(event);
        });
        match reply {
            Ok(WorkerReply::Fatal(fault)) => {
                // As in the referee, being told of a win by forfeit cannot lose it.
                let is_excused = is_won_by_forfeit && is_in_game_end(&fault);
                if !is_excused {
                    events(BattleEvent::Fault(fault));
                }
                WorkerStatus::Exited
            }
            Ok(WorkerReply::Done(_) | WorkerReply::Event(_)) => WorkerStatus::Idle,
            Err(_) => WorkerStatus::Crashed,
        }
    }

    /// Gives the worker one script to hold, and returns that script as a player.
    pub fn serve(mut self, seated: SeatedScript) -> Result<ServedScript, BattleError> {
        let seat = seated.seat;
        let path = seated.script.path.clone();
        // The error is wrapped, since a bare broken pipe would pass for our own output closing.
        self.exchange(&WorkerRequest::Serve(seated), &mut drop)
            .map_err(io::Error::other)?;
        Ok(ServedScript {
            worker: self,
            seat,
            path,
        })
    }

    /// Sends a request, passes on the events that come back, and returns the reply that ends them.
    fn exchange(&mut self, request: &WorkerRequest, events: EventSink) -> io::Result<WorkerReply> {
        let request_line = serde_json::to_string(request)? + "\n";
        self.requests.write_all(request_line.as_bytes())?;
        loop {
            self.line.clear();
            self.replies.read_line(&mut self.line)?;
            match serde_json::from_str(&self.line)? {
                WorkerReply::Event(event) => events(event),
                last_reply => return Ok(last_reply),
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.child.close();
        // Waiting takes the dead process off the system's list.
        let _ = locked(&self.child).wait();
    }
}

impl Cancellable for Mutex<Child> {
    fn close(&self) {
        // It may have exited already.
        let _ = locked(self).kill();
    }
}

/// One script in a worker of its own, as a player for a referee in the app.
pub struct ServedScript {
    worker: Worker,
    seat: Seat,
    path: String,
}

impl Player for ServedScript {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        match self.worker.exchange(&WorkerRequest::Call(call), events) {
            Ok(WorkerReply::Done(Ok(answer))) => Ok(answer),
            Ok(WorkerReply::Done(Err(fault)) | WorkerReply::Fatal(fault)) => {
                Err(Stop::Fault(fault))
            }
            Ok(WorkerReply::Event(_)) | Err(_) => {
                let mut fault = PlayerFault::new(self.seat, FaultKind::Crash, Some(call.hook()));
                fault.file = Some(self.path.clone());
                Err(Stop::Fault(fault))
            }
        }
    }
}

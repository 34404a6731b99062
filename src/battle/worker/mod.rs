//! Scripts run in a worker: this same binary, started with a hidden command.
//!
//! Orders go down its standard input and replies come up its standard output, one JSON value a line.
//! It exits when its input closes, which is how it never outlives the app. This file is the app's side.

mod budget;
mod process;
mod sandbox;
mod watchdog;

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};

pub use self::process::main;
use super::call::Call;
use super::cancel::{CancelToken, Cancellable, locked};
use super::event::EventSink;
use super::referee::{Player, Stop};
use super::{BattleEvent, FaultKind, Hook, PlayerFault, PlayerSpec, Script, Setup};
use crate::game::battle::Answer;
use crate::game::{Pair, Seat};

pub const COMMAND: &str = "__worker";

#[derive(Serialize, Deserialize)]
pub struct SeatedScript {
    pub script: Script,
    pub setup: Setup,
    pub seat: Seat,
}

#[derive(Serialize, Deserialize)]
enum Request {
    /// Play a whole game between two bots.
    Referee(Setup, Pair<PlayerSpec>),
    /// Hold one script, and answer calls for it.
    Serve(SeatedScript),
    Call(Call),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Event(BattleEvent),
    Done(Result<Answer, Box<PlayerFault>>),
    /// The script could not be stopped from inside, so the worker is exiting.
    Fatal(Box<PlayerFault>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    /// The game ended by a forfeit that took the worker with it.
    Exited,
    Crashed,
}

pub struct Worker {
    child: Arc<Mutex<Child>>,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    line: String,
}

impl Cancellable for Mutex<Child> {
    fn release(&self) {
        // It may have exited already.
        let _ = locked(self).kill();
    }
}

impl Worker {
    pub fn spawn(cancel: &CancelToken) -> io::Result<Worker> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg(COMMAND)
            .env("TZ", "UTC")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (requests, replies) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or(io::ErrorKind::NotConnected)?;
        let child = Arc::new(Mutex::new(child));
        cancel.watch(&child);
        Ok(Worker {
            child,
            requests,
            replies: BufReader::with_capacity(1 << 16, replies),
            line: String::new(),
        })
    }

    pub fn referee(
        &mut self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> Ending {
        let mut is_won = false;
        let reply = self.exchange(&Request::Referee(setup, players.clone()), &mut |event| {
            is_won |= matches!(&event, BattleEvent::Fault(fault) if fault.forfeits() && fault.hook != Some(Hook::OnGameEnd));
            events(event);
        });
        match reply {
            // As in the referee, being told of a win by forfeit cannot lose it.
            Ok(Reply::Fatal(fault)) if is_won && fault.hook == Some(Hook::OnGameEnd) => {
                Ending::Exited
            }
            Ok(Reply::Fatal(fault)) => {
                events(BattleEvent::Fault(fault));
                Ending::Exited
            }
            Ok(_) => Ending::Done,
            Err(_) => Ending::Crashed,
        }
    }

    pub fn serve(mut self, seated: SeatedScript) -> io::Result<impl Player> {
        let (seat, file) = (seated.seat, seated.script.path.clone());
        self.exchange(&Request::Serve(seated), &mut drop)
            .map_err(io::Error::other)?;
        Ok(Served {
            worker: self,
            seat,
            file,
        })
    }

    /// Sends an order, and passes notes on until another kind of reply comes.
    fn exchange(&mut self, request: &Request, events: EventSink) -> io::Result<Reply> {
        self.requests
            .write_all((serde_json::to_string(request)? + "\n").as_bytes())?;
        loop {
            self.line.clear();
            self.replies.read_line(&mut self.line)?;
            match serde_json::from_str(&self.line)? {
                Reply::Event(event) => events(event),
                reply => return Ok(reply),
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.child.release();
        let _ = locked(&self.child).wait();
    }
}

/// One script, in a worker of its own.
struct Served {
    worker: Worker,
    seat: Seat,
    file: String,
}

impl Player for Served {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        match self.worker.exchange(&Request::Call(call), events) {
            Ok(Reply::Done(answer)) => Ok(answer?),
            Ok(Reply::Fatal(fault)) => Err(fault.into()),
            Ok(Reply::Event(_)) | Err(_) => {
                let mut fault = PlayerFault::new(self.seat, FaultKind::Crash, Some(call.hook()));
                fault.file = Some(self.file.clone());
                Err(fault.into())
            }
        }
    }
}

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
use super::cancel::{Blocker, Halt, locked};
use super::event::Notes;
use super::referee::{Player, Stop};
use super::{Contender, Fault, FaultKind, Hook, Note, Script, Setup};
use crate::game::battle::Answer;
use crate::game::{Pair, Seat};

pub const COMMAND: &str = "__worker";

#[derive(Serialize, Deserialize)]
pub struct Seating {
    pub script: Script,
    pub setup: Setup,
    pub seat: Seat,
}

#[derive(Serialize, Deserialize)]
enum Order {
    /// Play a whole game between two bots.
    Referee(Setup, Pair<Contender>),
    /// Hold one script, and answer calls for it.
    Serve(Seating),
    Call(Call),
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Note(Note),
    Done(Result<Answer, Box<Fault>>),
    /// The script could not be stopped from inside, so the worker is exiting.
    LastWords(Box<Fault>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Done,
    /// The game ended by a forfeit that took the worker with it.
    Spent,
    Vanished,
}

pub struct Worker {
    child: Arc<Mutex<Child>>,
    orders: ChildStdin,
    replies: BufReader<ChildStdout>,
    line: String,
}

impl Blocker for Mutex<Child> {
    fn release(&self) {
        // It may have exited already.
        let _ = locked(self).kill();
    }
}

impl Worker {
    pub fn spawn(halt: &Halt) -> io::Result<Worker> {
        let mut command = Command::new(std::env::current_exe()?);
        command
            .arg(COMMAND)
            .env("TZ", "UTC")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (orders, replies) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .ok_or(io::ErrorKind::NotConnected)?;
        let child = Arc::new(Mutex::new(child));
        halt.watch(&child);
        Ok(Worker {
            child,
            orders,
            replies: BufReader::with_capacity(1 << 16, replies),
            line: String::new(),
        })
    }

    pub fn referee(&mut self, setup: Setup, contenders: &Pair<Contender>, notes: Notes) -> Ending {
        let mut is_won = false;
        let reply = self.exchange(&Order::Referee(setup, contenders.clone()), &mut |note| {
            is_won |= matches!(&note, Note::Fault(fault) if fault.forfeits() && fault.hook != Some(Hook::OnGameEnd));
            notes(note);
        });
        match reply {
            // As in the referee, being told of a win by forfeit cannot lose it.
            Ok(Reply::LastWords(fault)) if is_won && fault.hook == Some(Hook::OnGameEnd) => {
                Ending::Spent
            }
            Ok(Reply::LastWords(fault)) => {
                notes(Note::Fault(fault));
                Ending::Spent
            }
            Ok(_) => Ending::Done,
            Err(_) => Ending::Vanished,
        }
    }

    pub fn serve(mut self, seating: Seating) -> io::Result<impl Player> {
        let (seat, file) = (seating.seat, seating.script.path.clone());
        self.exchange(&Order::Serve(seating), &mut drop)
            .map_err(io::Error::other)?;
        Ok(Served {
            worker: self,
            seat,
            file,
        })
    }

    /// Sends an order, and passes notes on until another kind of reply comes.
    fn exchange(&mut self, order: &Order, notes: Notes) -> io::Result<Reply> {
        self.orders
            .write_all((serde_json::to_string(order)? + "\n").as_bytes())?;
        loop {
            self.line.clear();
            self.replies.read_line(&mut self.line)?;
            match serde_json::from_str(&self.line)? {
                Reply::Note(note) => notes(note),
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
    fn call(&mut self, call: Call, notes: Notes) -> Result<Answer, Stop> {
        match self.worker.exchange(&Order::Call(call), notes) {
            Ok(Reply::Done(answer)) => Ok(answer?),
            Ok(Reply::LastWords(fault)) => Err(fault.into()),
            Ok(Reply::Note(_)) | Err(_) => {
                let mut fault = Fault::new(self.seat, FaultKind::Crash, Some(call.hook()));
                fault.file = Some(self.file.clone());
                Err(fault.into())
            }
        }
    }
}

//! The worker's side: taking orders, and sending replies.

use std::io::{self, BufWriter, Stdout, Write};
use std::process::{ExitCode, exit};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{LazyLock, Mutex};
use std::thread;

use super::sandbox::{self, Sandbox};
use super::{Reply, Request, SeatedScript, watchdog};
use crate::battle::cancel::locked;
use crate::battle::referee::{self, Player};
use crate::battle::{BattleEvent, PlayerFault, PlayerSpec};
use crate::game::battle::Answer;
use crate::game::{Dice, Pair, Seat};

/// Shared with the watchdog, so that last words come after all that went before them.
static OUTPUT: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout())));

pub fn main() -> ExitCode {
    let (sender, requests) = channel();
    // The engine's own stack check must trip long before the thread's stack ends.
    let engine = thread::Builder::new()
        .stack_size(8 * sandbox::STACK_BYTES)
        .spawn(move || serve_requests(&requests));
    if engine.is_err() {
        return ExitCode::FAILURE;
    }
    // Returning ends the process, whatever a script is doing.
    io::stdin()
        .lines()
        .try_for_each(|line| sender.send(serde_json::from_str(&line.ok()?).ok()?).ok());
    ExitCode::SUCCESS
}

fn serve_requests(requests: &Receiver<Request>) {
    // A panic here would otherwise leave the app waiting on a worker that is alive and silent.
    std::panic::set_hook(Box::new(|_| exit(101)));
    let mut served = None;
    for request in requests {
        let mut answer = Ok(Answer::Nothing);
        match request {
            Request::Referee(setup, players) => {
                let player = |seat: Seat| -> Box<dyn Player> {
                    match players[seat].clone() {
                        PlayerSpec::Script(script) => Box::new(Sandbox::new(SeatedScript {
                            script,
                            setup,
                            seat,
                        })),
                        PlayerSpec::Builtin(builtin) => builtin.player(setup, seat),
                        PlayerSpec::Human => exit(2),
                    }
                };
                referee::play(
                    setup.state(),
                    Pair::by_seat(player),
                    &mut Dice::new(setup.seed),
                    &mut send_event,
                );
            }
            Request::Serve(seated) => served = Some(Sandbox::new(seated)),
            Request::Call(call) => {
                answer = served.as_mut().map_or(answer, |sandbox| sandbox.run(call))
            }
        }
        send(&Reply::Done(answer));
        flush();
        watchdog::rest();
    }
}

pub fn send_event(event: BattleEvent) {
    send(&Reply::Event(event));
}

pub fn exit_with_fault(fault: Box<PlayerFault>) -> ! {
    send(&Reply::Fatal(fault));
    flush();
    exit(0)
}

pub fn flush() {
    locked(&OUTPUT).flush().unwrap_or_else(|_| exit(0));
}

fn send(reply: &Reply) {
    let mut output = locked(&OUTPUT);
    let written = serde_json::to_writer(&mut *output, reply).map_err(io::Error::from);
    written
        .and_then(|()| output.write_all(b"\n"))
        .unwrap_or_else(|_| exit(0));
}

//! The worker's main loop.
//!
//! The main thread only reads requests, so it sees the input close whatever a script is doing. A
//! second thread carries them out.

use std::process::{ExitCode, exit};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::{Receiver, channel};
use std::{io, panic, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

use super::protocol::{SeatedScript, WorkerReply, WorkerRequest};
use super::sandbox::{self, Sandbox};
use super::{launch, output, watchdog};
use crate::battle::player::Player;
use crate::battle::player_spec::PlayerSpec;
use crate::battle::referee;
use crate::battle::setup::Setup;
use crate::game::battle::Answer;
use crate::game::{Dice, Pair, Seat};

/// The stack of the thread that runs scripts. The engine's own check must trip long before it ends.
const THREAD_STACK_BYTES: usize = 8 * sandbox::STACK_BYTES;
/// The exit code after a request that no worker can carry out.
const EXIT_WRONG_REQUEST: i32 = 2;
/// The exit code after a panic, which is the one that Rust gives a panic in the main thread.
const EXIT_PANIC: i32 = 101;

/// Runs this process as a worker, until its input closes.
pub fn main() -> ExitCode {
    outlive_signals();
    launch::name_this_process();
    if launch::answer_greeting().is_err() {
        return ExitCode::FAILURE;
    }

    let (sender, requests) = channel();
    let script_thread = thread::Builder::new()
        .stack_size(THREAD_STACK_BYTES)
        .spawn(move || serve_requests(requests));
    if script_thread.is_err() {
        return ExitCode::FAILURE;
    }
    for line in io::stdin().lines().map_while(Result::ok) {
        let Ok(request) = serde_json::from_str(&line) else {
            break;
        };
        if sender.send(request).is_err() {
            break;
        }
    }
    // Returning ends the process, and any script with it.
    ExitCode::SUCCESS
}

/// Keeps the worker alive through a signal that is sent to the app's whole group, such as Ctrl-C.
/// Its death would pass for a crash, and it ends anyway when the app does.
fn outlive_signals() {
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];

    for signal in signals {
        // Nothing reads the flag. If this fails, the signal ends the worker as usual.
        let _ = signal_hook::flag::register(signal, Arc::new(AtomicBool::new(false)));
    }
}

/// Carries out each request in turn, and ends each with a [`WorkerReply::Done`].
fn serve_requests(requests: Receiver<WorkerRequest>) {
    // A panic here would otherwise leave the app waiting on a worker that is alive and silent.
    panic::set_hook(Box::new(|_| exit(EXIT_PANIC)));
    let mut served: Option<Sandbox> = None;
    for request in requests {
        let mut answer = Ok(Answer::Nothing);
        match request {
            WorkerRequest::Play(setup, players) => play(setup, &players),
            WorkerRequest::Serve(seated) => served = Some(Sandbox::new(seated)),
            WorkerRequest::Call(call) => {
                if let Some(sandbox) = &mut served {
                    answer = sandbox.run(call);
                }
            }
        }
        output::send(&WorkerReply::Done(answer));
        output::flush();
        watchdog::rest();
    }
}

/// Plays a whole game between two bots, and sends its events to the app.
fn play(setup: Setup, players: &Pair<PlayerSpec>) {
    let seated = Pair::by_seat(|seat| seat_bot(&players[seat], setup, seat));
    let mut dice = Dice::new(setup.seed);
    referee::play(setup.state(), seated, &mut dice, &mut output::send_event);
}

fn seat_bot(spec: &PlayerSpec, setup: Setup, seat: Seat) -> Box<dyn Player> {
    match spec {
        PlayerSpec::Script(script) => Box::new(Sandbox::new(SeatedScript {
            script: script.clone(),
            setup,
            seat,
        })),
        PlayerSpec::Builtin(builtin) => builtin.player(setup, seat),
        // A game with a person in it is refereed in the app.
        PlayerSpec::Human(_) => exit(EXIT_WRONG_REQUEST),
    }
}

//! The binary in a pseudo-terminal. Tests wait for text, never for a time.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::test_dir::{BINARY, TestDir};

pub const USUAL_COLUMNS: u16 = 80;
pub const USUAL_ROWS: u16 = 24;

/// How long a test waits before it fails. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A program in a terminal window of its own. Dropping the window kills the program.
pub struct Window {
    pub child: Box<dyn Child + Send + Sync>,
    /// The emulator, which holds what the window showed when a test last waited.
    pub parser: vt100::Parser,
    /// The program's output that the emulator has not had yet.
    pub output: Receiver<Vec<u8>>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
}

impl Window {
    /// Runs the binary in a window of the usual size.
    pub fn open(dir: &TestDir, arguments: &[&str]) -> Window {
        Window::sized(dir, arguments, USUAL_COLUMNS, USUAL_ROWS)
    }

    /// Runs the binary in a window of the given size.
    pub fn sized(dir: &TestDir, arguments: &[&str], columns: u16, rows: u16) -> Window {
        let mut command = command_in(dir, BINARY);
        command.args(arguments);
        Window::start(command, columns, rows)
    }

    /// Runs a shell script, in which `$DUGOUT` is the binary.
    pub fn shell(dir: &TestDir, script: &str) -> Window {
        Window::start(shell_command(dir, script), USUAL_COLUMNS, USUAL_ROWS)
    }

    fn start(command: CommandBuilder, columns: u16, rows: u16) -> Window {
        let terminal = open_terminal(columns, rows);
        Window {
            output: read_in_background(terminal.master.try_clone_reader().unwrap()),
            child: terminal.slave.spawn_command(command).unwrap(),
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            input: terminal.master.take_writer().unwrap(),
            master: terminal.master,
        }
    }

    /// Sends `keys` in one write, so they arrive together, as a paste or typing ahead does.
    pub fn send(&mut self, keys: &str) -> &mut Window {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Sends `signal` to the program that the window started.
    pub fn signal(&mut self, signal: Signal) -> &mut Window {
        let id = self.child.process_id().unwrap();
        let id = Pid::from_raw(id.try_into().unwrap()).unwrap();
        kill_process(id, signal).unwrap();
        self
    }

    /// Changes the size that the program is told. The emulator keeps its own.
    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Window {
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    /// Waits until the screen passes `test`. `what` names it in a failure.
    #[track_caller]
    pub fn until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Window {
        while !test(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(TIMEOUT) else {
                panic!("no {what:?} in\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// Waits until the screen has the text `wanted`.
    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Window {
        self.until(wanted, |screen| screen.contents().contains(wanted))
    }

    /// Waits until the full screen is gone, the cursor shows, pastes are no longer marked, and the
    /// mouse has been given back.
    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Window {
        self.until("restore", |screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && !reports_the_mouse(screen)
        })
    }

    /// Returns whether the terminal hands over each key at once, and not a line at a time.
    pub fn is_raw(&self) -> bool {
        // portable-pty does not export the type of the flags, so they are found by name.
        let flags = self.master.get_termios().unwrap().local_flags;
        !format!("{flags:?}").contains("ICANON")
    }

    /// Waits for the program to end, and returns its exit code.
    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        exit_code_of(self.child.as_mut())
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

/// Opens a pseudo-terminal with nothing running in it.
pub fn open_terminal(columns: u16, rows: u16) -> PtyPair {
    native_pty_system().openpty(size(columns, rows)).unwrap()
}

/// Returns the command for a shell script, in which `$DUGOUT` is the binary.
pub fn shell_command(dir: &TestDir, script: &str) -> CommandBuilder {
    let mut command = command_in(dir, "sh");
    command.args(["-c", script]);
    command.env("DUGOUT", BINARY);
    command
}

/// Waits for `child` to end, and returns its exit code.
#[track_caller]
pub fn exit_code_of(child: &mut dyn Child) -> u32 {
    wait_until("the program ends", || child.try_wait().unwrap().is_some());
    child.wait().unwrap().exit_code()
}

/// Waits for something that shows on no screen, by asking again and again.
#[track_caller]
pub fn wait_until(what: &str, mut has_happened: impl FnMut() -> bool) {
    const PAUSE: Duration = Duration::from_millis(5);
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting until {what}");
        thread::sleep(PAUSE);
    }
}

fn command_in(dir: &TestDir, program: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.cwd(dir.root());
    for (name, value) in dir.environment() {
        command.env(name, value);
    }
    command
}

fn size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

/// Keeps reading the program's output, so that the program never blocks on a full terminal.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, output) = channel();
    thread::spawn(move || {
        let mut buffer = [0; 64 * 1024];
        // If the program writes and exits while a read is under way, Linux can report the end
        // before those last bytes. So only the second end is believed.
        for _end in 0..2 {
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        }
    });
    output
}

pub fn reports_the_mouse(screen: &vt100::Screen) -> bool {
    screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None
}

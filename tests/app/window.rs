//! The binary in a pseudo-terminal. Tests wait for text, never for a time.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::test_dir::{BINARY, TestDir};

pub struct Window {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    pub output: Receiver<Vec<u8>>,
    master: Box<dyn MasterPty + Send>,
    input: Box<dyn Write + Send>,
}

impl Window {
    pub fn open(dir: &TestDir, arguments: &[&str]) -> Window {
        Window::sized(dir, arguments, 80, 24)
    }

    pub fn sized(dir: &TestDir, arguments: &[&str], cols: u16, rows: u16) -> Window {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(arguments);
        command.cwd(dir.root());
        dir.environment()
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let (child, input) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.take_writer().unwrap(),
        );
        Window {
            child,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
            master: pair.master,
            input,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Window {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Window {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, test: impl Fn(&vt100::Screen) -> bool) -> &mut Window {
        while !test(self.parser.screen()) {
            match self.output.recv_timeout(Duration::from_secs(30)) {
                Ok(bytes) => self.parser.process(&bytes),
                Err(_) => panic!("no {what:?} in\n{}", self.parser.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Window {
        self.until(wanted, |screen| screen.contents().contains(wanted))
    }

    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Window {
        self.until("restore", |screen| {
            !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        })
    }

    pub fn is_raw(&self) -> bool {
        !format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON")
    }

    pub fn exit_code(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL).exit_code();
        }
    }
}

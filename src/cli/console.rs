//! What every command works through: the store, the language, and the three standard streams.

use std::cell::Cell;
use std::env;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;

use super::args::Common;
use crate::battle::BattleError;
use crate::store::{self, Colours, Language, Settings, Store};
use crate::ui::theme::{ColourDepth, Theme};
use crate::ui::{self, AnyScreen, Preferences};
use crate::words::{Words, locale_language, text};

#[derive(Debug)]
pub enum CliError {
    Store(store::Error),
    Player(BattleError),
    Io(io::Error),
    Message(String),
    WrongCall(String),
}

impl From<store::Error> for CliError {
    fn from(error: store::Error) -> CliError {
        CliError::Store(error)
    }
}

impl From<BattleError> for CliError {
    fn from(error: BattleError) -> CliError {
        CliError::Player(error)
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> CliError {
        CliError::Io(error)
    }
}

pub type CliResult = Result<(), CliError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputMode {
    Screen,
    Plain,
    Json,
}

pub struct Console {
    pub store: Store,
    pub settings: Settings,
    pub words: Words,
    pub mode: OutputMode,
    pub forbids_escapes: bool,
    theme: Theme,
    /// Why the saved settings are not in use, until that has been said.
    warning: Cell<Option<String>>,
}

fn config_dir(common: &Common) -> Option<PathBuf> {
    common.config_dir.clone().or_else(|| {
        env::var_os("DUGOUT_CONFIG_DIR")
            .filter(|dir| !dir.is_empty())
            .map(Into::into)
    })
}

fn words(common: &Common, saved: impl FnOnce() -> Option<Language>) -> Words {
    Words(common.lang.or_else(saved).unwrap_or_else(locale_language))
}

fn is_set_to(variable: &str, test: impl Fn(&str) -> bool) -> bool {
    env::var(variable).is_ok_and(|value| test(&value))
}

impl Console {
    pub fn words_for(common: &Common) -> Words {
        words(common, || {
            Store::new(config_dir(common))
                .ok()?
                .settings()
                .ok()?
                .language
        })
    }

    pub fn new(common: &Common) -> Result<Console, CliError> {
        let store = Store::new(config_dir(common))?;
        let saved = store.settings();
        let words = words(common, || saved.as_ref().ok()?.language);
        let warning = saved
            .as_ref()
            .err()
            .map(|error| words.settings_ignored(&words.store_error(error)));
        let settings = saved.unwrap_or_default();
        let has_screen = io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && !is_set_to("TERM", |term| term == "dumb");
        let mode = match common {
            Common { json: true, .. } => OutputMode::Json,
            Common { plain: false, .. } if has_screen => OutputMode::Screen,
            _ => OutputMode::Plain,
        };
        let theme = Theme {
            colours: if is_set_to("NO_COLOR", |value| !value.is_empty()) {
                Colours::None
            } else {
                settings.colours.unwrap_or_default()
            },
            depth: if is_set_to("COLORTERM", |value| ["truecolor", "24bit"].contains(&value))
                || cfg!(windows)
            {
                ColourDepth::TrueColour
            } else {
                ColourDepth::Indexed256
            },
            ascii: common.ascii || settings.ascii,
        };
        Ok(Console {
            store,
            settings,
            words,
            mode,
            forbids_escapes: common.plain,
            theme,
            warning: Cell::new(warning),
        })
    }

    pub fn open(&self, screen: impl AnyScreen + 'static) -> CliResult {
        let preferences = Preferences {
            settings: self.settings.clone(),
            words: self.words,
            theme: self.theme,
        };
        let report: ui::ExitReport = ui::run(
            Box::new(screen),
            self.store.clone(),
            preferences,
            self.warning.take(),
        )?;
        if let Some(notice) = report.notice {
            self.eprintln(&notice);
        }
        if report.unsaved.is_empty() {
            Ok(())
        } else {
            Err(CliError::Message(report.unsaved.join("\n")))
        }
    }

    /// Lines on standard output. They may hold anyone's text.
    pub fn println(&self, lines: impl AsRef<str>) -> CliResult {
        self.write_raw(&(self.printable(lines.as_ref()) + "\n"))
    }

    /// The contents of a file, as they are.
    pub fn write_raw(&self, contents: &str) -> CliResult {
        self.eprintln("");
        let mut output = io::stdout().lock();
        Ok(output
            .write_all(contents.as_bytes())
            .and_then(|()| output.flush())?)
    }

    /// Written as it is serialised, so a long log is not held twice.
    pub fn json(&self, document: &impl Serialize) -> CliResult {
        self.eprintln("");
        let mut output = BufWriter::new(io::stdout().lock());
        serde_json::to_writer_pretty(&mut output, document).map_err(io::Error::from)?;
        Ok(writeln!(output).and_then(|()| output.flush())?)
    }

    /// An aside on standard error, which no failure to write should turn into a fault.
    pub fn eprintln(&self, lines: &str) {
        for lines in [&self.warning.take().unwrap_or_default(), lines]
            .into_iter()
            .filter(|lines| !lines.is_empty())
        {
            let _ = writeln!(io::stderr(), "{}", self.printable(lines));
        }
    }

    /// On standard output, unless that is kept for JSON.
    pub fn status(&self, lines: &str) -> CliResult {
        if self.mode == OutputMode::Json {
            self.eprintln(lines);
            return Ok(());
        }
        self.println(lines)
    }

    /// Prompts, and reads a line. `None` at the end of input.
    pub fn ask(&self, prompt: &str) -> Result<Option<String>, CliError> {
        self.ask_until(prompt, || false)
    }

    /// The same, but it also gives `None` once the answer `is_moot`.
    pub fn ask_until(
        &self,
        prompt: &str,
        is_moot: impl Fn() -> bool,
    ) -> Result<Option<String>, CliError> {
        const LONGEST: u64 = 4 << 20;
        self.write_raw(&self.printable(prompt))?;
        let (sender, typed) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let mut line = Vec::new();
            sender.send(
                io::stdin()
                    .lock()
                    .take(LONGEST)
                    .read_until(b'\n', &mut line)
                    .map(|_| line),
            )
        });
        let look = || {
            typed
                .recv_timeout(Duration::from_millis(200))
                .ok()
                .or_else(|| is_moot().then(|| Ok(Vec::new())))
        };
        let line = std::iter::repeat_with(look)
            .flatten()
            .next()
            .transpose()?
            .unwrap_or_default();
        let length = line.len();
        if length as u64 == LONGEST {
            return Err(CliError::Message(self.words.line_too_long().into()));
        }
        // A terminal has echoed the line's end. A pipe has not.
        if length == 0 || !io::stdin().is_terminal() {
            self.write_raw("\n")?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
    }

    /// Whether there is a person to put a question to.
    pub fn can_ask(&self) -> bool {
        self.mode != OutputMode::Json && io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn is_ascii(&self) -> bool {
        self.theme.ascii
    }

    pub fn printable(&self, lines: &str) -> String {
        let plain = |symbol| {
            crate::view::ascii_stand_in(symbol)
                .filter(|_| self.theme.ascii)
                .unwrap_or(symbol)
        };
        text::clean(lines).chars().map(plain).collect()
    }
}

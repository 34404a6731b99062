//! The console, and its writing to standard output and standard error.

use std::cell::Cell;
use std::io::{self, BufWriter, IsTerminal, Write};

use serde::Serialize;

use super::error::{CliError, CliResult};
use super::quoting::safe_text;
use crate::cli::args::GlobalOptions;
use crate::cli::environment;
use crate::cli::json::EscapingWriter;
use crate::store::{self, Language, Settings, Store};
use crate::ui::theme::Theme;
use crate::ui::{self, AnyScreen, ExitReport, Preferences};
use crate::view::ascii_stand_in;
use crate::words::{Words, text};

/// How a command shows its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputMode {
    /// On the full screen, if the command has one.
    Screen,
    /// In lines of text.
    Plain,
    /// As one JSON document, with no questions.
    Json,
}

impl OutputMode {
    fn of(options: &GlobalOptions) -> OutputMode {
        if options.json {
            OutputMode::Json
        } else if options.plain || !environment::has_full_screen() {
            OutputMode::Plain
        } else {
            OutputMode::Screen
        }
    }
}

/// The store, the settings and the standard streams, as the options and the environment set them.
pub struct Console {
    pub store: Store,
    pub settings: Settings,
    pub words: Words,
    pub mode: OutputMode,
    /// Whether `--plain` was given, which keeps escape codes off standard error too.
    pub forbids_escapes: bool,
    /// Whether the defaults stand in for saved settings that could not be read.
    pub has_unreadable_settings: bool,
    theme: Theme,
    /// Why the saved settings are not in use, until that has been said.
    settings_warning: Cell<Option<String>>,
}

/// Returns the words for help and errors, when there is no console to ask.
pub fn words_for(options: &GlobalOptions) -> Words {
    let settings = open_store(options).and_then(|store| store.settings());
    choose_words(options, settings.unwrap_or_default().language)
}

fn choose_words(options: &GlobalOptions, saved: Option<Language>) -> Words {
    let chosen = options.lang.or(saved);
    Words(chosen.unwrap_or_else(environment::language))
}

fn open_store(options: &GlobalOptions) -> Result<Store, store::Error> {
    Store::new(options.config_dir.clone().or_else(environment::config_dir))
}

impl Console {
    /// Opens the store and reads the settings. Settings that cannot be read are only a warning.
    pub fn new(options: &GlobalOptions) -> Result<Console, CliError> {
        let store = open_store(options)?;
        let (settings, settings_error) = match store.settings() {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(error)),
        };
        let words = choose_words(options, settings.language);
        let settings_warning =
            settings_error.map(|error| words.settings_ignored(&words.store_error(&error)));
        let theme = Theme {
            colours: settings
                .colours
                .unwrap_or_else(environment::default_colours),
            depth: environment::colour_depth(),
            ascii: options.ascii || settings.ascii,
        };
        Ok(Console {
            store,
            settings,
            words,
            mode: OutputMode::of(options),
            forbids_escapes: options.plain,
            has_unreadable_settings: settings_warning.is_some(),
            theme,
            settings_warning: Cell::new(settings_warning),
        })
    }

    /// Runs the full-screen app from `screen` until it quits. It fails if anything is left unsaved.
    pub fn open(&self, screen: impl AnyScreen + 'static) -> CliResult {
        let preferences = Preferences {
            settings: self.settings.clone(),
            words: self.words,
            theme: self.theme,
        };
        let warning = self.settings_warning.take();
        let report: ExitReport =
            ui::run(Box::new(screen), self.store.clone(), preferences, warning)?;

        if let Some(notice) = report.notice {
            self.eprintln(&notice);
        }
        if !report.unsaved.is_empty() {
            return Err(CliError::Message(report.unsaved.join("\n")));
        }
        Ok(())
    }

    /// Prints lines on standard output. They may hold anyone's text.
    pub fn println(&self, lines: impl AsRef<str>) -> CliResult {
        self.write_raw(&(self.printable(lines.as_ref()) + "\n"))
    }

    /// Writes `contents` to standard output exactly as they are.
    pub fn write_raw(&self, contents: &str) -> CliResult {
        let mut output = self.stdout();
        output.write_all(contents.as_bytes())?;
        Ok(output.flush()?)
    }

    /// Writes the text of a file that has no escapes, such as a CSV. A file must get its names
    /// exactly, and only a terminal needs them safe.
    pub fn write_file_text(&self, contents: &str) -> CliResult {
        if !io::stdout().is_terminal() {
            return self.write_raw(contents);
        }
        self.write_raw(&text::clean(&contents.replace("\r\n", "\n")))
    }

    /// Prints a JSON document. It is written as it is serialised, so a long log is not held twice.
    pub fn json(&self, document: &impl Serialize) -> CliResult {
        let mut output = EscapingWriter(BufWriter::new(self.stdout()));
        serde_json::to_writer_pretty(&mut output, document).map_err(io::Error::from)?;
        writeln!(output)?;
        Ok(output.flush()?)
    }

    /// Prints the text of a JSON file.
    pub fn json_text(&self, text: &str) -> CliResult {
        let mut output = EscapingWriter(self.stdout());
        output.write_all(text.as_bytes())?;
        Ok(output.flush()?)
    }

    /// Prints an aside on standard error, unless it is empty.
    pub fn eprintln(&self, lines: &str) {
        self.warn_of_settings();
        if !lines.is_empty() {
            self.write_aside(lines);
        }
    }

    /// Prints lines on standard output, or on standard error if the output is kept for JSON.
    pub fn status(&self, lines: &str) -> CliResult {
        if self.mode == OutputMode::Json {
            self.eprintln(lines);
            return Ok(());
        }
        self.println(lines)
    }

    /// Returns whether only ASCII may be used for drawing.
    pub fn is_ascii(&self) -> bool {
        self.theme.ascii
    }

    /// Returns `lines` as they are printed: safe, and with ASCII symbols if those are asked for.
    pub fn printable(&self, lines: &str) -> String {
        let safe = safe_text(lines);
        if !self.is_ascii() {
            return safe;
        }
        safe.chars()
            .map(|symbol| ascii_stand_in(symbol).unwrap_or(symbol))
            .collect()
    }

    /// Returns standard output, after any warning that belongs before the first output.
    fn stdout(&self) -> io::StdoutLock<'static> {
        self.warn_of_settings();
        io::stdout().lock()
    }

    fn warn_of_settings(&self) {
        if let Some(warning) = self.settings_warning.take() {
            self.write_aside(&warning);
        }
    }

    fn write_aside(&self, lines: &str) {
        // An aside that cannot be written is no reason for the command to fail.
        let _ = writeln!(io::stderr(), "{}", self.printable(lines));
    }
}

//! The real app, driven by keys on a test backend.

mod battles;
mod board;
mod every_screen;
mod rosters;

use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use tempfile::TempDir;

use super::app::App;
use super::context::{Context, Preferences};
use super::jobs::Waker;
use super::keys::Key;
use super::screen::AnyScreen;
use super::screens::Home;
use super::theme::Theme;
use crate::store::{Colours, Language, Settings, Store};
use crate::testing::scratch_store;
use crate::words::{Words, text};

const NIGHT: Theme = Theme {
    colours: Colours::Night,
    true_colour: true,
    ascii: false,
};

pub struct Driver {
    app: App,
    store: Store,
    wakes: Receiver<()>,
    words: Words,
    theme: Theme,
    _folder: TempDir,
}

impl Driver {
    fn with(screen: impl AnyScreen + 'static, language: Language, theme: Theme) -> Driver {
        let (_folder, store) = scratch_store();
        let (app, wakes) = Driver::launch(screen, &store, Words(language), theme);
        Driver {
            app,
            store,
            wakes,
            words: Words(language),
            theme,
            _folder,
        }
    }

    fn launch(
        screen: impl AnyScreen + 'static,
        store: &Store,
        words: Words,
        theme: Theme,
    ) -> (App, Receiver<()>) {
        let (sender, wakes) = channel();
        let waker = Waker::new(move || sender.send(()).unwrap_or_default());
        let settings = store.settings().unwrap_or_else(|_| Settings::default());
        (
            App::new(
                Box::new(screen),
                Context::new(
                    store.clone(),
                    Preferences {
                        settings,
                        words,
                        theme,
                    },
                    waker,
                ),
            ),
            wakes,
        )
    }

    fn on(screen: impl AnyScreen + 'static) -> Driver {
        Driver::with(screen, Language::En, NIGHT)
    }

    fn home() -> Driver {
        Driver::on(Home::default())
    }

    /// As if the app were killed and launched again.
    fn relaunch(&mut self) -> &mut Driver {
        (self.app, self.wakes) =
            Driver::launch(Home::default(), &self.store, self.words, self.theme);
        self
    }

    fn press(&mut self, key: Key) -> &mut Driver {
        self.app.press(key);
        self
    }

    /// Each character as a key, with `\n` for Enter, `\t` for Tab and `\x1b` for Esc.
    fn keys(&mut self, keys: &str) -> &mut Driver {
        for character in keys.chars() {
            self.press(match character {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Esc,
                _ => Key::Char(character),
            });
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Driver {
        self.app.paste(text);
        self
    }

    fn buffer(&self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal
            .draw(|frame| self.app.draw(frame))
            .unwrap()
            .buffer
            .clone()
    }

    fn text_at(&self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let row = |y| {
            let mut line = String::new();
            while let Some(cell) = buffer.cell((text::width(&line) as u16, y)) {
                line += cell.symbol();
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..height).map(row).collect()
    }

    fn text(&self) -> String {
        self.text_at(80, 24)
    }

    /// Lets background jobs finish until `wanted` is on the screen.
    #[track_caller]
    fn shows(&mut self, wanted: &str) -> &mut Driver {
        while !self.text().contains(wanted) {
            let is_due = self
                .app
                .deadline()
                .is_some_and(|deadline| deadline <= std::time::Instant::now());
            let is_woken = is_due || self.wakes.recv_timeout(Duration::from_secs(20)).is_ok();
            assert!(is_woken, "no {wanted:?} in\n{}", self.text());
            self.app.wake();
        }
        self
    }

    #[track_caller]
    fn hides(&mut self, unwanted: &str) -> &mut Driver {
        assert!(
            !self.text().contains(unwanted),
            "{unwanted:?} in\n{}",
            self.text()
        );
        self
    }
}

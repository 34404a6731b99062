//! The app in a scratch config directory, with a keyboard, a mouse and a clock that the test controls.

use std::fs;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use tempfile::TempDir;

use crate::store::{Language, Settings, Store};
use crate::testing::{NIGHT, scratch_store};
use crate::ui::app::{App, AppEvent};
use crate::ui::context::{Context, Preferences};
use crate::ui::jobs::Waker;
use crate::ui::keys::Key;
use crate::ui::mouse::{Gesture, Mouse};
use crate::ui::screen::AnyScreen;
use crate::ui::screens::{Home, MenuItem};
use crate::ui::theme::Theme;
use crate::words::{Words, text};

/// The time that passes after each key, as with a quick typist.
const BETWEEN_KEYS: Duration = Duration::from_millis(80);

pub struct Driver {
    pub app: App,
    pub store: Store,
    pub words: Words,
    /// The time as the app is told it. It moves only with keys and with [`Driver::advance`].
    pub now: Instant,
    theme: Theme,
    wakes: Receiver<()>,
    /// `None` in a second window, which borrows the folder of the first.
    _folder: Option<TempDir>,
}

impl Driver {
    pub fn with(screen: impl AnyScreen + 'static, language: Language, theme: Theme) -> Driver {
        let (folder, store) = scratch_store();
        Driver {
            _folder: Some(folder),
            ..Driver::launch(screen, store, Words(language), theme)
        }
    }

    pub fn on(screen: impl AnyScreen + 'static) -> Driver {
        Driver::with(screen, Language::En, NIGHT)
    }

    /// Launches with the motion on. Elsewhere it is off, so that a key's result shows at once.
    pub fn in_motion(screen: impl AnyScreen + 'static) -> Driver {
        let (folder, store) = scratch_store();
        let mut app = Driver::start(
            screen,
            store,
            Settings::default(),
            Words(Language::En),
            NIGHT,
        );
        app._folder = Some(folder);
        app.buffer(80, 24);
        app
    }

    pub fn home() -> Driver {
        Driver::on(Home::default())
    }

    /// Launches another copy of the app on the same config directory.
    pub fn second_window(&self, screen: impl AnyScreen + 'static) -> Driver {
        Driver::launch(screen, self.store.clone(), self.words, self.theme)
    }

    /// Starts again on the home screen, as if the app had been killed.
    pub fn relaunch(&mut self) -> &mut Driver {
        let next = self.second_window(Home::default());
        *self = Driver {
            _folder: self._folder.take(),
            ..next
        };
        self
    }

    fn launch(
        screen: impl AnyScreen + 'static,
        store: Store,
        words: Words,
        theme: Theme,
    ) -> Driver {
        let settings = Settings {
            motion: false,
            ..store.settings().unwrap_or_default()
        };
        Driver::start(screen, store, settings, words, theme)
    }

    fn start(
        screen: impl AnyScreen + 'static,
        store: Store,
        settings: Settings,
        words: Words,
        theme: Theme,
    ) -> Driver {
        let (sender, wakes) = channel();
        let waker = Waker::new(move || sender.send(()).unwrap_or_default());
        let preferences = Preferences {
            settings,
            words,
            theme,
        };
        let now = Instant::now();
        let context = Context::new(store.clone(), preferences, waker, now);
        let app = App::new(Box::new(screen), context);
        Driver {
            app,
            store,
            words,
            now,
            theme,
            wakes,
            _folder: None,
        }
    }

    /// Returns whether the app has set no time to wake at, so that nothing moves by itself.
    pub fn is_asleep(&self) -> bool {
        self.app.deadline(self.now).is_none()
    }

    /// Presses a key as a person does, who sees a frame before pressing the next.
    pub fn press(&mut self, key: Key) -> &mut Driver {
        self.app.handle(AppEvent::Keys(vec![key]), self.now);
        self.now += BETWEEN_KEYS;
        self.buffer(80, 24);
        self
    }

    /// Presses each character as a key, with `\n` for Enter, `\t` for Tab and `\x1b` for Esc.
    pub fn keys(&mut self, keys: &str) -> &mut Driver {
        for character in keys.chars() {
            self.press(key_of(character));
        }
        self
    }

    /// Sends the same keys all at once, as a paste arrives from a terminal that does not mark it.
    pub fn burst(&mut self, keys: &str) -> &mut Driver {
        self.app
            .handle(AppEvent::Keys(keys.chars().map(key_of).collect()), self.now);
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.app.handle(AppEvent::Paste(text.to_owned()), self.now);
        self
    }

    /// Uses the mouse on the frame that was drawn last.
    pub fn mouse(&mut self, gesture: Gesture, position: Position) -> &mut Driver {
        self.app
            .handle(AppEvent::Mouse(Mouse { gesture, position }), self.now);
        self.now += BETWEEN_KEYS;
        self.buffer(80, 24);
        self
    }

    /// Returns where `wanted` first starts, in a frame of 80x24.
    #[track_caller]
    pub fn place_of(&mut self, wanted: &str) -> Position {
        let screen = self.text();
        for (y, row) in (0..).zip(screen.lines()) {
            if let Some(start) = row.find(wanted) {
                return Position::new(text::width(&row[..start]) as u16, y);
            }
        }
        panic!("no {wanted:?} in\n{screen}");
    }

    #[track_caller]
    pub fn click(&mut self, wanted: &str) -> &mut Driver {
        let position = self.place_of(wanted);
        self.mouse(Gesture::Click, position)
    }

    /// Opens an item of the home screen's menu.
    pub fn open(&mut self, item: MenuItem) -> &mut Driver {
        self.press(item.key())
    }

    /// Lets time pass, and wakes the app at each of its deadlines on the way.
    pub fn advance(&mut self, time: Duration) -> &mut Driver {
        let end = self.now + time;
        while let Some(deadline) = self
            .app
            .deadline(self.now)
            .filter(|&deadline| deadline <= end)
        {
            self.now = self.now.max(deadline);
            self.wake();
            self.buffer(80, 24);
        }
        self.now = end;
        self
    }

    pub fn wake(&mut self) -> &mut Driver {
        self.app.handle(AppEvent::Wake, self.now);
        self
    }

    /// Makes every save in the config directory fail, by putting a folder in the place of its lock.
    pub fn break_saving(&mut self) -> &mut Driver {
        let lock = self.store.root().join(".lock");
        if lock.exists() {
            fs::remove_file(&lock).unwrap();
        }
        fs::create_dir(lock).unwrap();
        self
    }

    pub fn mend_saving(&mut self) -> &mut Driver {
        fs::remove_dir(self.store.root().join(".lock")).unwrap();
        self
    }

    /// Draws a frame of this size.
    pub fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let frame = terminal
            .draw(|frame| self.app.draw(frame, self.now))
            .unwrap();
        frame.buffer.clone()
    }

    pub fn text_at(&mut self, width: u16, height: u16) -> String {
        let buffer = self.buffer(width, height);
        let mut screen = String::new();
        for y in 0..height {
            let mut row = String::new();
            // A wide character covers two cells, so the row's width says which cell is next.
            while let Some(cell) = buffer.cell((text::width(&row) as u16, y)) {
                row += cell.symbol();
            }
            screen += row.trim_end();
            screen.push('\n');
        }
        screen
    }

    pub fn text(&mut self) -> String {
        self.text_at(80, 24)
    }

    /// Lets background jobs finish until `wanted` is on the screen.
    #[track_caller]
    pub fn shows(&mut self, wanted: &str) -> &mut Driver {
        self.wait_until(&format!("{wanted:?}"), |text| text.contains(wanted))
    }

    /// Lets background jobs finish until the screen no longer says that it is working.
    #[track_caller]
    pub fn finishes_work(&mut self) -> &mut Driver {
        let working = self.words.working();
        self.wait_until("end of the work", |text| !text.contains(working))
    }

    /// Lets background jobs finish until the screen's text `is_ready`, which means that it has `what`.
    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_ready: impl Fn(&str) -> bool) -> &mut Driver {
        while !is_ready(&self.text()) {
            let is_woken = self.wakes.recv_timeout(Duration::from_secs(20)).is_ok();
            assert!(is_woken, "no {what} in\n{}", self.text());
            self.wake();
        }
        self
    }

    #[track_caller]
    pub fn hides(&mut self, unwanted: &str) -> &mut Driver {
        assert!(
            !self.text().contains(unwanted),
            "{unwanted:?} in\n{}",
            self.text()
        );
        self
    }
}

fn key_of(character: char) -> Key {
    match character {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        _ => Key::Char(character),
    }
}

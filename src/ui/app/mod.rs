//! A stack of screens, and the keys that work on all of them.

mod common_keys;
mod pasted_keys;
mod question_guard;

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};

use self::common_keys::CommonAction;
use self::question_guard::QuestionGuard;
use super::binding::{self, Binding};
use super::canvas::Canvas;
use super::context::{Context, NoticeKind};
use super::keys::Key;
use super::mouse::{DoubleClickGuard, Gesture, Mouse, Response, Targets};
use super::screen::{AnyScreen, Effect, Mode, ScreenResult, Typed};
use super::screens::{Confirm, Help};
use super::widgets::chrome;
use crate::view::keys_of;

/// Something that the app must act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AppEvent {
    /// Keys that arrived together. A person's come one at a time, so several may be a paste.
    Keys(Vec<Key>),
    /// Text that the terminal marked as pasted.
    Paste(String),
    Mouse(Mouse),
    /// A job has news, a deadline has come, or the window has a new size.
    Wake,
}

/// What the user must still be told once the full screen is gone.
#[derive(Debug, Default)]
pub struct ExitReport {
    /// A notice that there was no time to read.
    pub notice: Option<String>,
    /// A message for each thing that could not be saved.
    pub unsaved: Vec<String>,
}

/// The whole full-screen app, apart from the terminal and the clock.
pub struct App {
    /// The open screens. The last one gets the keys, and the app ends when none is left.
    stack: Vec<Box<dyn AnyScreen>>,
    context: Context,
    question_guard: QuestionGuard,
    /// What the mouse can do in the last frame.
    targets: Targets,
    double_click_guard: DoubleClickGuard,
    /// Where the user has clicked, until a key is pressed or another screen comes to the top.
    last_click: Option<Position>,
    /// Whether the top screen is the question about quitting with something unsaved.
    is_asking_to_quit: bool,
}

/// The three parts of the window.
struct AppLayout {
    body: Rect,
    /// One row while a save is failing, and otherwise none.
    save_warning: Rect,
    footer: Rect,
}

impl AppLayout {
    fn new(area: Rect, top: &dyn AnyScreen, context: &Context) -> AppLayout {
        const LEAST_HEIGHT_FOR_FOOTER: u16 = 3;
        let has_footer = area.height >= LEAST_HEIGHT_FOR_FOOTER && !top.fills_the_window();
        let footer_height = if has_footer { 1 } else { 0 };
        let warning_height = if context.has_failed_saves() { 1 } else { 0 };
        let [body, save_warning, footer] =
            Layout::vertical([Fill(1), Length(warning_height), Length(footer_height)]).areas(area);
        AppLayout {
            body,
            save_warning,
            footer,
        }
    }
}

impl App {
    pub fn new(first: Box<dyn AnyScreen>, context: Context) -> App {
        let mut app = App {
            stack: Vec::new(),
            context,
            question_guard: QuestionGuard::default(),
            targets: Targets::default(),
            double_click_guard: DoubleClickGuard::default(),
            last_click: None,
            is_asking_to_quit: false,
        };
        app.carry_out(Effect::Open(first));
        app
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn wants_the_mouse(&self) -> bool {
        self.context.settings.mouse
    }

    /// Returns when the app next needs an [`AppEvent::Wake`]. `None` lets it sleep until a key.
    pub fn deadline(&self, now: Instant) -> Option<Instant> {
        let of_screens = self.stack.iter().filter_map(|screen| screen.deadline(now));
        let of_app = [self.context.retry_at(), self.question_guard.shows_at()];
        of_screens.chain(of_app.into_iter().flatten()).min()
    }

    /// Acts on one event, at the time `now`.
    pub fn handle(&mut self, event: AppEvent, now: Instant) {
        self.context.now = now;
        if event != AppEvent::Wake {
            self.last_click = None;
        }
        match event {
            AppEvent::Keys(keys) => self.press_together(&keys),
            AppEvent::Paste(text) => self.paste(&text),
            AppEvent::Mouse(mouse) => self.use_mouse(mouse),
            AppEvent::Wake => self.wake(),
        }
    }

    /// Saves what it can, however the app has ended, and returns what is left to say.
    pub fn finish(mut self) -> ExitReport {
        if self.is_running() {
            // A signal or a closed window has ended it, so the screens have not saved yet.
            self.context.notice = None;
            self.save_everything();
        }
        let unsaved = self.context.save_error_messages();
        // While a save is failing, the notice would only repeat what `unsaved` says.
        let notice = match self.context.notice.take() {
            Some(notice) if notice.kind == NoticeKind::Problem && unsaved.is_empty() => {
                Some(notice.text)
            }
            _ => None,
        };
        ExitReport { notice, unsaved }
    }

    /// Draws one frame, as things stand at the time `now`.
    pub fn draw(&mut self, frame: &mut Frame, now: Instant) {
        self.question_guard.show_if_due(now);
        let screens = self.visible_screens();
        let Some(top) = screens.last() else {
            return;
        };
        let layout = AppLayout::new(frame.area(), top.as_ref(), &self.context);
        let words = self.context.words;
        let mut canvas = Canvas::new(frame.buffer_mut(), words, self.context.theme, now);
        canvas.last_click = self.last_click;

        for screen in screens {
            // Only the top screen may place the cursor, or take the mouse.
            canvas.cursor = None;
            canvas.targets = Targets::default();
            if screen.mode() == Mode::Popup {
                // A popup covers this with itself, so only a click beside it closes it.
                canvas.targets.key(layout.body, Key::Esc);
            }
            screen.draw(&mut canvas, layout.body);
        }
        let common = binding::hints(self.common_bindings(top.mode()));
        chrome::footer(&mut canvas, layout.footer, &top.hints(words), &common);
        if let Some(error) = self.context.save_error() {
            let warning = words.save_is_failing(&words.store_error_in_brief(error));
            canvas.render(chrome::SaveWarning(&warning), layout.save_warning);
        }
        if let Some(notice) = &self.context.notice
            && !top.is_play_under_way()
        {
            chrome::notice(&mut canvas, layout.body, notice);
        }

        canvas.theme.apply(canvas.buffer, canvas.side_colours);
        canvas.mark_covered_cells();
        self.targets = canvas.targets;
        if let Some(position) = canvas.cursor {
            frame.set_cursor_position(position);
        }
    }

    /// Returns the top screen that fills the window, and the popups over it.
    fn visible_screens(&self) -> &[Box<dyn AnyScreen>] {
        let mut screens = self.stack.as_slice();
        if self.question_guard.is_hiding() {
            // The question on top is not to be shown yet.
            screens = &screens[..screens.len().saturating_sub(1)];
        }
        let first = screens.iter().rposition(|screen| !screen.mode().is_popup());
        &screens[first.unwrap_or(0)..]
    }

    fn mode(&self) -> Option<Mode> {
        self.stack.last().map(|screen| screen.mode())
    }

    fn common_bindings(&self, mode: Mode) -> Vec<Binding<CommonAction>> {
        let words = self.context.words;
        let back_label = if self.stack.len() > 1 {
            words.key_back()
        } else {
            words.key_quit()
        };
        common_keys::bindings(mode, back_label, words)
    }

    /// Presses each key, until what is left looks like a paste, or comes too early for a question.
    fn press_together(&mut self, keys: &[Key]) {
        for (index, &key) in keys.iter().enumerate() {
            let from_here = &keys[index..];
            let ignores_the_rest = match self.mode() {
                None => return,
                Some(Mode::Typing | Mode::TypingPopup | Mode::QuickCommands) => false,
                Some(Mode::Question) => !self.admit_answer(from_here),
                Some(Mode::Commands | Mode::Popup) => {
                    let is_text = pasted_keys::starts_with_text(from_here);
                    if is_text {
                        self.context.warn(self.context.words.paste_ignored());
                    }
                    is_text
                }
            };
            if ignores_the_rest {
                // The way out must work however it arrives.
                if from_here.contains(&common_keys::QUIT) {
                    self.press(common_keys::QUIT);
                }
                return;
            }
            match key {
                Key::Char(typed) if self.mode() == Some(Mode::QuickCommands) => {
                    for letter in keys_of(typed) {
                        self.press(Key::Char(letter));
                    }
                }
                _ => self.press(key),
            }
        }
    }

    /// Returns whether `keys` may answer the question on top. If not, its pause starts again.
    fn admit_answer(&mut self, keys: &[Key]) -> bool {
        let mut hints = binding::hints(self.common_bindings(Mode::Question));
        if let Some(question) = self.stack.last() {
            hints.extend(question.hints(self.context.words));
        }
        self.question_guard.admits(keys, &hints, self.context.now)
    }

    fn use_mouse(&mut self, mouse: Mouse) {
        let now = self.context.now;
        if !self.wants_the_mouse() || self.double_click_guard.refuses(mouse, now) {
            return;
        }
        if mouse.gesture == Gesture::Click {
            self.last_click = Some(mouse.position);
            self.finish_motion();
        }
        match self.targets.response_to(mouse) {
            Some(Response::Keys(keys)) if self.mode() == Some(Mode::Question) => {
                self.press_together(&keys);
            }
            Some(Response::Keys(keys)) => {
                for key in keys {
                    self.press(key);
                }
            }
            Some(Response::KeyOnce(key)) => {
                self.double_click_guard.guard(mouse, now);
                self.press(key);
            }
            Some(Response::Spot(spot)) => {
                self.context.notice = None;
                if let Some(screen) = self.stack.last_mut() {
                    let result = screen.click(spot, &mut self.context);
                    self.act_on(result);
                }
            }
            None => {}
        }
    }

    fn finish_motion(&mut self) {
        if let Some(screen) = self.stack.last_mut() {
            screen.finish_motion();
        }
    }

    fn press(&mut self, key: Key) {
        let Some(mode) = self.mode() else {
            return;
        };
        self.context.notice = None;
        self.finish_motion();
        let as_typed = key;
        let key = if mode.is_typing() {
            key
        } else {
            key.as_command()
        };
        let common = self.common_bindings(mode);
        let Some(screen) = self.stack.last_mut() else {
            return;
        };
        if let Some(result) = screen.press(key, &mut self.context) {
            return self.act_on(result);
        }
        let result = match binding::action_for(&common, key) {
            Some(CommonAction::Help) => {
                let hints = screen.hints(self.context.words);
                Ok(Effect::open(Help::new(hints, binding::hints(common))))
            }
            Some(CommonAction::Back) => Ok(Effect::Back),
            // A second Ctrl-C answers yes.
            Some(CommonAction::Quit) if self.is_asking_to_quit => Ok(Effect::QuitUnsaved),
            Some(CommonAction::Quit) => Ok(Effect::Quit),
            None => screen.typed(Typed::Key(as_typed), &mut self.context),
        };
        self.act_on(result);
    }

    /// Outside a text field a paste is ignored, so it can never run as keys.
    fn paste(&mut self, text: &str) {
        let Some(screen) = self.stack.last_mut() else {
            return;
        };
        if !screen.mode().is_typing() {
            return self.context.warn(self.context.words.paste_ignored());
        }
        self.context.notice = None;
        let result = screen.typed(Typed::Paste(text), &mut self.context);
        self.act_on(result);
    }

    /// Wakes every screen, so that a clock or a game goes on under a popup.
    fn wake(&mut self) {
        if self
            .context
            .retry_at()
            .is_some_and(|time| time <= self.context.now)
        {
            self.retry_saves();
        }
        for index in 0..self.stack.len() {
            match self.stack[index].wake(&mut self.context) {
                Ok(Effect::Stay) => {}
                Ok(effect) => {
                    // The popups over this screen are about a state that it is now leaving.
                    while self.stack.len() > index + 1 {
                        self.close_top();
                    }
                    return self.carry_out(effect);
                }
                Err(error) => self.context.report(&error),
            }
        }
    }

    fn retry_saves(&mut self) {
        self.context.retry_saves();
        if !self.context.has_failed_saves()
            && let Some(screen) = self.stack.last_mut()
        {
            // A screen that lists games or teams reads them when it is entered.
            screen.enter(&mut self.context);
        }
    }

    fn act_on(&mut self, result: ScreenResult) {
        match result {
            Ok(effect) => self.carry_out(effect),
            Err(error) => self.context.report(&error),
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Stay => {}
            // Waking a screen has closed them already, as it does for any effect.
            Effect::ClosePopups => self.enter_top(),
            Effect::Press(key) => self.press(key),
            Effect::Open(screen) => self.open(screen),
            Effect::Replace(screen) => {
                self.close_top();
                self.open(screen);
            }
            Effect::Back if self.stack.len() == 1 => self.quit(),
            Effect::Back => {
                self.close_top();
                self.enter_top();
            }
            Effect::BackThen(effect) => {
                self.close_top();
                self.enter_top();
                self.carry_out(*effect);
            }
            Effect::Quit => self.quit(),
            Effect::QuitUnsaved => {
                self.save_everything();
                self.stack.clear();
            }
        }
    }

    fn open(&mut self, screen: Box<dyn AnyScreen>) {
        self.stack.push(screen);
        self.enter_top();
    }

    fn enter_top(&mut self) {
        if let Some(position) = self.last_click.take() {
            // The rest of a double click would land on whatever is there now.
            let click = Mouse {
                gesture: Gesture::Click,
                position,
            };
            self.double_click_guard.guard(click, self.context.now);
        }
        self.targets = Targets::default();
        let Some(screen) = self.stack.last_mut() else {
            return;
        };
        screen.enter(&mut self.context);
        self.question_guard = if screen.mode() == Mode::Question {
            QuestionGuard::hiding_from(self.context.now)
        } else {
            QuestionGuard::default()
        };
        // A new screen may have news already, which came before it was on the stack.
        self.wake();
    }

    fn close_top(&mut self) {
        if let Some(mut screen) = self.stack.pop() {
            screen.save_before_closing(&mut self.context);
        }
        self.is_asking_to_quit = false;
    }

    /// Quits, unless that would lose something. Then it asks first.
    fn quit(&mut self) {
        self.save_everything();
        if self.context.has_failed_saves() {
            let question = self.context.words.quit_unsaved();
            self.carry_out(Confirm::ask(question, |_| Ok(Effect::QuitUnsaved)));
            self.is_asking_to_quit = true;
        } else {
            self.stack.clear();
        }
    }

    fn save_everything(&mut self) {
        for screen in &mut self.stack {
            screen.save_before_closing(&mut self.context);
        }
        self.context.retry_saves();
    }
}

//! Language, colours, symbols and the win chance. A change shows at once, and is saved.

use ratatui::layout::Rect;

use crate::store::{Colours, Language, SettingChange};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, Row};
use crate::words::Words;

#[derive(Clone, Copy)]
enum Setting {
    Language,
    Colours,
    Symbols,
    WinChance,
}

const SETTINGS: [Setting; 4] = [
    Setting::Language,
    Setting::Colours,
    Setting::Symbols,
    Setting::WinChance,
];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
}

pub struct SettingsList {
    chosen: usize,
    win_chance: bool,
    folder: String,
}

impl SettingsList {
    pub fn new(context: &Context) -> SettingsList {
        SettingsList {
            chosen: 0,
            win_chance: context.settings.win_chance,
            folder: context.store.root().display().to_string(),
        }
    }

    fn change(&mut self, step: Nav, context: &mut Context) {
        match SETTINGS[self.chosen] {
            Setting::Language => {
                let language = step.cycle(&[Language::En, Language::Ko], context.words.0);
                context.words = Words(language);
                context.change_setting(SettingChange::Language(language));
            }
            Setting::Colours => {
                let colours = step.cycle(
                    &[Colours::Night, Colours::Day, Colours::None],
                    context.theme.colours,
                );
                context.theme.colours = colours;
                context.change_setting(SettingChange::Colours(colours));
            }
            Setting::Symbols => {
                let ascii = !context.theme.ascii;
                context.theme.ascii = ascii;
                context.change_setting(SettingChange::Ascii(ascii));
            }
            Setting::WinChance => {
                self.win_chance = !self.win_chance;
                context.change_setting(SettingChange::WinChance(self.win_chance));
            }
        }
    }

    /// The setting's name, its value, and a sentence about it.
    fn describe(&self, setting: Setting, canvas: &Canvas) -> [&'static str; 3] {
        let (words, theme) = (canvas.words, canvas.theme);
        match setting {
            Setting::Language => [
                words.language(),
                words.this_language(),
                words.language_about(),
            ],
            Setting::Colours => [
                words.colours(),
                words.colour_scheme(theme.colours),
                words.colours_about(),
            ],
            Setting::WinChance => [
                words.win_chance(),
                if self.win_chance {
                    words.setting_on()
                } else {
                    words.setting_off()
                },
                words.win_chance_about(),
            ],
            Setting::Symbols => [
                words.symbols(),
                if theme.ascii {
                    "ASCII"
                } else {
                    words.unicode()
                },
                words.symbols_about(),
            ],
        }
    }
}

impl Screen for SettingsList {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let next = Action::Change(Nav::Next);
        vec![
            list::arrows(Action::Choose, words.key_choose()),
            list::sideways(Action::Change, words.key_change())
                .or(Key::Enter, next)
                .or(Key::SPACE, next),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(step) => self.chosen = step.apply(self.chosen, SETTINGS.len()),
            Action::Change(step) => self.change(step, context),
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = SETTINGS
            .map(|setting| self.describe(setting, canvas))
            .map(|[name, value, about]| Row::choice(name, value, about));
        let inside = canvas.frame(area, canvas.words.settings(), "");
        options::draw(
            canvas,
            inside,
            &rows,
            self.chosen,
            &canvas.words.saved_in(&self.folder),
        );
    }
}

//! The settings. A change shows at once, and is saved.

use ratatui::layout::Rect;

use crate::store::{Colours, Language, SettingChange, Settings};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::theme::Theme;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, OptionRow};
use crate::words::Words;

const LANGUAGES: [Language; 2] = [Language::En, Language::Ko];
const COLOUR_SCHEMES: [Colours; 3] = [Colours::Night, Colours::Day, Colours::None];

/// One row of the list.
#[derive(Clone, Copy)]
enum Setting {
    Language,
    Colours,
    Symbols,
    Motion,
    Mouse,
    WinChance,
    Advice,
}

impl Setting {
    /// Every setting, in the order of the list.
    const ALL: [Setting; 7] = [
        Setting::Language,
        Setting::Colours,
        Setting::Symbols,
        Setting::Motion,
        Setting::Mouse,
        Setting::WinChance,
        Setting::Advice,
    ];
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
}

/// The screen of the settings.
pub struct SettingsList {
    chosen: usize,
    /// A copy, for the settings that a canvas does not carry.
    settings: Settings,
    config_dir: String,
}

impl SettingsList {
    pub fn new(context: &Context) -> SettingsList {
        SettingsList {
            chosen: 0,
            settings: context.settings.clone(),
            config_dir: context.store.root().display().to_string(),
        }
    }

    /// Gives the chosen setting its next or its previous value, and saves it.
    fn change_chosen(&mut self, nav: Nav, context: &mut Context) {
        let change = match Setting::ALL[self.chosen] {
            Setting::Language => {
                let Words(current) = context.words;
                let language = nav.cycle(&LANGUAGES, current);
                context.words = Words(language);
                SettingChange::Language(language)
            }
            Setting::Colours => {
                context.theme.colours = nav.cycle(&COLOUR_SCHEMES, context.theme.colours);
                SettingChange::Colours(context.theme.colours)
            }
            Setting::Symbols => {
                context.theme.ascii = !context.theme.ascii;
                SettingChange::Ascii(context.theme.ascii)
            }
            Setting::Motion => SettingChange::Motion(!self.settings.motion),
            Setting::Mouse => SettingChange::Mouse(!self.settings.mouse),
            Setting::WinChance => SettingChange::WinChance(!self.settings.win_chance),
            Setting::Advice => SettingChange::Advice(!self.settings.advice),
        };
        context.change_setting(change);
        self.settings = context.settings.clone();
    }

    /// Returns the row of `setting`. It shows the value that is in use, which a flag or the
    /// environment may have made differ from the saved one.
    fn row(&self, setting: Setting, words: Words, theme: Theme) -> OptionRow<'static> {
        let switch = |label, is_on: bool, about| {
            let value = if is_on {
                words.setting_on()
            } else {
                words.setting_off()
            };
            OptionRow::choice(label, value, about)
        };
        let settings = &self.settings;
        match setting {
            Setting::Language => {
                let value = words.this_language();
                OptionRow::choice(words.language(), value, words.language_about())
            }
            Setting::Colours => {
                let value = words.colour_scheme(theme.colours);
                OptionRow::choice(words.colours(), value, words.colours_about())
            }
            Setting::Symbols => {
                let value = if theme.ascii {
                    "ASCII"
                } else {
                    words.unicode()
                };
                OptionRow::choice(words.symbols(), value, words.symbols_about())
            }
            Setting::Motion => switch(words.motion(), settings.motion, words.motion_about()),
            Setting::Mouse => switch(words.mouse(), settings.mouse, words.mouse_about()),
            Setting::WinChance => switch(
                words.win_chance(),
                settings.win_chance,
                words.win_chance_about(),
            ),
            Setting::Advice => switch(words.advice(), settings.advice, words.advice_about()),
        }
    }
}

impl Screen for SettingsList {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let next_value = Action::Change(Nav::Next);
        vec![
            list::arrows(Action::Choose, words.key_choose()),
            list::sideways(Action::Change, words.key_change())
                .or(Key::Enter, next_value)
                .or(Key::SPACE, next_value),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, Setting::ALL.len()),
            Action::Change(nav) => self.change_chosen(nav, context),
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let rows = Setting::ALL.map(|setting| self.row(setting, words, canvas.theme));
        let footnote = words.saved_in(&self.config_dir);
        canvas.frame(area, words.settings(), "");
        options::draw(canvas, area.inside_frame(), &rows, self.chosen, &footnote);
    }
}

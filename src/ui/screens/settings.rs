//! Language, colours, symbols, the win chance and advice. A change shows at once, and is saved.

use ratatui::layout::Rect;

use crate::store::{Colours, Language, SettingChange};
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
    WinChance,
    Advice,
}

impl Setting {
    /// Every setting, in the order of the list.
    const ALL: [Setting; 5] = [
        Setting::Language,
        Setting::Colours,
        Setting::Symbols,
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
    /// Copies of the settings that a canvas does not carry.
    shows_win_chance: bool,
    gives_advice: bool,
    config_dir: String,
}

impl SettingsList {
    pub fn new(context: &Context) -> SettingsList {
        SettingsList {
            chosen: 0,
            shows_win_chance: context.settings.win_chance,
            gives_advice: context.settings.advice,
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
            Setting::WinChance => {
                self.shows_win_chance = !self.shows_win_chance;
                SettingChange::WinChance(self.shows_win_chance)
            }
            Setting::Advice => {
                self.gives_advice = !self.gives_advice;
                SettingChange::Advice(self.gives_advice)
            }
        };
        context.change_setting(change);
    }

    /// Returns the row of `setting`. It shows the value that is in use, which a flag or the
    /// environment may have made differ from the saved one.
    fn row(&self, setting: Setting, words: Words, theme: Theme) -> OptionRow<'static> {
        let on_or_off = |is_on: bool| {
            if is_on {
                words.setting_on()
            } else {
                words.setting_off()
            }
        };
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
            Setting::WinChance => {
                let value = on_or_off(self.shows_win_chance);
                OptionRow::choice(words.win_chance(), value, words.win_chance_about())
            }
            Setting::Advice => OptionRow::choice(
                words.advice(),
                on_or_off(self.gives_advice),
                words.advice_about(),
            ),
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

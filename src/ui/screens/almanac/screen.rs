//! The almanac's keys.

use ratatui::layout::Rect;

use super::command::Command;
use super::draw::draw;
use super::search::Search;
use crate::formats::almanac::NOTICE;
use crate::ui::binding::{self, Binding};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::screens::help::Help;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::roster_sheet::{self, SheetPage};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    TurnPage(SheetPage),
    /// Carry out the command at this index.
    Run(usize),
    Help,
}

/// The screen on which a built-in team is found.
pub struct Almanac {
    title: String,
    commands: Vec<Command>,
    search: Search,
}

impl Almanac {
    /// The key that opens the almanac, on every screen that leads to it.
    pub const KEY: Key = Key::Char('a');

    pub fn new(title: impl Into<String>, commands: Vec<Command>) -> Almanac {
        Almanac {
            title: title.into(),
            commands,
            search: Search::new(),
        }
    }

    /// Returns the usual help, with the whole of the data's notice beneath the keys.
    fn help(&self, words: Words) -> Help {
        let back = Binding::new(Key::Esc, (), words.key_back());
        Help::new(binding::hints(self.bindings(words)), vec![back]).with_note(NOTICE)
    }
}

impl Screen for Almanac {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if let Some(preview) = &self.search.preview {
            for (index, command) in self.commands.iter().enumerate() {
                bindings.push(Binding::new(command.key, Action::Run(index), command.label));
            }
            // Home and End are left to the search field.
            let pages = Binding::pair(
                (Key::PageUp, Nav::PageUp),
                (Key::PageDown, Nav::PageDown),
                words.key_jump(),
            );
            bindings.extend([
                list::arrows(Action::Choose, words.key_choose()),
                pages.help_only().map(Action::Choose),
                roster_sheet::page_keys(preview.page, words).map(Action::TurnPage),
            ]);
        }
        let help = Binding::new(Key::Function(1), Action::Help, words.key_help());
        bindings.push(help);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, &mut self.search.preview) {
            (Action::Help, _) => return Ok(Effect::open(self.help(context.words))),
            (Action::Run(index), Some(preview)) => {
                return Ok((self.commands[index].action)(preview.entry, context));
            }
            (Action::TurnPage(page), Some(preview)) => preview.page = page,
            (Action::Choose(nav), _) => self.search.move_choice(nav),
            (Action::Run(_) | Action::TurnPage(_), None) => {}
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        self.search.edit(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw(canvas, area, &self.title, &self.search);
    }
}

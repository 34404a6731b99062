//! Finding a team by typing, among the saved ones and the built-in ones at once.

use std::cell::Cell;
use std::rc::Rc;

use ratatui::layout::Rect;

use crate::formats::almanac::{self, Entry};
use crate::game::{Name, Side};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::screens::almanac::record;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::picker::folded;
use crate::ui::widgets::text_field::TextField;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum FoundTeam {
    /// An index into the saved teams.
    Saved(usize),
    BuiltIn(&'static Entry),
}

/// Where the search leaves the team that was taken.
pub type TakenTeam = Rc<Cell<Option<FoundTeam>>>;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Take,
}

pub struct TeamSearch {
    side: Side,
    saved: Vec<Name>,
    field: TextField,
    found: Vec<FoundTeam>,
    chosen: usize,
    taken: TakenTeam,
}

impl TeamSearch {
    /// Returns the search for the team of `side`, with `typed` in its field.
    pub fn new(side: Side, saved: Vec<Name>, typed: &str, taken: &TakenTeam) -> TeamSearch {
        let mut search = TeamSearch {
            side,
            saved,
            field: TextField::new(typed),
            found: Vec::new(),
            chosen: 0,
            taken: Rc::clone(taken),
        };
        search.narrow();
        search
    }

    fn narrow(&mut self) {
        let sought = folded(self.field.text().trim());
        let saved = (0..self.saved.len())
            .filter(|&index| folded(self.saved[index].as_str()).contains(&sought));
        self.found = saved.map(FoundTeam::Saved).collect();
        if !sought.is_empty() {
            self.found
                .extend(almanac::search(&sought).into_iter().map(FoundTeam::BuiltIn));
        }
        self.chosen = 0;
    }
}

impl Screen for TeamSearch {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::TypingPopup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            Binding::new(Key::Enter, Action::Take, words.key_pick()),
            list::arrows(Action::Choose, words.key_choose()),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> ScreenResult {
        match (action, self.found.get(self.chosen)) {
            (Action::Choose(nav), _) => self.chosen = nav.apply(self.chosen, self.found.len()),
            (Action::Take, Some(&team)) => {
                self.taken.set(Some(team));
                return Ok(Effect::Back);
            }
            (Action::Take, None) => {}
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if self.field.edit(typed) {
            self.narrow();
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const WIDTH: u16 = 56;
        let words = canvas.words;
        let popup = area.middle(WIDTH, (area.height / 2).max(14));
        canvas.popup(popup, &words.find_team_for(words.side(self.side)));
        let inside = popup.inside_frame();
        self.field
            .draw_focused(canvas, inside.row(0).inset(2, 0), Ink::Text);
        let rows = inside.below(2);
        if self.found.is_empty() {
            canvas.truncated(rows.inset(2, 0), words.nothing_matches(), Ink::Faint);
        }
        List::menu(self.found.len(), self.chosen).draw(canvas, rows, |index, width| {
            let (name, mut row) = match self.found[index] {
                FoundTeam::Saved(index) => (&self.saved[index], line([])),
                FoundTeam::BuiltIn(entry) => (&entry.name, record(entry).into_iter().collect()),
            };
            let name = text::fit(name.as_str(), width.saturating_sub(row.width()));
            row.spans.insert(0, span(name, Ink::Text));
            row
        });
    }
}

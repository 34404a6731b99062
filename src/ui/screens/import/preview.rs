//! An imported team before it is saved: two names to correct, the players, and the importer's notes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::formats::import::Imported;
use crate::formats::team_file::TeamFile;
use crate::game::{Name, Team};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::Typed;
use crate::ui::styled::{span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::text_field::TextField;
use crate::view::TeamView;

const ROWS_IN_A_SCROLL: usize = 3;

/// One of the two names that can be typed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum NameField {
    Team,
    Pitcher,
}

/// The last stage of an import.
pub struct Preview {
    pub imported: Imported,
    team_name: TextField,
    pitcher: TextField,
    focus: NameField,
    /// How many rows of the notes are scrolled out of view.
    scrolled_rows: usize,
}

impl Preview {
    pub fn new(imported: Imported) -> Preview {
        Preview {
            team_name: TextField::new(imported.contents.team().name.as_str()),
            pitcher: TextField::new(imported.contents.team().pitcher.as_str()),
            imported,
            focus: NameField::Team,
            scrolled_rows: 0,
        }
    }

    /// Moves the cursor to the other name.
    pub fn switch_field(&mut self) {
        self.focus = match self.focus {
            NameField::Team => NameField::Pitcher,
            NameField::Pitcher => NameField::Team,
        };
    }

    /// Gives a key or a paste to the name that has the cursor.
    pub fn edit(&mut self, typed: Typed) {
        match self.focus {
            NameField::Team => self.team_name.edit(typed),
            NameField::Pitcher => self.pitcher.edit(typed),
        };
    }

    pub fn scroll_notes(&mut self, nav: Nav) {
        if nav == Nav::Previous {
            self.scrolled_rows = self.scrolled_rows.saturating_sub(ROWS_IN_A_SCROLL);
        } else {
            self.scrolled_rows += ROWS_IN_A_SCROLL;
        }
    }

    /// Returns the file to save, or `None` while either name is not valid.
    pub fn team_file(&self) -> Option<TeamFile> {
        let name = Name::new(self.team_name.text()).ok()?;
        let starter = Name::new(self.pitcher.text()).ok()?;
        Some(self.imported.contents.renamed(name).with_starter(starter))
    }

    /// Draws the preview in `area`, which is the inside of a frame.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = PreviewLayout::new(area);
        canvas.dividers(&layout.dividers);
        self.draw_name(canvas, &layout.team_name, NameField::Team);
        self.draw_name(canvas, &layout.pitcher, NameField::Pitcher);
        let lineup = Lineup {
            team: &TeamView::of_roster(self.imported.contents.team()),
            detail: Detail::Bars,
        };
        lineup.draw(canvas, layout.batters);
        self.draw_others(canvas, layout.others);
        self.draw_notes(canvas, &layout);
    }

    /// Draws the names of the bench and of the staff, each with its share of `area`.
    fn draw_others(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let roster = self.imported.contents.roster();
        let mut lists: Vec<(&str, Vec<&str>)> = Vec::new();
        if !roster.bench.is_empty() {
            let names = roster.bench.iter().map(|hitter| hitter.name.as_str());
            lists.push((words.table_bench(), names.collect()));
        }
        if !roster.other_pitchers.is_empty() {
            let names = roster.pitchers().map(|(_, pitcher)| pitcher.name.as_str());
            lists.push((words.table_pitchers(), names.collect()));
        }

        let most_rows = usize::from(area.height) / lists.len().max(1);
        let mut rows = Vec::new();
        for (title, names) in lists {
            let mut list = vec![span(format!("{title} {}", names.len()), Ink::Amber).into()];
            list.extend(wrapped(&names.join(", "), Ink::Text, area));
            list.push(Default::default());
            rows.extend(list.into_iter().take(most_rows));
        }
        canvas.lines(area, rows);
    }

    fn draw_name(&self, canvas: &mut Canvas, layout: &NameLayout, which: NameField) {
        let words = canvas.words;
        let (label, input) = match which {
            NameField::Team => (words.team_name(), &self.team_name),
            NameField::Pitcher => (words.pitcher(), &self.pitcher),
        };
        canvas.line_right(layout.label, span(format!("{label} "), Ink::Dim));
        if which == self.focus {
            input.draw_focused(canvas, layout.input, Ink::Text);
        } else {
            input.draw_unfocused(canvas, layout.input);
            canvas.targets.key(layout.input, Key::Tab);
        }
        if let Err(error) = Name::new(input.text()) {
            canvas.truncated(layout.error, words.name_error(error), Ink::Red);
        }
    }

    fn draw_notes(&self, canvas: &mut Canvas, layout: &PreviewLayout) {
        canvas.targets.wheel(layout.notes, [Key::Up, Key::Down]);
        let notes = canvas.words.import_notes(&self.imported.notes);
        let rows = wrapped(&notes, Ink::Dim, layout.notes);
        let rows_too_many = rows.len().saturating_sub(layout.notes.height.into());
        let first_shown = self.scrolled_rows.min(rows_too_many);
        canvas.lines(layout.notes, rows.into_iter().skip(first_shown));
        if first_shown < rows_too_many {
            canvas.line_right(layout.more_notes, span("↓ ", Ink::Amber));
        }
    }
}

struct PreviewLayout {
    team_name: NameLayout,
    pitcher: NameLayout,
    /// It has no room for the lineup's pitcher, who has a field above.
    batters: Rect,
    /// The bench and the staff.
    others: Rect,
    notes: Rect,
    /// The row of the arrow that says that there are more notes.
    more_notes: Rect,
    dividers: Dividers,
}

impl PreviewLayout {
    fn new(area: Rect) -> PreviewLayout {
        const NAME_ROWS: u16 = 2;
        const LEAST_LINEUP_WIDTH: u16 = 28;
        const MOST_LINEUP_WIDTH: u16 = 60;

        let mut dividers = Dividers::default();
        let [names, beneath] = dividers.split_rows(area, NAME_ROWS);
        let lineup_width = (beneath.width * 2 / 5).clamp(LEAST_LINEUP_WIDTH, MOST_LINEUP_WIDTH);
        let [lineup, notes] = dividers.split_columns(beneath, lineup_width);
        let [batters, others] =
            Layout::vertical([Length(Team::BATTERS as u16), Fill(1)]).areas(lineup.below(1));
        PreviewLayout {
            team_name: NameLayout::new(names.row(0)),
            pitcher: NameLayout::new(names.row(1)),
            batters,
            others: others.below(1).inset(2, 0),
            notes: notes.inset(1, 1),
            more_notes: beneath.last_row(),
            dividers,
        }
    }
}

/// The row of one name.
struct NameLayout {
    label: Rect,
    input: Rect,
    error: Rect,
}

impl NameLayout {
    fn new(row: Rect) -> NameLayout {
        const LABEL_WIDTH: u16 = 9;
        const INPUT_WIDTH: u16 = 42;

        // One split at a time, so that a narrow window takes its columns from the right.
        let [label, rest] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(row);
        let [input, rest] = Layout::horizontal([Length(INPUT_WIDTH), Fill(1)]).areas(rest);
        let [_gap, error] = Layout::horizontal([Length(1), Fill(1)]).areas(rest);
        NameLayout {
            label,
            input,
            error,
        }
    }
}

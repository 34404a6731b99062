//! Which panes of the form a window has room for, and where they stand.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::page::{Cursor, Page};
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::widgets::roster_grid::{PlayerList, RosterGrid};

/// The rows that a player's details take.
const DETAILS_HEIGHT: u16 = 12;
const SIDE_MARGIN: u16 = 2;

#[derive(Default)]
pub struct FormLayout {
    /// The list of pages and keys. A narrow window has none.
    pub sidebar: Option<Rect>,
    /// All but the sidebar.
    pub main: Rect,
    pub dividers: Dividers,
    pub lists: Vec<(PlayerList, Rect)>,
    /// The details of whoever has the cursor. In a small window they take the place of his list.
    pub details: Option<Rect>,
    pub expected_runs: Rect,
    /// A line about the focused player.
    pub note: Rect,
    pub hint: Rect,
}

impl FormLayout {
    pub fn new(area: Rect, cursor: Cursor) -> FormLayout {
        const LEAST_WIDTH_FOR_SIDEBAR: u16 = 76;
        const SIDEBAR_WIDTH: u16 = 22;

        let mut layout = FormLayout::default();
        let mut main = area.inside_frame();
        if main.width >= LEAST_WIDTH_FOR_SIDEBAR {
            let [sidebar, rest] = layout.dividers.split_columns(main, SIDEBAR_WIDTH);
            layout.sidebar = Some(sidebar);
            main = rest;
        }
        layout.main = main;
        let panes = layout.place_notes(main);
        layout.place_panes(panes, cursor);
        layout
    }

    /// Takes the foot of `main` for the notes, and returns the rest.
    fn place_notes(&mut self, main: Rect) -> Rect {
        const HEIGHT: u16 = 5;
        const HINT_HEIGHT: u16 = 2;
        const LEAST_HEIGHT_FOR_HINT: u16 = 10;

        let mut height = main
            .height
            .saturating_sub(RosterGrid::HEIGHT + 1)
            .min(HEIGHT);
        if main.height >= LEAST_HEIGHT_FOR_HINT {
            height = height.max(HINT_HEIGHT);
        }
        let has_divider = main.height > RosterGrid::HEIGHT + DETAILS_HEIGHT + HEIGHT;
        let [panes, notes] = if has_divider {
            self.dividers.split_rows(main, main.height - height)
        } else {
            Layout::vertical([Fill(1), Length(height)]).areas(main)
        };
        let [above_hint, hint] =
            Layout::vertical([Fill(1), Length(HINT_HEIGHT)]).areas(notes.inset(SIDE_MARGIN, 0));
        self.expected_runs = above_hint.row(0);
        self.note = above_hint.below(1).last_row();
        self.hint = hint;
        panes
    }

    fn place_panes(&mut self, area: Rect, cursor: Cursor) {
        const WIDTH_FOR_FOUR_PANES: u16 = 130;
        const TOP_HEIGHT: u16 = RosterGrid::HEIGHT + 1;

        let has_two_rows = area.height > RosterGrid::HEIGHT + DETAILS_HEIGHT;
        if has_two_rows && area.width >= WIDTH_FOR_FOUR_PANES {
            let [left, right] = self.dividers.split_columns(area, area.width / 2);
            let [lineup, bench] = self.dividers.split_rows(left, TOP_HEIGHT);
            let [details, staff] = self.dividers.split_rows(right, TOP_HEIGHT);
            self.details = Some(details);
            self.lists = vec![
                (PlayerList::Lineup, lineup),
                (PlayerList::Bench, bench),
                (PlayerList::Staff, staff),
            ];
            return;
        }
        match cursor.page {
            Page::Players(list) if has_two_rows => {
                let list_height = area.height - DETAILS_HEIGHT - 1;
                let [top, bottom] = self.dividers.split_rows(area, list_height);
                self.lists.push((list, top));
                self.details = Some(bottom);
            }
            Page::Players(list) if !cursor.is_in_details() => self.lists.push((list, area)),
            _ => self.details = Some(area),
        }
    }
}

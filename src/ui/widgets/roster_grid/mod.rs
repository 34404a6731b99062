//! The rows of the lineup, the bench or the staff, for the form and for a draft's preview.

mod figures;
mod layout;
mod rows;

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use self::figures::Figures;
use self::layout::RowLayout;
use self::rows::GridRow;
pub use self::rows::PlayerList;
use super::field_view::FieldView;
use super::{lineup, list};
use crate::game::roster::RosterPosition;
use crate::game::{Average, Team};
use crate::store::{Detail, Owner, RosterField};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::mouse::Spot;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::BattingAverage;
use crate::words::text;

/// The names of some players in rows, each with his average and a few figures.
pub struct RosterGrid<'a> {
    pub view: FieldView<'a>,
    pub list: PlayerList,
}

impl RosterGrid<'_> {
    /// The height of the lineup: the batters, the team's name, the headings, the pitcher and three
    /// blank rows.
    pub const HEIGHT: u16 = Team::BATTERS as u16 + 6;

    /// Draws as many rows as fit, keeping the focused one in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut rows = self.list.rows(self.view.fields);
        let figures = Figures::of(self.list, self.view.fields, canvas.words);
        let mut area = area;
        if self.list != PlayerList::Lineup && area.height > 3 {
            // The headings of a long list stay while its players scroll.
            self.draw_row(canvas, area.row(1), GridRow::Headings, &figures);
            rows.retain(|row| row.owner().is_some());
            area = area.below(2);
        }
        let focused = self.view.focused_owner();
        let index = rows
            .iter()
            .position(|row| focused.is_some() && row.owner() == focused);
        let shown = list::window_in(canvas, area, rows.len(), index.unwrap_or(1));
        for (&row, row_area) in rows[shown.clone()].iter().zip(area.rows()) {
            self.draw_row(canvas, row_area, row, &figures);
        }
        if shown.start > 0 {
            canvas.line(area, span(" ↑", Ink::Faint));
        }
        if shown.end < rows.len() {
            canvas.line(area.last_row(), span(" ↓", Ink::Faint));
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: GridRow, figures: &Figures) {
        let words = canvas.words;
        let layout = RowLayout::new(area);
        match row {
            GridRow::Blank => {}
            GridRow::Headings => self.draw_headings(canvas, &layout, figures),
            GridRow::TeamName => {
                self.draw_label(canvas, layout.label, Owner::Team, words.team_name());
                self.draw_name(canvas, layout.whole_field, RosterField::TEAM_NAME);
                self.draw_error(canvas, layout.aside, Owner::Team);
            }
            GridRow::Starter => {
                self.draw_label(canvas, layout.label, Owner::STARTER, words.pitcher());
                self.draw_name(canvas, layout.whole_field, RosterField::STARTER);
                self.draw_error(canvas, layout.aside, Owner::STARTER);
            }
            GridRow::Player(owner) => self.draw_player(canvas, layout, owner, figures),
            GridRow::NewPlayer(owner) => self.draw_new_player(canvas, &layout, owner),
        }
    }

    fn draw_headings(&self, canvas: &mut Canvas, layout: &RowLayout, figures: &Figures) {
        let words = canvas.words;
        let title = match self.list {
            PlayerList::Lineup => words.batter(),
            PlayerList::Bench => words.table_bench(),
            PlayerList::Staff => words.table_pitchers(),
        };
        canvas.truncated(layout.name, title, Ink::Faint);
        if self.list != PlayerList::Staff {
            canvas.truncated(layout.average, words.average_heading(), Ink::Faint);
        }
        let headings = figures.headings(layout.aside.width);
        canvas.line(layout.aside, span(headings, Ink::Faint));
    }

    fn draw_player(&self, canvas: &mut Canvas, layout: RowLayout, owner: Owner, figures: &Figures) {
        self.draw_label(canvas, layout.label, owner, &self.label_of(owner));
        let name = owner.field(Detail::Name);
        let average = owner.field(Detail::Average);
        let mut layout = layout;
        if owner.is_hitter() {
            let typed = self.view.fields.get(average);
            // The cursor needs a column of its own.
            let cursor_width = usize::from(self.view.focus_on(average).is_some());
            layout.widen_average(text::width(typed) + cursor_width);
            let stats = self.view.fields.batting(owner);
            let ink = match BattingAverage::beyond_classic_range(&stats) {
                Some(_) => Ink::Yellow,
                None => Ink::Text,
            };
            self.draw_name(canvas, layout.name, name);
            self.view.draw(canvas, layout.average, average, ink);
        } else {
            self.draw_name(canvas, layout.whole_field, name);
        }

        if self.view.first_shown_error(owner).is_some() {
            self.draw_error(canvas, layout.aside, owner);
        } else if !layout.is_widened() {
            self.draw_figures(canvas, layout.aside, owner, figures);
        }
    }

    /// Draws a player's figures, or the bar of his average if nobody has any.
    fn draw_figures(&self, canvas: &mut Canvas, area: Rect, owner: Owner, figures: &Figures) {
        let average = self.view.fields.get(owner.field(Detail::Average));
        if !figures.is_empty() {
            canvas.line(area, span(figures.row(owner, area.width), Ink::Dim));
        } else if owner.is_hitter()
            && let Ok(average) = average.parse()
        {
            draw_bar(canvas, area, average);
        }
    }

    fn draw_new_player(&self, canvas: &mut Canvas, layout: &RowLayout, owner: Owner) {
        self.draw_label(canvas, layout.label, owner, "+");
        let (area, offer) = match owner {
            Owner::Pitcher(_) => (layout.whole_field, canvas.words.add_pitcher()),
            _ => (layout.name, canvas.words.add_hitter()),
        };
        if self.view.focused_owner() == Some(owner) {
            self.draw_name(canvas, area, owner.field(Detail::Name));
        } else {
            canvas.truncated(area, offer, Ink::Faint);
            canvas.targets.spot(
                layout.label.union(area),
                Spot::Field(owner.field(Detail::Name)),
            );
        }
    }

    /// Returns a player's place in his list, and his position if anyone there has one.
    fn label_of(&self, owner: Owner) -> String {
        const POSITION_WIDTH: usize = 2;
        let place = match owner {
            Owner::Batter(slot) => slot.index(),
            Owner::Bench(index) | Owner::Pitcher(index) => index,
            Owner::Team | Owner::League => 0,
        };
        let position_of = |player: Owner| {
            let typed = self.view.fields.get(player.field(Detail::Position));
            let mut positions = RosterPosition::all().map(RosterPosition::abbreviation);
            positions.find(|&position| position == typed && player.is_hitter())
        };
        let players = self.list.players(self.view.fields);
        if players
            .into_iter()
            .all(|player| position_of(player).is_none())
        {
            return (place + 1).to_string();
        }
        let position = text::right(position_of(owner).unwrap_or(""), POSITION_WIDTH);
        format!("{} {position}", place + 1)
    }

    fn draw_label(&self, canvas: &mut Canvas, area: Rect, owner: Owner, label: &str) {
        if self.view.focused_owner() == Some(owner) {
            let has_room_for_gap = text::width(label) + 3 <= usize::from(area.width);
            let marker = if has_room_for_gap { "▸ " } else { "▸" };
            canvas.line_right(area, span(format!("{marker}{label} "), Ink::Amber).bold());
        } else {
            canvas.line_right(area, span(format!("{label} "), Ink::Dim));
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect, field: RosterField) {
        self.view.draw(canvas, area, field, Ink::Text);
    }

    fn draw_error(&self, canvas: &mut Canvas, area: Rect, owner: Owner) {
        if let Some((_, error)) = self.view.first_shown_error(owner) {
            canvas.truncated(area, canvas.words.field_error(error), Ink::Red);
        }
    }
}

fn draw_bar(canvas: &mut Canvas, area: Rect, average: Average) {
    const RIGHT_MARGIN: u16 = 2;
    const LONGEST_BAR: u16 = 30;
    let width = area.width.saturating_sub(RIGHT_MARGIN).min(LONGEST_BAR);
    canvas.line(area, lineup::average_bar(average.into(), width.into()));
}

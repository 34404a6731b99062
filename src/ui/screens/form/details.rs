//! The pane with the details of one player, the team's colours, or the league's line.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::{detail_rows, rates, swatch};
use crate::store::{Detail, Owner, RosterField};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::mouse::Spot;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::field_view::FieldView;
use crate::ui::widgets::list;
use crate::words::{Words, text};

/// A row of labels, a row of fields, and a blank row.
const ROW_HEIGHT: u16 = 3;

struct DetailsLayout {
    title: Rect,
    rows: Rect,
    /// The width of one of the columns, with the gap after it.
    column_width: u16,
}

impl DetailsLayout {
    fn new(pane: Rect) -> DetailsLayout {
        const SIDE_MARGIN: u16 = 2;
        const MOST_COLUMN_WIDTH: u16 = 11;
        const LEAST_HEIGHT_FOR_GAPS: u16 = 11;

        let inside = pane.inset(SIDE_MARGIN, 0);
        let column_width = ((inside.width + 1) / detail_rows::COLUMNS).min(MOST_COLUMN_WIDTH);
        let width = (column_width * detail_rows::COLUMNS).saturating_sub(1);
        let gap = u16::from(pane.height >= LEAST_HEIGHT_FOR_GAPS);
        let area = Rect { width, ..inside }.below(gap);
        DetailsLayout {
            title: area.row(0),
            rows: area.below(1 + gap),
            column_width,
        }
    }
}

pub fn draw(canvas: &mut Canvas, pane: Rect, view: FieldView, owner: Owner) {
    let layout = DetailsLayout::new(pane);
    let rates = rates::summary(owner, view.fields, canvas.words);
    let room = usize::from(layout.title.width).saturating_sub(text::width(&rates) + 1);
    let title = text::cut(title(owner, view, canvas.words), room);
    canvas.line(layout.title, span(title, Ink::Amber).bold());
    canvas.line_right(layout.title, span(rates, Ink::Dim));

    let rows = detail_rows::of(owner);
    let has_focus =
        |row: &Vec<RosterField>| row.iter().any(|&field| view.focus_on(field).is_some());
    let focused = rows.iter().position(has_focus).unwrap_or(0);
    // The last row needs no blank beneath it.
    let rows_that_fit = ((layout.rows.height + 1) / ROW_HEIGHT).max(1);
    let mut rest = layout.rows;
    for row in &rows[list::window(rows.len(), focused, rows_that_fit.into())] {
        draw_row(canvas, rest, layout.column_width, view, row);
        rest = rest.below(ROW_HEIGHT);
    }
    if owner == Owner::Team {
        swatch::draw(canvas, rest, view.fields);
    }
}

fn title<'a>(owner: Owner, view: FieldView<'a>, words: Words) -> &'a str {
    match (owner, view.fields.get(owner.field(Detail::Name))) {
        (Owner::Team, _) => words.colours_title(),
        (Owner::League, _) => words.league_title(),
        (_, "") => words.new_player(),
        (_, name) => name,
    }
}

fn draw_row(
    canvas: &mut Canvas,
    area: Rect,
    column_width: u16,
    view: FieldView,
    row: &[RosterField],
) {
    let mut rest = area;
    for &field in row {
        let width = (column_width * detail_rows::columns_for(field.detail)).saturating_sub(1);
        let [cell, _gap, after] =
            Layout::horizontal([Length(width), Length(1), Fill(1)]).areas(rest);
        let ink = match (view.shown_error(field), view.focus_on(field)) {
            (Some(_), _) => Ink::Red,
            (None, Some(_)) => Ink::Amber,
            (None, None) => Ink::Dim,
        };
        canvas.truncated(cell, canvas.words.detail_heading(field.detail), ink);
        canvas.targets.spot(cell.row(0), Spot::Field(field));
        view.draw(canvas, cell.row(1), field, Ink::Text);
        rest = after;
    }
}

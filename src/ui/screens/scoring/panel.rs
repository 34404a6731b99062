//! The panel beside the field: the play that is being entered, and the keys that work now.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::List;
use crate::view::scoring::{Preview, Rank};
use crate::words::text;

const GAP: usize = 2;

/// A key as the panel lists it.
pub struct PanelKey {
    /// What a click on it presses.
    pub key: Key,
    pub caption: String,
    pub label: &'static str,
    pub rank: Rank,
}

pub fn draw(canvas: &mut Canvas, area: Rect, preview: Option<&Preview>, keys: &[PanelKey]) {
    const HEIGHT_FOR_MARGIN: u16 = 14;
    let has_margins = area.height >= HEIGHT_FOR_MARGIN;
    let mut rest = area.below(has_margins.into());
    if let Some(preview) = preview {
        rest = draw_preview(canvas, rest, preview);
        rest = rest.below(u16::from(rest.height > 5));
    }
    draw_keys(canvas, rest.inset(1, 0), keys);
}

/// Draws a play in three rows, with all its runners on one.
pub fn draw_in_brief(canvas: &mut Canvas, area: Rect, preview: &Preview) {
    let mut runners = Line::default();
    for runner in &preview.runners {
        let marker = if runner.is_chosen { '▸' } else { ' ' };
        runners.push_span(span(format!(" {marker}{} ", runner.from), Ink::Dim));
        runners.push_span(span(&runner.end.text, runner.end.tone.into()));
    }
    let title = span(&preview.title, Ink::Amber).bold();
    let outcome = span(&preview.outcome.text, preview.outcome.tone.into());
    let rows = [title.into(), runners, outcome.into()];
    canvas.lines(area.middle(area.width, 3), rows.map(Line::centered));
}

/// Returns the rows that are left.
fn draw_preview(canvas: &mut Canvas, area: Rect, preview: &Preview) -> Rect {
    const LABEL_WIDTH: usize = 5;
    const WIDEST_NAME: usize = 18;
    let inside = area.inset(1, 0);
    canvas.line(
        inside,
        span(text::cut(&preview.title, inside.width.into()), Ink::Amber).bold(),
    );

    let rows = Rect {
        height: preview.runners.len() as u16,
        ..area.below(1)
    }
    .intersection(area);
    let chosen = preview.runners.iter().position(|row| row.is_chosen);
    let list = List::focused(preview.runners.len(), chosen.unwrap_or(0));
    list.clicked(RowClick::SecondPresses(Key::Right))
        .draw(canvas, rows, |index, width| {
            let runner = &preview.runners[index];
            line([
                span(text::fit(runner.from, LABEL_WIDTH), Ink::Dim),
                span(
                    text::fit(&runner.name, WIDEST_NAME.min(width / 3 + 2)),
                    Ink::Text,
                ),
                span(format!(" {}", runner.end.text), runner.end.tone.into()),
            ])
        });

    let beneath = area.below(1 + rows.height);
    let outcome = text::wrap(&preview.outcome.text, inside.width.into());
    let height = outcome.len() as u16;
    canvas.lines(
        beneath.inset(1, 0),
        outcome
            .iter()
            .map(|row| span(row, preview.outcome.tone.into()).into()),
    );
    beneath.below(height)
}

/// Draws the keys in columns. The rare ones are left to the help unless all of them fit.
fn draw_keys(canvas: &mut Canvas, area: Rect, keys: &[PanelKey]) {
    let mut keys: Vec<&PanelKey> = keys.iter().collect();
    keys.sort_by_key(|key| key.rank);
    let rows = loop {
        if let Some(rows) = fewest_rows(&keys, area) {
            break rows;
        }
        match keys.pop() {
            Some(last) if last.rank == Rank::Rare => keys.retain(|key| key.rank == Rank::Usual),
            Some(_) => {}
            None => return,
        }
    };

    let columns: Vec<&[&PanelKey]> = keys.chunks(rows).collect();
    let spare = usize::from(area.width) - width_of_columns(&keys, rows);
    let gap = GAP + (spare / columns.len().max(1)).min(3 * GAP);
    let mut x = area.x;
    for column in columns {
        let caption_width = caption_width(column);
        let lines = column.iter().map(|key| {
            line([
                span(text::fit(&key.caption, caption_width), Ink::Amber).bold(),
                span(key.label, Ink::Dim),
            ])
        });
        let rows = area
            .after(x - area.x)
            .first_columns(width_of(column) as u16);
        canvas.lines(rows, lines);
        for (row, key) in rows.rows().zip(column) {
            canvas.targets.key(row, key.key);
        }
        x = x.saturating_add((width_of(column) + gap) as u16);
    }
}

/// Returns the height of the columns, if the keys fit at all. They are never so short that the
/// keys which belong together are parted.
fn fewest_rows(keys: &[&PanelKey], area: Rect) -> Option<usize> {
    const KEYS_IN_A_GROUP: usize = 5;
    let height = usize::from(area.height);
    let mut heights = KEYS_IN_A_GROUP.min(height).max(1)..=height;
    heights.find(|&rows| width_of_columns(keys, rows) <= area.width.into())
}

fn width_of_columns(keys: &[&PanelKey], rows: usize) -> usize {
    let with_gaps: usize = keys.chunks(rows).map(|column| width_of(column) + GAP).sum();
    with_gaps.saturating_sub(GAP)
}

fn width_of(column: &[&PanelKey]) -> usize {
    caption_width(column)
        + column
            .iter()
            .map(|key| text::width(key.label))
            .max()
            .unwrap_or(0)
}

fn caption_width(column: &[&PanelKey]) -> usize {
    1 + column
        .iter()
        .map(|key| text::width(&key.caption))
        .max()
        .unwrap_or(0)
}

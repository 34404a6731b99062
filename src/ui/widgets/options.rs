//! A short list of options with their values, and a sentence about the chosen one.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::field::TextField;
use super::list;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::words::text;

pub struct Row<'a> {
    pub label: String,
    pub value: Value<'a>,
    pub about: &'static str,
    pub ink: Ink,
}

pub enum Value<'a> {
    /// Changed with the arrows.
    Choice(String),
    Typed(&'a TextField),
}

impl<'a> Row<'a> {
    pub fn choice(label: &str, value: &str, about: &'static str) -> Row<'a> {
        Row {
            label: label.into(),
            value: Value::Choice(value.into()),
            about,
            ink: Ink::Amber,
        }
    }

    pub fn typed(label: &str, field: &'a TextField, about: &'static str) -> Row<'a> {
        Row {
            label: label.into(),
            value: Value::Typed(field),
            about,
            ink: Ink::Text,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, rows: &[Row], chosen: usize, footnote: &str) {
    let count = rows.len() as u16;
    let spacing = if area.height >= 2 * count + 7 { 2 } else { 1 };
    let (menu, notes) = area
        .middle(66, spacing * count + 7)
        .cut_top(spacing * count + 1);
    let menu = menu
        .middle(50, menu.height)
        .below(u16::from(menu.height > count));
    let shown = list::window(rows.len(), chosen, menu.height.into());
    for (index, place) in shown.zip(menu.rows().step_by(spacing.into())) {
        let (row, is_chosen) = (&rows[index], index == chosen);
        let (label, value) = place.cut_right(1).0.cut_left(18.min(place.width / 2));
        canvas.shade(
            if is_chosen { place } else { value },
            if is_chosen { Ink::Selected } else { Ink::Well },
        );
        canvas.line(
            label,
            line([
                span(if is_chosen { " ▸ " } else { "   " }, Ink::Amber),
                span(&row.label, Ink::Text),
            ]),
        );
        match &row.value {
            Value::Typed(field) => field.draw_if(is_chosen, canvas, value.inset(1, 0)),
            Value::Choice(choice) => {
                let arrows = if is_chosen { Ink::Amber } else { Ink::Faint };
                canvas.line(value, span(" ‹", arrows));
                canvas.line_right(value, span("› ", arrows));
                // The end of a path says more than its start.
                let choice = text::tail(choice, value.inset(3, 0).width.into());
                canvas.line(
                    value.inset(3, 0),
                    line([span(choice, row.ink).bold()]).centered(),
                );
            }
        }
    }
    canvas.centred_paragraph(
        notes.cut_top(4).0.below(u16::from(spacing == 1)),
        rows[chosen].about,
        Ink::Dim,
    );
    canvas.centred_paragraph(notes.below(4), footnote, Ink::Faint);
}

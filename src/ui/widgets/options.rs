//! A short list of options with their values, and a sentence about the chosen one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::text_field::TextField;
use super::{list, skyline};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::text;

/// The width of the sentences, which may be wider than the list above them.
const WIDTH: u16 = 66;
const LIST_WIDTH: u16 = 50;
const LABEL_WIDTH: u16 = 18;
/// An arrow with a space on each side.
const ARROW_WIDTH: u16 = 3;
const ABOUT_HEIGHT: u16 = 4;
const FOOTNOTE_HEIGHT: u16 = 2;

/// One option: its name, its value, and a sentence about it.
pub struct OptionRow<'a> {
    pub label: String,
    pub value: Value<'a>,
    pub about: &'static str,
    /// The ink of a value that is a choice.
    pub ink: Ink,
}

/// The value of an option, by how it is changed.
pub enum Value<'a> {
    /// A value that is changed with the arrows.
    Choice(String),
    Typed(&'a TextField),
}

impl<'a> OptionRow<'a> {
    /// Returns an option whose value is one of a few.
    pub fn choice(label: &str, value: &str, about: &'static str) -> OptionRow<'a> {
        OptionRow {
            label: label.into(),
            value: Value::Choice(value.into()),
            about,
            ink: Ink::Amber,
        }
    }

    /// Returns an option whose value is typed into `field`.
    pub fn typed(label: &str, field: &'a TextField, about: &'static str) -> OptionRow<'a> {
        OptionRow {
            label: label.into(),
            value: Value::Typed(field),
            about,
            ink: Ink::Text,
        }
    }

    fn draw_chosen(&self, canvas: &mut Canvas, area: Rect) {
        let layout = OptionLayout::new(area);
        canvas.shade(area, Ink::Selected);
        self.draw_label(canvas, layout.label, " ▸ ");
        match &self.value {
            Value::Choice(choice) => self.draw_choice(canvas, layout.value, choice, Ink::Amber),
            Value::Typed(field) => field.draw_focused(canvas, layout.field, Ink::Text),
        }
    }

    fn draw_unchosen(&self, canvas: &mut Canvas, area: Rect) {
        let layout = OptionLayout::new(area);
        canvas.shade(layout.value, Ink::Well);
        self.draw_label(canvas, layout.label, "   ");
        match &self.value {
            Value::Choice(choice) => self.draw_choice(canvas, layout.value, choice, Ink::Faint),
            Value::Typed(field) => field.draw_unfocused(canvas, layout.field),
        }
    }

    /// A click chooses the option with the keys `to_here`. On a value or its arrows it changes that.
    fn mark_for_the_mouse(&self, canvas: &mut Canvas, area: Rect, to_here: Vec<Key>) {
        let value = OptionLayout::new(area).value;
        // The field that has the cursor takes its own clicks.
        if !to_here.is_empty() {
            canvas.targets.keys(area, to_here.clone());
        }
        if let Value::Choice(_) = self.value {
            let [back, forward] = Layout::horizontal([Length(ARROW_WIDTH), Fill(1)]).areas(value);
            for (part, key) in [(back, Key::Left), (forward, Key::Right)] {
                canvas.targets.keys(part, [&to_here[..], &[key]].concat());
            }
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, area: Rect, marker: &str) {
        let label = line([span(marker, Ink::Amber), span(&self.label, Ink::Text)]);
        canvas.line(area, label);
    }

    fn draw_choice(&self, canvas: &mut Canvas, area: Rect, choice: &str, arrow_ink: Ink) {
        canvas.line(area, span(" ‹", arrow_ink));
        canvas.line_right(area, span("› ", arrow_ink));
        let between_arrows = area.inset(ARROW_WIDTH, 0);
        // The end of a path says more than its start.
        let choice = text::tail(choice, between_arrows.width.into());
        let choice = line([span(choice, self.ink).bold()]);
        canvas.line(between_arrows, choice.centered());
    }
}

/// The parts of one option's row.
struct OptionLayout {
    label: Rect,
    value: Rect,
    /// The part of `value` that a text field takes.
    field: Rect,
}

impl OptionLayout {
    fn new(area: Rect) -> OptionLayout {
        let label_width = LABEL_WIDTH.min(area.width / 2);
        let [label, value, _margin] =
            Layout::horizontal([Length(label_width), Fill(1), Length(1)]).areas(area);
        OptionLayout {
            label,
            value,
            field: value.inset(1, 0),
        }
    }
}

/// The list and the sentences beneath it, in the middle of an area.
struct OptionsLayout {
    list: Rect,
    /// 2 where there is room for a blank row after each option, and otherwise 1.
    rows_per_option: u16,
    about: Rect,
    footnote: Rect,
}

impl OptionsLayout {
    fn new(area: Rect, option_count: u16) -> OptionsLayout {
        const TOP_MARGIN: u16 = 1;
        const TEXT_HEIGHT: u16 = ABOUT_HEIGHT + FOOTNOTE_HEIGHT;
        let is_spaced = area.height >= TOP_MARGIN + 2 * option_count + TEXT_HEIGHT;
        let rows_per_option = if is_spaced { 2 } else { 1 };
        let list_height = TOP_MARGIN + rows_per_option * option_count;

        let whole = area.middle(WIDTH, list_height + TEXT_HEIGHT);
        let [list, sentences] = Layout::vertical([Length(list_height), Fill(1)]).areas(whole);
        let [mut about, footnote] =
            Layout::vertical([Length(ABOUT_HEIGHT), Fill(1)]).areas(sentences);

        let mut list = list.middle(LIST_WIDTH, list.height);
        if list.height > option_count {
            list = list.below(TOP_MARGIN);
        }
        // A spaced list ends in a blank row, and a tight one needs to be given it.
        if !is_spaced {
            about = about.below(1);
        }
        OptionsLayout {
            list,
            rows_per_option,
            about,
            footnote,
        }
    }
}

/// Draws `options`, then the sentence about the one at `chosen`, and then `footnote`.
pub fn draw(canvas: &mut Canvas, area: Rect, options: &[OptionRow], chosen: usize, footnote: &str) {
    let layout = OptionsLayout::new(area, options.len() as u16);
    let shown = list::window_in(canvas, layout.list, options.len(), chosen);
    let rows = layout.list.rows().step_by(layout.rows_per_option.into());
    for (index, row) in shown.zip(rows) {
        if index == chosen {
            options[index].draw_chosen(canvas, row);
        } else {
            options[index].draw_unchosen(canvas, row);
        }
        options[index].mark_for_the_mouse(canvas, row, RowClick::OnlyChooses.keys(chosen, index));
    }
    canvas
        .targets
        .wheel_of_list(area, chosen, options.len(), RowClick::OnlyChooses);
    canvas.centred_paragraph(layout.about, options[chosen].about, Ink::Dim);
    canvas.centred_paragraph(layout.footnote, footnote, Ink::Faint);
    skyline::fill_blank_foot(
        canvas,
        area.below(layout.footnote.bottom().saturating_sub(area.y)),
    );
}

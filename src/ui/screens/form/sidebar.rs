//! The pane at the left of the form, which lists its pages and its keys.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::bindings::{self, Tool};
use super::editing::Editing;
use super::page::Page;
use super::swatch;
use crate::store::Detail;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::List;
use crate::words::text;

pub fn draw(canvas: &mut Canvas, area: Rect, editing: &Editing) {
    const TOOLS_INDENT: u16 = 3;
    let words = canvas.words;
    let area = area.below(1);
    let current = editing.cursor().page;
    let chosen = Page::ALL
        .iter()
        .position(|&page| page == current)
        .unwrap_or(0);
    let list = List::focused(Page::ALL.len(), chosen).clicked(RowClick::AfterFocus(current.key()));
    let notes = page_notes(canvas, editing);
    list.draw(canvas, area, |index, width| {
        let page = Page::ALL[index];
        let ink = if page == current { Ink::Text } else { Ink::Dim };
        let mut row = line([span(format!("{} ", page.key()), Ink::Amber)]);
        let note_width: usize = notes[index].iter().map(Span::width).sum();
        let room = width.saturating_sub(row.width() + note_width + 1);
        row.push_span(span(text::fit(page.title(words), room), ink));
        row.extend(notes[index].clone());
        row
    });

    for (row, page) in area.rows().zip(Page::ALL) {
        canvas.targets.key(row, page.key());
    }

    let tools = area.below(Page::ALL.len() as u16 + 1).after(TOOLS_INDENT);
    for (row, tool) in tools.rows().zip(bindings::tools(editing, words)) {
        canvas.targets.key(row, tool.binding.keys[0].0);
        canvas.line(row, tool_line(tool));
    }
}

/// Returns what stands beside the title of each page: a mark if something that is typed there is
/// wrong, or else a sign of what it holds.
fn page_notes(canvas: &Canvas, editing: &Editing) -> [Vec<Span<'static>>; 5] {
    let fields = editing.fields();
    let mut wrong_fields = editing.editor().invalid_fields();
    wrong_fields.retain(|&field| Page::of(field) != editing.cursor().page);
    wrong_fields.retain(|&field| !fields.get(field).is_empty() || fields.has_player(field.owner));
    let number = |count: usize| vec![span(count.to_string(), Ink::Dim)];
    Page::ALL.map(|page| match page {
        _ if wrong_fields.iter().any(|&field| Page::of(field) == page) => vec![span("✕", Ink::Red)],
        Page::BENCH if fields.bench().count() > 0 => number(fields.bench().count()),
        Page::STAFF if fields.staff().count() > 1 => number(fields.staff().count()),
        Page::Colours => {
            let colours = [Detail::PrimaryColour, Detail::SecondaryColour];
            let colours = colours
                .into_iter()
                .filter_map(|detail| fields.colour(detail));
            colours
                .map(|colour| swatch::chip(colour, canvas.theme))
                .collect()
        }
        _ => Vec::new(),
    })
}

fn tool_line(tool: Tool) -> Line<'static> {
    let (key_ink, label_ink) = if tool.is_useful {
        (Ink::Amber, Ink::Dim)
    } else {
        (Ink::Faint, Ink::Faint)
    };
    line([
        span(tool.binding.caption, key_ink).bold(),
        span(format!(" {}", tool.binding.label), label_ink),
    ])
}

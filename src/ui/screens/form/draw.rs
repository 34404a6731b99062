//! How the form looks.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::editing::Editing;
use super::expected_runs::ExpectedRuns;
use super::layout::FormLayout;
use super::page::Page;
use super::{details, hints, sidebar};
use crate::store::TeamEditor;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::field_view::FieldView;
use crate::ui::widgets::roster_grid::RosterGrid;
use crate::words::Words;

pub fn draw(canvas: &mut Canvas, area: Rect, editing: &Editing, expected_runs: &ExpectedRuns) {
    let words = canvas.words;
    let editor = editing.editor();
    let cursor = editing.cursor();
    let layout = FormLayout::new(area, cursor);
    canvas.frame(
        area,
        &title(editing, &layout, words),
        status(&editor, words),
    );
    canvas.dividers(&layout.dividers);
    if let Some(area) = layout.sidebar {
        sidebar::draw(canvas, area, editing);
    }

    canvas.targets.wheel(area, [Key::Up, Key::Down]);

    let view = FieldView {
        fields: editor.fields(),
        names_in_use: editor.other_names(),
        focus: Some(editing.focus()),
    };
    for &(list, area) in &layout.lists {
        // The starter is in two lists, and only one may have the cursor.
        let focus = view.focus.filter(|_| cursor.page == Page::Players(list));
        let view = FieldView { focus, ..view };
        RosterGrid { view, list }.draw(canvas, area);
    }
    if let Some(area) = layout.details {
        details::draw(canvas, area, view, cursor.field.owner);
    }

    if let Some(sentence) = expected_runs.sentence(words) {
        canvas.truncated(layout.expected_runs, &sentence, Ink::Amber);
    }
    if let Some(note) = hints::note(cursor, view.fields, words) {
        canvas.truncated(layout.note, &note, Ink::Dim);
    }
    match hints::problem(cursor, view, words) {
        Some(problem) => canvas.paragraph(layout.hint, &problem, Ink::Red),
        None => canvas.paragraph(layout.hint, &hints::hint(cursor, words), Ink::Faint),
    }
}

/// Returns the frame's title. It names the page if there is no sidebar to do that.
fn title(editing: &Editing, layout: &FormLayout, words: Words) -> String {
    match layout.sidebar {
        Some(_) => words.edit_teams().to_owned(),
        None => editing.cursor().page.title(words).to_owned(),
    }
}

/// Returns the words in the frame's corner, which say how much of the team is saved.
fn status(editor: &TeamEditor, words: Words) -> Span<'static> {
    // Every change is saved at once, so one that is still unsaved has failed.
    if editor.has_unsaved_changes() {
        return span(words.not_saved(), Ink::Red);
    }
    if editor.matches_saved_team() {
        return span(format!("✓ {}", words.all_saved()), Ink::Green);
    }
    if editor.is_blank() {
        return span(words.new_team(), Ink::Dim);
    }
    match editor.invalid_fields().len() {
        0 => span(words.editing(), Ink::Dim),
        left => span(words.draft_status(left), Ink::Yellow),
    }
}

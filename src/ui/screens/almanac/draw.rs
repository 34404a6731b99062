//! How the almanac looks.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::entry_label::{mark_of, name_within, record};
use super::search::{Fit, Preview, Search};
use crate::formats::almanac::{Entry, Honour};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::List;
use crate::ui::widgets::roster_sheet::RosterSheet;
use crate::words::{Words, text};

struct AlmanacLayout {
    field: Rect,
    list: Rect,
    /// Empty in a narrow window.
    preview: Rect,
    /// The bottom of the frame, which has the meaning of the marks and the credit for the data.
    foot: Rect,
    dividers: Dividers,
}

impl AlmanacLayout {
    fn new(area: Rect) -> AlmanacLayout {
        const WIDTH_FOR_PREVIEW: u16 = 68;
        const LEAST_LIST_WIDTH: u16 = 39;
        const MOST_LIST_WIDTH: u16 = 50;

        let inside = area.inside_frame();
        let mut list_width = inside.width;
        if inside.width >= WIDTH_FOR_PREVIEW {
            list_width = (inside.width / 3 + 2).clamp(LEAST_LIST_WIDTH, MOST_LIST_WIDTH);
        }
        let mut dividers = Dividers::default();
        let [left, preview] = dividers.split_columns(inside, list_width);
        let [field, list] = dividers.split_rows(left, 1);
        AlmanacLayout {
            field: field.inset(1, 0),
            list,
            preview,
            foot: area.last_row().inset(2, 0),
            dividers,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, title: &str, search: &Search) {
    let words = canvas.words;
    let layout = AlmanacLayout::new(area);
    let found = match search.fit {
        Fit::Exact => span(words.teams_found(search.teams.len()), Ink::Dim),
        Fit::Nearest if search.teams.is_empty() => span(words.nothing_fits(), Ink::Yellow),
        Fit::Nearest => span(words.nothing_fits_but_nearest(), Ink::Yellow),
    };
    canvas.frame(area, title, found);
    canvas.dividers(&layout.dividers);
    draw_foot(canvas, layout.foot);

    search.field.draw_focused(canvas, layout.field, Ink::Text);
    if search.field.text().is_empty() {
        canvas.truncated(layout.field.inset(2, 0), words.search_example(), Ink::Dim);
    }
    List::focused(search.teams.len(), search.chosen).draw(canvas, layout.list, |index, width| {
        team_row(search.teams[index], width)
    });
    match &search.preview {
        Some(preview) => draw_preview(canvas, layout.preview, preview),
        None => canvas.paragraph(layout.list.inset(2, 1), words.how_to_search(), Ink::Dim),
    }
}

fn team_row(entry: &Entry, width: usize) -> Line<'static> {
    let league = span(format!(" {} ", entry.league.abbreviation()), Ink::Faint);
    let mut row = line([league]);
    row.extend(record(entry));
    let name_width = width.saturating_sub(row.width());
    let name = text::fit(&name_within(&entry.name, name_width), name_width);
    row.spans.insert(0, span(name, Ink::Text));
    row
}

fn draw_preview(canvas: &mut Canvas, pane: Rect, preview: &Preview) {
    const MARGINS: usize = 2;
    let words = canvas.words;
    let entry = preview.entry;
    let mut subtitle = season_in_words(entry, words.major_league(entry.league), words);
    if text::width(&subtitle) + MARGINS > pane.width.into() {
        subtitle = season_in_words(entry, entry.league.abbreviation(), words);
    }
    let sheet = RosterSheet {
        roster: &preview.roster,
        subtitle: &subtitle,
        page: preview.page,
    };
    sheet.draw(canvas, pane);
}

fn season_in_words(entry: &Entry, league: &str, words: Words) -> String {
    let record = words.season_record(entry.wins, entry.losses);
    let mut parts = vec![league, &record];
    parts.extend(entry.honour.map(|honour| words.honour(honour)));
    parts.join(" · ")
}

/// The credit comes first, and the meaning of the marks only if there is room for both.
fn draw_foot(canvas: &mut Canvas, foot: Rect) {
    let words = canvas.words;
    let credit = span(format!(" {} ", words.data_credit()), Ink::Faint);
    let mut marks = Line::default();
    for honour in [Honour::WorldSeries, Honour::Pennant] {
        marks.push_span(span(format!(" {}", mark_of(honour)), Ink::Amber));
        marks.push_span(span(format!(" {} ", words.honour(honour)), Ink::Faint));
    }
    if marks.width() + credit.width() <= foot.width.into() {
        canvas.line(foot, marks);
    }
    canvas.line_right(foot, credit);
}

//! How the search for the best batting order is shown, over the form.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::search::OrderSearch;
use crate::analysis::Order;
use crate::game::{Rules, Slot, Team};
use crate::store::{Detail, Owner, RosterFields};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::list;

/// Draws a popup with the current, the best and the worst order of the batters in `fields`, or with
/// the progress of the search for them.
pub fn draw(canvas: &mut Canvas, area: Rect, search: &OrderSearch, fields: &RosterFields) {
    let words = canvas.words;
    let layout = SearchLayout::new(area);
    let rules = search.rules();
    let terms = format!(
        "{} · {}",
        words.rules(rules),
        words.innings(rules.usual_innings())
    );
    canvas.clear(layout.popup);
    canvas.frame(layout.popup, words.orders_title(), span(terms, Ink::Amber));

    let Some(orders) = search.orders() else {
        canvas.centred(layout.working, words.working(), Ink::Dim);
        if let Some(percent) = search.percent_done() {
            draw_progress(canvas, layout.progress, percent);
        }
        return;
    };
    if rules == Rules::Real {
        canvas.centred(
            layout.note,
            words.against_an_average_pitcher_in_brief(),
            Ink::Faint,
        );
    }

    let current = OrderColumn {
        title: words.current_order(),
        ink: Ink::Text,
        order: orders.current,
        compared_with: None,
    };
    let best = OrderColumn {
        title: words.best_order(),
        ink: Ink::Green,
        order: orders.best,
        compared_with: Some(orders.current),
    };
    let worst = OrderColumn {
        title: words.worst_order(),
        ink: Ink::Red,
        order: orders.worst,
        compared_with: Some(orders.current),
    };
    current.draw(canvas, &layout.current, fields);
    best.draw(canvas, &layout.best, fields);
    worst.draw(canvas, &layout.worst, fields);
}

fn draw_progress(canvas: &mut Canvas, area: Rect, percent: u8) {
    let figure = format!(" {percent:>3}%");
    let length = usize::from(area.width).saturating_sub(figure.len());
    let done = length * usize::from(percent) / 100;
    let bar = vec![
        span("━".repeat(done), Ink::Amber),
        span("─".repeat(length.saturating_sub(done)), Ink::Faint),
        span(figure, Ink::Dim),
    ];
    canvas.line(area, bar);
}

struct SearchLayout {
    popup: Rect,
    /// The row that says to wait.
    working: Rect,
    progress: Rect,
    /// The last row, which says what the runs are scored against.
    note: Rect,
    current: ColumnLayout,
    best: ColumnLayout,
    worst: ColumnLayout,
}

impl SearchLayout {
    fn new(area: Rect) -> SearchLayout {
        const MOST_WIDTH: u16 = 100;
        const HEIGHT: u16 = 17;
        const SIDE_MARGIN: u16 = 2;
        const PROGRESS_WIDTH: u16 = 45;

        let width = area.width.saturating_sub(2 * SIDE_MARGIN).min(MOST_WIDTH);
        let popup = area.middle(width, HEIGHT);
        let inside = popup.inside_frame().inset(1, 1);
        let [current, best, worst] =
            Layout::horizontal([Length(inside.width / 3); 3]).areas(inside);
        SearchLayout {
            popup,
            working: inside.middle(inside.width, 1),
            progress: inside.middle(PROGRESS_WIDTH, 5).row(4),
            note: popup.inside_frame().below(inside.height + 1),
            current: ColumnLayout::new(current),
            best: ColumnLayout::new(best),
            worst: ColumnLayout::new(worst),
        }
    }
}

struct ColumnLayout {
    title: Rect,
    batters: Rect,
    runs: Rect,
    difference: Rect,
}

impl ColumnLayout {
    fn new(area: Rect) -> ColumnLayout {
        let column = area.inset(1, 0);
        let batters = column.below(1);
        let totals = batters.below(Team::BATTERS as u16 + 1);
        ColumnLayout {
            title: column.row(0),
            batters,
            runs: totals.row(0),
            difference: totals.row(1),
        }
    }
}

/// One order, with the runs that it can expect.
struct OrderColumn {
    title: &'static str,
    ink: Ink,
    order: Order,
    /// The order from whose runs a difference is shown.
    compared_with: Option<Order>,
}

impl OrderColumn {
    fn draw(&self, canvas: &mut Canvas, layout: &ColumnLayout, fields: &RosterFields) {
        let width = layout.batters.width.into();
        canvas.line(layout.title, span(self.title, self.ink).bold());
        let batters = Slot::ALL.map(|place| self.batter_line(place, fields, width));
        canvas.lines(layout.batters, batters);

        let label = canvas.words.expected_runs();
        let runs = format!("{:.3}", self.order.expected_runs);
        let runs = list::labelled(label, Ink::Dim, &runs, self.ink, width);
        canvas.line(layout.runs, runs);
        if let Some(other) = self.compared_with {
            let difference = self.order.expected_runs - other.expected_runs;
            let difference = span(format!("{difference:+.3}"), self.ink);
            canvas.line_right(layout.difference, difference);
        }
    }

    /// Returns the line of whoever bats at `place`, which is lit if that batter has moved.
    fn batter_line(&self, place: Slot, fields: &RosterFields, width: usize) -> Line<'static> {
        let batter = self.order.batters[place.index()];
        let name = fields.get(Owner::Batter(batter).field(Detail::Name));
        let average = fields.get(Owner::Batter(batter).field(Detail::Average));
        let ink = if batter == place { Ink::Dim } else { Ink::Text };
        let label = format!("{} {name}", place.number());
        list::labelled(&label, ink, average, Ink::Dim, width)
    }
}

//! The search for the best batting order, shown over the form.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::analysis::Orders;
use crate::game::Slot;
use crate::store::{RosterField, RosterFields};
use crate::ui::canvas::Canvas;
use crate::ui::jobs::Job;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::list;

pub enum Search {
    Working(Job<Orders>),
    Found(Orders),
}

impl Search {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, fields: &RosterFields) {
        let words = canvas.words;
        let inside = canvas
            .popup(
                area.middle((area.width.saturating_sub(4)).min(100), 17),
                words.orders_title(),
            )
            .inset(1, 1);
        let Search::Found(orders) = self else {
            return canvas.centred(inside.middle(inside.width, 1), words.working(), Ink::Dim);
        };
        let columns = [
            (words.current_order(), orders.current, Ink::Text),
            (words.best_order(), orders.best, Ink::Green),
            (words.worst_order(), orders.worst, Ink::Red),
        ];
        for (index, (title, order, ink)) in (0..).zip(columns) {
            let column = inside
                .cut_left(inside.width / 3 * index)
                .1
                .cut_left(inside.width / 3)
                .0
                .inset(1, 0);
            canvas.line(column, span(title, ink).bold());
            let batter = |place: Slot| {
                let from = order.batters[place.index()];
                let name = format!(
                    "{} {}",
                    place.number(),
                    fields.get(RosterField::Batter(from))
                );
                let ink = if from == place { Ink::Dim } else { Ink::Text };
                list::labelled(
                    &name,
                    ink,
                    fields.get(RosterField::Average(from)),
                    Ink::Dim,
                    column.width.into(),
                )
            };
            canvas.lines(column.below(1), Slot::all().map(batter));
            let runs = format!("{:.3}", order.expected_runs);
            canvas.line(
                column.row(11),
                list::labelled(
                    words.expected_runs(),
                    Ink::Dim,
                    &runs,
                    ink,
                    column.width.into(),
                ),
            );
            if index > 0 {
                canvas.line_right(
                    column.row(12),
                    span(
                        format!("{:+.3}", order.expected_runs - orders.current.expected_runs),
                        ink,
                    ),
                );
            }
        }
    }
}

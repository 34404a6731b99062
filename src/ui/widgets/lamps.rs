//! The S, B and O lamps.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::paint::{Cut, span};
use crate::game::PitchResult;
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;

#[derive(Clone, Copy, Debug, Default)]
pub struct Lamps {
    strikes: u8,
    balls: u8,
    outs: u8,
}

/// `lit` of `usual` lamps. The one that ends an at-bat or an inning appears only when it is lit.
pub fn row(lit: u8, usual: u8, ink: Ink) -> impl Iterator<Item = Span<'static>> {
    // The space is for terminals that draw a lamp two cells wide.
    (0..usual.max(lit)).map(move |index| {
        if index < lit {
            span("● ", ink)
        } else {
            span("○ ", Ink::Faint)
        }
    })
}

impl Lamps {
    pub const WIDTH: u16 = 11;
    pub const BIG_WIDTH: u16 = 18;

    /// As `shown` left them; dark if there is no pitch to show.
    pub fn of(shown: Option<PitchResult>) -> Lamps {
        shown.map_or(Lamps::default(), |fact| Lamps {
            strikes: fact.count.strikes(),
            balls: fact.count.balls(),
            outs: fact.after.outs(),
        })
    }

    fn rows(self) -> [(&'static str, u8, u8, Ink); 3] {
        [
            ("S", self.strikes, 2, Ink::Yellow),
            ("B", self.balls, 3, Ink::Green),
            ("O", self.outs, 2, Ink::Red),
        ]
    }

    pub fn lines(self) -> [Line<'static>; 3] {
        self.rows().map(|(letter, lit, usual, ink)| {
            std::iter::once(span(format!("{letter}  "), ink).bold())
                .chain(row(lit, usual, ink))
                .collect()
        })
    }

    pub fn in_a_row(self) -> Line<'static> {
        let group = |(letter, lit, usual, ink)| {
            std::iter::once(span(format!(" {letter} "), ink).bold()).chain(row(lit, usual, ink))
        };
        self.rows().into_iter().flat_map(group).collect()
    }

    /// Lamps three pixels across, each row two cells tall.
    pub fn draw_big(self, canvas: &mut Canvas, area: Rect) {
        for (index, (letter, lit, usual, ink)) in (0..).zip(self.rows()) {
            let (label, lamps) = area.below(index * 2).cut_top(2).0.cut_left(2);
            canvas.line(label, span(letter, ink).bold());
            canvas.pixels(lamps, |x, y| {
                let lamp = (x / 4) as u8;
                (x % 4 < 3 && y < 3 && lamp < usual.max(lit)).then_some(if lamp < lit {
                    ink
                } else {
                    Ink::Well
                })
            });
        }
    }
}

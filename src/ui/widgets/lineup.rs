//! A batting order: plain, with bars for the averages, or with each batter's line for the day.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::paint::{Cut, line, span};
use crate::game::{Average, Slot, Team, TeamLine};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::text;

const FIGURE_WIDTH: usize = 5;
const NAME_WIDTH: usize = 14;

#[derive(Clone, Copy)]
pub enum Detail<'a> {
    None,
    Bars,
    /// The team's own line and its opponents', under a row of headings.
    Day {
        own: &'a TeamLine,
        other: &'a TeamLine,
        is_box_score: bool,
    },
}

pub struct Lineup<'a> {
    pub team: &'a Team,
    pub detail: Detail<'a>,
    /// Lit, with a marker.
    pub at_bat: Option<Slot>,
    /// With a hollow marker.
    pub next_up: Option<Slot>,
}

pub fn bar(average: Average, width: usize) -> Span<'static> {
    span(
        "━".repeat((average.thousandths() as usize - 100) * width / 400 + 1),
        Ink::Amber,
    )
}

impl<'a> Lineup<'a> {
    /// The width at which [`Detail::Day`] still leaves room for names.
    pub const DAY_WIDTH: u16 = 37;

    pub fn with_bars(team: &'a Team) -> Lineup<'a> {
        Lineup {
            team,
            detail: Detail::Bars,
            at_bat: None,
            next_up: None,
        }
    }

    /// A team on its own, under its name. Returns the area beneath it.
    pub fn card(canvas: &mut Canvas, area: Rect, team: &Team) -> Rect {
        let area = area.cut_left(90).0.below(u16::from(area.height > 12));
        let name = area.inset(3, 0);
        canvas.line(
            name,
            span(text::cut(team.name.as_str(), name.width.into()), Ink::Amber).bold(),
        );
        Lineup::with_bars(team).draw(canvas, area.below(1 + u16::from(area.height > 12)))
    }

    /// Returns the area beneath it.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) -> Rect {
        let (words, width) = (canvas.words, usize::from(area.width));
        // Where not everything fits, a box score drops the average, and a lineup its last figures.
        let room = width.saturating_sub(6 + NAME_WIDTH) / FIGURE_WIDTH;
        let figures = if matches!(
            self.detail,
            Detail::Day {
                is_box_score: true,
                ..
            }
        ) {
            4
        } else {
            room.saturating_sub(1).min(4)
        };
        let (average_width, detail_width) = match self.detail {
            Detail::None => (5, 0),
            Detail::Bars => (
                5,
                if width >= 34 {
                    (width - 26).min(width / 2)
                } else {
                    0
                },
            ),
            Detail::Day { .. } => (if room > figures { 5 } else { 0 }, figures * FIGURE_WIDTH),
        };
        let name_width = width.saturating_sub(5 + average_width + detail_width + 1);
        let average = |average: &str| {
            if average_width > 0 {
                text::right(average, average_width)
            } else {
                String::new()
            }
        };
        if let Detail::Day { .. } = self.detail {
            let headings = words
                .batting_headings()
                .map(|heading| text::right(heading, FIGURE_WIDTH))[..figures]
                .concat();
            canvas.line(
                area,
                span(
                    " ".repeat(5 + name_width) + &average(words.average_heading()) + &headings,
                    Ink::Faint,
                ),
            );
            area = area.below(1);
        }
        for (slot, row) in Slot::all().zip(area.rows()) {
            let (batter, is_up) = (self.team.batter(slot), self.at_bat == Some(slot));
            let marker = if is_up {
                '▸'
            } else if self.next_up == Some(slot) {
                '▹'
            } else {
                ' '
            };
            let mut content = line([
                span(format!(" {marker} "), Ink::Amber),
                span(
                    format!("{} ", slot.number()),
                    if is_up { Ink::Amber } else { Ink::Faint },
                ),
                span(
                    text::fit(batter.name.as_str(), name_width),
                    if is_up { Ink::Amber } else { Ink::Text },
                ),
                span(
                    average(&batter.average.to_string()),
                    if is_up { Ink::Amber } else { Ink::Dim },
                ),
            ]);
            match self.detail {
                Detail::Bars if detail_width > 0 => {
                    content.extend(["  ".into(), bar(batter.average, detail_width - 2)])
                }
                Detail::Day { own, .. } => content.extend(
                    words
                        .batting(own.batters[slot.index()])
                        .into_iter()
                        .take(figures)
                        .map(|figure| {
                            span(
                                text::right(figure, FIGURE_WIDTH),
                                if figure == 0 { Ink::Faint } else { Ink::Text },
                            )
                        }),
                ),
                _ => {}
            }
            canvas.line(
                row,
                if is_up {
                    content.bold().bg(Ink::Selected)
                } else {
                    content
                },
            );
        }
        self.pitcher(canvas, area.below(9))
    }

    /// The pitcher's figures go beside the name, or in a narrow lineup beneath it.
    fn pitcher(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (label, name) = area.cut_right(1).0.cut_left(5);
        canvas.line(label, span("   P", Ink::Faint));
        canvas.truncated(name, self.team.pitcher.as_str(), Ink::Text);
        let Detail::Day { own, other, .. } = self.detail else {
            return area.below(1);
        };
        let row = u16::from(area.width < 48 && area.height > 1);
        canvas.line_right(
            name.row(row),
            span(
                format!(" {}", canvas.words.pitching(own.pitches, other.batting)),
                Ink::Dim,
            ),
        );
        area.below(1 + row)
    }
}

/// The pitches that a team threw, the times that its batters struck out, and their hits.
pub fn counters(canvas: &mut Canvas, area: Rect, team: &TeamLine) {
    let (words, area) = (canvas.words, area.inset(1, 0));
    let counter = |label: &str, figure: u32| {
        line([
            span(format!("{label} "), Ink::Dim),
            span(figure.to_string(), Ink::Amber).bold(),
        ])
    };
    // With one row it is under a box score, where the pitcher's line has the pitches.
    let (pitching, batting) = area.cut_top(2).0.cut_bottom(1);
    canvas.line(pitching, counter(words.pitches_thrown(), team.pitches));
    canvas.line(
        batting,
        counter(words.struck_out(), team.batting.strikeouts),
    );
    canvas.line_right(batting, counter(words.hits(), team.batting.hits));
}

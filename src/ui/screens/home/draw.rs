//! How the home screen looks: the park under the logo, and beneath it the menu and the latest results.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::menu::{Menu, MenuItem, Row};
use crate::game::Side;
use crate::store::GameSummary;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::fonts::Font;
use crate::ui::widgets::list::{self, List};
use crate::ui::widgets::skyline;
use crate::view::short_team_name;
use crate::words::{Words, text};

const PLAYING_WIDTH: u16 = 39;
const OTHERS_WIDTH: u16 = 24;
const MENU_HEIGHT: u16 = 11;

pub struct HomeView<'a> {
    pub menu: Menu,
    pub chosen: MenuItem,
    /// One sentence about the chosen item.
    pub description: String,
    /// The games that ended last, newest first.
    pub latest: &'a [GameSummary],
}

struct HomeLayout {
    park: Rect,
    columns: [Rect; 2],
    /// Empty if there is no room for the results.
    latest: Rect,
    description: Rect,
}

impl HomeLayout {
    /// Returns `None` if there is room only for a plain list.
    fn new(area: Rect) -> Option<HomeLayout> {
        const LEAST_FOR_RESULTS: u16 = 17;
        const MOST_FOR_RESULTS: u16 = 32;
        if area.width < PLAYING_WIDTH + OTHERS_WIDTH || area.height <= MENU_HEIGHT {
            return None;
        }
        let margin = area.height / 26;
        let [park, _, menu, _, description] = Layout::vertical([
            Fill(1),
            Length(margin),
            Length(MENU_HEIGHT),
            Length(margin),
            Length(1),
        ])
        .areas(area);

        let spare = area.width - PLAYING_WIDTH - OTHERS_WIDTH;
        let results = if spare >= LEAST_FOR_RESULTS {
            spare.min(MOST_FOR_RESULTS)
        } else {
            0
        };
        let gap = ((spare - results) / 4).min(8);
        let widths = [PLAYING_WIDTH, gap, OTHERS_WIDTH, gap.min(results), results];
        let menu = menu.middle(widths.iter().sum(), MENU_HEIGHT);
        let [playing, _, others, _, latest] = Layout::horizontal(widths.map(Length)).areas(menu);
        Some(HomeLayout {
            park,
            columns: [playing, others],
            latest,
            description,
        })
    }
}

impl HomeView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let items = self.menu.items();
        let chosen = items
            .iter()
            .position(|&item| item == self.chosen)
            .unwrap_or(0);
        let words = canvas.words;
        let Some(layout) = HomeLayout::new(area) else {
            return List::menu(items.len(), chosen)
                .draw(canvas, area, |index, _| item_row(items[index], words));
        };
        draw_logo_over_park(canvas, layout.park);
        for (rows, column) in self.menu.columns.iter().zip(layout.columns) {
            for (&row, area) in rows.iter().zip(column.rows()) {
                self.draw_row(canvas, area, row);
            }
        }
        canvas
            .targets
            .wheel_of_list(area, chosen, items.len(), RowClick::OnlyChooses);
        self.draw_latest(canvas, layout.latest);
        canvas.centred(layout.description, &self.description, Ink::Dim);
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: Row) {
        const MARKER_WIDTH: u16 = 3;
        let words = canvas.words;
        match row {
            Row::Blank => {}
            Row::Heading(group) => draw_heading(canvas, area.after(1), group.name(words)),
            Row::Item(item) => {
                let mut label = item_row(item, words);
                if item == self.chosen {
                    canvas.shade(area.first_columns(area.width - 1), Ink::Selected);
                    canvas.line(area, span(" ▸", Ink::Amber));
                    label = label.bold();
                }
                canvas.line(area.after(MARKER_WIDTH), label);
                canvas.targets.key(area, item.key());
            }
        }
    }

    /// Draws each result on two rows, with the winner lit.
    fn draw_latest(&self, canvas: &mut Canvas, area: Rect) {
        const ROWS_FOR_A_GAME: u16 = 3;
        draw_heading(canvas, area, canvas.words.latest_results());
        if self.latest.is_empty() {
            return canvas.truncated(area.row(1), canvas.words.no_results(), Ink::Faint);
        }
        let width = usize::from(area.width).saturating_sub(1);
        let rooms = (1..area.height.saturating_sub(1)).step_by(ROWS_FOR_A_GAME.into());
        for (top, game) in rooms.zip(self.latest) {
            let rows = Side::BOTH.map(|side| {
                let has_lost = Side::ahead(game.runs) == Some(!side);
                let (name_ink, runs_ink) = if has_lost {
                    (Ink::Dim, Ink::Dim)
                } else {
                    (Ink::Text, Ink::Amber)
                };
                let runs = game.runs[side].to_string();
                list::labelled(
                    &short_team_name(&game.names[side]),
                    name_ink,
                    &runs,
                    runs_ink,
                    width,
                )
            });
            canvas.lines(area.below(top), rows);
        }
        canvas.targets.key(area, MenuItem::History.key());
    }
}

fn draw_logo_over_park(canvas: &mut Canvas, area: Rect) {
    const HEIGHT_FOR_PARK: u16 = 9;
    let sky = if area.height >= HEIGHT_FOR_PARK {
        skyline::draw(canvas, area)
    } else {
        area
    };
    // The logo keeps to one font, and leaves room for the lights at its sides.
    let room = sky.middle(sky.width * 3 / 4, sky.height - sky.height / 6);
    let size = canvas.largest_in(Font::Large, "DUGOUT", room);
    canvas.sized_text(sky, "DUGOUT", size, Alignment::Center, Ink::Amber);
}

fn draw_heading(canvas: &mut Canvas, area: Rect, heading: &str) {
    let rule = "─".repeat(usize::from(area.width).saturating_sub(text::width(heading) + 2));
    canvas.line(
        area,
        line([
            span(format!("{heading} "), Ink::Dim).bold(),
            span(rule, Ink::Border),
        ]),
    );
}

fn item_row(item: MenuItem, words: Words) -> Line<'static> {
    const NAME_WIDTH: usize = 16;
    line([
        span(format!("{}  ", item.key()), Ink::Amber).bold(),
        span(text::fit(item.name(words), NAME_WIDTH), Ink::Text),
        span(item.note(words), Ink::Dim),
    ])
}

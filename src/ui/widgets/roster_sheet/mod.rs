//! A whole roster with its figures: the order, the rotation, the bullpen and the bench. What does
//! not fit goes on further pages.

mod players;
mod table;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

pub use self::table::Table;
use crate::game::roster::Roster;
use crate::ui::binding::Binding;
use crate::ui::canvas::{Button, Canvas};
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::{Words, text};

/// How many pages the user has turned. The number of pages depends on the window, so it is only in
/// drawing that this goes round from the last to the first.
#[derive(Clone, Copy)]
pub struct SheetPage(isize);

impl SheetPage {
    pub const FIRST: SheetPage = SheetPage(0);

    fn index(self, page_count: usize) -> usize {
        self.0.rem_euclid(page_count.max(1) as isize) as usize
    }
}

/// Returns the keys that turn from `page`, each with the page that it leads to. The sheet names the
/// key itself when it has several pages, so the footer does not.
pub fn page_keys(page: SheetPage, words: Words) -> Binding<SheetPage> {
    Binding::new(Key::Tab, SheetPage(page.0 + 1), words.key_more_players())
        .or(Key::BackTab, SheetPage(page.0 - 1))
        .help_only()
}

/// One page of a roster, under the team's name.
pub struct RosterSheet<'a> {
    pub roster: &'a Roster,
    pub subtitle: &'a str,
    pub page: SheetPage,
}

struct SheetLayout {
    name: Rect,
    subtitle: Rect,
    hitters: Rect,
    /// `None` if there is room for only one column, in which case the pitchers share the hitters'.
    pitchers: Option<Rect>,
}

impl SheetLayout {
    fn new(pane: Rect) -> SheetLayout {
        const WIDTH_FOR_WIDE_MARGINS: u16 = 90;
        const HEIGHT_FOR_TOP_MARGIN: u16 = 26;
        const WIDTH_FOR_TWO_COLUMNS: u16 = 72;
        const WIDEST: u16 = 144;

        let margin = if pane.width >= WIDTH_FOR_WIDE_MARGINS {
            3
        } else {
            1
        };
        let [mut area, _] =
            Layout::horizontal([Length(WIDEST), Fill(1)]).areas(pane.inset(margin, 0));
        if area.height >= HEIGHT_FOR_TOP_MARGIN {
            area = area.below(1);
        }
        let [name, subtitle, _, tables] =
            Layout::vertical([Length(1), Length(1), Length(1), Fill(1)]).areas(area);
        let mut layout = SheetLayout {
            name,
            subtitle,
            hitters: tables,
            pitchers: None,
        };
        if tables.width >= WIDTH_FOR_TWO_COLUMNS {
            let [hitters, pitchers] = Layout::horizontal([Fill(1), Fill(1)])
                .spacing(2 + margin)
                .areas(tables);
            layout.hitters = hitters;
            layout.pitchers = Some(pitchers);
        }
        layout
    }
}

impl RosterSheet<'_> {
    pub fn draw(&self, canvas: &mut Canvas, pane: Rect) {
        let words = canvas.words;
        let layout = SheetLayout::new(pane);
        let regulars = Table::regulars(self.roster, words);
        let bench = Table::bench(self.roster, words);
        let [rotation, bullpen] = Table::staff(self.roster, words);
        let columns = match layout.pitchers {
            Some(pitchers) => vec![
                SheetColumn::new(layout.hitters, &[regulars, bench]),
                SheetColumn::new(pitchers, &[rotation, bullpen]),
            ],
            None => {
                let tables = [regulars, rotation, bullpen, bench];
                vec![SheetColumn::new(layout.hitters, &tables)]
            }
        };

        let page_counts = columns.iter().map(|column| column.pages.len());
        let page_count = page_counts.max().unwrap_or(1);
        let page = self.page.index(page_count);
        for column in columns {
            // A column that has run out keeps its last page, so that it is never blank.
            if let Some(rows) = column.pages.get(page).or(column.pages.last()) {
                canvas.lines(column.area, rows.iter().cloned());
            }
        }

        let mut page_number = Line::default();
        if page_count > 1 {
            page_number = line([
                span(format!(" {}", Key::Tab), Ink::Amber).bold(),
                span(format!(" {}/{page_count}", page + 1), Ink::Dim),
            ]);
        }
        let room = usize::from(layout.name.width).saturating_sub(page_number.width());
        let name = text::cut(self.roster.name.as_str(), room);
        canvas.line(layout.name, span(name, Ink::Amber).bold());
        canvas.buttons(
            layout.name,
            Alignment::Right,
            vec![Button::new(page_number, [Key::Tab])],
        );
        canvas.truncated(layout.subtitle, self.subtitle, Ink::Dim);
    }
}

/// Tables set one beneath the other, and cut into pages of the height of `area`.
struct SheetColumn {
    area: Rect,
    pages: Vec<Vec<Line<'static>>>,
}

impl SheetColumn {
    fn new(area: Rect, tables: &[Table]) -> SheetColumn {
        /// A blank row, a title and a player.
        const ROWS_TO_BEGIN_A_TABLE: usize = 3;

        let height = usize::from(area.height);
        let mut pages = Vec::new();
        let mut page = Vec::new();
        for table in tables {
            let table = table.fit(area.width);
            for (index, row) in table.rows().into_iter().enumerate() {
                let begins_table = index == 0;
                let rows_needed = if begins_table {
                    ROWS_TO_BEGIN_A_TABLE
                } else {
                    1
                };
                if !page.is_empty() && page.len() + rows_needed > height {
                    pages.push(std::mem::take(&mut page));
                }
                // A table that runs over repeats its title on the next page.
                if page.is_empty() {
                    page.push(table.title_row());
                } else if begins_table {
                    page.extend([Line::default(), table.title_row()]);
                }
                page.push(row);
            }
        }
        pages.push(page);
        SheetColumn { area, pages }
    }
}

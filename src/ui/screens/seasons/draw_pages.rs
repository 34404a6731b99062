//! How each page of a season looks.

use std::ops::RangeInclusive;

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Stylize;

use super::banner;
use super::pages::{Page, Pages, teams_as_listed};
use crate::season::{Category, Season, TeamId};
use crate::ui::canvas::{Button, Canvas};
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::tables::{Tables, View};
use crate::view::season::{
    day_in_words, day_table, games_of_day, leader_tables, playoff_tables, standings_tables,
    team_record, team_tables,
};
use crate::view::table::Table;
use crate::words::text;

impl Pages {
    /// Draws the row of tabs. A narrow one names only the page that is shown.
    pub fn draw_tabs(&self, canvas: &mut Canvas, row: Rect) {
        let words = canvas.words;
        let tabs = |names_all: bool| {
            let mut tabs = Vec::new();
            for (digit, page) in (1..).zip(Page::ALL) {
                let label = if page == self.page {
                    let lit = span(format!(" {digit} {} ", page.name(words)), Ink::Amber);
                    line([lit.bold().bg(Ink::Selected), " ".into()])
                } else {
                    let name = if names_all { page.name(words) } else { "" };
                    line([
                        span(format!(" {digit} "), Ink::Amber),
                        span(format!("{name}  "), Ink::Dim),
                    ])
                };
                tabs.push(Button::new(label, [Key::digit(digit)]));
            }
            tabs
        };
        let whole_width = Button::width_of(&tabs(true));
        canvas.buttons(
            row,
            Alignment::Center,
            tabs(whole_width <= row.width.into()),
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, pane: Rect, season: &Season) {
        const HEIGHT_FOR_MARGINS: u16 = 24;
        let words = canvas.words;
        let area = pane.inset(0, u16::from(pane.height >= HEIGHT_FOR_MARGINS));
        let scrolled = View::Scrolled(&self.scrolled);
        match self.page {
            Page::Standings => self.draw_standings(canvas, area, season),
            Page::Schedule => self.draw_schedule(canvas, pane, area, season),
            Page::Batting => self.draw_leaders(canvas, pane, area, season, &Category::BATTING),
            Page::Pitching => self.draw_leaders(canvas, pane, area, season, &Category::PITCHING),
            Page::Team => {
                const WIDTH_FOR_BOTH_TABLES: u16 = 170;
                draw_turning_title(canvas, pane, &team_record(season, self.team, words));
                let abreast = if area.width >= WIDTH_FOR_BOTH_TABLES {
                    2
                } else {
                    1
                };
                draw_tables(
                    canvas,
                    area,
                    &team_tables(season, self.team, words),
                    abreast,
                    scrolled,
                );
            }
            Page::Playoffs => self.draw_playoffs(canvas, area, season),
        }
    }

    /// A tall window has some of the leaders beneath the standings.
    fn draw_standings(&self, canvas: &mut Canvas, area: Rect, season: &Season) {
        const LEAST_FOR_LEADERS: u16 = 6;
        const HEIGHT_FOR_TWO_ROWS: u16 = 20;
        const MOST_PLACES: usize = 10;
        use Category::{Average, Era, HomeRuns, RunsBattedIn, Strikeouts, Wins};
        let words = canvas.words;
        let chosen = teams_as_listed(season)
            .iter()
            .position(|&team| team == self.team);
        let rest = draw_tables(
            canvas,
            area,
            &standings_tables(season, words),
            2,
            View::Chosen(chosen.unwrap_or(0), RowClick::OPENS),
        );
        if rest.height < LEAST_FOR_LEADERS {
            return;
        }
        let abreast = leaders_abreast(rest.width);
        let (categories, rows_for_each) = if rest.height >= HEIGHT_FOR_TWO_ROWS {
            let both = [Average, Era, HomeRuns, Wins, RunsBattedIn, Strikeouts];
            (both[..2 * abreast].to_vec(), (rest.height - 1) / 2)
        } else {
            ([HomeRuns, Era, Average][..abreast].to_vec(), rest.height)
        };
        let teams: Vec<TeamId> = season.setup().team_ids().collect();
        let leaders = leader_tables(
            season,
            &categories,
            &teams,
            usize::from(rows_for_each - 1).min(MOST_PLACES),
            words,
        );
        if leaders.iter().any(|table| !table.rows.is_empty()) {
            draw_if_whole(canvas, rest, &leaders, abreast);
        }
    }

    /// A tall window has the standings beneath the day's games.
    fn draw_schedule(&self, canvas: &mut Canvas, pane: Rect, area: Rect, season: &Season) {
        let words = canvas.words;
        if let Some(first) = games_of_day(season, self.day).first() {
            draw_turning_title(canvas, pane, &day_in_words(season, first, words));
        }
        let rest = draw_tables(
            canvas,
            area,
            &[day_table(season, self.day, words)],
            1,
            View::Chosen(self.game, RowClick::OPENS),
        );
        draw_if_whole(canvas, rest, &standings_tables(season, words), 2);
    }

    fn draw_leaders(
        &self,
        canvas: &mut Canvas,
        pane: Rect,
        area: Rect,
        season: &Season,
        categories: &[Category],
    ) {
        const PLACES: RangeInclusive<usize> = 5..=20;
        let (words, setup) = (canvas.words, season.setup());
        let leagues = setup.leagues();
        let (teams, title) = match self.league.checked_sub(1) {
            Some(index) => (
                leagues[index].clone(),
                words.division_title(setup.team(leagues[index][0]).league.as_ref(), None),
            ),
            None => (setup.team_ids().collect(), words.all_leagues().to_owned()),
        };
        let title = if leagues.len() > 1 {
            canvas.targets.key(pane.row_above(), Key::Right);
            format!("‹ {title} ›")
        } else {
            title
        };
        canvas.pane_title(
            pane,
            &format!("{title} · {}", words.leaders_minimum()),
            Ink::Dim,
        );

        let abreast = leaders_abreast(area.width);
        let rows_for_each = (usize::from(area.height) + 1) / (categories.len() / abreast);
        let places = rows_for_each
            .saturating_sub(2)
            .clamp(*PLACES.start(), *PLACES.end());
        let tables = leader_tables(season, categories, &teams, places, words);
        if tables.iter().all(|table| table.rows.is_empty()) {
            return draw_note(canvas, area, words.no_leaders_yet());
        }
        draw_tables(
            canvas,
            area,
            &tables,
            abreast,
            View::Scrolled(&self.scrolled),
        );
    }

    fn draw_playoffs(&self, canvas: &mut Canvas, area: Rect, season: &Season) {
        const TALLEST_BANNER: u16 = 14;
        let (words, setup) = (canvas.words, season.setup());
        let mut tables = playoff_tables(season, words);
        if tables.is_empty() {
            let places = setup
                .leagues()
                .into_iter()
                .map(|league| league.len().min(setup.playoffs.places.into()));
            return draw_note(canvas, area, &words.playoffs_are_to_come(places.sum()));
        }
        // The latest round matters most, so it comes first.
        tables.reverse();
        let tables = Tables {
            tables: &tables,
            most_abreast: 2,
            view: View::Scrolled(&self.scrolled),
        };
        let Some(champion) = season.champion() else {
            return tables.draw(canvas, area.middle(area.width, tables.height(area.width)));
        };
        let banner_height = area
            .height
            .saturating_sub(tables.height(area.width) + 1)
            .clamp(2, TALLEST_BANNER);
        let all = area.middle(area.width, banner_height + 1 + tables.height(area.width));
        let top = Rect {
            height: banner_height.min(all.height),
            ..all
        };
        let headline = words.champions_are(setup.roster(champion).name.as_str());
        banner::draw(canvas, top.inset(1, 0), season, &headline, self.best_player);
        tables.draw(canvas, all.below(banner_height + 1));
    }
}

/// Returns how many tables of leaders stand side by side at this `width`.
fn leaders_abreast(width: u16) -> usize {
    const WIDTH_FOR_THREE: u16 = 132;
    if width >= WIDTH_FOR_THREE { 3 } else { 2 }
}

/// Returns what is left of `area` beneath them.
fn draw_tables(
    canvas: &mut Canvas,
    area: Rect,
    tables: &[Table],
    most_abreast: usize,
    view: View,
) -> Rect {
    const GAP: u16 = 2;
    let tables = Tables {
        tables,
        most_abreast,
        view,
    };
    tables.draw(canvas, area);
    area.below(tables.height(area.width) + GAP)
}

/// Draws tables that are only there to use spare room, unless they would be cut short.
fn draw_if_whole(canvas: &mut Canvas, area: Rect, tables: &[Table], most_abreast: usize) {
    let tables = Tables {
        tables,
        most_abreast,
        view: View::Top,
    };
    if tables.height(area.width) <= area.height {
        tables.draw(canvas, area);
    }
}

fn draw_note(canvas: &mut Canvas, area: Rect, note: &str) {
    let area = area.inset(2, 0);
    let rows = text::wrap(note, area.width.into()).len() as u16;
    canvas.centred_paragraph(area.middle(area.width, rows), note, Ink::Dim);
}

/// Sets a title between two arrows above `pane`. A click on either turns the page that way.
fn draw_turning_title(canvas: &mut Canvas, pane: Rect, title: &str) {
    const ROUND_THE_TITLE: usize = 6;
    let row = pane.row_above().inset(1, 0);
    let title = text::cut(
        title,
        usize::from(row.width).saturating_sub(ROUND_THE_TITLE),
    );
    let buttons = vec![
        Button::new(span(" ‹ ", Ink::Amber).bold(), [Key::Left]),
        Button::new(span(format!("{title} › "), Ink::Amber).bold(), [Key::Right]),
    ];
    canvas.buttons(row, Alignment::Left, buttons);
}

//! The pages of a season, and the place on each.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::banner;
use crate::season::{BestPlayer, Category, Day, ScheduledGame, Season, TeamId};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::tables::{Scrolled, Tables, View};
use crate::view::season::{
    day_in_words, day_table, divisions, games_of_day, leader_tables, playoff_tables,
    standings_tables, team_record, team_tables,
};
use crate::view::table::Table;
use crate::words::{Words, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    Standings,
    Schedule,
    Batting,
    Pitching,
    Team,
    Playoffs,
}

impl Page {
    pub const ALL: [Page; 6] = [
        Page::Standings,
        Page::Schedule,
        Page::Batting,
        Page::Pitching,
        Page::Team,
        Page::Playoffs,
    ];

    fn name(self, words: Words) -> &'static str {
        match self {
            Page::Standings => words.standings(),
            Page::Schedule => words.schedule(),
            Page::Batting => words.batting_leaders(),
            Page::Pitching => words.pitching_leaders(),
            Page::Team => words.team_page(),
            Page::Playoffs => words.playoffs(),
        }
    }
}

/// What a person is looking at in a season.
pub struct Pages {
    pub page: Page,
    /// The team that is chosen in the standings. It has the team's page, and its game is the one that
    /// is chosen on each day.
    pub team: TeamId,
    day: Day,
    /// The index of the chosen game among those of the day.
    game: usize,
    /// 0 for the leaders of all teams, and from 1 for those of one league.
    league: usize,
    scrolled: Scrolled,
    best_player: Option<(TeamId, BestPlayer)>,
}

impl Pages {
    pub fn new(season: &Season) -> Pages {
        // A person who has managed is likely to go on with that team.
        let managed = season
            .kept_instructions()
            .iter()
            .rev()
            .find_map(|(id, instructions)| {
                Some(season.games()[id.0].teams[*instructions.managers?.sides().last()?])
            });
        let mut pages = Pages {
            page: if season.champion().is_some() {
                Page::Playoffs
            } else {
                Page::Standings
            },
            team: managed.unwrap_or(teams_as_listed(season)[0]),
            day: Day::default(),
            game: 0,
            league: 0,
            scrolled: Scrolled::default(),
            best_player: None,
        };
        pages.go_to_today(season);
        pages.catch_up(season);
        pages
    }

    pub fn turn_to(&mut self, page: Page, season: &Season) {
        self.page = page;
        self.scrolled = Scrolled::default();
        self.go_to_today(season);
    }

    /// Finds the best player once there is a champion, and then shows the playoffs.
    pub fn catch_up(&mut self, season: &Season) {
        if self.best_player.is_none() && season.champion().is_some() {
            self.best_player = season.best_player();
            self.page = Page::Playoffs;
        }
    }

    pub fn go_to_day(&mut self, day: Day, season: &Season) {
        let mut games = games_of_day(season, day).iter();
        self.day = day;
        self.game = games
            .position(|game| game.teams.0.contains(&self.team))
            .unwrap_or(0);
    }

    fn go_to_today(&mut self, season: &Season) {
        let today = season.next_game().or(season.games().last());
        self.go_to_day(today.map_or(Day::default(), |game| game.day), season);
    }

    /// Returns the game that is chosen, while the page is the schedule.
    pub fn chosen_game<'a>(&self, season: &'a Season) -> Option<&'a ScheduledGame> {
        match self.page {
            Page::Schedule => games_of_day(season, self.day).get(self.game),
            _ => None,
        }
    }

    /// Acts on ↑ and ↓.
    pub fn move_down(&mut self, nav: Nav, season: &Season) {
        match self.page {
            Page::Standings => self.team = nav.cycle(&teams_as_listed(season), self.team),
            Page::Schedule => {
                self.game = nav.apply(self.game, games_of_day(season, self.day).len())
            }
            _ => self.scrolled.scroll(nav),
        }
    }

    /// Acts on ← and →.
    pub fn move_across(&mut self, nav: Nav, season: &Season) {
        match self.page {
            Page::Standings => {
                let teams = teams_as_listed(season);
                let index = teams
                    .iter()
                    .position(|&team| team == self.team)
                    .unwrap_or(0);
                self.team = teams[(index + teams.len() / 2) % teams.len()];
            }
            Page::Schedule => {
                let days = season.games().last().map_or(0, |game| game.day.number());
                self.go_to_day(
                    Day(nav.apply(self.day.0.into(), days as usize) as u16),
                    season,
                );
            }
            Page::Batting | Page::Pitching => {
                let leagues = season.setup().leagues().len();
                self.league = if leagues > 1 {
                    nav.apply(self.league, leagues + 1)
                } else {
                    0
                };
            }
            Page::Team => self.team = nav.cycle(&teams_as_listed(season), self.team),
            Page::Playoffs => {}
        }
    }

    /// Returns the row of tabs. A narrow one names only the page that is shown.
    pub fn tabs(&self, width: u16, words: Words) -> Line<'static> {
        let tabs = |names_all: bool| {
            let mut tabs = Line::default();
            for (digit, page) in (1..).zip(Page::ALL) {
                if page == self.page {
                    tabs.push_span(
                        span(format!(" {digit} {} ", page.name(words)), Ink::Amber)
                            .bold()
                            .bg(Ink::Selected),
                    );
                } else {
                    let name = if names_all { page.name(words) } else { "" };
                    tabs.extend([
                        span(format!(" {digit} "), Ink::Amber),
                        span(format!("{name} "), Ink::Dim),
                    ]);
                }
                tabs.push_span(" ");
            }
            tabs
        };
        let whole = tabs(true);
        if whole.width() <= width.into() {
            whole.centered()
        } else {
            tabs(false)
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, pane: Rect, season: &Season) {
        const HEIGHT_FOR_MARGINS: u16 = 24;
        let words = canvas.words;
        let area = pane.inset(0, u16::from(pane.height >= HEIGHT_FOR_MARGINS));
        let scrolled = View::Scrolled(&self.scrolled);
        match self.page {
            Page::Standings => {
                let chosen = teams_as_listed(season)
                    .iter()
                    .position(|&team| team == self.team);
                draw_tables(
                    canvas,
                    area,
                    &standings_tables(season, words),
                    2,
                    View::Chosen(chosen.unwrap_or(0)),
                );
            }
            Page::Schedule => {
                if let Some(first) = games_of_day(season, self.day).first() {
                    canvas.pane_title(
                        pane,
                        &format!("‹ {} ›", day_in_words(season, first, words)),
                        Ink::Amber,
                    );
                }
                draw_tables(
                    canvas,
                    area,
                    &[day_table(season, self.day, words)],
                    1,
                    View::Chosen(self.game),
                );
            }
            Page::Batting => self.draw_leaders(canvas, pane, area, season, &Category::BATTING),
            Page::Pitching => self.draw_leaders(canvas, pane, area, season, &Category::PITCHING),
            Page::Team => {
                const WIDTH_FOR_BOTH_TABLES: u16 = 170;
                canvas.pane_title(
                    pane,
                    &format!("‹ {} ›", team_record(season, self.team, words)),
                    Ink::Amber,
                );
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

    fn draw_leaders(
        &self,
        canvas: &mut Canvas,
        pane: Rect,
        area: Rect,
        season: &Season,
        categories: &[Category],
    ) {
        const WIDTH_FOR_THREE_ABREAST: u16 = 132;
        const PLACES: std::ops::RangeInclusive<usize> = 5..=20;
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
            format!("‹ {title} ›")
        } else {
            title
        };
        canvas.pane_title(
            pane,
            &format!("{title} · {}", words.leaders_minimum()),
            Ink::Dim,
        );

        let abreast = if area.width >= WIDTH_FOR_THREE_ABREAST {
            3
        } else {
            2
        };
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

/// Returns the teams in the order in which the standings list them.
fn teams_as_listed(season: &Season) -> Vec<TeamId> {
    divisions(season.setup(), &season.standings()).concat()
}

fn draw_tables(canvas: &mut Canvas, area: Rect, tables: &[Table], most_abreast: usize, view: View) {
    Tables {
        tables,
        most_abreast,
        view,
    }
    .draw(canvas, area);
}

fn draw_note(canvas: &mut Canvas, area: Rect, note: &str) {
    let area = area.inset(2, 0);
    let rows = text::wrap(note, area.width.into()).len() as u16;
    canvas.centred_paragraph(area.middle(area.width, rows), note, Ink::Dim);
}

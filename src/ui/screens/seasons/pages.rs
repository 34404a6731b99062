//! The pages of a season, and the place on each.

use crate::season::{BestPlayer, Day, ScheduledGame, Season, TeamId};
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::tables::Scrolled;
use crate::view::season::{divisions, games_of_day};
use crate::words::Words;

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

    pub fn name(self, words: Words) -> &'static str {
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
    pub(super) day: Day,
    /// The index of the chosen game among those of the day.
    pub(super) game: usize,
    /// 0 for the leaders of all teams, and from 1 for those of one league.
    pub(super) league: usize,
    pub(super) scrolled: Scrolled,
    pub(super) best_player: Option<(TeamId, BestPlayer)>,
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
                let days = season.days();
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
}

/// Returns the teams in the order in which the standings list them.
pub fn teams_as_listed(season: &Season) -> Vec<TeamId> {
    divisions(season.setup(), &season.standings()).concat()
}

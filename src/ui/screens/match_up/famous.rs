//! The famous match-ups, each with its odds. Playing one changes no setting.

use ratatui::layout::Rect;

use super::famous_game::FamousGame;
use super::lineups::Lineups;
use super::other_ways::OtherWay;
use super::outlook::Outlook;
use super::panes::Panes;
use super::screen::MatchUp;
use crate::analysis::Chances;
use crate::analysis::real::odds::Odds;
use crate::formats::almanac::{self, Entry};
use crate::game::real::Format;
use crate::game::real::model::Model;
use crate::game::{Fixture, Pair, Rules};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::almanac::Almanac;
use crate::ui::screens::board::Board;
use crate::ui::styled::status;
use crate::ui::widgets::list::{self, List, Nav};
use crate::view::{SideColours, fresh_seed};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Start,
    Begin(OtherWay),
    /// Go to the match-up of any two teams, starting from those of the chosen game.
    OtherTeams,
}

/// The screen that lists them.
pub struct FamousMatchUps {
    games: Vec<FamousGame>,
    chosen: usize,
    /// Those of the chosen game.
    lineups: Lineups,
    /// That of the chosen game. `None` if the win chance is turned off.
    outlook: Option<Outlook>,
    /// The chances that are being worked out for the list, with the index of their game.
    job: Option<Job<(usize, Chances)>>,
}

struct FamousLayout {
    list: Rect,
    panes: Panes,
    dividers: Dividers,
}

impl FamousLayout {
    fn new(area: Rect, screen: &FamousMatchUps) -> FamousLayout {
        const WIDEST_LIST: u16 = 100;
        const HEIGHT_FOR_MARGINS: u16 = 40;
        const HEIGHT_FOR_MORE_THAN_LIST: u16 = 17;
        /// The cards, and the divider over them.
        const ROWS_BENEATH_LIST: u16 = 14;

        let inside = area.inside_frame();
        let margin = u16::from(inside.height >= HEIGHT_FOR_MARGINS);
        let mut list_height = inside.height;
        if inside.height >= HEIGHT_FOR_MORE_THAN_LIST {
            let whole_list = screen.games.len() as u16 + 2 * margin;
            list_height = whole_list.min(inside.height - ROWS_BENEATH_LIST);
        }
        let mut dividers = Dividers::default();
        let [list, rest] = dividers.split_rows(inside, list_height);
        let panes = Panes::new(rest, screen.outlook.as_ref(), &mut dividers);
        FamousLayout {
            list: list.middle(WIDEST_LIST, list.height).inset(0, margin),
            panes,
            dividers,
        }
    }
}

impl FamousMatchUps {
    pub fn new(context: &Context) -> FamousMatchUps {
        let match_ups = almanac::famous_match_ups();
        let game = |&teams| FamousGame {
            teams,
            chances: None,
        };
        let mut screen = FamousMatchUps {
            games: match_ups.iter().map(game).collect(),
            chosen: 0,
            lineups: Lineups::of(fixture(match_ups[0]), SideColours::default()),
            outlook: context.settings.win_chance.then(Outlook::default),
            job: None,
        };
        screen.choose(0, context);
        screen
    }

    fn choose(&mut self, index: usize, context: &Context) {
        let fixture = fixture(self.games[index].teams);
        if let Some(outlook) = &mut self.outlook {
            outlook.ask(fixture.clone(), &context.waker);
        }
        self.chosen = index;
        self.lineups = Lineups::of(fixture, self.games[index].teams.map(Entry::colours));
    }

    /// Starts on the next game that has no odds, from the chosen one on.
    fn work_out_more_odds(&mut self, context: &Context) {
        let mut indices = (self.chosen..self.games.len()).chain(0..self.chosen);
        if let Some(index) = indices.find(|&index| self.games[index].chances.is_none()) {
            let teams = self.games[index].teams;
            let work = move || (index, chances_of(teams));
            self.job = Some(context.waker.spawn(work));
        }
    }
}

fn fixture(teams: Pair<&Entry>) -> Fixture {
    Fixture::new(Rules::Real, teams.map(Entry::roster), Format::STANDARD)
}

fn chances_of(teams: Pair<&Entry>) -> Chances {
    let model = Model::new(&teams.map(Entry::roster), Format::STANDARD);
    Odds::new(&model).before_the_game()
}

impl Screen for FamousMatchUps {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let [manage, series] = OtherWay::bindings(Action::Begin, words);
        vec![
            Binding::new(Key::Enter, Action::Start, words.key_play_ball())
                .or(Key::SPACE, Action::Start),
            manage,
            series,
            Binding::new(Almanac::KEY, Action::OtherTeams, words.key_other_teams()),
            list::arrows(Action::Choose, words.key_choose()),
            list::pages(Action::Choose, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => {
                self.choose(nav.apply(self.chosen, self.games.len()), context);
                Ok(Effect::Stay)
            }
            Action::Begin(way) => {
                let rosters = self.games[self.chosen].teams.map(Entry::roster);
                Ok(way.begin(rosters, Format::STANDARD, context.words))
            }
            Action::OtherTeams => {
                let teams = self.games[self.chosen].teams.map(Some);
                Ok(Effect::BackThen(Box::new(MatchUp::open_with(
                    teams, context,
                ))))
            }
            Action::Start => {
                let game = fixture(self.games[self.chosen].teams).play(fresh_seed());
                Ok(Effect::replace(Board::new(game)))
            }
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let Some(outlook) = &mut self.outlook else {
            return Ok(Effect::Stay);
        };
        outlook.wake(&context.waker);
        if let Some((index, chances)) = Job::take_finished(&mut self.job) {
            self.games[index].chances = Some(chances);
        }
        if self.job.is_none() {
            self.work_out_more_odds(context);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let layout = FamousLayout::new(area, self);
        let innings = words.innings(Format::STANDARD.innings);
        let terms = status(words.rules(Rules::Real), [Some(innings)]);
        canvas.frame(area, words.big_league_game(), terms);
        canvas.dividers(&layout.dividers);
        List::focused(self.games.len(), self.chosen).draw(canvas, layout.list, |index, width| {
            self.games[index].row(width, words)
        });
        layout
            .panes
            .draw(canvas, &self.lineups, self.outlook.as_ref());
    }
}

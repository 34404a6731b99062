//! A season: playing its days, and looking through its pages.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::games::{self, SharedSeason};
use super::pages::{Page, Pages};
use crate::season::{Day, GameId, ScheduledGame, Season};
use crate::store::SavedSeason;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::confirm::Confirm;
use crate::ui::screens::managing;
use crate::ui::styled::status;
use crate::ui::widgets::list::{self, Nav};
use crate::view::season;
use crate::words::Words;

const DAYS_IN_A_WEEK: u16 = 7;
/// The rest of a season is played so many days at a time, so that the standings can be seen to move
/// and a key can stop them.
const DAYS_IN_A_FRAME: u16 = 2;
const BETWEEN_FRAMES: Duration = Duration::from_millis(15);

#[derive(Clone, Copy)]
pub enum Action {
    PlayDays(u16),
    PlayTheRest,
    StopPlaying,
    TurnTo(Page),
    Down(Nav),
    Across(Nav),
    Watch(GameId),
    Manage(GameId),
}

pub struct SeasonBoard {
    saved: SharedSeason,
    pages: Pages,
    /// Whether the rest is being played. The question that starts it holds this too.
    is_playing_the_rest: Rc<Cell<bool>>,
    next_frame: Option<Instant>,
}

impl SeasonBoard {
    pub fn new(saved: SavedSeason) -> SeasonBoard {
        SeasonBoard::sharing(Rc::new(RefCell::new(saved)))
    }

    pub fn sharing(saved: SharedSeason) -> SeasonBoard {
        let pages = Pages::new(saved.borrow().season());
        SeasonBoard {
            saved,
            pages,
            is_playing_the_rest: Rc::default(),
            next_frame: None,
        }
    }

    /// Plays so many days, but not on from the regular season into the playoffs. Returns whether more
    /// of the same is left.
    fn play_days(&mut self, days: u16) -> bool {
        let mut saved = self.saved.borrow_mut();
        let Some(first) = saved.season().next_game().copied() else {
            return false;
        };
        let season = saved.season_mut();
        season.play_days_of_stage(days);
        let next = season.next_game();
        let last_day = next
            .or(season.games().last())
            .map_or(first.day, |game| game.day);
        // The schedule shows the results of the last day that was played.
        let shown = Day(last_day.0.saturating_sub(next.is_some().into()));
        self.pages.go_to_day(shown, season);
        self.pages.catch_up(season);
        next.is_some_and(|next| next.is_regular() == first.is_regular())
    }

    fn stop_playing(&mut self, context: &mut Context) {
        self.next_frame = None;
        if self.is_playing_the_rest.replace(false) {
            context.save(&self.saved);
        }
    }

    fn ask_to_play_the_rest(&self, words: Words) -> Effect {
        let is_regular = self
            .saved
            .borrow()
            .season()
            .next_game()
            .is_some_and(ScheduledGame::is_regular);
        let question = if is_regular {
            words.play_the_rest_question()
        } else {
            words.play_the_playoffs_question()
        };
        let is_playing = Rc::clone(&self.is_playing_the_rest);
        Confirm::ask(question, move |_| {
            is_playing.set(true);
            Ok(Effect::Stay)
        })
    }

    /// Returns the chosen game if it is still to be played, or else the chosen team's next.
    fn game_to_manage(&self, season: &Season) -> Option<GameId> {
        let is_open = |game: &&ScheduledGame| game.runs.is_none();
        let mut open_games = season.games().iter().filter(is_open);
        let of_team = open_games.find(|game| game.teams.0.contains(&self.pages.team));
        let game = self.pages.chosen_game(season).filter(is_open).or(of_team)?;
        Some(game.id)
    }

    fn page_bindings(&self, season: &Season, words: Words) -> Vec<Binding<Action>> {
        let down = |label| list::arrows(Action::Down, label);
        let across = |label| list::sideways(Action::Across, label);
        match self.pages.page {
            Page::Standings => vec![
                Binding::new(
                    Key::Enter,
                    Action::TurnTo(Page::Team),
                    words.key_team_page(),
                ),
                down(words.key_choose()),
                across(words.key_other_league()).help_only(),
            ],
            Page::Schedule => {
                let mut bindings = vec![across(words.key_other_day()), down(words.key_choose())];
                if let Some(game) = self.pages.chosen_game(season) {
                    let label = if game.runs.is_some() {
                        words.key_box_score()
                    } else {
                        words.key_watch()
                    };
                    bindings.insert(0, Binding::new(Key::Enter, Action::Watch(game.id), label));
                }
                bindings
            }
            Page::Batting | Page::Pitching => vec![
                across(words.key_other_league()).in_footer_if(season.setup().leagues().len() > 1),
                down(words.key_scroll_page()).help_only(),
            ],
            Page::Team => vec![down(words.key_scroll_page()), across(words.key_pick_team())],
            Page::Playoffs => vec![down(words.key_scroll_page()).help_only()],
        }
    }
}

impl Screen for SeasonBoard {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let saved = self.saved.borrow();
        let season = saved.season();
        let turn_to = |digit: u8| Action::TurnTo(Page::ALL[usize::from(digit) - 1]);
        let pages = Binding::digits(1..=Page::ALL.len() as u8, turn_to, words.key_season_page())
            .or(
                Key::Tab,
                Action::TurnTo(Nav::Next.cycle(&Page::ALL, self.pages.page)),
            )
            .or(
                Key::BackTab,
                Action::TurnTo(Nav::Previous.cycle(&Page::ALL, self.pages.page)),
            )
            .explained(words.key_season_page_about());
        if self.is_playing_the_rest.get() {
            let stop = Binding::new(Key::SPACE, Action::StopPlaying, words.key_stop_playing());
            return vec![stop.or(Key::Esc, Action::StopPlaying), pages];
        }

        let mut bindings = Vec::new();
        if season.next_game().is_some() {
            bindings.extend([
                Binding::new(Key::SPACE, Action::PlayDays(1), words.key_play_a_day())
                    .explained(words.key_play_a_day_about()),
                Binding::letter(
                    'w',
                    Action::PlayDays(DAYS_IN_A_WEEK),
                    words.key_play_a_week(),
                )
                .explained(words.key_play_a_week_about()),
                Binding::letter('r', Action::PlayTheRest, words.key_play_the_rest())
                    .explained(words.key_play_the_rest_about()),
            ]);
        }
        if let Some(id) = self.game_to_manage(season) {
            bindings.push(
                managing::binding(Action::Manage(id), words)
                    .explained(words.key_manage_in_season_about()),
            );
        }
        bindings.extend(self.page_bindings(season, words));
        // On the schedule the keys that move far turn the days, since a day's games all fit.
        let far = if self.pages.page == Page::Schedule {
            Action::Across
        } else {
            Action::Down
        };
        bindings.extend([pages, list::pages(far, words)]);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::PlayDays(days) => {
                self.play_days(days);
                context.save(&self.saved);
            }
            Action::PlayTheRest => return Ok(self.ask_to_play_the_rest(context.words)),
            Action::StopPlaying => self.stop_playing(context),
            Action::TurnTo(page) => self.pages.turn_to(page, self.saved.borrow().season()),
            Action::Down(nav) => self.pages.move_down(nav, self.saved.borrow().season()),
            Action::Across(nav) => self.pages.move_across(nav, self.saved.borrow().season()),
            Action::Watch(id) => return games::watch(&self.saved, id, context),
            Action::Manage(id) => {
                let teams = self.saved.borrow().season().games()[id.0].teams;
                let usual = self.pages.team.side_in(teams);
                return games::manage(&self.saved, id, usual, context);
            }
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, _: &mut Context) {
        self.pages.catch_up(self.saved.borrow().season());
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let is_due = self.next_frame.is_none_or(|time| time <= context.now);
        if self.is_playing_the_rest.get() && is_due {
            self.next_frame = Some(context.now + BETWEEN_FRAMES);
            if !self.play_days(DAYS_IN_A_FRAME) {
                self.stop_playing(context);
            }
        }
        Ok(Effect::Stay)
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.next_frame
    }

    fn save_before_closing(&mut self, context: &mut Context) {
        self.stop_playing(context);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let saved = self.saved.borrow();
        let mut dividers = Dividers::default();
        let [tabs, page] = dividers.split_rows(area.inside_frame(), 1);
        canvas.frame(
            area,
            saved.name().as_str(),
            status(&season::status(saved.season(), words), []),
        );
        canvas.dividers(&dividers);
        self.pages.draw_tabs(canvas, tabs);
        self.pages.draw(canvas, page, saved.season());
    }
}

//! A series: its score, its exact chance, and its games.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::banner;
use super::games::{self, SharedSeason};
use crate::analysis::Chances;
use crate::game::real::Format;
use crate::game::roster::Roster;
use crate::game::{Pair, Seed, Side};
use crate::season::{BestOf, BestPlayer, GameId, Season, SeriesOdds, Setup, TeamId};
use crate::store::Store;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::mouse::RowClick;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::managing;
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::skyline;
use crate::ui::widgets::tables::{Tables, View};
use crate::view::colours_of_roster;
use crate::view::fresh_seed;
use crate::view::season::{SeriesView, name_of_series, told_apart};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Watch,
    Manage(GameId),
    Skip(GameId),
    Again,
}

pub struct SeriesBoard {
    saved: SharedSeason,
    /// The index of the chosen game.
    chosen: usize,
    /// How many games there were when it was last looked at.
    known_games: usize,
    odds: Option<SeriesOdds>,
    job: Option<Job<SeriesOdds>>,
    best_player: Option<(TeamId, BestPlayer)>,
}

impl SeriesBoard {
    /// Returns a new series between `rosters`, which are by the sides of its first game.
    pub fn new(
        rosters: Pair<Roster>,
        best_of: BestOf,
        format: Format,
        seed: Seed,
        store: &Store,
    ) -> SeriesBoard {
        let rosters = told_apart(rosters);
        let name = name_of_series(rosters.each_ref());
        let series = Season::new(Setup::of_series(rosters, best_of, format, seed));
        SeriesBoard::continued(Rc::new(RefCell::new(store.new_series(name, series))))
    }

    pub fn continued(saved: SharedSeason) -> SeriesBoard {
        SeriesBoard {
            saved,
            chosen: 0,
            known_games: 0,
            odds: None,
            job: None,
            best_player: None,
        }
    }

    /// Moves on to a game that has just been added, and finds the best player at the end.
    fn catch_up(&mut self) {
        let saved = self.saved.borrow();
        let games = saved.season().games().len();
        if games != self.known_games {
            (self.known_games, self.chosen) = (games, games.saturating_sub(1));
        }
        if self.best_player.is_none() {
            self.best_player = saved.season().best_player();
        }
    }

    fn again(&self, store: &Store) -> Effect {
        let saved = self.saved.borrow();
        let Some(SeriesView { season, series }) = SeriesView::of(saved.season()) else {
            return Effect::Stay;
        };
        let rosters = season.rosters(series.teams).map(Roster::clone);
        Effect::replace(SeriesBoard::new(
            rosters,
            series.best_of,
            season.setup().format,
            fresh_seed(),
            store,
        ))
    }

    /// Draws each team's wins in big figures, over its name.
    fn draw_score(&self, canvas: &mut Canvas, area: Rect, view: SeriesView) {
        const WIDEST: u16 = 100;
        let halves =
            Layout::horizontal([Fill(1), Fill(1)]).areas::<2>(area.middle(WIDEST, area.height));
        for (side, half) in Side::BOTH.into_iter().zip(halves) {
            let [figure, name] = Layout::vertical([Fill(1), Length(1)]).areas(half);
            let wins = view.series.wins[side].to_string();
            canvas.largest_text(figure.inset(0, figure.height / 6), &wins, Ink::SIDES[side]);
            canvas.centred(name, view.names()[side].as_str(), Ink::SIDES[side]);
        }
    }

    fn draw_chances(&self, canvas: &mut Canvas, area: Rect, view: SeriesView) {
        const WIDEST: u16 = 70;
        let words = canvas.words;
        let area = area.middle(WIDEST, 3);
        let Some(odds) = &self.odds else {
            let note = if self.job.is_some() {
                words.working().to_owned()
            } else {
                view.standing(words)
            };
            return canvas.centred(area.row(1), &note, Ink::Dim);
        };
        let win = odds.of_series(view.series.wins);
        chances::draw_track(canvas, area.row(0), Chances { win, tie: 0.0 });
        let [of_series, of_game] = view.chances(odds, words);
        canvas.centred(area.row(1), &of_series, Ink::Text);
        canvas.centred(area.row(2), &of_game, Ink::Dim);
    }
}

impl Screen for SeriesBoard {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let saved = self.saved.borrow();
        let season = saved.season();
        let is_played = season
            .games()
            .get(self.chosen)
            .is_some_and(|game| game.runs.is_some());
        let watch_label = if is_played {
            words.key_box_score()
        } else {
            words.key_watch()
        };
        let mut bindings = vec![Binding::new(Key::Enter, Action::Watch, watch_label)];
        match season.next_game() {
            Some(next) => bindings.extend([
                managing::binding(Action::Manage(next.id), words),
                Binding::new(Key::SPACE, Action::Skip(next.id), words.key_skip_game())
                    .explained(words.key_skip_game_about()),
            ]),
            None => bindings.push(
                Binding::letter('r', Action::Again, words.key_new_series())
                    .explained(words.key_new_series_about()),
            ),
        }
        bindings.push(list::arrows(Action::Choose, words.key_choose()));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, self.known_games),
            Action::Watch => return games::watch(&self.saved, GameId(self.chosen), context),
            Action::Manage(id) => return games::manage(&self.saved, id, Side::Home, context),
            Action::Skip(id) => {
                self.saved.borrow_mut().season_mut().play(&[id]);
                context.save(&self.saved);
                self.catch_up();
            }
            Action::Again => return Ok(self.again(&context.store)),
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        self.catch_up();
        let saved = self.saved.borrow();
        if context.settings.win_chance
            && self.odds.is_none()
            && self.job.is_none()
            && let Some(view) = SeriesView::of(saved.season())
        {
            let (setup, series) = (Arc::clone(view.season.setup()), view.series.clone());
            self.job = Some(
                context
                    .waker
                    .spawn(move || SeriesOdds::new(&setup, &series)),
            );
        }
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(odds) = Job::take_finished(&mut self.job) {
            self.odds = Some(odds);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const ROWS_OF_CHANCES: u16 = 4;
        const TALLEST_TOP: u16 = 20;
        let words = canvas.words;
        let saved = self.saved.borrow();
        let Some(view) = SeriesView::of(saved.season()) else {
            return;
        };
        canvas.side_colours = view
            .season
            .rosters(view.series.teams)
            .map(colours_of_roster);
        let inside = area.inside_frame();
        // There is room for every game from the start, so that nothing moves as they are added.
        let rows_of_games = view.series.best_of.games() as u16 + 2;
        let top_height = inside
            .height
            .saturating_sub(rows_of_games + 1)
            .min(TALLEST_TOP)
            .min(inside.height * 3 / 5);
        let mut dividers = Dividers::default();
        let [top, rest] = dividers.split_rows(inside, top_height);
        let seed = words.seed(view.season.setup().seed);
        canvas.frame(
            area,
            words.series_title(),
            status(words.best_of(view.series.best_of), [Some(seed)]),
        );
        canvas.dividers(&dividers);

        if view.series.winner().is_some() {
            banner::draw(
                canvas,
                top.inset(1, u16::from(top.height > 8)),
                view.season,
                &view.standing(words),
                self.best_player,
            );
        } else {
            let [score, chances] = Layout::vertical([Fill(1), Length(ROWS_OF_CHANCES)]).areas(top);
            self.draw_score(canvas, score, view);
            self.draw_chances(canvas, chances.below(1), view);
        }
        let tables = [view.games(self.odds.as_ref(), words)];
        Tables::stacked(&tables, View::Chosen(self.chosen, RowClick::OPENS))
            .draw(canvas, rest.below(u16::from(rest.height > rows_of_games)));
        skyline::fill_blank_foot(canvas, rest.below(rows_of_games));
    }
}

//! A league as it is played: the standings, the cross table, and the forfeits.

mod autosave;
mod bars;
mod draw;
mod layout;
mod selection;

use std::num::NonZeroUsize;
use std::time::Instant;

use ratatui::layout::Rect;

use self::autosave::Autosave;
use self::draw::LeagueView;
use self::selection::Selection;
use super::battle::BattleBoard;
use super::share;
use crate::battle::league::{League, LiveLeague, Standings, StateFile};
use crate::game::Pair;
use crate::store::Error;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::widgets::list::{self, Nav};
use crate::view::share::LeagueSheet;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    ChooseBot(Nav),
    ChooseOpponent(Nav),
    ChooseGame(Nav),
    Watch,
    WatchForfeit,
    Share,
}

/// The screen that plays a league, shows its table, and opens any of its games.
pub struct LeagueTable {
    /// The league as it was when the screen opened. The games are played on a copy.
    league: League,
    standings: Standings,
    games: Games,
    /// `None` if the league has no state file.
    autosave: Option<Autosave>,
    selection: Selection,
}

/// How far the screen has come with the league's games.
enum Games {
    NotStarted {
        threads: NonZeroUsize,
    },
    Running(LiveLeague),
    /// All have been played, or an error has stopped them.
    Ended,
}

impl LeagueTable {
    /// Returns the screen for `league`. The games begin when it opens.
    pub fn new(league: League, threads: NonZeroUsize) -> LeagueTable {
        LeagueTable {
            standings: league.standings(),
            league,
            games: Games::NotStarted { threads },
            autosave: None,
            selection: Selection::top_two(),
        }
    }

    /// Makes the screen keep the league's results in `state_file`, if there is one.
    pub fn saved_in(mut self, state_file: Option<StateFile>) -> LeagueTable {
        self.autosave = state_file.map(Autosave::new);
        self
    }

    /// Takes the latest report of the games, if there is a new one.
    fn read_report(&mut self, context: &mut Context) {
        let Games::Running(live) = &self.games else {
            return;
        };
        let Some(report) = live.take_report() else {
            return;
        };
        self.standings = report.standings;
        let Some(ending) = report.ending else {
            if let Some(autosave) = &mut self.autosave {
                autosave.save_soon(context.now);
            }
            return;
        };
        if let Some(autosave) = &mut self.autosave {
            autosave.save_now(live, context);
        }
        self.games = Games::Ended;
        if let Err(error) = ending {
            context.warn(context.words.battle_error(&error));
        }
    }

    /// Returns the screen on which game `number` of two entrants is played again.
    fn board_of(&self, entrants: Pair<usize>, number: usize, context: &Context) -> BattleBoard {
        let waker = context.waker.clone();
        let (game, setup) = self.league.replay(entrants, number, move || waker.wake());
        BattleBoard::of_league(game, setup)
    }

    /// Returns the entrants and the number of the first game that the chosen bot forfeited.
    fn first_forfeit(&self) -> Option<(Pair<usize>, usize)> {
        self.league
            .first_forfeit_of(&self.standings.ranking[self.selection.bot])
    }

    fn share(&self, context: &mut Context) -> Result<(), Error> {
        let sheet = LeagueSheet {
            league: &self.league,
            standings: &self.standings,
            words: context.words,
        };
        let files = [
            ("html", sheet.to_html_page()),
            ("md", sheet.to_markdown()),
            ("csv", sheet.to_csv()),
        ];
        let setup = self.league.setup;
        let title = format!("league {} {}", setup.kind.id(), setup.seed);
        let written = share::write(&title, &files, context)?;
        context.inform(written);
        Ok(())
    }
}

impl Screen for LeagueTable {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let next_game = Action::ChooseGame(Nav::Next);
        let previous_game = Action::ChooseGame(Nav::Previous);
        let choose_game = Binding::pair(
            (Key::Char('+'), next_game),
            (Key::Char('-'), previous_game),
            words.key_which_game(),
        );
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Watch, words.key_watch()),
            list::arrows(Action::ChooseBot, words.key_choose()),
            list::sideways(Action::ChooseOpponent, words.key_opponent()),
            // On many keyboards this is the plus key without Shift.
            choose_game.or(Key::Char('='), next_game),
            list::pages(Action::ChooseBot, words),
        ];
        if self.first_forfeit().is_some() {
            let watch = Binding::letter('f', Action::WatchForfeit, words.key_forfeit());
            bindings.insert(1, watch.explained(words.key_forfeit_about()));
        }
        if let Games::Ended = self.games {
            bindings.insert(
                1,
                share::binding(Action::Share, words).explained(words.share_table_about()),
            );
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let entrant_count = self.standings.ranking.len();
        match action {
            Action::ChooseBot(nav) => self.selection.move_bot(nav, entrant_count),
            Action::ChooseOpponent(nav) => self.selection.move_opponent(nav, entrant_count),
            Action::ChooseGame(nav) => self.selection.move_game(nav, self.league.games_each()),
            Action::Watch => {
                let pairing = self.selection.pairing(&self.standings);
                let entrants = pairing.map(|standing| standing.entrant);
                return Ok(Effect::open(self.board_of(
                    entrants,
                    self.selection.game,
                    context,
                )));
            }
            Action::WatchForfeit => {
                if let Some((entrants, number)) = self.first_forfeit() {
                    return Ok(Effect::open(
                        self.board_of(entrants, number, context).at_its_end(),
                    ));
                }
            }
            Action::Share => self.share(context)?,
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        if let Games::NotStarted { threads } = self.games {
            let waker = context.waker.clone();
            let live = LiveLeague::start(self.league.clone(), threads, move || waker.wake());
            self.games = Games::Running(live);
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.read_report(context);
        if let Games::Running(live) = &self.games
            && let Some(autosave) = &mut self.autosave
        {
            autosave.save_if_due(live, context);
        }
        Ok(Effect::Stay)
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.autosave.as_ref()?.deadline()
    }

    fn save_before_closing(&mut self, context: &mut Context) {
        // Games that have ended were saved then, and the app is still trying if that failed.
        if let Games::Running(live) = &self.games
            && let Some(autosave) = &mut self.autosave
        {
            autosave.save_now(live, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = LeagueView {
            league: &self.league,
            standings: &self.standings,
            selection: self.selection,
        };
        view.draw(canvas, area);
    }
}

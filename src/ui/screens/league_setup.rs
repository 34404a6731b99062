//! Choosing who plays in a league.

use ratatui::layout::Rect;

use super::league::LeagueTable;
use crate::battle::league::{League, MOST_BOTS};
use crate::battle::{BattleError, PlayerSpec, Setup, bulk};
use crate::game::battle::BattleKind;
use crate::store::Store;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, Row};
use crate::view::fresh_seed;
use crate::words::Words;

/// The game and the number of games come before the bots.
const OPTIONS: usize = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
    Start,
}

pub struct LeagueSetup {
    kind: BattleKind,
    games: u64,
    /// Each one's name, and whether it plays.
    bots: Vec<(String, bool)>,
    chosen: usize,
    loading: Option<Job<Result<League, BattleError>>>,
}

impl LeagueSetup {
    pub fn new(store: &Store, kind: BattleKind) -> LeagueSetup {
        let names = PlayerSpec::names(store, kind)
            .into_iter()
            .filter(|name| !PlayerSpec::is_human_name(name));
        LeagueSetup {
            kind,
            games: 20,
            bots: names.map(|name| (name, true)).collect(),
            chosen: 0,
            loading: None,
        }
    }

    fn start(&mut self, context: &mut Context) {
        let asked: Vec<String> = self
            .bots
            .iter()
            .filter(|(_, plays)| *plays)
            .map(|(name, _)| name.clone())
            .collect();
        if !(2..=MOST_BOTS).contains(&asked.len()) {
            return context.warn(context.words.league_size(MOST_BOTS));
        }
        let (store, games, setup) = (
            context.store.clone(),
            self.games,
            Setup::new(self.kind, self.kind.usual_rounds(false), fresh_seed()),
        );
        self.loading = Some(
            context
                .waker
                .spawn(move || League::new(&store, setup, &asked, games)),
        );
    }
}

impl Screen for LeagueSetup {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            Binding::new(Key::Enter, Action::Start, words.key_begin()),
            list::arrows(Action::Choose, words.key_choose())
                .or(Key::Tab, Action::Choose(Nav::Next)),
            list::sideways(Action::Change, words.key_change())
                .or(Key::SPACE, Action::Change(Nav::Next)),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, self.chosen) {
            (Action::Choose(step), _) => {
                self.chosen = step.apply(self.chosen, OPTIONS + self.bots.len())
            }
            (Action::Change(step), 0) => {
                *self = LeagueSetup {
                    games: self.games,
                    ..LeagueSetup::new(&context.store, step.cycle(&BattleKind::BOTH, self.kind))
                };
            }
            (Action::Change(step), 1) => {
                self.games = step.cycle(&[2, 10, 20, 50, 100, 200, 1000], self.games)
            }
            (Action::Change(_), row) => self.bots[row - OPTIONS].1 ^= true,
            (Action::Start, _) => self.start(context),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        match Job::take_finished(&mut self.loading) {
            Some(Ok(league)) => {
                return Ok(Effect::open(LeagueTable::new(league, bulk::all_cores())));
            }
            Some(Err(error)) => context.warn(context.words.battle_error(&error)),
            None => {}
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let inside = canvas.frame(
            area,
            words.league(),
            if self.loading.is_some() {
                words.working()
            } else {
                ""
            },
        );
        let bot = |(name, plays): &(String, bool)| {
            let (value, ink) = if *plays {
                (words.bot_plays(), Ink::Green)
            } else {
                (words.sits_out(), Ink::Faint)
            };
            Row {
                ink,
                ..Row::choice(name, value, words.player_about(name))
            }
        };
        let rows = [
            Row::choice(
                words.battle_kind_label(),
                words.battle_kind(self.kind),
                words.battle_kind_about(self.kind),
            ),
            Row::choice(
                words.games_each(),
                &self.games.to_string(),
                words.games_each_about(),
            ),
        ];
        let rows: Vec<Row> = rows.into_iter().chain(self.bots.iter().map(bot)).collect();
        options::draw(
            canvas,
            inside,
            &rows,
            self.chosen,
            &words.how_to_write(self.kind.id()),
        );
    }
}

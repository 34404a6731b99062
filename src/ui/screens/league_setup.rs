//! Choosing who plays in a league.

use ratatui::layout::Rect;

use super::league::LeagueTable;
use crate::battle::league::{FEWEST_BOTS, League, MOST_BOTS, USUAL_GAMES};
use crate::battle::{BattleError, PlayerSpec, Setup, bulk};
use crate::game::battle::BattleKind;
use crate::store::Store;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, OptionRow};
use crate::view::fresh_seed;
use crate::words::Words;

/// The numbers of games for each pairing that the screen offers.
const GAMES_EACH_CHOICES: [u64; 7] = [2, 10, 20, 50, 100, 200, 1000];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
    Start,
}

/// The screen on which a league's game, its length and its bots are chosen.
pub struct LeagueSetup {
    kind: BattleKind,
    games_each: u64,
    bots: Vec<OfferedBot>,
    /// The index of the chosen one of [`LeagueSetup::options`].
    chosen: usize,
    /// The league while its bots are being loaded, which a slow script can drag out.
    loading: Option<Job<Result<League, BattleError>>>,
}

/// A bot that can be entered in the league.
struct OfferedBot {
    name: String,
    /// What it is, unless it is a script.
    built_in: Option<PlayerSpec>,
    is_entered: bool,
}

/// What one row of the screen sets.
#[derive(Clone, Copy)]
enum LeagueOption {
    Kind,
    GamesEach,
    /// Whether the bot with this index is entered.
    Bot(usize),
}

impl LeagueSetup {
    /// Returns the screen with every bot for this kind of battle entered.
    pub fn new(store: &Store, kind: BattleKind) -> LeagueSetup {
        LeagueSetup {
            kind,
            games_each: USUAL_GAMES,
            bots: offered_bots(store, kind),
            chosen: 0,
            loading: None,
        }
    }

    /// Returns what each row sets, from the top down.
    fn options(&self) -> Vec<LeagueOption> {
        let mut options = vec![LeagueOption::Kind, LeagueOption::GamesEach];
        options.extend((0..self.bots.len()).map(LeagueOption::Bot));
        options
    }

    /// Changes the value of the chosen option.
    fn change(&mut self, nav: Nav, store: &Store) {
        match self.options()[self.chosen] {
            LeagueOption::Kind => {
                self.kind = nav.cycle(&BattleKind::BOTH, self.kind);
                // Each kind of battle has its own bots, so a league that is loading is unwanted.
                self.bots = offered_bots(store, self.kind);
                self.loading = None;
            }
            LeagueOption::GamesEach => {
                self.games_each = nav.cycle(&GAMES_EACH_CHOICES, self.games_each);
            }
            LeagueOption::Bot(index) => {
                let bot = &mut self.bots[index];
                bot.is_entered = !bot.is_entered;
            }
        }
    }

    /// Starts to load the bots that are entered, unless there are too few or too many.
    fn start(&mut self, context: &mut Context) {
        let entered = self.bots.iter().filter(|bot| bot.is_entered);
        let names: Vec<String> = entered.map(|bot| bot.name.clone()).collect();
        if !(FEWEST_BOTS..=MOST_BOTS).contains(&names.len()) {
            context.warn(context.words.league_size(MOST_BOTS));
            return;
        }
        let setup = Setup::new(self.kind, self.kind.usual_rounds(), fresh_seed());
        let store = context.store.clone();
        let games_each = self.games_each;
        let load = move || League::new(&store, setup, &names, games_each);
        self.loading = Some(context.waker.spawn(load));
    }

    fn row_of(&self, option: LeagueOption, words: Words) -> OptionRow<'static> {
        match option {
            LeagueOption::Kind => OptionRow::choice(
                words.battle_kind_label(),
                words.battle_kind(self.kind),
                words.battle_kind_about(self.kind),
            ),
            LeagueOption::GamesEach => OptionRow::choice(
                words.games_each(),
                &self.games_each.to_string(),
                words.games_each_about(),
            ),
            LeagueOption::Bot(index) => self.bots[index].row(words),
        }
    }
}

impl OfferedBot {
    fn row(&self, words: Words) -> OptionRow<'static> {
        let about = words.player_about(self.built_in.as_ref());
        if self.is_entered {
            OptionRow {
                ink: Ink::Green,
                ..OptionRow::choice(&self.name, words.bot_plays(), about)
            }
        } else {
            OptionRow {
                ink: Ink::Faint,
                ..OptionRow::choice(&self.name, words.sits_out(), about)
            }
        }
    }
}

/// Returns the built-in and the saved bots for one kind of battle, all of them entered.
fn offered_bots(store: &Store, kind: BattleKind) -> Vec<OfferedBot> {
    let mut bots = Vec::new();
    for name in PlayerSpec::names(store, kind) {
        if !PlayerSpec::is_human_name(&name) {
            bots.push(OfferedBot {
                built_in: PlayerSpec::without_file(store, kind, &name),
                name,
                is_entered: true,
            });
        }
    }
    bots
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
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, self.options().len()),
            Action::Change(nav) => self.change(nav, &context.store),
            Action::Start => self.start(context),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        match Job::take_finished(&mut self.loading) {
            Some(Ok(league)) => Ok(Effect::open(LeagueTable::new(league, bulk::all_cores()))),
            Some(Err(error)) => {
                context.warn(context.words.battle_error(&error));
                Ok(Effect::Stay)
            }
            None => Ok(Effect::Stay),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let status = if self.loading.is_some() {
            words.working()
        } else {
            ""
        };
        canvas.frame(area, words.league(), status);

        let mut rows = Vec::new();
        for option in self.options() {
            rows.push(self.row_of(option, words));
        }
        let footnote = words.how_to_write(self.kind.id());
        options::draw(canvas, area.inside_frame(), &rows, self.chosen, &footnote);
    }
}

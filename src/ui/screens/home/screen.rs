//! The home screen's choice, and what each key opens.

use ratatui::layout::Rect;

use super::draw::HomeView;
use super::menu::{Menu, MenuItem};
use crate::game::battle::BattleKind;
use crate::game::real::Format;
use crate::game::{Pair, Side, Team};
use crate::store::{GameSummary, Unfinished};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::almanac::{Almanac, Command};
use crate::ui::screens::battle_setup::BattleSetup;
use crate::ui::screens::history::{HistoryList, go_on_with};
use crate::ui::screens::league_setup::LeagueSetup;
use crate::ui::screens::match_up::{FamousMatchUps, MatchUp};
use crate::ui::screens::practice::PracticeBoard;
use crate::ui::screens::real_games::RealGames;
use crate::ui::screens::scoring::ScoreSetup;
use crate::ui::screens::seasons::SeasonList;
use crate::ui::screens::settings::SettingsList;
use crate::ui::screens::teams::{Purpose, TeamList};
use crate::ui::widgets::list::{self, Nav};
use crate::view::real::board::live_board;
use crate::view::{Playback, fresh_seed};
use crate::words::Words;

/// As many as a large window has room for.
const LATEST_RESULTS: usize = 4;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    OtherColumn,
    Open(MenuItem),
}

/// The menu.
#[derive(Default)]
pub struct Home {
    /// `None` until the user moves. Until then the likeliest next step is chosen.
    chosen: Option<MenuItem>,
    unfinished: Option<Unfinished>,
    latest: Vec<GameSummary>,
    reading_latest: Option<Job<Vec<GameSummary>>>,
}

impl Home {
    fn menu(&self) -> Menu {
        Menu::new(self.unfinished.is_some())
    }

    fn chosen_item(&self) -> MenuItem {
        match self.chosen {
            Some(item) if self.menu().items().contains(&item) => item,
            _ => self.likeliest_item(),
        }
    }

    fn likeliest_item(&self) -> MenuItem {
        if self.unfinished.is_some() {
            MenuItem::Continue
        } else {
            MenuItem::PlayBall
        }
    }

    fn unfinished_score(&self, words: Words) -> String {
        let board = match &self.unfinished {
            Some(Unfinished::Watched(saved)) => {
                Playback::resume(saved.game().clone(), saved.bookmark()).board(words)
            }
            Some(Unfinished::Scored(saved)) => live_board(&saved.reading().game, words),
            None => return String::new(),
        };
        let away = &board.line_score.teams[Side::Away];
        let home = &board.line_score.teams[Side::Home];
        words.continue_about(&board.heading, &away.name, away.runs, &home.name, home.runs)
    }

    fn open(&mut self, item: MenuItem, context: &mut Context) -> Effect {
        // A new game may be left unfinished, and then going on with it is the likeliest step.
        self.chosen = if matches!(
            item,
            MenuItem::PlayBall | MenuItem::FamousMatchUps | MenuItem::KeepScore
        ) {
            None
        } else {
            Some(item)
        };
        match item {
            MenuItem::EditTeams => Effect::open(TeamList::new(Purpose::Edit)),
            MenuItem::ViewTeams => Effect::open(TeamList::new(Purpose::View)),
            MenuItem::PlayBall => MatchUp::open(context),
            MenuItem::Quit => Effect::Quit,
            MenuItem::Practice => Effect::open(PracticeBoard::new(fresh_seed())),
            MenuItem::Settings => Effect::open(SettingsList::new(context)),
            MenuItem::History => Effect::open(HistoryList::default()),
            MenuItem::Battles => Effect::open(BattleSetup::new(&context.settings)),
            MenuItem::League => Effect::open(LeagueSetup::new(&context.store, BattleKind::Zone)),
            MenuItem::FamousMatchUps => Effect::open(FamousMatchUps::new(context)),
            MenuItem::Almanac => Effect::open(almanac(context.words)),
            MenuItem::Seasons => Effect::open(SeasonList::default()),
            MenuItem::RealGames => Effect::open(RealGames::built_in()),
            MenuItem::KeepScore => Effect::open(ScoreSetup::new(Format::STANDARD, Team::BATTERS)),
            MenuItem::Continue => self.unfinished.take().map_or(Effect::Stay, go_on_with),
        }
    }
}

/// Returns the almanac, from which a team goes into a match-up or among the user's own.
fn almanac(words: Words) -> Almanac {
    let play = Command::new(Key::Enter, words.key_to_match_up(), |team, context| {
        Effect::BackThen(Box::new(MatchUp::open_with(
            Pair::new(Some(team), None),
            context,
        )))
    });
    let copy = Command::new(Key::Ctrl('s'), words.key_copy_and_edit(), |team, _| {
        Effect::replace(TeamList::with_copy_of(team))
    });
    Almanac::new(words.almanac(), vec![play, copy])
}

impl Screen for Home {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        self.unfinished = context.store.game_to_continue();
        let store = context.store.clone();
        self.reading_latest = Some(
            context
                .waker
                .spawn(move || store.latest_results(LATEST_RESULTS)),
        );
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(latest) = Job::take_finished(&mut self.reading_latest) {
            self.latest = latest;
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let digits = 1..=MenuItem::NUMBERED.len() as u8;
        let open_by_digit = |digit: u8| Action::Open(MenuItem::NUMBERED[usize::from(digit) - 1]);
        let mut bindings = vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(
                Key::Enter,
                Action::Open(self.chosen_item()),
                words.key_open(),
            ),
            Binding::digits(digits, open_by_digit, words.key_by_number()),
            list::sideways(|_| Action::OtherColumn, words.key_other_column()).help_only(),
        ];
        let open = |item: MenuItem, label| Binding::new(item.key(), Action::Open(item), label);
        if self.unfinished.is_some() {
            bindings.push(open(MenuItem::Continue, words.key_continue()));
        }
        bindings.extend(MenuItem::LETTERED.map(|item| open(item, item.name(words)).help_only()));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => {
                self.chosen = Some(nav.cycle(&self.menu().items(), self.chosen_item()));
                Ok(Effect::Stay)
            }
            Action::OtherColumn => {
                self.chosen = Some(self.menu().beside(self.chosen_item()));
                Ok(Effect::Stay)
            }
            Action::Open(item) => Ok(self.open(item, context)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let chosen = self.chosen_item();
        let view = HomeView {
            menu: self.menu(),
            chosen,
            description: match chosen {
                MenuItem::Continue => self.unfinished_score(canvas.words),
                _ => chosen.about(canvas.words).to_owned(),
            },
            latest: &self.latest,
        };
        view.draw(canvas, area);
    }
}

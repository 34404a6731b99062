//! The first screen. It reads no team and no finished game, so it opens at once however many there
//! are.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::almanac::{Almanac, Command};
use super::battle_setup::BattleSetup;
use super::history::{HistoryList, go_on_with};
use super::league_setup::LeagueSetup;
use super::match_up::{FamousMatchUps, MatchUp};
use super::practice::PracticeBoard;
use super::real_games::RealGames;
use super::scoring::ScoreSetup;
use super::seasons::SeasonList;
use super::settings::SettingsList;
use super::teams::{Purpose, TeamList};
use crate::game::battle::BattleKind;
use crate::game::real::Format;
use crate::game::{Side, Team};
use crate::store::Unfinished;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span};
use crate::ui::theme::{Ink, Theme};
use crate::ui::widgets::diamond;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::pixels::LARGE;
use crate::view::real::board::live_board;
use crate::view::{Base, Bases, Playback, fresh_seed};
use crate::words::Words;

/// Something that the home screen leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    EditTeams,
    ViewTeams,
    PlayBall,
    Quit,
    Practice,
    Settings,
    History,
    Battles,
    League,
    FamousMatchUps,
    Almanac,
    Seasons,
    RealGames,
    KeepScore,
    Continue,
}

impl MenuItem {
    /// The items that a digit opens, in the order of the menu.
    const NUMBERED: [MenuItem; 9] = [
        MenuItem::EditTeams,
        MenuItem::ViewTeams,
        MenuItem::PlayBall,
        MenuItem::Quit,
        MenuItem::Practice,
        MenuItem::Settings,
        MenuItem::History,
        MenuItem::Battles,
        MenuItem::League,
    ];

    /// The items that a letter opens, apart from `Continue`.
    const LETTERED: [MenuItem; 5] = [
        MenuItem::FamousMatchUps,
        MenuItem::Almanac,
        MenuItem::Seasons,
        MenuItem::RealGames,
        MenuItem::KeepScore,
    ];

    /// Returns the key that opens the item.
    pub fn key(self) -> Key {
        if let Some(index) = MenuItem::NUMBERED.iter().position(|&item| item == self) {
            return Key::digit(index as u8 + 1);
        }
        match self {
            MenuItem::FamousMatchUps => Key::Char('f'),
            MenuItem::Almanac => Almanac::KEY,
            MenuItem::Seasons => Key::Char('n'),
            MenuItem::RealGames => Key::Char('r'),
            MenuItem::KeepScore => Key::Char('s'),
            _ => Key::Char('c'),
        }
    }

    fn name(self, words: Words) -> &'static str {
        match self {
            MenuItem::EditTeams => words.edit_teams(),
            MenuItem::ViewTeams => words.view_teams(),
            MenuItem::PlayBall => words.play_ball(),
            MenuItem::Quit => words.quit(),
            MenuItem::Practice => words.practice(),
            MenuItem::Settings => words.settings(),
            MenuItem::History => words.history(),
            MenuItem::Battles => words.battles(),
            MenuItem::League => words.league(),
            MenuItem::FamousMatchUps => words.famous_match_ups(),
            MenuItem::Almanac => words.almanac(),
            MenuItem::Seasons => words.seasons(),
            MenuItem::RealGames => words.real_games(),
            MenuItem::KeepScore => words.keep_score(),
            MenuItem::Continue => words.continue_game(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Open(MenuItem),
}

/// The menu.
#[derive(Default)]
pub struct Home {
    /// `None` until the user moves. Until then the likeliest next step is chosen.
    chosen: Option<MenuItem>,
    unfinished: Option<Unfinished>,
}

struct HomeLayout {
    logo: Rect,
    menu: Rect,
    /// Empty if the window is narrow or has no colours.
    ballpark: Rect,
    /// One sentence about the chosen item.
    description: Rect,
}

impl HomeLayout {
    /// Returns `None` if there is room only for the menu.
    fn new(area: Rect, menu_rows: u16, theme: Theme) -> Option<HomeLayout> {
        const ROWS_BESIDES_MENU: u16 = 4;
        const WIDEST: u16 = 110;
        const TALLEST: u16 = 32;
        const MENU_WIDTH: u16 = 28;
        const WIDTH_FOR_BALLPARK: u16 = 66;
        const GAP_BEFORE_BALLPARK: u16 = 4;
        const GAP_BELOW_LOGO: u16 = 1;

        if area.height < menu_rows + ROWS_BESIDES_MENU {
            return None;
        }
        let inside = area.inside_frame().middle(WIDEST, TALLEST);
        let rows_above_description = inside.height.saturating_sub(1);
        let usual_logo_height = rows_above_description * 3 / 7 + 1;
        let spare_rows = rows_above_description.saturating_sub(menu_rows + GAP_BELOW_LOGO);
        let logo_height = usual_logo_height.min(spare_rows);
        let [logo, middle, description] =
            Layout::vertical([Length(logo_height), Fill(1), Length(1)]).areas(inside);

        let mut gap = 0;
        let mut ballpark_width = 0;
        if middle.width >= WIDTH_FOR_BALLPARK && theme.paints_pixels() {
            gap = GAP_BEFORE_BALLPARK;
            // A ballpark is about three columns wide for each row of its height.
            ballpark_width = middle.height * 3 + 2;
        }
        let middle = middle.middle(MENU_WIDTH + gap + ballpark_width, middle.height);
        let [menu, _, ballpark] =
            Layout::horizontal([Length(MENU_WIDTH), Length(gap), Fill(1)]).areas(middle);
        Some(HomeLayout {
            logo,
            menu: menu.middle(menu.width, menu_rows),
            ballpark: ballpark.inset(0, 1),
            description,
        })
    }
}

impl Home {
    fn items(&self) -> Vec<MenuItem> {
        let mut items = MenuItem::NUMBERED.to_vec();
        items.extend(MenuItem::LETTERED);
        if self.unfinished.is_some() {
            items.push(MenuItem::Continue);
        }
        items
    }

    fn chosen_item(&self) -> MenuItem {
        match self.chosen {
            Some(item) if self.items().contains(&item) => item,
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

    fn description(&self, item: MenuItem, words: Words) -> String {
        let sentence = match item {
            MenuItem::EditTeams => words.edit_teams_about(),
            MenuItem::ViewTeams => words.view_teams_about(),
            MenuItem::PlayBall => words.play_ball_about(),
            MenuItem::Quit => words.quit_about(),
            MenuItem::Practice => words.practice_about(),
            MenuItem::Settings => words.settings_about(),
            MenuItem::History => words.history_about(),
            MenuItem::Battles => words.battles_about(),
            MenuItem::League => words.league_about(),
            MenuItem::FamousMatchUps => words.famous_match_ups_about(),
            MenuItem::Almanac => words.almanac_menu_about(),
            MenuItem::Seasons => words.seasons_about(),
            MenuItem::RealGames => words.real_games_about(),
            MenuItem::KeepScore => words.keep_score_about(),
            MenuItem::Continue => return self.unfinished_score(words),
        };
        sentence.to_owned()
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
            MenuItem::Battles => Effect::open(BattleSetup::default()),
            MenuItem::League => Effect::open(LeagueSetup::new(&context.store, BattleKind::Zone)),
            MenuItem::FamousMatchUps => Effect::open(FamousMatchUps::new(context)),
            MenuItem::Almanac => Effect::open(almanac(context.words)),
            MenuItem::Seasons => Effect::open(SeasonList::default()),
            MenuItem::RealGames => Effect::open(RealGames::built_in()),
            MenuItem::KeepScore => Effect::open(ScoreSetup::new(Format::STANDARD, Team::BATTERS)),
            MenuItem::Continue => self.unfinished.take().map_or(Effect::Stay, go_on_with),
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let items = self.items();
        let chosen = items.iter().position(|&item| item == self.chosen_item());
        List::focused(items.len(), chosen.unwrap_or(0)).draw(canvas, area, |index, _| {
            let item = items[index];
            line([
                span(format!("{}  ", item.key()), Ink::Amber).bold(),
                span(item.name(words), Ink::Text),
            ])
        });
    }
}

/// Returns the almanac, from which a team goes into a match-up or among the user's own.
fn almanac(words: Words) -> Almanac {
    let play = Command::new(Key::Enter, words.key_to_match_up(), |team, context| {
        Effect::BackThen(Box::new(MatchUp::open_with(team, context)))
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
                self.chosen = Some(nav.cycle(&self.items(), self.chosen_item()));
                Ok(Effect::Stay)
            }
            Action::Open(item) => Ok(self.open(item, context)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Some(layout) = HomeLayout::new(area, self.items().len() as u16, canvas.theme) else {
            return self.draw_menu(canvas, area);
        };
        let words = canvas.words;
        canvas.frame(area, "DUGOUT", span(words.tagline(), Ink::Dim));
        let logo = LARGE.render("DUGOUT");
        let doubled_logo = logo.as_ref().map(|logo| logo.doubled());
        canvas.largest_fitting(layout.logo, [doubled_logo, logo], Ink::Amber);
        self.draw_menu(canvas, layout.menu);
        diamond::draw(canvas, layout.ballpark, Bases::with_runners_on(&Base::ALL));
        canvas.centred(
            layout.description,
            &self.description(self.chosen_item(), words),
            Ink::Dim,
        );
    }
}

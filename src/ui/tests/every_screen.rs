//! Each screen in both languages, in every theme, and at every size.

use std::num::NonZeroUsize;

use ratatui::layout::Position;
use ratatui::style::Color;

use super::Driver;
use super::battles::played;
use super::managing::lineup_card;
use super::seasons::{open_season, series_board};
use crate::battle::league::League;
use crate::battle::online::Host;
use crate::game::battle::BattleKind;
use crate::game::real::{Format, Managers};
use crate::game::{Dice, Name, Pair, Seed};
use crate::store::{Colours, Language, Overwrite, SavedSheet};
use crate::testing::{NIGHT, game, herons};
use crate::ui::keys::Key;
use crate::ui::mouse::Gesture;
use crate::ui::screen::AnyScreen;
use crate::ui::screens::{
    BattleBoard, Board, Home, LeagueTable, Lobby, MenuItem, PracticeBoard, ScorerBoard,
};
use crate::ui::theme::{ColourDepth, Theme};
use crate::view::scoring::{NewTeam, new_sheet};
use crate::words::Words;

/// The screens whose text holds a date or a path, and so cannot have a snapshot.
const CHANGING_SCREENS: [&str; 4] = ["picker", "settings", "lobby", "history"];

/// A visit to every screen. Add a new screen here, and each test below covers it.
struct Tour<'a> {
    language: Language,
    theme: Theme,
    /// Is given each screen's name, and the app on that screen.
    visit: &'a mut dyn FnMut(&str, &mut Driver),
}

fn tour(language: Language, theme: Theme, mut visit: impl FnMut(&str, &mut Driver)) {
    let mut tour = Tour {
        language,
        theme,
        visit: &mut visit,
    };
    tour.menus();
    tour.built_in_teams();
    tour.rosters();
    tour.whole_roster();
    tour.battles();
    tour.boards();
    tour.real_games();
    tour.scoring();
    tour.managing();
    tour.seasons();
}

impl Tour<'_> {
    fn launch(&self, screen: impl AnyScreen + 'static) -> Driver {
        Driver::with(screen, self.language, self.theme)
    }

    fn visit(&mut self, name: &str, app: &mut Driver) {
        (self.visit)(name, app);
    }

    fn menus(&mut self) {
        let mut app = self.launch(Home::default());
        let words = app.words;
        self.visit("home", &mut app);
        app.open(MenuItem::PlayBall).shows(words.outlook());
        self.visit("match_up", app.finishes_work());
        self.visit("team_search", app.keys("/yank 27"));
        app.press(Key::Esc);
        self.visit("settings", app.keys("q").open(MenuItem::Settings));
        self.visit("battle_setup", app.keys("q").open(MenuItem::Battles));
        self.visit("battle_rules", app.keys("i"));
        self.visit("league_setup", app.keys("qq").open(MenuItem::League));
    }

    fn built_in_teams(&mut self) {
        let mut app = self.launch(Home::default());
        self.visit("almanac", app.open(MenuItem::Almanac));
        self.visit("almanac_help", app.press(Key::Function(1)));
        self.visit("almanac_nothing", app.keys("q").paste("zzz"));
        app.press(Key::Ctrl('u')).paste("sea 01");
        self.visit("almanac_bullpen", app.press(Key::Tab));

        app.keys("\na").paste("yank 27").press(Key::Enter);
        self.visit("match_up_real", app.finishes_work());

        app.keys("q").open(MenuItem::EditTeams).keys("a\n");
        self.visit("teams_copy", app.press(Key::Esc));

        app.keys("q").open(MenuItem::FamousMatchUps);
        let has_all_odds = |text: &str| text.lines().skip(1).take(7).all(|row| row.contains('%'));
        self.visit(
            "famous",
            app.wait_until("odds in each row", has_all_odds)
                .finishes_work(),
        );
    }

    fn rosters(&mut self) {
        let mut app = self.launch(Home::default());
        let words = app.words;
        self.visit("teams", app.open(MenuItem::EditTeams).press(Key::Down));
        self.visit("confirm", app.keys("d"));

        app.keys("n").press(Key::Enter).press(Key::Ctrl('o'));
        self.visit("orders", app.shows(words.worst_order()));
        app.keys("q").press(Key::Enter);
        self.visit("form", app.keys("0.5").press(Key::Enter));

        self.visit("picker", app.keys("\t").press(Key::Esc).keys("i"));
        app.paste("tests/fixtures/rosters/kbo_cp949.csv")
            .press(Key::Enter);
        self.visit("import", app.shows(words.preview()));
    }

    fn whole_roster(&mut self) {
        let mut app = self.launch(Home::default());
        app.store.add_team(herons(), Overwrite::Never).unwrap();
        app.open(MenuItem::EditTeams);
        app.press(Key::Down).press(Key::Down).press(Key::Down);
        self.visit("form_lineup", app.keys("\n\n300/500\n"));
        self.visit("form_details", app.press(Key::Ctrl('d')).keys("7\n\n100\n"));
        self.visit(
            "form_bench",
            app.press(Key::Ctrl('r')).press(Key::Function(4)),
        );
        self.visit("form_moves", app.press(Key::Ctrl('g')));
        self.visit("form_staff", app.keys("q").press(Key::Function(5)));
        self.visit(
            "form_colours",
            app.press(Key::Function(6)).keys("navy\ngold\n"),
        );
        self.visit("form_league", app.press(Key::Function(7)));
    }

    fn battles(&mut self) {
        let home = self.launch(Home::default());
        let setup = played(BattleKind::Zone).setup;
        let bots = ["random", "level2", "solved"].map(String::from);
        let league = League::new(&home.store, setup, &bots, 4).unwrap();
        let mut app = self.launch(LeagueTable::new(league, NonZeroUsize::MIN));
        self.visit("league", app.shows(home.words.final_heading()));

        let host = Host::listen("127.0.0.1:0", Name::new("code").unwrap()).unwrap();
        let mut app = self.launch(Lobby::hosting(host, setup, None, "human".into()));
        self.visit("lobby", &mut app);

        for kind in BattleKind::BOTH {
            let mut app = self.launch(BattleBoard::replay(played(kind)));
            self.visit(kind.id(), app.press(Key::Tab).press(Key::Tab).keys("   "));
        }
    }

    fn boards(&mut self) {
        let mut app = self.launch(Board::new(game(7, 6)));
        app.keys("3");
        for _batter in 0..4 {
            app.press(Key::Enter);
        }
        self.visit("board", app.press(Key::SPACE).shows("%"));
        self.visit("chart", app.keys("w"));
        self.visit("help", app.keys("w").keys("?"));
        self.visit("tv", app.keys("qj"));
        self.visit("final", app.keys("j").press(Key::End));
        self.visit("box_score", app.keys("b"));
        self.visit(
            "history",
            app.relaunch().open(MenuItem::History).shows("Harbor Gulls"),
        );

        let mut app = self.launch(Board::new(game(3, 30)));
        self.visit("long_game", app.press(Key::End).press(Key::Left).shows("%"));

        let mut app = self.launch(PracticeBoard::new(Seed::new(7)));
        self.visit(
            "practice",
            app.press(Key::Enter).press(Key::Enter).press(Key::SPACE),
        );
    }

    fn real_games(&mut self) {
        let mut app = self.launch(Home::default());
        self.visit("real_games", app.open(MenuItem::RealGames).shows("1941"));
        app.keys("cin").press(Key::Enter);
        self.visit("real_game", app.keys("3\n\n ").shows("%"));
        self.visit("real_final", app.press(Key::End));
        self.visit("real_tv", app.keys("j"));
    }

    fn managing(&mut self) {
        let mut app = self.launch(lineup_card(Managers::Away, 1));
        self.visit(
            "lineup_card",
            app.shows("%").press(Key::Down).keys(" ").press(Key::Right),
        );
        app.keys("\x1b\n\n").finishes_work().shows("%");
        self.visit("dugout", app.keys("m").finishes_work());
        app.press(Key::Down).keys("\nfy");
        self.visit("review", app.keys("m").finishes_work());
    }

    fn seasons(&mut self) {
        let mut app = self.launch(Home::default());
        self.visit("standings", open_season(&mut app).keys("w"));
        self.visit("schedule", app.keys("2").press(Key::Left));
        self.visit("leaders", app.keys("3"));
        self.visit("team_page", app.keys("5"));
        self.visit("which_team", app.keys("m"));
        self.visit("playoffs", app.keys("qwwww"));
        self.visit("seasons", app.keys("q").finishes_work());
        self.visit("new_season", app.keys("n"));
        self.visit(
            "team_choice",
            app.press(Key::Up).press(Key::Right).keys("\n "),
        );

        let mut app = self.launch(series_board(&app.store));
        self.visit("series", app.finishes_work());
    }

    fn scoring(&mut self) {
        let mut app = self.launch(Home::default());
        self.visit("score_setup", app.open(MenuItem::KeepScore).keys("Owls"));

        let mut app = self.launch(scorer_board(app.words));
        let words = app.words;
        self.visit("scorer", app.keys("nTawny\n7s\nbbbb8d\nbs").shows("%"));
        self.visit("scorer_play", app.keys("9s+"));
        self.visit("scorer_tv", app.keys("j"));
        self.visit("scorer_runners", app.keys("j\nr"));
        self.visit("scorer_name", app.keys("qa"));
        self.visit("scorer_lineups", app.keys("\x1bl"));
        app.keys("q\t").press(Key::Home).keys("\no\n");
        self.visit("scorer_plays", app.keys("\t"));
        self.visit("scorer_terms", app.keys("uqo"));
        self.visit("scorer_final", app.keys("\x1bg\n"));
        self.visit("totals", app.keys("t").shows(words.unnamed_players()));
    }
}

/// Returns the scorer's board before the first pitch, with a date that does not change.
pub fn scorer_board(words: Words) -> ScorerBoard {
    let team = |name| NewTeam {
        name: Name::new(name).unwrap(),
        roster: None,
        batters: 9,
    };
    let teams = Pair::new("Owls", "여우들").map(team);
    let sheet = new_sheet(
        teams,
        Format::STANDARD,
        jiff::civil::date(2026, 5, 1),
        words,
    );
    ScorerBoard::new(SavedSheet::new(sheet).unwrap())
}

#[test]
fn the_screens_look_as_they_did() {
    for (language, suffix) in [(Language::En, "en"), (Language::Ko, "ko")] {
        tour(language, NIGHT, |name, app| {
            // On macOS the form names other keys, which a test of its own checks.
            let differs_here = cfg!(target_os = "macos") && name == "form";
            if !CHANGING_SCREENS.contains(&name) && !differs_here {
                insta::assert_snapshot!(format!("{name}_{suffix}"), app.text());
            }
            if [
                "board",
                "zone",
                "almanac",
                "match_up_real",
                "scorer_play",
                "standings",
            ]
            .contains(&name)
            {
                insta::assert_snapshot!(format!("{name}_large_{suffix}"), app.text_at(132, 40));
            }
        });
    }
}

#[test]
fn no_size_makes_a_screen_panic() {
    let widths = [
        0, 1, 2, 3, 5, 9, 20, 30, 36, 41, 60, 68, 78, 80, 110, 120, 200, 320,
    ];
    let heights = [0, 1, 2, 3, 4, 6, 10, 13, 17, 21, 24, 36, 55, 90];
    for (language, ascii) in [(Language::Ko, false), (Language::En, true)] {
        tour(language, Theme { ascii, ..NIGHT }, |name, app| {
            let before = app.text();
            for width in widths {
                for height in heights {
                    app.buffer(width, height);
                }
            }
            assert_eq!(app.text(), before, "{name}");
        });
    }
}

#[test]
fn ascii_leaves_only_letters_outside_ascii() {
    tour(
        Language::En,
        Theme {
            ascii: true,
            ..NIGHT
        },
        |name, app| {
            let mut strays = app.text() + &app.text_at(160, 50);
            strays.retain(|character| !character.is_ascii() && !character.is_alphabetic());
            assert_eq!(strays, "", "{name}");
        },
    );
}

/// Checks the foreground and the background of every cell of every screen.
fn assert_every_colour(theme: Theme, is_allowed: fn(Color) -> bool) {
    tour(Language::En, theme, |name, app| {
        for cell in &app.buffer(120, 36).content {
            assert!(
                is_allowed(cell.fg) && is_allowed(cell.bg),
                "{cell:?} on {name}"
            );
        }
    });
}

#[test]
fn a_scheme_sets_both_colours_of_every_cell() {
    let theme = Theme {
        colours: Colours::Day,
        depth: ColourDepth::Indexed256,
        ascii: false,
    };
    // The first 16 are the user's own, and could be anything.
    assert_every_colour(theme, |colour| matches!(colour, Color::Indexed(16..)));
}

#[test]
fn without_colours_no_cell_has_any() {
    assert_every_colour(
        Theme {
            colours: Colours::None,
            ..NIGHT
        },
        |colour| colour == Color::Reset,
    );
}

#[test]
fn with_16_colours_no_text_is_the_colour_of_its_background() {
    for colours in [Colours::Day, Colours::Night] {
        let theme = Theme {
            colours,
            depth: ColourDepth::Basic16,
            ascii: false,
        };
        tour(Language::En, theme, |name, app| {
            for cell in &app.buffer(120, 36).content {
                let is_text = !matches!(cell.symbol(), " " | "█");
                assert!(!is_text || cell.fg != cell.bg, "{cell:?} on {name}");
                assert!(
                    !matches!(cell.fg, Color::Indexed(_) | Color::Rgb(..)),
                    "{cell:?} on {name}"
                );
            }
        });
    }
}

#[test]
fn random_keys_and_clicks_at_random_sizes_leave_a_screen_with_its_hints() {
    use Key::*;
    let mut keys = vec![
        Enter,
        Enter,
        Tab,
        BackTab,
        Up,
        Down,
        Left,
        Right,
        ShiftUp,
        ShiftDown,
        Home,
        End,
        PageUp,
        PageDown,
        Backspace,
        Ctrl('o'),
        Ctrl('r'),
    ];
    keys.extend(" 0123456789.+-[]?/abdehlmnoruwxyz한".chars().map(Char));

    let launches: [fn() -> Driver; 11] = [
        in_the_form,
        || opened(MenuItem::Almanac),
        || opened(MenuItem::PlayBall),
        || Driver::on(Board::new(game(7, 12))),
        || Driver::on(PracticeBoard::new(Seed::new(7))),
        || Driver::on(BattleBoard::replay(played(BattleKind::Zone))),
        || Driver::on(BattleBoard::replay(played(BattleKind::Digits))),
        || opened(MenuItem::RealGames),
        || Driver::on(lineup_card(Managers::Both, 2)),
        in_a_season,
        || Driver::on(scorer_board(Words(Language::En))),
    ];
    let mut dice = Dice::new(Seed::new(2026));
    for launch in launches {
        let mut app = launch();
        for _ in 0..200 {
            app.press(dice.pick(&keys).unwrap()).wake();
            // The keys can quit through the help, and the rest of them must still meet a screen.
            if !app.app.is_running() {
                app = launch();
            }
            let (width, height) = (dice.roll(170), dice.roll(55));
            app.buffer(width as u16, height as u16);
            let gesture = dice
                .pick(&[Gesture::Click, Gesture::WheelUp, Gesture::WheelDown])
                .unwrap();
            let position = Position::new(dice.roll(width + 1) as u16, dice.roll(height + 1) as u16);
            if !app.mouse(gesture, position).app.is_running() {
                app = launch();
            }
            let text = app.text();
            assert!(!text.lines().last().unwrap().is_empty(), "{text}");
        }
    }
}

fn opened(item: MenuItem) -> Driver {
    let mut app = Driver::home();
    app.open(item);
    app
}

fn in_the_form() -> Driver {
    let mut app = opened(MenuItem::ViewTeams);
    app.press(Key::Enter);
    app
}

fn in_a_season() -> Driver {
    let mut app = Driver::home();
    open_season(&mut app);
    app
}

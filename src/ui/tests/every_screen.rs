//! Each screen in both languages, in every theme, and at every size.

use std::num::NonZeroUsize;

use super::Driver;
use super::battles::played;
use crate::battle::league::League;
use crate::battle::online::Host;
use crate::game::battle::BattleKind;
use crate::game::{Dice, Name, Seed};
use crate::store::{Colours, Language};
use crate::testing::{NIGHT, game};
use crate::ui::keys::Key;
use crate::ui::screens::{BattleBoard, Board, Home, LeagueTable, Lobby, PracticeBoard};
use crate::ui::theme::{ColourDepth, Theme};

/// Shows `visit` each screen. Those whose text holds a date or a path are not `steady`.
fn tour(language: Language, theme: Theme, mut visit: impl FnMut(&str, &mut Driver, bool)) {
    let app = &mut Driver::with(Home::default(), language, theme);
    let words = app.words;
    visit("home", app, true);
    visit("match_up", app.keys("3").shows(words.outlook()), true);
    visit("teams", app.keys("q1").press(Key::Down), true);
    visit("confirm", app.keys("d"), true);
    visit(
        "orders",
        app.keys("n\n")
            .press(Key::Ctrl('o'))
            .shows(words.worst_order()),
        true,
    );
    visit("form", app.keys("q\n0.5\n"), true);
    visit("picker", app.keys("\x1bi"), false);
    visit(
        "import",
        app.paste("tests/fixtures/rosters/kbo_cp949.csv")
            .keys("\n")
            .shows(words.preview()),
        true,
    );
    visit("settings", app.relaunch().keys("6"), false);
    visit("battle_setup", app.keys("q8"), true);
    visit("league_setup", app.keys("q9"), true);
    let league = League::new(
        &app.store,
        played(BattleKind::Zone).setup,
        &["random", "level2", "solved"].map(String::from),
        4,
    )
    .unwrap();
    let app = &mut Driver::with(LeagueTable::new(league, NonZeroUsize::MIN), language, theme);
    visit("league", app.shows(words.final_heading()), true);
    let host = Host::listen("127.0.0.1:0", Name::new("code").unwrap()).unwrap();
    visit(
        "lobby",
        &mut Driver::with(
            Lobby::hosting(host, played(BattleKind::Zone).setup, None, "human".into()),
            language,
            theme,
        ),
        false,
    );
    for kind in BattleKind::BOTH {
        let app = &mut Driver::with(BattleBoard::replay(played(kind)), language, theme);
        visit(kind.id(), app.keys("\t\t   "), true);
    }

    let app = &mut Driver::with(Board::new(game(7, 6)), language, theme);
    visit("board", app.keys("3\n\n\n\n ").shows("%"), true);
    visit("chart", app.keys("w"), true);
    visit("help", app.keys("w?"), true);
    visit("final", app.keys("q").press(Key::End), true);
    visit(
        "history",
        app.relaunch().keys("7").shows("Harbor Gulls"),
        false,
    );
    visit(
        "long_game",
        Driver::with(Board::new(game(3, 30)), language, theme)
            .press(Key::End)
            .press(Key::Left)
            .shows("%"),
        true,
    );
    visit(
        "practice",
        Driver::with(PracticeBoard::new(Seed::new(7)), language, theme).keys("\n\n "),
        true,
    );
}

#[test]
fn the_screens_look_as_they_did() {
    for (language, suffix) in [(Language::En, "en"), (Language::Ko, "ko")] {
        tour(language, NIGHT, |name, app, steady| {
            if steady {
                insta::assert_snapshot!(format!("{name}_{suffix}"), app.text());
            }
            if ["board", "zone"].contains(&name) {
                insta::assert_snapshot!(format!("{name}_large_{suffix}"), app.text_at(132, 40));
            }
        });
    }
}

#[test]
fn every_size_draws_and_keeps_the_state() {
    let widths = [
        0, 1, 2, 3, 5, 9, 20, 30, 36, 41, 60, 68, 78, 80, 110, 118, 200,
    ];
    let heights = [0, 1, 2, 3, 4, 6, 10, 13, 17, 21, 24, 32, 60];
    for (language, ascii) in [(Language::Ko, false), (Language::En, true)] {
        tour(language, Theme { ascii, ..NIGHT }, |name, app, _| {
            let before = app.text();
            for (width, height) in widths
                .iter()
                .flat_map(|&width| heights.map(|height| (width, height)))
            {
                app.buffer(width, height);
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
        |name, app, _| {
            let text = app.text() + &app.text_at(160, 50);
            let stray: String = text
                .chars()
                .filter(|character| !character.is_ascii() && !character.is_alphabetic())
                .collect();
            assert_eq!(stray, "", "{name}");
        },
    );
}

#[test]
fn a_theme_sets_both_colours_of_every_cell_or_neither() {
    use ratatui::style::Color;
    for (colours, depth) in [
        (Colours::Day, ColourDepth::Indexed256),
        (Colours::None, ColourDepth::TrueColour),
    ] {
        tour(
            Language::En,
            Theme {
                colours,
                depth,
                ascii: false,
            },
            |name, app, _| {
                for colour in app
                    .buffer(120, 36)
                    .content
                    .iter()
                    .flat_map(|cell| [cell.fg, cell.bg])
                {
                    let fits = if colours == Colours::None {
                        colour == Color::Reset
                    } else {
                        matches!(colour, Color::Indexed(16..))
                    };
                    assert!(fits, "{colour:?} on {name}");
                }
            },
        );
    }
}

#[test]
fn random_keys_at_random_sizes_leave_a_screen_with_its_hints() {
    use Key::*;
    let special = [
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
    let keys: Vec<Key> = " 0123456789.+-[]?abdehmnoruwxyz한"
        .chars()
        .map(Char)
        .chain(special)
        .collect();
    let mut dice = Dice::new(Seed::new(2026));
    let mut form = Driver::home();
    form.keys("2\n");
    let battles = BattleKind::BOTH.map(|kind| Driver::on(BattleBoard::replay(played(kind))));
    let others = [
        form,
        Driver::on(Board::new(game(7, 12))),
        Driver::on(PracticeBoard::new(Seed::new(7))),
    ];
    for mut app in others.into_iter().chain(battles) {
        for _ in 0..200 {
            app.press(dice.pick(&keys).unwrap()).wake();
            app.buffer(dice.roll(170) as u16, dice.roll(55) as u16);
            let text = app.text();
            assert!(
                !app.app.is_running() || !text.lines().last().unwrap().is_empty(),
                "{text}"
            );
        }
    }
}

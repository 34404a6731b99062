//! The board of a real game. Each moment is searched for, so that none depends on a seed's luck.

use std::time::Duration;

use super::Driver;
use crate::formats::almanac;
use crate::game::real::{BoxScore, Entry, Event, Extras, Format, Game, Play, TurnResult, testing};
use crate::game::roster::NinthBatter;
use crate::game::{Half, Pair, Seed, Side};
use crate::store::Language;
use crate::testing::NIGHT;
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem};
use crate::ui::theme::Theme;
use crate::ui::widgets::fonts::Font;
use crate::view::real::commentary;
use crate::view::{InningScore, Playback};
use crate::words::Words;

const ENGLISH: Words = Words(Language::En);

fn first_game_where(condition: impl Fn(&Game) -> bool) -> Game {
    (0..500).map(testing::game).find(condition).unwrap()
}

/// Returns the first game that has such an entry, and how many steps it takes to see that.
fn first_moment(condition: impl Fn(&Entry) -> bool) -> (Game, usize) {
    let game = first_game_where(|game| game.book().entries().iter().any(&condition));
    let is_seen = |&steps: &usize| game.book().up_to(steps).iter().any(&condition);
    let steps = (1..).find(is_seen).unwrap();
    (game, steps)
}

fn bases_loaded_by_a_hit() -> (Game, usize) {
    first_moment(|entry| {
        let is_single = |(play, _): (&Play, _)| play.result == Some(TurnResult::Single);
        let runners = entry.after.half_inning().runners.on_base().count();
        entry.half().inning >= 7 && runners == 3 && entry.play().is_some_and(is_single)
    })
}

fn long_game() -> Game {
    first_game_where(|game| game.book().now().half().inning >= 13)
}

/// Returns the board of `game` after `steps`, once its win chance is there.
fn after(game: &Game, steps: usize, language: Language, theme: Theme) -> Driver {
    let mut app = Driver::with(Board::replay(game.clone()), language, theme);
    app.shows("%");
    for _ in 0..steps {
        app.burst(" ");
    }
    app
}

fn in_english(game: &Game, steps: usize) -> Driver {
    after(game, steps, Language::En, NIGHT)
}

/// Returns the screen above the log, which tells a skip and the same pitches one by one differently.
fn above_the_log(app: &mut Driver) -> String {
    let rows: Vec<String> = app.text().lines().take(17).map(String::from).collect();
    rows.join("\n")
}

#[test]
fn the_board_looks_as_it_did() {
    let (game, steps) = bases_loaded_by_a_hit();
    for (language, code) in [(Language::En, "en"), (Language::Ko, "ko")] {
        let mut app = after(&game, steps, language, NIGHT);
        for moment in ["playing", "final"] {
            insta::assert_snapshot!(format!("{moment}_{code}"), app.text());
            insta::assert_snapshot!(format!("{moment}_large_{code}"), app.text_at(120, 36));
            app.press(Key::End);
        }
    }
}

#[test]
fn every_page_is_drawn_at_every_size() {
    let (game, steps) = bases_loaded_by_a_hit();
    let ascii = Theme {
        ascii: true,
        ..NIGHT
    };
    for (language, theme) in [(Language::Ko, NIGHT), (Language::En, ascii)] {
        let mut app = after(&game, steps, language, theme);
        for key in [
            Key::SPACE,
            Key::Char('b'),
            Key::Char('w'),
            Key::End,
            Key::Char('b'),
        ] {
            app.press(key);
            for width in [0, 20, 36, 53, 78, 100, 170] {
                for height in [1, 5, 10, 12, 15, 20, 33, 45] {
                    let text = app.text_at(width, height);
                    let shows_the_score = width >= 20 && height >= 5;
                    assert!(!shows_the_score || text.contains("Night"), "{text}");
                }
            }
        }
    }
}

#[test]
fn the_usual_window_names_the_runners_and_has_both_men_s_figures() {
    let (game, steps) = bases_loaded_by_a_hit();
    let entry = game.book().up_to(steps).last().unwrap();
    let batting = entry.half().batting;
    let box_score = BoxScore::new(game.book(), steps);
    let pitching = box_score.teams[!batting].pitchers.last().unwrap().line;
    let mut batters = box_score.teams[batting].batters.iter();
    let day = batters
        .find(|row| row.player == entry.batter())
        .unwrap()
        .line;
    let batter = game.name_of(batting, entry.batter()).as_str();
    let (_, surname) = batter.split_once(' ').unwrap();

    in_english(&game, steps)
        .wait_until("his name in the park", |text| {
            text.lines().skip(5).take(7).any(|row| {
                row.split('│')
                    .nth(2)
                    .is_some_and(|park| park.contains(surname))
            })
        })
        .shows(&format!(" {batter} "))
        .shows(&format!("{}-for-{}", day.hits, day.at_bats))
        .shows(&format!("{} pitch", pitching.pitches))
        .shows(" ERA ")
        .shows(" RBI")
        .hides("◇");
}

#[test]
fn enter_tab_and_the_way_back_stop_where_the_pitches_would() {
    let game = testing::game(1);
    let steps_until = |condition: fn(&Entry) -> bool| {
        let is_seen = |&steps: &usize| game.book().up_to(steps).iter().any(condition);
        (1..).find(is_seen).unwrap()
    };
    let turn = steps_until(|entry| entry.after.turns(Side::Away) == 1);
    let half = steps_until(Entry::ends_half);

    let mut app = in_english(&game, 0);
    let mut stepped = in_english(&game, 0);
    let mut position = 0;
    let moves = [
        (Key::Home, 0),
        (Key::Enter, turn),
        (Key::Tab, half),
        (Key::Left, half - 1),
        (Key::Home, 0),
    ];
    for (key, steps) in moves {
        if steps < position {
            stepped.press(Key::Home);
            position = 0;
        }
        for _ in position..steps {
            stepped.burst(" ");
        }
        position = steps;
        assert_eq!(above_the_log(app.press(key)), above_the_log(&mut stepped));
    }
    app.shows("Play ball!").shows("0 pitches");
    app.keys("a")
        .advance(Duration::from_secs(10))
        .hides("Play ball!");
}

#[test]
fn a_digit_skips_and_one_for_a_half_that_is_never_played_ends_the_game() {
    let game = first_game_where(|game| game.book().now().half().batting == Side::Away);
    let mut app = in_english(&game, 0);
    app.keys("4").shows("Bottom 4");
    app.keys("2").shows("Bottom 2");
    app.keys("9").shows("Final").shows(" X ");
    app.keys("r").shows("Top 1").hides("Final");
}

#[test]
fn an_extra_inning_is_offered_and_shown_only_once_it_has_begun() {
    let mut playback = Playback::new(long_game());
    let refusal = playback.reachable_bottom_half(10).unwrap_err();
    assert!(refusal.in_words(ENGLISH).contains("has not begun"));
    playback.skip_to_half(Half::bottom(9));
    assert_eq!(playback.board(ENGLISH).line_score.innings(), 9);

    playback.skip_to_half(Half::bottom(9));
    playback.skip_to_half(playback.reachable_bottom_half(10).unwrap());
    let line_score = playback.board(ENGLISH).line_score;
    assert_eq!(line_score.innings(), 10);
    assert_eq!(line_score.score_in(Half::bottom(10)), InningScore::NotBegun);
    assert!(playback.reachable_bottom_half(11).is_err());
}

#[test]
fn extra_innings_scroll() {
    let mut app = in_english(&long_game(), 0);
    app.press(Key::End);
    let mut arrows_after = |keys| {
        let screen = app.keys(keys).text_at(60, 24);
        (screen.contains('‹'), screen.contains('›'))
    };
    assert_eq!(arrows_after(""), (true, false));
    assert_eq!(arrows_after("[[[[[["), (false, true));
    assert_eq!(arrows_after("]]]]]]"), (true, false));
}

#[test]
fn nothing_on_any_page_depends_on_the_steps_ahead() {
    let game = long_game();
    let steps = 150;
    let seen = game.book().up_to(steps + 1).iter();
    let events = seen.map(|entry| entry.event.clone());
    let called_off = Game::from_events(
        game.rosters().clone(),
        game.format(),
        game.seed(),
        game.book().starters().clone(),
        events.chain([Event::GameCalled]),
    );
    // A game that is called off has no odds, so the win chance goes off.
    let mut home = Driver::home();
    home.open(MenuItem::Settings)
        .press(Key::Up)
        .press(Key::Up)
        .press(Key::Enter);
    assert!(!home.store.settings().unwrap().win_chance);
    let mut apps = [game, called_off.unwrap()].map(|game| {
        let mut app = home.second_window(Board::replay(game));
        for _ in 0..steps {
            app.burst(" ");
        }
        app
    });
    for _page in ["field", "box score"] {
        let [whole, cut_short] = apps.each_mut().map(|app| app.text_at(200, 55));
        assert_eq!(whole, cut_short);
        for app in &mut apps {
            app.keys("b");
        }
    }
}

#[test]
fn the_end_shows_the_decisions_over_a_box_score_that_scrolls() {
    let mut app = in_english(&testing::game(1), 0);
    app.press(Key::End)
        .shows(" win, ")
        .shows("W ")
        .shows("· L ")
        .keys("b")
        .shows("· L ")
        .shows("↑↓ scroll");
    let top = app.text();
    assert_ne!(app.press(Key::Down).text(), top);
    assert_eq!(app.press(Key::Up).text(), top);
    for _ in 0..9 {
        app.press(Key::PageDown);
    }
    // Keys pressed past the end are not counted, so one key leads back from it.
    let bottom = app.text();
    assert_ne!(app.press(Key::Up).text(), bottom);
    app.keys("l").shows("─ W ").shows("─ L ");
    app.keys("w").shows("Win chance").shows("Turning points");
}

#[test]
fn each_turning_point_leads_to_its_half_and_the_log_scrolls() {
    let mut app = in_english(&testing::game(1), 0);
    for key in ["x", "y", "z"] {
        let text = app.press(Key::End).keys("w").text();
        let row = text
            .lines()
            .find(|row| row.starts_with(&format!("│ {key} ")));
        let (_, after_swing) = row.unwrap().split_once("%: ").unwrap();
        let (half, _) = after_swing.split_once(',').unwrap();
        let text = app.keys(key).text();
        let heading = text.lines().next().unwrap();
        assert!(
            heading.contains(half) || heading.contains("Final"),
            "{text}"
        );
        app.press(Key::Home);
    }
    app.keys("\n\n\n\n\n\n").hides("↓│");
    app.press(Key::Up).shows("↓│");
}

#[test]
fn a_tie_is_given_a_chance_only_where_one_can_stand() {
    let game_with = |extras| {
        let rosters = testing::rosters(NinthBatter::DesignatedHitter);
        let format = Format {
            extras,
            ..Format::STANDARD
        };
        Game::play(rosters, format, Seed::new(1))
    };
    in_english(&game_with(Extras::Runner), 0).hides("tie ");
    in_english(&game_with(Extras::AtMost(2)), 0).shows("tie ");
}

#[test]
fn the_longest_built_in_names_leave_room_for_nine_innings_and_the_totals() {
    let roster = |name: &str| {
        let mut teams = almanac::teams().iter();
        teams
            .find(|team| team.name.as_str() == name)
            .unwrap()
            .roster()
    };
    let rosters = Pair::new("2001 Arizona Diamondbacks", "1927 New York Yankees").map(roster);
    let game = Game::play(rosters, Format::STANDARD, Seed::new(1));
    for (language, totals) in [(Language::En, "RHE"), (Language::Ko, "RHEB")] {
        let text = Driver::with(Board::replay(game.clone()), language, NIGHT).text();
        let rows: Vec<&str> = text.lines().collect();
        assert!(
            rows[1]
                .replace(' ', "")
                .ends_with(&format!("123456789{totals}│")),
            "{text}"
        );
        assert!(rows[2].contains("2001 Diamondbacks"), "{text}");
        assert!(rows[3].contains("1927 Yankees"), "{text}");
    }
}

#[test]
fn the_fonts_have_the_letters_of_every_call_that_the_dice_make() {
    for game in (0..20).map(testing::game) {
        for entry in game.book().entries() {
            if let Some(call) = commentary::call(entry, Words(Language::Ko)) {
                assert!(
                    Font::Small.times(1).render(call.banner).is_some(),
                    "{call:?}"
                );
                assert!(
                    Font::Large.times(1).render(call.banner).is_some(),
                    "{call:?}"
                );
                assert!(Font::Large.times(1).render(call.name).is_some(), "{call:?}");
            }
        }
    }
}

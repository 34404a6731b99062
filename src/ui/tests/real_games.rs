//! Picking a real game and watching it, and sharing any game's box score.

use std::fs;

use super::Driver;
use crate::formats::retrosheet::SAMPLES;
use crate::testing::{game, sample_game};
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem, RealGames};

fn box_score_files(app: &Driver) -> Vec<String> {
    let entries = app.store.root().join("box-scores").read_dir().unwrap();
    let mut names: Vec<String> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_built_in_game_is_two_keys_from_the_home_screen() {
    let mut app = Driver::home();
    app.open(MenuItem::RealGames)
        .shows("DiMaggio")
        .shows("copyrighted by");
    app.press(Key::Enter)
        .shows("for average 1941 teams")
        .shows("Sturm");
}

#[test]
fn a_game_with_pitches_goes_pitch_by_pitch_and_one_without_goes_play_by_play() {
    Driver::on(Board::replay(sample_game("CIN202306230")))
        .keys("  ")
        .shows("2 pitches")
        .hides("singles");
    Driver::on(Board::replay(sample_game("CLE194107170")))
        .keys(" ")
        .shows("One out")
        .hides("0 pitches");
}

#[test]
fn a_search_finds_a_game_by_its_team_or_its_date() {
    let mut app = Driver::on(RealGames::built_in());
    app.shows("5 games")
        .keys("2023")
        .shows("2 games")
        .keys(" oak")
        .shows("1 game")
        .shows("Germán");
}

#[test]
fn a_game_that_cannot_be_read_is_listed_with_its_line() {
    let text = SAMPLES.replacen("play,1,0", "play,7,0", 1);
    let mut app = Driver::on(RealGames::new(None, &text));
    app.shows("5 games")
        .shows("✕ CLE194107170")
        .shows("this play is in Top 7");
    app.press(Key::Down).press(Key::Enter).shows("Top 1");
}

#[test]
fn another_file_is_opened_from_the_list() {
    let mut app = Driver::on(RealGames::built_in());
    let path = app.store.root().join("2023CIN.EVN");
    fs::write(&path, &SAMPLES[SAMPLES.find("id,CIN").unwrap()..]).unwrap();
    app.press(Key::Ctrl('o'))
        .paste(path.to_str().unwrap())
        .press(Key::Enter);
    app.shows("2023CIN.EVN · 2 games");
}

#[test]
fn one_key_writes_every_format_once() {
    let mut app = Driver::on(Board::replay(sample_game("BOS198604290")));
    app.press(Key::End).keys("ss");
    let stem = "1986-04-29-1986-seattle-mariners-at-1986-boston-red-sox";
    assert_eq!(
        box_score_files(&app),
        ["evx", "html", "md", "txt"].map(|extension| format!("{stem}.{extension}"))
    );
}

#[test]
fn another_game_of_the_same_teams_replaces_no_file() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.press(Key::End).keys("s");
    app.second_window(Board::new(game(8, 6)))
        .press(Key::End)
        .keys("s");
    assert_eq!(box_score_files(&app).len(), 6);
}

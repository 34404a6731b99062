//! A game that is written as an event file reads back as the same game.

use jiff::civil::date;

use super::{game_of, read};
use crate::formats::retrosheet::{SAMPLES, games, read_game, to_text};
use crate::game::real::testing::rosters;
use crate::game::real::{Extras, Format, Game};
use crate::game::roster::NinthBatter;
use crate::game::{Innings, Name, Seed, Side};
use crate::testing::assert_reads_back_from_an_event_file;

#[test]
fn a_game_of_dice_reads_back() {
    let all_extras = [Extras::Plain, Extras::Runner, Extras::AtMost(1)];
    let ninth_batters = [NinthBatter::DesignatedHitter, NinthBatter::Pitcher];
    for seed in 0..300 {
        let innings = Innings::new([9, 1, 7, 2, 9][seed % 5]).unwrap();
        let format = Format::new(innings, all_extras[seed % 3]);
        let game = Game::play(
            rosters(ninth_batters[seed % 2]),
            format,
            Seed::new(seed as u64),
        );
        assert_reads_back_from_an_event_file(&game);
    }
}

#[test]
fn a_real_game_reads_back() {
    for text in games(SAMPLES) {
        assert_reads_back_from_an_event_file(&read_game(&text).unwrap());
    }
}

#[test]
fn plays_are_written_as_retrosheet_writes_them() {
    let plays = [
        "play,1,0,a1,10,BX,S7/L",
        "play,1,0,a2,00,C,SB2",
        "play,1,0,a2,31,C.BBBB,W",
        "play,1,0,a3,00,X,64(1)3/G/GDP.2-3",
        "play,1,0,a4,00,X,HR/F9.3-H;B-H",
    ];
    let text = to_text(&game_of(&plays.join("\n")), date(2026, 5, 1));
    let written: Vec<&str> = text
        .lines()
        .filter(|line| line.starts_with("play"))
        .collect();
    assert_eq!(written, plays);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_comes_back_whole() {
    let name = Name::new("=1+2, \"수달\"").unwrap();
    let mut teams = rosters(NinthBatter::Pitcher);
    teams[Side::Away].name = name.clone();
    teams[Side::Away].batters[0].name = name.clone();
    let text = to_text(
        &Game::play(teams, Format::STANDARD, Seed::new(1)),
        date(2026, 5, 1),
    );
    assert!(
        text.contains("start,away0001,\"'=1+2, \"\"수달\"\"\",0,1,9\r\n"),
        "{text}"
    );

    let game = read(&text).unwrap();
    assert_eq!(game.names()[Side::Away], &name);
    assert_eq!(game.squads()[Side::Away].members[0].name, name);
}

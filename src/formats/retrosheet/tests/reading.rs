//! What each kind of line comes to.

use super::{box_score, game_of, read, runs, text_of};
use crate::formats::notation::word_of;
use crate::formats::retrosheet::{SAMPLES, games, read_game};
use crate::game::real::{BoxScore, Event, Game};
use crate::game::{Cell, Pair, Side};

/// Returns the game in which the visitors make these `plays`, which spaces divide.
fn game_of_plays(plays: &str) -> Game {
    let mut lines = String::new();
    let mut place = 1;
    for play in plays.split(' ') {
        lines += &format!("play,1,0,a{place},??,,{play}\n");
        place = game_of(&lines).book().now().due_up(Side::Away).number();
    }
    game_of(&lines)
}

fn words_of_plays(game: &Game) -> Vec<String> {
    let events = game.book().entries().iter().map(|entry| &entry.event);
    let plays = events.filter(|event| matches!(event, Event::Play(_)));
    plays.map(word_of).collect()
}

#[test]
fn a_description_gives_every_runner_s_moves() {
    let cases = [
        ("63/G6", "out/ground/63/bx1"),
        ("8", "out/fly/8/bx1"),
        ("99", "out/bx1"),
        ("E6/G", "error/ground/6/E6/b-1"),
        ("K.B-1", "strikeout/b-1"),
        ("K+WP.B-1", "strikeout/b-1(wild)"),
        ("K+WP.B-2(E2)", "strikeout/E2/b-1(wild)/b-2(error)"),
        ("C/E2", "interference/E2/b-1"),
        ("C/E2.B-1(E2)", "interference/E2/b-1"),
        ("C/E2.B-2(E7)", "interference/E2/E7/b-1/b-2(error)"),
        ("S9.BX2(96)", "single/96/b-1/bx2"),
        ("S7.B-2(E7)", "single/7/E7/b-1/b-2(error)"),
        ("FLE5", "E5"),
        ("W 64(1)3/GDP", "out/ground/643/1x2/bx1"),
        ("W 54(1)/FO", "choice/ground/54/1x2/b-1"),
        ("W 8(B)83(1)/LDP", "out/line/83/bx1/1x1"),
        ("W 14/SH.1-2", "sh/bunt/14/bx1/1-2"),
        ("W SB2.1-3(E2/TH)", "E2/1-2(steal)/1-3(error)"),
        ("W CS2(2E4)", "24/E4/1e2(steal)"),
        ("W PO1(13)", "13/1x1(pickoff)"),
        ("W PO1(E1/TH).1-2", "1/E1/1-2(error)"),
        ("W K+CS2(26)/DP", "strikeout/26/bx1/1x2(steal)"),
        ("W WP.1-3(E2/TH)", "E2/1-2(wild)/1-3(error)"),
        ("W BK.1-2", "1-2(balk)"),
        ("T9 8/SF.3-H", "sf/fly/8/bx1/3-h/3:rbi:er"),
        ("T9 PB.3-H(UR)", "3-h(passed)/3:nr:ur"),
        ("T9 W 64(1)3/GDP.3-H", "out/ground/643/1x2/bx1/3-h/3:nr:er"),
        ("D7 S8.2XH(8E2)(NR)", "single/8/E2/b-1/2eh/2:nr:er"),
    ];
    for (plays, word) in cases {
        let words = words_of_plays(&game_of_plays(plays));
        assert_eq!(words.last().unwrap(), word, "{plays}");
    }
}

#[test]
fn a_pitch_counts_once_however_many_lines_repeat_it() {
    let game = game_of("play,1,0,a1,00,X,S7\nplay,1,0,a2,11,C1>B,SB2\nplay,1,0,a2,12,C1>B.F*S,K");
    assert_eq!(
        words_of_plays(&game),
        [
            "X/single/7/b-1",
            "C",
            "B/1-2(steal)",
            "F",
            "S/strikeout/bx1"
        ]
    );
}

#[test]
fn the_pitch_clock_s_calls_change_the_count_and_are_not_thrown() {
    let game = game_of("play,1,0,a1,32,VABBCB,W");
    assert_eq!(words_of_plays(&game).len(), 6);
    assert_eq!(box_score(&game).teams[Side::Home].pitching.pitches, 4);
}

#[test]
fn without_pitches_the_count_at_a_substitution_says_whose_the_turn_is() {
    let game = game_of(
        "play,1,0,a1,20,,NP\nsub,hq,\"Reliever\",1,0,1\nplay,1,0,a1,??,,W\n\
         play,1,0,a2,02,,NP\nsub,ax,\"Pinch Hitter\",0,2,11\nplay,1,0,ax,??,,K",
    );
    let Pair([away, home]) = box_score(&game).teams;
    let walks: Vec<u32> = home.pitchers.iter().map(|row| row.line.walks).collect();
    assert_eq!(walks, [1, 0]);
    let strikeouts = away.batters.iter().map(|row| row.line.strikeouts);
    assert_eq!(strikeouts.take(3).collect::<Vec<_>>(), [0, 1, 0]);
}

#[test]
fn a_home_team_that_bats_first_is_on_the_top_row() {
    let game = read(&text_of("info,htbf,true\n", "play,1,1,h1,??,,HR")).unwrap();
    assert_eq!(game.names()[Side::Away].as_str(), "HHH");
    assert_eq!(game.source().hosts(), Side::Away);
    assert_eq!(runs(&game), Pair::new(1, 0));
}

#[test]
fn a_batter_out_of_turn_gets_his_own_hit() {
    let game = game_of("ladj,0,3\nplay,1,0,a3,??,,S7\nplay,1,0,a2,??,,D7.1-3");
    let rows = &box_score(&game).teams[Side::Away].batters;
    let hits = [0, 1, 2].map(|place| (rows[place].line.hits, rows[place].line.doubles));
    assert_eq!(hits, [(0, 0), (1, 1), (1, 0)]);
}

#[test]
fn a_short_game_goes_to_extras_with_the_runner_that_the_file_places() {
    let mut lines = String::new();
    for (team, letter) in ["a", "h"].into_iter().enumerate() {
        lines.extend((1..=3).map(|place| format!("play,1,{team},{letter}{place},??,,K\n")));
    }
    lines += "radj,a2,2\nplay,2,0,a4,??,,S8.2-H(UR)";
    let game = read(&text_of("info,innings,1\ninfo,tiebreaker,2\n", &lines)).unwrap();
    let Pair([away, home]) = box_score(&game).teams;
    assert_eq!(away.cells, [Cell::Runs(0), Cell::Runs(1)]);
    assert_eq!(away.batters[1].line.runs, 1);
    assert_eq!((home.pitching.runs, home.pitching.earned_runs), (1, 0));
}

#[test]
fn a_courtesy_runner_scores_and_the_batter_comes_back() {
    let game = game_of(
        "play,1,0,a1,??,,HP\nplay,1,0,a2,??,,NP\nsub,a9,\"Batter a9\",0,1,12\n\
         play,1,0,a2,??,,T8.1-H\nplay,1,0,a3,??,,NP\nsub,a1,\"Batter a1\",0,1,2\nplay,1,0,a3,??,,K",
    );
    let rows = &box_score(&game).teams[Side::Away].batters;
    assert_eq!(rows.len(), 9);
    assert_eq!((rows[0].line.runs, rows[8].line.runs), (0, 1));
}

#[test]
fn the_official_scorer_may_charge_a_runner_to_another_pitcher() {
    let game = game_of(
        "play,1,0,a1,??,,T8\nplay,1,0,a2,??,,NP\nsub,hq,\"Reliever\",1,0,1\n\
         presadj,hq,3\nplay,1,0,a2,??,,S8.3-H",
    );
    let pitchers = &box_score(&game).teams[Side::Home].pitchers;
    assert_eq!([pitchers[0].line.runs, pitchers[1].line.runs], [0, 1]);
}

#[test]
fn a_team_takes_the_almanac_s_name_for_its_code_and_year() {
    let text = text_of("info,date,1986/10/25\n", "play,1,0,a1,??,,K").replace("HHH", "NYN");
    let game = read(&text).unwrap();
    assert_eq!(
        game.names().map(|name| name.as_str()),
        Pair::new("AAA", "1986 New York Mets")
    );
}

#[test]
fn a_file_that_gives_the_win_to_nobody_is_believed() {
    let text = SAMPLES.replacen("info,wp,gomel102", "info,wp,", 1);
    let game = read_game(&games(&text)[0]).unwrap();
    let teams = BoxScore::new(game.book(), game.book().steps()).teams;
    let mut pitchers = teams.iter().flat_map(|team| &team.pitchers);
    assert!(pitchers.all(|row| row.decision.is_none()));
}

use super::BoxScoreView;
use crate::game::real::testing::{game, rosters};
use crate::game::real::{
    Base, Event, Format, Game, Move, Place, Play, Runner, Substitution, TurnResult,
};
use crate::game::roster::{NinthBatter, PlayerId, Position};
use crate::game::{Name, Seed, Side};
use crate::store::Language;
use crate::words::{Words, text};

const ENGLISH: Words = Words(Language::En);
const KOREAN: Words = Words(Language::Ko);

fn hit(result: TurnResult, moves: &[(Runner, Base)]) -> Event {
    Event::Play(Play {
        result: Some(result),
        moves: moves.iter().map(|&(who, to)| Move::safe(who, to)).collect(),
        ..Play::default()
    })
}

fn comes_in(player: u8, place: u8) -> Event {
    Event::Substitution(Substitution {
        side: Side::Away,
        player: PlayerId(player),
        place: Some(Place(place)),
        position: None,
    })
}

/// Returns a game that is called after a double, a pinch runner, a pinch hitter's home run, two
/// errors by the shortstop and an out.
fn short_game() -> Game {
    let dropped_foul = Event::Play(Play {
        errors: vec![Position::Shortstop],
        ..Play::default()
    });
    let events = [
        hit(TurnResult::Double, &[(Runner::Batter, Base::Second)]),
        comes_in(9, 0),
        comes_in(10, 1),
        hit(
            TurnResult::HomeRun,
            &[(Runner::OnSecond, Base::Home), (Runner::Batter, Base::Home)],
        ),
        dropped_foul.clone(),
        dropped_foul,
        Event::Play(Play {
            result: Some(TurnResult::Strikeout),
            moves: vec![Move::out(Runner::Batter, Base::First)],
            ..Play::default()
        }),
        Event::GameCalled,
    ];
    let dice_game = game(1);
    let starters = dice_game.book().starters().clone();
    let rosters = dice_game.rosters().clone();
    Game::from_events(rosters, Format::STANDARD, Seed::new(1), starters, events).unwrap()
}

/// Returns the lines of the text form, with single spaces between their cells.
fn cells(game: &Game, steps: usize, words: Words) -> Vec<String> {
    let lines = BoxScoreView::new(game, steps, words).to_lines();
    let squeeze = |line: &String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.iter().map(squeeze).collect()
}

#[track_caller]
fn assert_has(lines: &[String], wanted: &[&str]) {
    for wanted in wanted {
        let is_there = lines.iter().any(|line| line == wanted);
        assert!(is_there, "no {wanted:?} in {lines:#?}");
    }
}

#[test]
fn substitutes_follow_those_whom_they_replace() {
    let lines = cells(&short_game(), usize::MAX, ENGLISH);
    assert_eq!(
        lines[..5],
        [
            "Night Herons AB R H RBI BB SO HR SB AVG",
            "RF Marsh Wader 1 0 1 0 0 0 0 0 .231",
            "PR Bent Rush 0 1 0 0 0 0 0 0 .260",
            "CF Dusk Glider 0 0 0 0 0 0 0 0 .269",
            "PH Low Tide 1 1 1 2 0 0 1 0 .298",
        ]
    );
    assert_has(&lines, &["Totals 3 2 2 2 0 1 1 0"]);
}

#[test]
fn the_notes_name_who_did_what_and_how_often() {
    let game = short_game();
    let english = ["2B: Wader", "HR: Tide", "E: Resin 2", "LOB: 0"];
    assert_has(&cells(&game, usize::MAX, ENGLISH), &english);
    let korean = ["2루타: Wader", "홈런: Tide", "실책: Resin 2개", "잔루: 0"];
    assert_has(&cells(&game, usize::MAX, KOREAN), &korean);
}

#[test]
fn innings_pitched_count_outs_after_the_point() {
    let lines = cells(&short_game(), usize::MAX, ENGLISH);
    assert_has(&lines, &["Totals 0.1 2 2 2 0 1 1 3"]);
}

#[test]
fn nothing_shows_before_its_step() {
    let lines = cells(&short_game(), 1, ENGLISH);
    assert_has(&lines, &["2B: Wader", "Totals 1 0 1 0 0 0 0 0"]);
    assert!(!lines.iter().any(|line| line.starts_with("HR:")));
}

#[test]
fn no_row_is_wider_than_its_room_even_with_the_longest_names() {
    let mut teams = rosters(NinthBatter::Pitcher);
    teams[Side::Away].name = Name::new(&"가".repeat(40)).unwrap();
    teams[Side::Away].batters[0].name = Name::new(&"나".repeat(40)).unwrap();
    teams[Side::Home].starter.name = Name::new(&"W".repeat(40)).unwrap();
    let game = Game::play(teams, Format::STANDARD, Seed::new(3));
    for words in [ENGLISH, KOREAN] {
        let view = BoxScoreView::new(&game, usize::MAX, words);
        assert!(view.to_lines().iter().all(|line| text::width(line) <= 80));
        for width in 0..200 {
            for row in view.rows(width) {
                assert!(row.width() <= width, "{width}: {}", row.to_text());
            }
        }
    }
}

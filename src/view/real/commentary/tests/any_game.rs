//! What holds for every game, whether the model plays it or its events are drawn at random.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::script::{ENGLISH, KOREAN, all_lines, comes_in, empty_book, game_of, lines_from, play};
use crate::game::Side;
use crate::game::real::{Event, Format, Game, testing};
use crate::game::roster::Position;
use crate::view::real::commentary::{Broadcast, call, headline};

/// Checks that each step is told in whole sentences, and that any score in them is the true one.
fn check_every_step(game: &Game) {
    let book = game.book();
    for step in 0..book.steps() {
        let entry = &book.entries()[book.up_to(step).len()];
        let runs = entry.after.runs();
        let (own, other) = (runs[entry.half().batting], runs[!entry.half().batting]);
        let english_score = format!(" {}-{}", own.max(other), own.min(other));
        let korean_score = format!(" {own}:{other}");

        for (words, score) in [(ENGLISH, english_score), (KOREAN, korean_score)] {
            let lines = lines_from(Broadcast::new(game, step + 1, &[], words), step);
            assert!(!lines.is_empty());
            for line in &lines {
                assert!(line.ends_with(['.', '!']), "{line}");
                for flaw in ["  ", " .", " ,", "..", "()"] {
                    assert!(!line.contains(flaw), "{line}");
                }
                assert!(line.starts_with(char::is_alphanumeric), "{line}");
            }
            if runs != entry.before.runs() {
                let says_it = |stop| lines[0].contains(&format!("{score}{stop}"));
                assert!(
                    ['.', '!', ',', ' '].into_iter().any(says_it),
                    "{score} in {lines:?}"
                );
            }
            assert!(!headline(game, step, words).is_empty());
            assert_eq!(call(entry, words).is_some(), entry.play().is_some());
        }
        if let Some(leader) = Side::ahead(runs)
            && entry.ends_half()
            && !entry.after.is_over()
        {
            let team = &game.rosters()[leader].name;
            let lead = format!("{team} lead {}-{}.", runs[leader], runs[!leader]);
            let lines = lines_from(Broadcast::new(game, step + 1, &[], ENGLISH), step);
            assert!(lines.iter().any(|line| line.ends_with(&lead)), "{lines:?}");
        }
    }
}

#[test]
fn played_games_are_told_in_whole_sentences_with_the_true_score() {
    for seed in 0..25 {
        check_every_step(&testing::game(seed));
    }
}

#[test]
fn nothing_depends_on_a_step_that_has_not_been_seen() {
    let game = testing::game(5);
    let book = game.book();
    for steps in (0..book.steps()).step_by(7) {
        let seen = book.up_to(steps).iter().map(|entry| entry.event.clone());
        let events = seen.chain([Event::GameCalled]);
        let (rosters, starters) = (game.rosters().clone(), book.starters().clone());
        let cut_short =
            Game::from_events(rosters, game.format(), game.seed(), starters, events).unwrap();
        // The second stretch runs on past `steps`, as it does once the user has gone back.
        for skipped in [&[][..], &[10..40, 90..book.steps()]] {
            assert_eq!(
                all_lines(Broadcast::new(&game, steps, skipped, ENGLISH)),
                all_lines(Broadcast::new(&cut_short, steps, skipped, ENGLISH)),
            );
        }
    }
}

/// Returns an event of any kind. Most of these are against the rules wherever they are tried.
fn any_event() -> impl Strategy<Value = Event> {
    let cause = "(:(steal|pickoff|wild_pitch|passed_ball|balk|error|unopposed))?";
    let result = "strikeout|walk|intentional_walk|hit_by_pitch|interference|single|double|triple|\
        home_run|out|fielders_choice|error|sacrifice_fly|sacrifice_bunt";
    let shorthand = format!(
        "(ball|foul|strike)? (({result}) B[-xe][1123H]{cause})? (ground_ball|fly|line_drive|pop_up|bunt)? \
        ([123B][-xe][123H]{cause} ){{0,3}}(@[1-9]{{1,3}})? (E[1-9])?"
    );
    let plays = proptest::string::string_regex(&shorthand).unwrap();
    let position = proptest::option::of(select(Position::FIELDERS.to_vec()));
    let changes = (
        select(Side::BOTH.to_vec()),
        0..17u8,
        proptest::option::of(0..9u8),
        position,
    );
    prop_oneof![
        400 => plays.prop_map(|text| play(&text)),
        20 => changes.prop_map(|(side, player, place, position)| comes_in(side, player, place, position)),
        1 => Just(Event::HalfCalled),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 6,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_the_rules_allow_is_told_in_whole_sentences(
        mut events in proptest::collection::vec(any_event(), 1500)
    ) {
        let mut book = empty_book(Format::STANDARD);
        events.retain(|event| book.push(event.clone()).is_ok());
        check_every_step(&game_of(Format::STANDARD, events));
    }
}

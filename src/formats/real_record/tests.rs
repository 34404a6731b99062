use proptest::prelude::*;
use proptest::{collection, option, sample};

use super::to_text;
use crate::formats::notation::Spelled;
use crate::formats::notation::{event_of, word_of};
use crate::formats::{ErrorKind, JsonError, RecordError, record};
use crate::game::real::testing::{bare, game, game_of_random_orders, rosters};
use crate::game::real::{
    Adjustment, Base, Cause, Count, Event, Extras, Format, Game, IllegalEvent, Move, Place, Play,
    Ruling, Runner, Scorebook, Substitution,
};
use crate::game::roster::{NinthBatter, PlayerId, Position, Roster};
use crate::game::{AnyGame, Innings, Pair, Seed};
use crate::testing::{damaged, seeded};

/// Returns any of the values that these spellings, divided by spaces, stand for.
fn any_of<T: Spelled + Clone + std::fmt::Debug + 'static>(spellings: &str) -> sample::Select<T> {
    let values = spellings.split(' ').map(|text| T::spelled(text).unwrap());
    sample::select(values.collect::<Vec<T>>())
}

fn any_position() -> sample::Select<Position> {
    any_of("1 2 3 4 5 6 7 8 9 0")
}

fn any_move() -> impl Strategy<Value = Move> {
    let causes = " (steal) (pickoff) (wild) (passed) (balk) (error) (unopposed)";
    let parts = (
        any_of("b 1 2 3"),
        any_of("1 2 3 h"),
        any_of("- x e"),
        any_of(causes),
    );
    parts.prop_map(|(runner, to, call, cause)| Move {
        runner,
        to,
        call,
        cause,
    })
}

fn any_ruling() -> impl Strategy<Value = Ruling> {
    let parts = (any_of("b 1 2 3"), any::<bool>(), any::<bool>());
    parts.prop_map(|(runner, is_batted_in, is_earned)| Ruling {
        runner,
        is_batted_in,
        is_earned,
    })
}

fn any_adjustment() -> impl Strategy<Value = Adjustment> {
    let parts = (any_of::<Base>("1 2 3 h"), 0..12_u8);
    parts.prop_flat_map(|(base, number)| {
        sample::select(vec![
            Adjustment::DueUp(Place(number)),
            Adjustment::PlacedRunner(base, Place(number)),
            Adjustment::Count(Count::all()[usize::from(number)]),
            Adjustment::ChargedTo(base, PlayerId(number)),
        ])
    })
}

fn any_play() -> impl Strategy<Value = Play> {
    let results = "strikeout walk intentional hbp interference single double triple homer \
                   out choice error sf sh";
    let parts = (
        option::of(any_of("B C S K F T L H X V A")),
        option::of(any_of(results)),
        option::of(any_of("ground fly line pop bunt")),
        collection::vec(any_move(), 0..3),
        collection::vec(any_position(), 0..5),
        collection::vec(any_position(), 0..3),
        option::weighted(0.1, any_ruling()),
    );
    let plays = parts.prop_map(
        |(pitch, result, contact, moves, fielders, errors, ruling)| Play {
            rulings: ruling.into_iter().collect(),
            pitch,
            result,
            contact,
            moves,
            fielders,
            errors,
        },
    );
    plays.prop_filter("an empty play has no word", |play| *play != Play::default())
}

fn any_substitution() -> impl Strategy<Value = Substitution> {
    let parts = (
        any_of("away home"),
        0..20_u8,
        option::of(0..20_u8),
        option::of(any_position()),
    );
    parts.prop_map(|(side, player, place, position)| Substitution {
        side,
        player: PlayerId(player),
        place: place.map(Place),
        position,
    })
}

fn any_event() -> impl Strategy<Value = Event> {
    prop_oneof![
        200 => any_play().prop_map(Event::Play),
        20 => any_substitution().prop_map(Event::Substitution),
        10 => any_adjustment().prop_map(Event::Adjustment),
        2 => Just(Event::HalfCalled),
        1 => Just(Event::GameCalled),
    ]
}

#[track_caller]
fn assert_reads_back(game: Game) {
    assert_eq!(record::parse(&to_text(&game)).unwrap(), game.into());
}

/// Returns a game of one inning between teams that have only averages.
fn small_game() -> Game {
    let format = Format::new(Innings::new(1).unwrap(), Extras::AtMost(0));
    Game::play(
        Pair::new(bare("Ants", 300), bare("Bees", 250)),
        format,
        Seed::new(7),
    )
}

/// Returns the refusal of the small game's record once `to` replaces the first `from`, and the
/// text of the line that it names.
fn refusal(from: &str, to: &str) -> (ErrorKind, String) {
    let text = to_text(&small_game()).replacen(from, to, 1);
    let error = record::parse(&text).unwrap_err();
    let line = text.lines().nth(error.line.unwrap() - 1).unwrap();
    (error.kind, line.trim().to_owned())
}

/// The same, with `events` put first.
fn refusal_of_events(events: &str) -> (ErrorKind, String) {
    refusal("\"events\": [", &format!("\"events\": [\n{events},"))
}

#[test]
fn a_play_is_written_in_a_scorer_s_terms() {
    let double_play = Event::Play(Play {
        pitch: Spelled::spelled("X"),
        result: Spelled::spelled("out"),
        contact: Spelled::spelled("ground"),
        fielders: vec![
            Position::Shortstop,
            Position::SecondBase,
            Position::FirstBase,
        ],
        errors: vec![Position::FirstBase],
        moves: vec![
            Move::safe(Runner::OnSecond, Base::Home).because_of(Cause::Error),
            Move::out(Runner::OnFirst, Base::Second),
            Move::out(Runner::Batter, Base::First),
        ],
        rulings: Vec::new(),
    });
    assert_eq!(
        word_of(&double_play),
        "X/out/ground/643/E3/2-h(error)/1x2/bx1"
    );
}

#[test]
fn a_word_that_is_nearly_an_event_is_refused() {
    for word in [
        "B/",
        "/B",
        "B/B",
        "b",
        "single/X",
        "1-4",
        "1-2(stolen)",
        "E",
        "E66",
        "6/4",
        "한",
        "1-한",
        "sub/away/1/0/1",
        "sub/away/256/1/1",
        "sub/away/1/1",
        "sub/away/1/1/1/1",
        "sub/top/1/1/1",
    ] {
        assert_eq!(event_of(word), None, "{word}");
    }
}

#[test]
fn the_text_of_a_record_is_the_stored_one() {
    // The history knows copies of one game by their equal text.
    let stored = include_str!("../../../tests/fixtures/v2/real-game.json");
    assert_eq!(record::to_text(&record::parse(stored).unwrap()), stored);
}

#[test]
fn games_of_every_format_read_back() {
    for seed in 0..10 {
        for extras in [Extras::Plain, Extras::Runner, Extras::AtMost(2)] {
            let innings = Innings::new(1 + seed).unwrap();
            let format = Format::new(innings, extras);
            let teams = rosters(NinthBatter::Pitcher);
            assert_reads_back(Game::play(teams, format, Seed::new(seed.into())));
        }
    }
    assert_reads_back(game(u32::MAX.into()));
}

#[test]
fn the_longest_games_of_the_dice_read_back() {
    let mut sluggers = bare("Sluggers", 499);
    for hitter in &mut sluggers.batters {
        hitter.stats.at_bats = Some(1);
        hitter.stats.hits = Some(1);
        hitter.stats.walks = Some(1_000_000);
    }
    sluggers.league = rosters(NinthBatter::DesignatedHitter).0[0].league.clone();
    let format = Format::new(Innings::new(99).unwrap(), Extras::Plain);
    let game = Game::play(Pair::new(sluggers.clone(), sluggers), format, Seed::new(1));
    assert!(game.book().steps() > 8_000, "{}", game.book().steps());
    assert_reads_back(game);
}

#[test]
fn an_illegal_event_is_refused_with_its_word_and_its_line() {
    let (kind, line) = refusal_of_events("\"B B\",\n\"C B/1-2(steal) F\"");
    assert_eq!(line, "\"C B/1-2(steal) F\",");
    let ErrorKind::Record(RecordError::IllegalEvent { word, why }) = kind else {
        panic!("{kind:?}");
    };
    assert_eq!(word, "B/1-2(steal)");
    assert_eq!(why, IllegalEvent::NoSuchRunner(Runner::OnFirst));
}

#[test]
fn each_other_fault_is_refused_on_its_line() {
    use ErrorKind::{Json, Record};

    let (kind, line) = refusal_of_events("\"B Z\"");
    assert!(matches!(kind, Record(RecordError::UnknownEvent(word)) if word == "Z"));
    assert_eq!(line, "\"B Z\",");

    let (kind, line) = refusal("\"player\": 0", "\"player\": 10");
    assert!(matches!(
        kind,
        Record(RecordError::IllegalLineup(IllegalEvent::NoSuchPlayer))
    ));
    assert!(line.starts_with("\"lineups\""));

    let (kind, _) = refusal("\"innings\": 1", "\"innings\": 2");
    assert!(matches!(kind, Record(RecordError::EventsStopEarly(_))));

    let (kind, line) = refusal("\"runs\": [", "\"runs\": [70,7], \"was\": [");
    assert!(matches!(kind, Record(RecordError::ScoreMismatch)));
    assert!(line.starts_with("\"runs\""));

    let (kind, _) = refusal("\"extras\": \"0\"", "\"extras\": \"sudden death\"");
    assert!(matches!(kind, Json(JsonError::WrongValue("extras"))));
}

#[test]
fn too_many_events_are_refused_in_one_string_or_in_many() {
    let fouls = format!("\"{}\"", "F ".repeat(100_001));
    let empty_strings = vec!["\"\""; 100_001].join(",");
    for events in [fouls, empty_strings] {
        let (kind, _) = refusal_of_events(&events);
        assert!(matches!(
            kind,
            ErrorKind::Record(RecordError::TooManyEvents { limit: 100_000 })
        ));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_event_reads_back_from_its_word(event in any_event()) {
        prop_assert_eq!(event_of(&word_of(&event)), Some(event));
    }

    #[test]
    fn a_game_of_whatever_the_rules_accept_reads_back(events in collection::vec(any_event(), 0..100)) {
        let small = small_game();
        let starters = small.book().starters().clone();
        let players = small.rosters().each_ref().map(Roster::player_count);
        let mut book = Scorebook::new(Format::STANDARD, starters.clone(), players).unwrap();
        let mut accepted = events;
        accepted.push(Event::GameCalled);
        accepted.retain(|event| book.push(event.clone()).is_ok());

        let rosters = small.rosters().clone();
        let game = Game::from_events(rosters, Format::STANDARD, small.seed(), starters, accepted);
        assert_reads_back(game.unwrap());
    }

    #[test]
    fn any_word_is_refused_or_is_an_event_that_reads_back(word in "[BXEbhxe0-9/()한-]{0,9}") {
        if let Some(event) = event_of(&word) {
            prop_assert_eq!(word_of(&event), word);
        }
    }

    #[test]
    fn damage_gives_a_refusal_or_a_whole_game(bytes in damaged(to_text(&small_game()).into_bytes())) {
        if let Ok(AnyGame::Real(game)) = record::parse(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(game.book().now().is_over());
        }
    }
}

#[test]
fn a_managed_game_reads_back_with_its_orders() {
    for (seed, ninth_batter) in
        (0..8).zip([NinthBatter::Pitcher, NinthBatter::DesignatedHitter].repeat(4))
    {
        let game = game_of_random_orders(ninth_batter, Format::STANDARD, seed);
        crate::testing::assert_reads_back_from_an_event_file(&game);
        assert_reads_back(game);
    }
}

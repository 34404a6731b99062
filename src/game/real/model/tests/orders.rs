//! What each of a manager's orders does.

use crate::game::real::model::{GameState, ImpossibleOrder, Ratings, Selection};
use crate::game::real::testing::{average, game_of_random_orders, managed_game, rosters};
use crate::game::real::{
    Base, Call, Event, Format, Game, GivenOrder, Managers, Move, Order, Pitch, Place, Play, Runner,
    TurnResult,
};
use crate::game::roster::{NinthBatter, PlayerId, Position, Roster, RosterPosition};
use crate::game::{Pair, Seed, Side};

const BOTH_KINDS: [NinthBatter; 2] = [NinthBatter::DesignatedHitter, NinthBatter::Pitcher];

fn start(rosters: &Pair<Roster>) -> GameState {
    let rosters = rosters.each_ref();
    GameState::new(
        Ratings::of_teams(rosters),
        &Selection::usual_pair(rosters),
        Format::STANDARD,
    )
}

fn walk(state: &mut GameState) {
    state.give(Order::IntentionalWalk).unwrap();
    state.take_the_field();
    let table = state.called_plays().unwrap();
    state.apply(table.chances().next().unwrap().0).unwrap();
}

fn put_out(state: &mut GameState, batters: usize) {
    let out = Play {
        result: Some(TurnResult::Out),
        moves: vec![Move::out(Runner::Batter, Base::First)],
        ..Play::default()
    };
    for _ in 0..batters {
        state.take_the_field();
        state.apply(&out).unwrap();
    }
}

fn chance_of(state: &GameState, is_wanted: impl Fn(&Play) -> bool) -> f64 {
    let table = state.called_plays().unwrap();
    table
        .chances()
        .filter(|(play, _)| is_wanted(play))
        .map(|(_, chance)| chance)
        .sum()
}

#[track_caller]
fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-5, "{found} is not {wanted}");
}

#[test]
fn a_runner_who_is_sent_is_safe_ten_points_less_often() {
    for (steals, caught, wanted) in [(30, 8, 31.5 / 40.0 - 0.10), (0, 0, 0.55)] {
        let mut teams = Pair::new(average("Ants"), average("Bees"));
        let stats = &mut teams[Side::Away].batters[0].stats;
        (stats.steals, stats.caught_stealing) = (Some(steals), Some(caught));
        let mut state = start(&teams);
        assert_eq!(state.give(Order::Steal(Base::Second)), Err(ImpossibleOrder));
        walk(&mut state);
        assert_eq!(state.give(Order::Steal(Base::Third)), Err(ImpossibleOrder));
        state.give(Order::Steal(Base::Second)).unwrap();
        assert_near(
            chance_of(&state, |play| play.moves[0].call == Call::Safe),
            wanted,
        );
    }
}

#[test]
fn a_bunt_has_the_measured_shares() {
    let mut state = start(&rosters(NinthBatter::DesignatedHitter));
    assert_eq!(state.give(Order::Bunt), Err(ImpossibleOrder));
    walk(&mut state);
    state.give(Order::Bunt).unwrap();
    let fair = chance_of(&state, |play| play.pitch == Some(Pitch::InPlay));
    assert_near(
        fair / chance_of(&state, |play| play.pitch != Some(Pitch::Ball)),
        0.556,
    );
    let shares = [
        (TurnResult::SacrificeBunt, 1, 0.685),
        (TurnResult::Single, 0, 0.104),
        (TurnResult::Error, 0, 0.054),
        (TurnResult::FieldersChoice, 1, 0.078),
        (TurnResult::Out, 1, 0.057),
        (TurnResult::Out, 2, 0.022),
    ];
    for (result, outs, share) in shares {
        let is_it = |play: &Play| play.result == Some(result) && play.outs().count() == outs;
        assert_near(chance_of(&state, is_it) / fair, share);
    }

    for _ in 0..2 {
        state.apply(&Play::of_pitch(Pitch::FoulBunt)).unwrap();
    }
    assert!(chance_of(&state, |play| play.result == Some(TurnResult::Strikeout)) > 0.2);
    state.give(Order::SwingAway).unwrap();
    assert!(state.called_plays().is_none());
    put_out(&mut state, 2);
    assert_eq!(state.give(Order::Bunt), Err(ImpossibleOrder));
}

#[test]
fn each_inning_past_his_limit_makes_reaching_base_a_tenth_likelier() {
    let mut state = start(&Pair::new(average("Ants"), average("Bees")));
    let walks_for_a_strikeout = |state: &GameState| {
        let chances = state
            .model()
            .turn_chances(Side::Away, Place(0), state.pitcher());
        chances.walk / chances.strikeout
    };
    let (starter, fresh) = (state.pitcher(), walks_for_a_strikeout(&state));
    // His limit is 20, so he begins the seventh on 18 batters and is due out after it.
    put_out(&mut state, 6 * 6);
    assert_eq!(state.give(Order::LeaveHimIn), Err(ImpossibleOrder));
    put_out(&mut state, 6);
    for factor in [1.1, 1.2] {
        state.give(Order::LeaveHimIn).unwrap();
        assert_eq!(
            (state.take_the_field(), state.pitcher()),
            (Vec::new(), starter)
        );
        assert_near(walks_for_a_strikeout(&state) / fresh, factor);
        put_out(&mut state, 6);
    }
    state.take_the_field();
    assert_ne!(state.pitcher(), starter);
    assert_near(walks_for_a_strikeout(&state), fresh);
}

#[test]
fn a_reliever_who_is_sent_in_stays_for_his_usual_batters() {
    let teams = rosters(NinthBatter::DesignatedHitter);
    let mut state = start(&teams);
    let reliever = state.dugout(Side::Home).relievers[2];
    state.give(Order::NewPitcher(reliever)).unwrap();
    assert_eq!(state.dugout(Side::Home).outing.limit, 4);
    put_out(&mut state, 6);
    assert_eq!(state.planned_reliever(), None);
    put_out(&mut state, 6);
    assert!(
        state
            .planned_reliever()
            .is_some_and(|next| next != reliever)
    );
}

#[test]
fn a_pitcher_who_is_hit_for_cannot_stay_in() {
    let mut state = start(&rosters(NinthBatter::Pitcher));
    put_out(&mut state, 14);
    assert_eq!(state.situation().due_up(Side::Away), Place(8));
    let substitute = state.dugout(Side::Away).bench[0];
    state.give(Order::PinchHitter(substitute)).unwrap();
    put_out(&mut state, 1);
    assert_eq!(state.give(Order::LeaveHimIn), Err(ImpossibleOrder));
    let changes = state.take_the_field();
    assert_eq!((changes.len(), changes[0].place), (1, Some(Place(8))));
    assert_eq!(changes[0].player, state.pitcher());
}

#[test]
fn a_hitter_who_is_listed_as_a_pitcher_does_not_hand_on_the_mound() {
    let mut teams = rosters(NinthBatter::DesignatedHitter);
    teams[Side::Away].batters[0].position = Some(RosterPosition::At(Position::Pitcher));
    let mut state = start(&teams);
    state.give(Order::PinchHitter(PlayerId(9))).unwrap();
    put_out(&mut state, 3);
    assert_eq!(state.take_the_field(), []);
}

#[test]
fn a_managed_game_with_no_orders_is_the_game_of_its_seed() {
    for ninth_batter in BOTH_KINDS {
        let managed = managed_game(ninth_batter, Format::STANDARD, Managers::Both, 5);
        let watched = Game::play(rosters(ninth_batter), Format::STANDARD, Seed::new(5));
        assert_eq!(managed.book(), watched.book());
    }
}

#[test]
fn an_order_changes_nothing_before_it_and_is_only_for_the_managed_team() {
    let game = managed_game(
        NinthBatter::DesignatedHitter,
        Format::STANDARD,
        Managers::Home,
        5,
    );
    let step = (40..)
        .find(|&step| game.book().situation(step).half().batting == Side::Away)
        .unwrap();
    let given = |order| GivenOrder { step, order };
    assert_eq!(
        game.with_order(given(Order::PinchHitter(PlayerId(9)))),
        Err(ImpossibleOrder)
    );

    let changed = game.with_order(given(Order::IntentionalWalk)).unwrap();
    assert_eq!(changed.book().up_to(step), game.book().up_to(step));
    let (play, _) = changed.book().up_to(step + 1)[game.book().up_to(step).len()]
        .play()
        .unwrap();
    assert_eq!(play.result, Some(TurnResult::IntentionalWalk));
    assert_eq!(game.with_order(given(Order::IntentionalWalk)), Ok(changed));
}

#[test]
fn whatever_is_ordered_nobody_returns_to_a_game() {
    for seed in 0..12 {
        let game = game_of_random_orders(BOTH_KINDS[seed as usize % 2], Format::STANDARD, seed);
        let mut lineups = game.book().starters();
        let mut have_left = Vec::new();
        for entry in game.book().entries() {
            if let Event::Substitution(change) = entry.event {
                assert!(
                    !have_left.contains(&(change.side, change.player)),
                    "seed {seed}"
                );
                let before = &lineups[change.side];
                let replaced = change
                    .place
                    .map_or(before.pitcher, |place| before.batter(place));
                if replaced != change.player {
                    have_left.push((change.side, replaced));
                }
            } else {
                assert!(
                    !have_left.contains(&(!entry.half().batting, entry.pitcher())),
                    "seed {seed}"
                );
            }
            lineups = &entry.lineups;
        }
        assert!(have_left.len() >= 6, "seed {seed}");
    }
}

#[test]
fn a_swap_keeps_the_card_whole() {
    let teams = rosters(NinthBatter::Pitcher);
    let roster = &teams[Side::Away];
    let usual = Selection::usual_pair(teams.each_ref())[Side::Away].clone();
    let ids = || (0..roster.player_count() as u8).map(PlayerId);
    for (one, other) in ids().flat_map(|one| ids().map(move |other| (one, other))) {
        let are_alike = roster.is_pitcher(one) == roster.is_pitcher(other);
        let both_bat = usual
            .lineup
            .place_of(one)
            .and(usual.lineup.place_of(other))
            .is_some();
        let swapped = usual.with_swap(roster, one, other);
        assert_eq!(swapped.is_some(), are_alike || both_bat);
        assert!(swapped.is_none_or(|swapped| swapped.fits(roster)));
    }
    let closer = usual.relievers[0];
    let swapped = usual
        .with_swap(roster, usual.lineup.pitcher, closer)
        .unwrap();
    assert_eq!(
        (swapped.lineup.pitcher, swapped.lineup.batter(Place(8))),
        (closer, closer)
    );
}

mod pitches;
mod totals;

use super::*;
use crate::game::real::testing::{self, average, bare, format, rosters};
use crate::game::real::{Event, Extras, Format, Place, Substitution};
use crate::game::roster::{NinthBatter, Position, Roster};
use crate::game::{Seed, Side};

fn unlike_teams() -> Pair<Roster> {
    rosters(NinthBatter::DesignatedHitter)
}

/// Returns teams whose batters all get so many `hits` in 10,000 at-bats, and never walk.
fn teams_that_hit(hits: u32) -> Pair<Roster> {
    unlike_teams().map(|mut roster| {
        for hitter in &mut roster.batters {
            hitter.stats.at_bats = Some(10_000);
            hitter.stats.hits = Some(hits);
            hitter.stats.walks = Some(0);
            hitter.stats.hit_by_pitch = Some(0);
            hitter.stats.strikeouts = Some((10_000 - hits) * 9 / 10);
        }
        roster
    })
}

#[test]
fn equal_teams_differ_only_by_the_home_field() {
    let rosters = Pair::new(average("Ash"), average("Oak"));
    let chances = Odds::new(&Model::new(&rosters, Format::STANDARD)).before_the_game();
    assert!((0.505..0.545).contains(&chances.win[Side::Home]));
    assert_eq!(chances.tie, 0.0);
}

#[test]
fn the_better_team_is_the_favourite_on_either_ground() {
    let rosters = Pair::new(bare("Ash", 300), bare("Oak", 230));
    let chances = |rosters| Odds::new(&Model::new(&rosters, Format::STANDARD)).before_the_game();
    let on_the_road = chances(rosters.clone()).win[Side::Away];
    let at_home = chances(rosters.swapped()).win[Side::Home];
    assert!(on_the_road > 0.6);
    assert!((0.01..0.08).contains(&(at_home - on_the_road)));
}

#[test]
fn more_extra_innings_leave_fewer_ties() {
    let chances = |extras| {
        let model = Model::new(&unlike_teams(), format(9, extras));
        Odds::new(&model).before_the_game()
    };
    let [none, two, most] = [0, 2, 99].map(|innings| chances(Extras::AtMost(innings)));
    assert!(none.tie > two.tie && two.tie > 0.01);
    assert_eq!(most.tie, 0.0);
    assert!((most.win[Side::Home] - chances(Extras::Plain).win[Side::Home]).abs() < 1e-11);
}

#[test]
fn a_game_that_leaves_the_cards_has_no_odds() {
    let game = testing::game(3);
    let edited = |edit: &dyn Fn(&mut Vec<Event>)| {
        let entries = game.book().entries().iter();
        let mut events = entries.map(|entry| entry.event.clone()).collect();
        edit(&mut events);
        let (rosters, starters) = (game.rosters().clone(), game.book().starters().clone());
        Game::from_events(rosters, game.format(), game.seed(), starters, events).unwrap()
    };
    let (player, _) = game.rosters()[Side::Away].hitters().last().unwrap();
    let pinch_hitter = Event::Substitution(Substitution {
        side: Side::Away,
        player,
        place: Some(Place(2)),
        position: Some(Position::DesignatedHitter),
    });

    assert!(Odds::through(&edited(&|_| ())).is_some());
    let with_pinch_hitter = edited(&|events| events.insert(5, pinch_hitter.clone()));
    let without_relievers =
        edited(&|events| events.retain(|event| matches!(event, Event::Play(_))));
    let rained_off = edited(&|events| {
        events.truncate(100);
        events.push(Event::GameCalled);
    });
    for game in [with_pinch_hitter, without_relievers, rained_off] {
        assert_eq!(Odds::through(&game), None);
    }
}

#[test]
fn the_odds_can_be_worked_out_on_another_thread() {
    let model = Model::new(&unlike_teams(), format(1, Extras::AtMost(0)));
    let odds = std::thread::spawn(move || Odds::new(&model))
        .join()
        .unwrap();
    assert!(odds.before_the_game().tie > 0.3);
}

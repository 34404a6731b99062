//! A team's scored games, added up and made its own stats.

use super::{WORDS, name, scorer};
use crate::analysis::real::team_totals::TeamTotals;
use crate::game::Side;
use crate::game::roster::Roster;
use crate::store::Overwrite;
use crate::testing::{named, scratch_store};
use crate::view::scoring::{adopt_totals, batting_rows, pitching_rows};

/// Returns the Owls' totals of two games, in which Tawny has batted first and then second.
fn totals() -> TeamTotals {
    let mut first = scorer("8h. kkk kk g.");
    first
        .name_batter(Side::Away, 0, "Tawny")
        .name_pitcher(Side::Away, "Snowy");
    let mut second = scorer("w 8. kk 8h. k g.");
    second
        .name_batter(Side::Away, 1, "TAWNY")
        .name_pitcher(Side::Away, "Snowy");
    TeamTotals::of_every_team(&[first.sheet().clone(), second.sheet().clone()]).remove(0)
}

#[test]
fn a_player_is_followed_from_game_to_game_by_his_name() {
    let totals = totals();
    assert_eq!((totals.wins, totals.losses, totals.ties), (1, 1, 0));
    assert_eq!(
        batting_rows(&totals, WORDS)[1].join(" "),
        "Tawny 2 2 1 1 0 0 1 1 0 0 0 .500"
    );
    assert_eq!(
        pitching_rows(&totals, WORDS)[1].join(" "),
        "Snowy 2 1 1 0 1.0 1 1 0 3 9.00"
    );
}

#[test]
fn the_totals_make_a_new_team() {
    let (_folder, store) = scratch_store();
    let team = adopt_totals(&totals(), &store, WORDS).unwrap().unwrap();
    let tawny = &team.roster().batters[0];
    assert_eq!(
        (
            tawny.name.as_str(),
            tawny.stats.at_bats,
            tawny.stats.home_runs
        ),
        ("Tawny", Some(2), Some(1))
    );
    assert_eq!(team.roster().starter.stats.strikeouts, Some(3));
    assert!(store.teams().position("Owls").is_some());
}

#[test]
fn a_saved_team_keeps_its_order_and_those_who_have_not_played() {
    let (_folder, store) = scratch_store();
    let mut owls = named("Owls");
    owls.batters[4].name = name("Tawny");
    let before = store
        .add_team(Roster::from(owls).into(), Overwrite::Never)
        .unwrap();
    let after = adopt_totals(&totals(), &store, WORDS).unwrap().unwrap();
    assert_eq!(after.roster().batters[4].average.to_string(), ".499");
    assert_eq!(after.roster().batters[..4], before.roster().batters[..4]);
    assert_eq!(after.roster().other_pitchers[0].name, name("Snowy"));
}

#[test]
fn totals_with_no_names_change_no_team() {
    let (_folder, store) = scratch_store();
    let totals = TeamTotals::of_every_team(&[scorer("8h. g.").sheet().clone()]);
    assert!(adopt_totals(&totals[0], &store, WORDS).unwrap().is_none());
    assert_eq!(store.teams().position("Owls"), None);
}

#[test]
fn someone_who_has_not_batted_yet_is_on_the_new_team() {
    let (_folder, store) = scratch_store();
    let mut scorer = scorer("8h. kk g.");
    scorer.name_batter(Side::Away, 8, "Snowy");
    let totals = TeamTotals::of_every_team(&[scorer.sheet().clone()]);
    let team = adopt_totals(&totals[0], &store, WORDS).unwrap().unwrap();
    let first = &team.roster().batters[0];
    assert_eq!(
        (&first.name, first.average.to_string()),
        (&name("Snowy"), ".333".into())
    );
}

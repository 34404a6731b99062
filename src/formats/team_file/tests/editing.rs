//! What an edit of names, averages and order does to the rest of a file.

use serde_json::{Value, json};

use super::helpers::{file_of, json_of, staff};
use crate::formats::team_file::{TeamFile, rescale};
use crate::game::Slot;
use crate::game::roster::ShirtNumber;
use crate::testing::{gulls, herons, name};

/// Returns a batter's `stats` once his average has been changed.
fn rescaled(stats: Value, thousandths: u32) -> Value {
    let mut written = json_of(&herons());
    written["batters"][0]["stats"] = stats;
    let mut roster = file_of(&written).roster().clone();
    rescale(&mut roster.batters[0].stats, thousandths);
    json_of(&roster.into())["batters"][0]["stats"].clone()
}

#[test]
fn all_that_is_a_batter_s_stays_his_through_a_move() {
    for file in [TeamFile::new(gulls()), herons()] {
        let mut written = json_of(&file);
        written["bullpen"] = json!(["Reed"]);
        written["pitcher"]["era"] = json!(3.5);
        written["batters"][0]["hr"] = json!(24);

        let mut order = Slot::ALL;
        order.swap(0, 8);
        let saved = json_of(&file_of(&written).reordered(order));

        written["batters"].as_array_mut().unwrap().swap(0, 8);
        assert_eq!(saved, written);
    }
}

#[test]
fn a_new_average_rescales_the_hits_of_each_kind() {
    let stats = json!({ "ab": 500, "h": 150, "2b": 30, "3b": 5, "hr": 20, "bb": 55, "so": 320 });
    let raised = json!({ "ab": 500, "h": 200, "2b": 40, "3b": 7, "hr": 27, "bb": 55, "so": 300 });
    assert_eq!(rescaled(stats, 400), raised);

    let all_for_extra_bases = json!({ "ab": 10, "h": 2, "2b": 1, "hr": 1 });
    let lowered = json!({ "ab": 10, "h": 1, "2b": 0, "hr": 1 });
    assert_eq!(rescaled(all_for_extra_bases, 101), lowered);

    let hitless = json!({ "ab": 10, "h": 0, "hr": 0 });
    assert_eq!(rescaled(hitless, 200), json!({ "ab": 10, "h": 2, "hr": 0 }));
    assert_eq!(rescaled(json!({ "hr": 9 }), 200), json!({ "hr": 9 }));
}

#[test]
fn another_pitcher_s_name_makes_him_the_starter_and_any_other_renames_the_starter() {
    let mut written = json_of(&herons());
    written["pitchers"][2]["throws"] = json!("left");
    let file = file_of(&written);

    let swapped = file.with_starter(name("Last Light"));
    assert_eq!(
        staff(&swapped),
        ["Last Light", "Slow Wingbeat", "Reed Stalker", "Fog Bank"]
    );
    assert_eq!(json_of(&swapped)["pitchers"][0], written["pitchers"][2]);

    let renamed = file.with_starter(name("Newcomer"));
    assert_eq!(
        staff(&renamed),
        ["Newcomer", "Slow Wingbeat", "Last Light", "Fog Bank"]
    );
    assert_eq!(renamed.roster().starter.stats, file.roster().starter.stats);
}

#[test]
fn a_version_1_field_is_kept_under_another_name_once_version_2_needs_its_key() {
    let mut written = json_of(&TeamFile::new(gulls()));
    written["bench"] = json!("behind the dugout");
    written["batters"][0]["Number"] = json!("seven");
    let file = file_of(&written);
    assert_eq!(json_of(&file), written);

    let mut roster = file.roster().clone();
    roster.batters[1].number = ShirtNumber::parse("00");
    let upgraded = TeamFile::with_unknown_fields(roster, file.unknown().clone());

    let saved = json_of(&file_of(&json_of(&upgraded)));
    assert_eq!(saved["bench_v1"], "behind the dugout");
    assert_eq!(saved["batters"][0]["Number_v1"], "seven");
    assert_eq!(saved["batters"][1]["number"], "00");
}

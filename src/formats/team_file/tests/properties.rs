//! What holds for any roster.

use proptest::prelude::*;
use proptest::{array, collection, option, sample};
use serde_json::json;

use crate::formats::document::Document;
use crate::formats::import::{self, Batters, ImportOptions};
use crate::formats::json::{self, FileFormat};
use crate::formats::table;
use crate::formats::team_file::{TeamFile, Version};
use crate::game::roster::{
    BattingCount, BattingStats, Era, Hitter, League, NinthBatter, Pitcher, PitchingCount,
    PitchingStats, Rgb, Roster, RosterPosition, ShirtNumber, TeamColours,
};
use crate::game::{Average, Name};
use crate::testing::{damaged, herons, seeded};

/// Short names, so that players often share one, or differ only in letter case.
fn name() -> impl Strategy<Value = Name> {
    "[aAb한\"\\\\]{1,2}".prop_map(|text| Name::new(&text).unwrap())
}

fn average() -> impl Strategy<Value = Average> {
    (101..=499_u32).prop_map(|thousandths| Average::new(thousandths).unwrap())
}

fn era() -> impl Strategy<Value = Option<Era>> {
    option::of((0..100_000_u32).prop_map(|hundredths| Era { hundredths }))
}

fn number() -> impl Strategy<Value = Option<ShirtNumber>> {
    "[0-9]{0,3}".prop_map(|text| ShirtNumber::parse(&text))
}

fn colours() -> impl Strategy<Value = TeamColours> {
    let colour = || any::<[u8; 3]>().prop_map(|[red, green, blue]| Rgb { red, green, blue });
    (colour(), option::of(colour()))
        .prop_map(|(primary, secondary)| TeamColours { primary, secondary })
}

fn some_counts() -> impl Strategy<Value = [Option<u32>; 16]> {
    prop_oneof![Just([None; 16]), array::uniform(option::of(0..100_u32))]
}

fn batting() -> impl Strategy<Value = BattingStats> {
    some_counts().prop_map(|values| {
        let mut stats = BattingStats::default();
        for (count, value) in BattingCount::ALL.into_iter().zip(values) {
            *stats.count_mut(count) = value;
        }
        // Each whole must be at least the sum of its parts.
        stats.hits = stats.hits.map(|hits| hits + 300);
        stats.at_bats = stats.at_bats.map(|at_bats| at_bats + 400);
        stats
    })
}

fn pitcher() -> impl Strategy<Value = Pitcher> {
    (name(), number(), some_counts(), era()).prop_map(|(name, number, values, era)| {
        let mut stats = PitchingStats::default();
        for (count, value) in PitchingCount::ALL.into_iter().zip(values) {
            *stats.count_mut(count) = value;
        }
        stats.games = stats.games.map(|games| games + 100);
        stats.hits = stats.hits.map(|hits| hits + 100);
        stats.stated_era = era;
        Pitcher {
            name,
            number,
            stats,
        }
    })
}

prop_compose! {
    fn hitter()(
        name in name(),
        average in average(),
        position in option::of(sample::select(RosterPosition::all().collect::<Vec<_>>())),
        number in number(),
        stats in batting(),
    ) -> Hitter {
        Hitter { name, average, position, number, stats }
    }
}

prop_compose! {
    fn league()(
        name in option::of(name()),
        batting in batting(),
        errors in option::of(0..=100_000_000_u32),
        era in era(),
        ninth_batter in sample::select(&[NinthBatter::DesignatedHitter, NinthBatter::Pitcher][..]),
    ) -> League {
        League { name, batting, errors, era, ninth_batter }
    }
}

prop_compose! {
    fn roster()(
        name in name(),
        batters in array::uniform(hitter().boxed()),
        bench in collection::vec(hitter(), 0..3),
        starter in pitcher(),
        other_pitchers in collection::vec(pitcher(), 0..3),
        pitchers_batting in batting(),
        league in option::of(league()),
        colours in option::of(colours()),
    ) -> Roster {
        Roster { name, batters, bench, starter, other_pitchers, pitchers_batting, league, colours }
    }
}

proptest! {
    // A roster is a large value, so a few cases cover much and many are slow.
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn a_roster_reads_back_from_its_file_and_from_inside_another(roster in roster()) {
        let file = TeamFile::from(roster.clone());
        let read = TeamFile::parse(&file.to_text()).unwrap();
        prop_assert_eq!(read.roster(), &roster);

        let text = json!({ "away": file.to_json() }).to_string();
        let record = json::open(&text, FileFormat { latest_version: 1 }).unwrap();
        let read = TeamFile::from_node(record.required("away").unwrap(), Version::Two).unwrap();
        prop_assert_eq!(read.roster(), &roster);
    }

    #[test]
    fn a_roster_reads_back_from_its_exported_table(roster in roster()) {
        let document = Document::from_text(&table::to_csv(&roster)).unwrap();
        let options = ImportOptions::default();
        let batters = Batters::read(&document, &options, None).unwrap();
        let imported = import::team(batters, None, "file", &options).unwrap();
        prop_assert_eq!(imported.contents.roster(), &roster);
    }

    #[test]
    fn damage_gives_a_refusal_or_a_team_that_saves_whole(
        bytes in damaged(herons().to_text().into_bytes())
    ) {
        if let Ok(file) = TeamFile::parse(&String::from_utf8_lossy(&bytes)) {
            let read = TeamFile::parse(&file.to_text()).unwrap();
            prop_assert_eq!(read.roster(), file.roster());
        }
    }
}

//! What accepting does to averages and counts, and what holds after any editing.

use proptest::prelude::*;
use proptest::{collection, sample};

use super::*;
use crate::formats::team_file::TeamFile;
use crate::formats::{CountError, almanac};
use crate::game::roster::BattingCount;
use crate::game::{AverageError, Slot};
use crate::testing::{gulls, herons, seeded};

const LEADOFF: Owner = Owner::Batter(Slot::ALL[0]);
const AVERAGE: RosterField = LEADOFF.field(Detail::Average);

fn plain_fields() -> RosterFields {
    RosterFields::of(&TeamFile::new(gulls()))
}

fn enter(fields: &mut RosterFields, field: RosterField, text: &str) {
    fields.set(field, text.to_owned());
    fields.accept_valid(&[]);
}

/// Returns the leadoff hitter's average, hits and at-bats as they would be saved.
fn saved_line(fields: &RosterFields) -> (u32, Option<u32>, Option<u32>) {
    let file = fields.accepted_file().unwrap();
    let hitter = &file.roster().batters[0];
    let stats = hitter.stats;
    (hitter.average.thousandths(), stats.hits, stats.at_bats)
}

#[test]
fn an_average_is_read_in_every_spelling() {
    for (text, line) in [
        ("347", (347, None, None)),
        ("3할", (300, None, None)),
        ("3할2푼", (320, None, None)),
        ("3할 2푼 5리", (325, None, None)),
        ("3할5리", (305, None, None)),
        ("12/40", (300, Some(12), Some(40))),
        (" ５ ／ １６", (313, Some(5), Some(16))),
        ("30/40", (499, Some(30), Some(40))),
        ("0/3", (101, Some(0), Some(3))),
    ] {
        let mut fields = plain_fields();
        enter(&mut fields, AVERAGE, text);
        assert_eq!(saved_line(&fields), line, "{text}");
        assert_eq!(fields.get(AVERAGE), format!(".{}", line.0));
    }
}

#[test]
fn a_wrong_average_is_refused_with_its_cause_and_changes_nothing() {
    let out_of_range = FieldError::Average(AverageError::OutOfRange);
    let not_a_number = FieldError::Average(AverageError::NotANumber);
    for (text, error) in [
        (".625", out_of_range),
        ("6할", out_of_range),
        ("9푼", out_of_range),
        ("41/40", FieldError::Impossible(CountError::HitsOverAtBats)),
        ("0/0", FieldError::NoAtBats),
        ("1/2000000", FieldError::Count { most: 1_000_000 }),
        ("12/", not_a_number),
        ("1/2/3", not_a_number),
        ("2푼3할", not_a_number),
        ("3할25푼", not_a_number),
        ("3할2", not_a_number),
    ] {
        let mut fields = plain_fields();
        enter(&mut fields, AVERAGE, text);
        assert_eq!(fields.error(AVERAGE, &[]), Some(error), "{text}");
        assert_eq!(fields.get(AVERAGE), text);
        assert_eq!(saved_line(&fields), (312, None, None), "{text}");
    }
}

#[test]
fn with_at_bats_any_average_is_accepted() {
    let mut fields = plain_fields();
    enter(&mut fields, LEADOFF.field(Detail::AT_BATS), "40");
    assert_eq!(saved_line(&fields), (312, None, Some(40)));
    enter(&mut fields, AVERAGE, ".625");
    assert_eq!(saved_line(&fields), (499, Some(25), Some(40)));
    enter(&mut fields, AVERAGE, "5푼");
    assert_eq!(saved_line(&fields), (101, Some(2), Some(40)));
}

#[test]
fn the_average_follows_the_hits_and_at_bats_and_no_other_count() {
    let mut fields = plain_fields();
    enter(&mut fields, AVERAGE, "3/10");
    enter(&mut fields, AVERAGE, ".333");
    let walks = LEADOFF.field(Detail::Batting(BattingCount::Walks));
    enter(&mut fields, walks, "2");
    assert_eq!(saved_line(&fields), (333, Some(3), Some(10)));
    enter(&mut fields, LEADOFF.field(Detail::HITS), "4");
    assert_eq!(saved_line(&fields), (400, Some(4), Some(10)));
}

#[test]
fn hits_and_at_bats_that_his_other_counts_forbid_are_refused() {
    let mut fields = RosterFields::of(&herons());
    for text in ["12/400", "3/10"] {
        enter(&mut fields, AVERAGE, text);
        let error = FieldError::Impossible(CountError::ExtraBaseHitsOverHits);
        assert_eq!(fields.error(AVERAGE, &[]), Some(error));
        assert_eq!(saved_line(&fields), (300, Some(150), Some(500)));
    }
}

#[test]
fn accepting_an_untouched_team_gives_the_same_bytes() {
    let built_in = almanac::search("1927 Yankees")[0].roster();
    for file in [TeamFile::new(gulls()), herons(), TeamFile::from(built_in)] {
        let mut fields = RosterFields::of(&file);
        fields.accept_valid(&[]);
        assert!(fields.invalid_fields(&[]).is_empty());
        assert_eq!(fields.accepted_file().unwrap().to_text(), file.to_text());
    }
}

#[test]
fn a_field_that_a_new_role_would_misread_is_kept_under_another_name() {
    let mut team: serde_json::Value = serde_json::from_str(&herons().to_text()).unwrap();
    team["pitchers"][1]["position"] = "starter".into();
    let mut fields = RosterFields::of(&TeamFile::parse(&team.to_string()).unwrap());
    let moved = fields.make_move(PlayerMove {
        player: Owner::Pitcher(1),
        to: Destination::Bench,
    });
    enter(&mut fields, moved.field(Detail::Average), "150");
    let saved = TeamFile::parse(&fields.accepted_file().unwrap().to_text()).unwrap();
    assert!(
        saved
            .to_text()
            .contains(r#""position_as_pitcher": "starter""#)
    );
}

const TEXTS: [&str; 14] = [
    "", "0", "7", "600", "999999", ".250", "3/4", "9/2", "63.2", "P", "navy", "Fog Bank", "6할",
    "x",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn whatever_is_typed_or_moved_the_file_opens_as_the_same_team(
        steps in collection::vec(
            (any::<[sample::Index; 2]>(), sample::select(&TEXTS[..]), 0..12),
            0..40,
        )
    ) {
        let mut fields = RosterFields::of(&herons());
        for ([who, what], text, kind) in steps {
            let mut owners: Vec<Owner> = fields.groups().map(|(owner, _)| owner).collect();
            owners.extend(fields.next_on_bench().into_iter().chain(fields.next_on_staff()));
            let owner = *who.get(&owners);
            let moves = fields.moves_for(owner);
            if kind < 2 && !moves.is_empty() {
                fields.make_move(*what.get(&moves));
            } else {
                fields.set(owner.field(*what.get(&owner.details())), text.to_owned());
            }
            fields.accept_valid(&[]);
            if let Some(file) = fields.accepted_file() {
                let read = TeamFile::parse(&file.to_text()).unwrap();
                prop_assert_eq!(read.roster(), file.roster());
            }
        }
    }
}

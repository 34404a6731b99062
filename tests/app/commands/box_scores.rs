//! `box` with the games that dugout itself has played or scored.

use crate::test_dir::{GULLS, OTTERS, TestDir, fixture};

#[test]
fn a_played_or_a_scored_game_reads_back_from_its_event_file() {
    let dir = TestDir::new();
    dir.ok(&[
        "play",
        "1927 Yankees",
        "2001 Mariners",
        "--seed",
        "7",
        "--record",
        "game.json",
    ]);
    for record in ["game.json", &fixture("v2/game.score")] {
        dir.write(
            "game.evx",
            dir.ok(&["box", record, "--format", "retrosheet"]),
        );
        let [first, mut second] =
            [record, "game.evx"].map(|file| dir.json(&["box", file])["games"][0].take());
        for side in ["away", "home"] {
            for table in ["batting", "pitching"] {
                for row in second[side][table].as_array_mut().unwrap() {
                    row.as_object_mut().unwrap().remove("id");
                }
            }
            assert_eq!(first[side], second[side]);
        }
    }
}

#[test]
fn without_a_file_it_takes_the_last_finished_game() {
    let dir = TestDir::new();
    dir.refuses(&["box"], 1, "finished");
    dir.feed(&["score", "Owls", "Foxes"], "8h\ng\n");
    assert!(dir.ok(&["box"]).starts_with("Owls at Foxes"));
}

#[test]
fn a_classic_game_has_every_format_but_an_event_file() {
    let dir = TestDir::new();
    dir.ok(&["play", GULLS, OTTERS, "--record", "game.json"]);
    assert!(
        dir.ok(&["box", "game.json", "--format", "markdown"])
            .starts_with("## Harbor Gulls")
    );
    assert!(
        dir.ok(&["box", "game.json", "--format", "html"])
            .ends_with("</html>\n")
    );
    dir.refuses(
        &["box", "game.json", "--format", "retrosheet"],
        1,
        "classic",
    );
}

#[test]
fn a_game_of_our_own_is_not_credited_to_retrosheet() {
    let dir = TestDir::new();
    dir.feed(&["score", "Owls", "Foxes"], "8h g\n");
    dir.write("own.evx", dir.ok(&["box", "--format", "retrosheet"]));
    let text = dir.ok(&["box", "own.evx"]);
    assert!(
        text.contains("Win chance for average teams") && !text.contains("Retrosheet"),
        "{text}"
    );
}

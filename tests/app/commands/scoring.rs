//! `score` in the line mode, and the totals of scored games.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

fn score(dir: &TestDir, arguments: &[&str], keys: &str) -> Value {
    let run = dir.feed(&[&["score", "--json"], arguments].concat(), keys);
    assert_eq!(run.code, Some(0), "{}", run.err);
    serde_json::from_str(&run.out).unwrap()
}

#[test]
fn keys_on_standard_input_score_a_game() {
    let keys = "nBarn Owl\nbb8h 63 sss 4\nwww k 643\n";
    let game = score(&TestDir::new(), &["Owls", "Foxes", "--innings", "1"], keys);
    assert_eq!(game["away"]["batting"][0]["name"], "Barn Owl");
    assert_eq!(
        [&game["away"]["line"], &game["home"]["line"]],
        [&json!([1]), &json!([0])]
    );
}

#[test]
fn a_game_goes_on_in_a_later_run_even_after_a_torn_line() {
    let dir = TestDir::new();
    score(&dir, &["Owls", "Foxes"], "8h\n");
    let path = &dir.files_in("games/unfinished", "score")[0];
    let torn = std::fs::read_to_string(path).unwrap() + "{\"edit\":[{\"eve";
    std::fs::write(path, torn).unwrap();

    assert_eq!(score(&dir, &[], "8h\n")["away"]["runs"], 2);
    assert_eq!(score(&dir, &[], "uu\n")["away"]["runs"], 0);
}

#[test]
fn a_wrong_key_is_named_and_ends_its_line() {
    let run = TestDir::new().feed(&["score", "Owls", "Foxes", "--json"], "bzb\n");
    assert!(run.err.contains("\"z\" does nothing here"), "{}", run.err);
    assert_eq!(
        serde_json::from_str::<Value>(&run.out).unwrap()["home"]["pitches"],
        1
    );
}

#[test]
fn terms_outside_their_limits_are_refused() {
    let dir = TestDir::new();
    dir.refuses(&["score"], 2, "Name two teams");
    dir.refuses(&["score", "Owls", "Foxes", "--batters", "21"], 2, "21");
    dir.refuses(
        &["score", "Owls", "Foxes", "--run-limit", "0"],
        2,
        "--run-limit",
    );
}

#[test]
fn a_club_finds_its_best_order_from_its_own_games() {
    let dir = TestDir::new();
    for _game in 0..2 {
        score(&dir, &["Owls", "Foxes"], "nTawny\n8h\nnSnowy\nk\ng\n");
    }
    assert!(
        dir.ok(&["teams", "totals", "owls"])
            .contains("2 games: 2 won")
    );
    dir.ok(&["teams", "totals", "owls", "--apply"]);
    let team = dir.json(&["teams", "export", "Owls"]);
    assert_eq!(team["batters"][0]["name"], "Tawny");
    assert!(
        dir.ok(&["lineup", "Owls", "--rules", "real", "--innings", "1"])
            .contains("Tawny")
    );
}

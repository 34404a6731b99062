//! The roster form, with the bytes that a terminal really sends for its keys.

use serde_json::{Value, json};

use super::keys::{CTRL_C, CTRL_D, CTRL_R, CTRL_X, CTRL_Y, ENTER, F4, F5};
use crate::test_dir::TestDir;
use crate::window::Window;

#[test]
fn a_whole_roster_is_typed_in_and_exported() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball").send("1").shows("New team");
    window.send(ENTER).shows("Batter");
    window.send("Tides\rAhn\r30/40\r").shows("He bats .750");
    window.send(&"바다\r3할2푼\r".repeat(8)).send("Arm");

    window.send(F5).shows("Add a pitcher");
    window.send(CTRL_D).send("18\r\r\r63 2/3\r").shows("63.2");
    window.send(F4).send("Spare\r250\r").send(F4).send(CTRL_X);
    window.shows("Removed Spare");
    window.send(CTRL_R).send(CTRL_Y).send(CTRL_R).send(CTRL_C);
    assert_eq!(window.exit_code(), 0);

    let team: Value = serde_json::from_str(&dir.ok(&["teams", "export", "Tides"])).unwrap();
    let leadoff = json!({"name": "Ahn", "average": 0.499, "stats": {"ab": 40, "h": 30}});
    assert_eq!(team["batters"][0], leadoff);
    assert_eq!(team["batters"][8], json!({"name": "바다", "average": 0.32}));
    assert_eq!(team["bench"], json!([{"name": "Spare", "average": 0.25}]));
    let starter = json!({"name": "Arm", "number": 18, "stats": {"outs": 191}});
    assert_eq!(team["pitchers"], json!([starter]));
}

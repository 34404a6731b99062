//! The text board of a real game.

sentences! {
    runners_label => "Runners", "주자";
    nobody_on_base => "none", "없음";
    runner_and_base(name: &str, base: &str) => "{name} on {base}", "{base} {name}";
}

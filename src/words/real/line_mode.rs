//! The text board of a real game.

use crate::game::real::Base;
use crate::words::Words;

sentences! {
    runners_label => "Runners", "주자";
    nobody_on_base => "none", "없음";
    runner_and_base(name: &str, base: &str) => "{name} on {base}", "{base} {name}";
}

impl Words {
    /// Returns what a base is called in the middle of a sentence, such as `second`.
    pub fn name_of_base(self, base: Base) -> &'static str {
        match base {
            Base::First => self.pick("first", "1루"),
            Base::Second => self.pick("second", "2루"),
            Base::Third => self.pick("third", "3루"),
            Base::Home => self.pick("home", "홈"),
        }
    }
}

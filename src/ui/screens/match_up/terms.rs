//! The rules, the innings and the kind of extra innings.

use crate::game::real::{Extras, Format};
use crate::game::{Innings, Rules};
use crate::store::ChosenInnings;
use crate::ui::widgets::list::Nav;

/// The kinds on offer. The KBO allows two extra innings, and Japan three.
const EXTRAS: [Extras; 5] = [
    Extras::Plain,
    Extras::Runner,
    Extras::AtMost(2),
    Extras::AtMost(3),
    Extras::AtMost(0),
];

#[derive(Clone, Copy)]
pub struct Terms {
    pub rules: Rules,
    innings: ChosenInnings,
    extras: Extras,
}

impl Terms {
    pub fn new(rules: Rules, innings: ChosenInnings) -> Terms {
        Terms {
            rules,
            innings,
            extras: Extras::default(),
        }
    }

    pub fn format(self) -> Format {
        Format::new(self.innings.under(self.rules), self.extras)
    }

    /// Returns the format that the real rules would have.
    pub fn real_format(self) -> Format {
        Terms {
            rules: Rules::Real,
            ..self
        }
        .format()
    }

    pub fn switch_rules(&mut self) {
        self.rules = match self.rules {
            Rules::Classic => Rules::Real,
            Rules::Real => Rules::Classic,
        };
    }

    pub fn change_innings(&mut self, change: i8) {
        let count = self.format().innings.get().saturating_add_signed(change);
        if let Some(innings) = Innings::new(count) {
            self.innings.choose(self.rules, innings);
        }
    }

    pub fn next_extras(&mut self) {
        self.extras = Nav::Next.cycle(&EXTRAS, self.extras);
    }
}

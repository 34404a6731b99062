//! The texts of one owner's fields, and the values that they stand for.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Detail, Owner, values};
use crate::formats::{possible_counts, table};
use crate::game::Name;
use crate::game::roster::{
    BattingCount, BattingStats, Hitter, League, NinthBatter, Pitcher, PitchingCount, PitchingStats,
    TeamColours,
};

/// A text for each detail. The empty ones are not stored, so equal texts compare as equal.
///
/// Copies share their texts until one changes, since the form keeps a roster for each step of undo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Texts(Rc<HashMap<Detail, String>>);

impl Texts {
    pub fn get(&self, detail: Detail) -> &str {
        self.0.get(&detail).map_or("", String::as_str)
    }

    pub fn set(&mut self, detail: Detail, text: impl Into<String>) {
        let text = text.into();
        if text == self.get(detail) {
            return;
        }
        let texts = Rc::make_mut(&mut self.0);
        if text.is_empty() {
            texts.remove(&detail);
        } else {
            texts.insert(detail, text);
        }
    }

    /// Writes `value`, or empties the field if there is none.
    pub fn set_value(&mut self, detail: Detail, value: Option<impl ToString>) {
        let text = value.map(|value| value.to_string());
        self.set(detail, text.unwrap_or_default());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns whether there is more than a name and an average.
    pub fn has_details(&self) -> bool {
        self.0.keys().any(|detail| !detail.is_name_or_average())
    }

    pub fn of_team(name: &Name, colours: Option<TeamColours>) -> Texts {
        let mut texts = Texts::named(Some(name));
        if let Some(colours) = colours {
            texts.set(Detail::PrimaryColour, colours.primary.to_string());
            texts.set_value(Detail::SecondaryColour, colours.secondary);
        }
        texts
    }

    pub fn of_league(league: &League) -> Texts {
        let mut texts = Texts::named(league.name.as_ref());
        let ninth_batter = values::ninth_batter_text(league.ninth_batter);
        texts.set(Detail::NinthBatter, ninth_batter);
        texts.set_batting(league.batting);
        texts.set_value(Detail::Errors, league.errors);
        texts.set_value(Detail::Era, league.era);
        texts
    }

    pub fn of_hitter(hitter: &Hitter) -> Texts {
        let mut texts = Texts::named(Some(&hitter.name));
        texts.set(Detail::Average, hitter.average.to_string());
        texts.set_value(Detail::Number, hitter.number);
        let position = hitter.position.map(|position| position.abbreviation());
        texts.set_value(Detail::Position, position);
        texts.set_batting(hitter.stats);
        texts
    }

    pub fn of_pitcher(pitcher: &Pitcher) -> Texts {
        let mut texts = Texts::named(Some(&pitcher.name));
        texts.set_value(Detail::Number, pitcher.number);
        for count in PitchingCount::ALL {
            texts.set_value(Detail::Pitching(count), pitcher.stats.count(count));
        }
        texts.set_value(Detail::INNINGS, pitcher.stats.outs.map(table::innings_text));
        texts.set_value(Detail::Era, pitcher.stats.stated_era);
        texts
    }

    fn named(name: Option<&Name>) -> Texts {
        let mut texts = Texts::default();
        texts.set_value(Detail::Name, name);
        texts
    }

    pub fn set_batting(&mut self, stats: BattingStats) {
        for count in BattingCount::ALL {
            self.set_value(Detail::Batting(count), stats.count(count));
        }
    }

    pub fn name(&self) -> Option<Name> {
        Name::new(self.get(Detail::Name)).ok()
    }

    /// Returns the batting counts. One that cannot be read is unknown.
    pub fn batting(&self, owner: Owner) -> BattingStats {
        let mut stats = BattingStats::default();
        for count in BattingCount::ALL {
            *stats.count_mut(count) = values::count(self.get(Detail::Batting(count)), owner).ok();
        }
        stats
    }

    /// Returns the pitching counts. One that cannot be read is unknown.
    pub fn pitching(&self) -> PitchingStats {
        let mut stats = PitchingStats::default();
        for count in PitchingCount::ALL {
            let text = self.get(Detail::Pitching(count));
            *stats.count_mut(count) = values::count(text, Owner::STARTER).ok();
        }
        stats.outs = values::outs(self.get(Detail::INNINGS)).ok();
        stats.stated_era = values::era(self.get(Detail::Era)).ok();
        stats
    }

    /// Returns the hitter, if there are a name and an average, and the counts can be true.
    pub fn hitter(&self, owner: Owner) -> Option<Hitter> {
        let stats = self.batting(owner);
        possible_counts::check_batting(&stats).ok()?;
        Some(Hitter {
            name: self.name()?,
            average: values::average(self.get(Detail::Average)).ok()?,
            position: values::position(self.get(Detail::Position)).ok(),
            number: values::number(self.get(Detail::Number)).ok(),
            stats,
        })
    }

    /// Returns the pitcher, if there is a name, and the counts can be true.
    pub fn pitcher(&self) -> Option<Pitcher> {
        let stats = self.pitching();
        possible_counts::check_pitching(&stats).ok()?;
        Some(Pitcher {
            name: self.name()?,
            number: values::number(self.get(Detail::Number)).ok(),
            stats,
        })
    }

    /// Returns the league, if anything is said of it, and the counts can be true.
    pub fn league(&self) -> Option<League> {
        if self.is_empty() {
            return None;
        }
        let batting = self.batting(Owner::League);
        possible_counts::check_batting(&batting).ok()?;
        let ninth_batter = values::ninth_batter(self.get(Detail::NinthBatter));
        Some(League {
            name: self.name(),
            batting,
            errors: values::count(self.get(Detail::Errors), Owner::League).ok(),
            era: values::era(self.get(Detail::Era)).ok(),
            ninth_batter: ninth_batter.unwrap_or(NinthBatter::DesignatedHitter),
        })
    }

    pub fn colours(&self) -> Option<TeamColours> {
        Some(TeamColours {
            primary: values::colour(self.get(Detail::PrimaryColour)).ok()?,
            secondary: values::colour(self.get(Detail::SecondaryColour)).ok(),
        })
    }
}

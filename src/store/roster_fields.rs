//! A roster as it is typed: twenty texts, valid or not.

use crate::game::{Average, Batter, Name, Slot, Team};

/// One field of the roster form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterField {
    TeamName,
    Batter(Slot),
    Average(Slot),
    Pitcher,
}

impl RosterField {
    pub const FIRST_BATTER: RosterField = RosterField::Batter(Slot::ALL[0]);

    /// Returns the place in the batting order that the field belongs to, if any.
    pub fn slot(self) -> Option<Slot> {
        match self {
            RosterField::Batter(slot) | RosterField::Average(slot) => Some(slot),
            RosterField::TeamName | RosterField::Pitcher => None,
        }
    }

    /// Returns every field, in the order of entry.
    pub fn all() -> Vec<RosterField> {
        let mut fields = vec![RosterField::TeamName];
        for slot in Slot::ALL {
            fields.push(RosterField::Batter(slot));
            fields.push(RosterField::Average(slot));
        }
        fields.push(RosterField::Pitcher);
        fields
    }
}

/// The text of every field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RosterFields {
    name: String,
    batters: [BatterFields; Team::BATTERS],
    pitcher: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct BatterFields {
    name: String,
    average: String,
}

impl RosterFields {
    /// Returns the fields as they show `team`.
    pub fn of(team: &Team) -> RosterFields {
        let batters = team.batters.each_ref().map(|batter| BatterFields {
            name: batter.name.to_string(),
            average: batter.average.to_string(),
        });
        RosterFields {
            name: team.name.to_string(),
            batters,
            pitcher: team.pitcher.to_string(),
        }
    }

    pub fn get(&self, field: RosterField) -> &str {
        match field {
            RosterField::TeamName => &self.name,
            RosterField::Batter(slot) => &self.batters[slot.index()].name,
            RosterField::Average(slot) => &self.batters[slot.index()].average,
            RosterField::Pitcher => &self.pitcher,
        }
    }

    pub fn set(&mut self, field: RosterField, text: String) {
        match field {
            RosterField::TeamName => self.name = text,
            RosterField::Batter(slot) => self.batters[slot.index()].name = text,
            RosterField::Average(slot) => self.batters[slot.index()].average = text,
            RosterField::Pitcher => self.pitcher = text,
        }
    }

    /// Changes the batting order. `order` names, for each place, the batter who moves there.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.batters = order.map(|slot| self.batters[slot.index()].clone());
    }

    /// Returns the nine averages, if all are valid.
    pub fn averages(&self) -> Option<[Average; Team::BATTERS]> {
        let mut averages = Vec::new();
        for batter in &self.batters {
            averages.push(batter.average.parse().ok()?);
        }
        averages.try_into().ok()
    }

    /// Returns the team, if every field is valid.
    pub fn team(&self) -> Option<Team> {
        let mut batters = Vec::new();
        for batter in &self.batters {
            batters.push(Batter {
                name: Name::new(&batter.name).ok()?,
                average: batter.average.parse().ok()?,
            });
        }
        let name = Name::new(&self.name).ok()?;
        let pitcher = Name::new(&self.pitcher).ok()?;
        Some(Team::new(name, batters.try_into().ok()?, pitcher))
    }
}

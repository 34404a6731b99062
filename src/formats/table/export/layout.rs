//! The columns and the rows of an exported team.

use crate::formats::count_keys::{batting_key, pitching_key};
use crate::game::roster::{BattingCount, PitchingCount};

/// A column of the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Order,
    Name,
    Average,
    Position,
    Team,
    Role,
    Number,
    Batting(BattingCount),
    Pitching(PitchingCount),
    Era,
    Errors,
    DesignatedHitter,
    Colour,
    SecondColour,
}

impl Field {
    /// The columns of a team that has only names and averages.
    pub const PLAIN: [Field; 5] = [
        Field::Order,
        Field::Name,
        Field::Average,
        Field::Position,
        Field::Team,
    ];

    /// Returns the columns of a team that has more.
    pub fn all() -> Vec<Field> {
        let mut fields = Field::PLAIN.to_vec();
        fields.extend([Field::Role, Field::Number]);
        fields.extend(BattingCount::ALL.map(Field::Batting));
        fields.extend(PitchingCount::ALL.map(Field::Pitching));
        fields.extend([
            Field::Era,
            Field::Errors,
            Field::DesignatedHitter,
            Field::Colour,
            Field::SecondColour,
        ]);
        fields
    }

    pub fn heading(self) -> String {
        let heading = match self {
            Field::Batting(count) => return batting_key(count).to_uppercase(),
            Field::Pitching(count) => return format!("P_{}", pitching_key(count).to_uppercase()),
            Field::Order => "Order",
            Field::Name => "Name",
            Field::Average => "Average",
            Field::Position => "Position",
            Field::Team => "Team",
            Field::Role => "Role",
            Field::Number => "Number",
            Field::Era => "ERA",
            Field::Errors => "Errors",
            Field::DesignatedHitter => "Designated hitter",
            Field::Colour => "Colour",
            Field::SecondColour => "Second colour",
        };
        heading.to_owned()
    }
}

/// What a row is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Batter,
    Bench,
    Pitcher,
    /// All the pitchers together, at the plate.
    PitchersBatting,
    League,
    Colours,
}

impl Role {
    pub const ALL: [Role; 6] = [
        Role::Batter,
        Role::Bench,
        Role::Pitcher,
        Role::PitchersBatting,
        Role::League,
        Role::Colours,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Role::Batter => "Batter",
            Role::Bench => "Bench",
            Role::Pitcher => "Pitcher",
            Role::PitchersBatting => "Pitchers batting",
            Role::League => "League",
            Role::Colours => "Colours",
        }
    }
}

/// The words in the column that tells whether a league has a designated hitter.
pub const YES: &str = "yes";
pub const NO: &str = "no";

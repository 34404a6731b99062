//! The counts that stand beside each player's name.

use super::rows::PlayerList;
use crate::game::roster::{BattingCount, PitchingCount};
use crate::store::{Detail, Owner, RosterFields};
use crate::words::{Words, text};

/// The figures of a hitter, with the most telling first.
const OF_HITTERS: [Detail; 11] = [
    Detail::AT_BATS,
    Detail::HITS,
    Detail::Batting(BattingCount::HomeRuns),
    Detail::Batting(BattingCount::RunsBattedIn),
    Detail::Number,
    Detail::Batting(BattingCount::Walks),
    Detail::Batting(BattingCount::Strikeouts),
    Detail::Batting(BattingCount::Steals),
    Detail::Batting(BattingCount::Doubles),
    Detail::Batting(BattingCount::Triples),
    Detail::Batting(BattingCount::Runs),
];

const OF_PITCHERS: [Detail; 10] = [
    Detail::Era,
    Detail::INNINGS,
    Detail::Pitching(PitchingCount::Starts),
    Detail::Number,
    Detail::Pitching(PitchingCount::Games),
    Detail::Pitching(PitchingCount::Wins),
    Detail::Pitching(PitchingCount::Losses),
    Detail::Pitching(PitchingCount::Saves),
    Detail::Pitching(PitchingCount::Strikeouts),
    Detail::Pitching(PitchingCount::Walks),
];

/// The columns in which any player of a list has a figure.
pub struct Figures<'a> {
    fields: &'a RosterFields,
    columns: Vec<Column>,
}

struct Column {
    detail: Detail,
    heading: &'static str,
    width: usize,
}

impl<'a> Figures<'a> {
    pub fn of(list: PlayerList, fields: &'a RosterFields, words: Words) -> Figures<'a> {
        const LEAST_WIDTH: usize = 3;
        let details = match list {
            PlayerList::Staff => &OF_PITCHERS[..],
            PlayerList::Lineup | PlayerList::Bench => &OF_HITTERS[..],
        };
        let players = list.players(fields);
        let mut columns = Vec::new();
        for &detail in details {
            let cells = players.iter().map(|&owner| cell(fields, owner, detail));
            let widest = cells.map(|cell| text::width(&cell)).max().unwrap_or(0);
            if widest > 0 {
                let heading = words.detail_heading(detail);
                columns.push(Column {
                    detail,
                    heading,
                    width: widest.max(text::width(heading)).max(LEAST_WIDTH),
                });
            }
        }
        Figures { fields, columns }
    }

    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    pub fn headings(&self, width: u16) -> String {
        self.fitted(width, |column| column.heading.to_owned())
    }

    pub fn row(&self, owner: Owner, width: u16) -> String {
        self.fitted(width, |column| cell(self.fields, owner, column.detail))
    }

    /// Returns the text of as many whole columns as fit in `width`.
    fn fitted(&self, width: u16, text_of: impl Fn(&Column) -> String) -> String {
        const WIDTH_FOR_WIDE_GAPS: u16 = 36;
        let gap = if width >= WIDTH_FOR_WIDE_GAPS { 2 } else { 1 };
        let mut row = String::new();
        for column in &self.columns {
            if text::width(&row) + column.width >= usize::from(width) {
                break;
            }
            row += &text::right(text_of(column), column.width);
            row += &" ".repeat(gap);
        }
        row
    }
}

/// Returns a figure as it was last accepted, so that the columns keep still while it is typed.
fn cell(fields: &RosterFields, owner: Owner, detail: Detail) -> String {
    match detail {
        Detail::Era => {
            let era = fields.pitching(owner).era();
            era.map(|era| era.to_string()).unwrap_or_default()
        }
        _ => fields.accepted(owner.field(detail)).to_owned(),
    }
}

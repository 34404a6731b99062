//! The lines at the foot of the form, which explain the field under the cursor.

use super::page::{Cursor, Page};
use crate::store::{Detail, Owner, RosterFields};
use crate::ui::widgets::field_view::FieldView;
use crate::view::BattingAverage;
use crate::words::Words;

/// Returns the whole reason why the focused field is wrong, or else another of its owner's.
pub fn problem(cursor: Cursor, view: FieldView, words: Words) -> Option<String> {
    let own_error = view.shown_error(cursor.field);
    let own_error = own_error.map(|error| (cursor.field, error));
    let (field, error) = own_error.or_else(|| view.first_shown_error(cursor.field.owner))?;
    words.field_error_in_full(field, error)
}

/// Returns what to type in the focused field.
pub fn hint(cursor: Cursor, words: Words) -> String {
    let owner = cursor.field.owner;
    let hint = match cursor.field.detail {
        Detail::Name => match cursor.page {
            Page::BENCH => words.bench_hint(),
            Page::STAFF => words.staff_hint(),
            Page::League => words.league_hint(),
            _ => words.name_hint(),
        },
        Detail::Average => words.average_hint(),
        Detail::Number => words.number_hint(),
        Detail::Position => words.position_hint(),
        Detail::INNINGS => words.innings_hint(),
        Detail::Era if owner == Owner::League => words.league_era_hint(),
        Detail::Era => words.era_hint(),
        Detail::NinthBatter => words.ninth_batter_hint(),
        Detail::PrimaryColour | Detail::SecondaryColour => words.colour_hint(),
        count @ (Detail::Batting(_) | Detail::Pitching(_) | Detail::Errors) => {
            return words.count_hint(words.detail_name(count));
        }
    };
    hint.to_owned()
}

/// Returns how the focused hitter's average stands to his counts, where that could surprise.
pub fn note(cursor: Cursor, fields: &RosterFields, words: Words) -> Option<String> {
    let owner = cursor.field.owner;
    if !owner.is_hitter() {
        return None;
    }
    let stats = fields.batting(owner);
    if let Some(true_average) = BattingAverage::beyond_classic_range(&stats) {
        let held = fields.accepted(owner.field(Detail::Average));
        return Some(words.average_held(&true_average.to_string(), held));
    }
    let has_record = stats.hits.is_some() && stats.at_bats.is_some();
    let is_on_average = cursor.field.detail == Detail::Average;
    (has_record && is_on_average).then(|| words.average_rescales_hits().to_owned())
}

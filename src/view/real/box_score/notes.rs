//! The notes under a team's tables, such as `2B: Gehrig 2, Ruth`.

use super::{Role, Row};
use crate::game::Side;
use crate::game::real::{BattingLine, Fielder, TeamBox};
use crate::game::roster::PlayerId;
use crate::view::real::commentary::ShortNames;
use crate::words::{Words, text};

/// A note that lists batters: its label, and how often a batter did it.
type BattingNote = (fn(Words) -> &'static str, fn(&BattingLine) -> u32);

const BATTING_NOTES: [BattingNote; 8] = [
    (Words::box_doubles, |line| line.doubles),
    (Words::box_triples, |line| line.triples),
    (Words::table_home_runs, |line| line.home_runs),
    (Words::box_steals, |line| line.steals),
    (Words::box_caught_stealing, |line| line.caught_stealing),
    (Words::box_sacrifice_flies, |line| line.sacrifice_flies),
    (Words::box_sacrifice_bunts, |line| line.sacrifice_bunts),
    (Words::box_hit_by_pitch, |line| line.hit_by_pitch),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub label: &'static str,
    pub text: String,
}

/// Returns the notes that `team` has something for.
pub fn of_team(side: Side, team: &TeamBox, names: &ShortNames, words: Words) -> Vec<Note> {
    let name_of = |player: PlayerId| names.of(side, player).to_string();
    let list = |counts: Vec<(String, u32)>| {
        let mut items = Vec::new();
        for (name, times) in counts {
            match times {
                0 => {}
                1 => items.push(name),
                _ => items.push(words.box_times(&name, times)),
            }
        }
        items.join(", ")
    };

    let mut notes = Vec::new();
    let mut add = |label, text: String| {
        if !text.is_empty() {
            notes.push(Note { label, text });
        }
    };
    let errors = errors_by_fielder(team)
        .into_iter()
        .map(|(fielder, errors)| match fielder {
            Fielder::Player(player) => (name_of(player), errors),
            Fielder::At(position) => (words.fielder_at(position).to_owned(), errors),
        });
    add(words.box_errors(), list(errors.collect()));
    if team.double_plays > 0 {
        add(words.box_double_plays(), team.double_plays.to_string());
    }
    add(words.box_left_on_base(), team.left_on_base.to_string());
    for (label, count) in BATTING_NOTES {
        let batters = team.batters.iter();
        let counts = batters.map(|batter| (name_of(batter.player), count(&batter.line)));
        add(label(words), list(counts.collect()));
    }
    let pitchers = team.pitchers.iter();
    let counts = pitchers.map(|pitcher| (name_of(pitcher.player), pitcher.line.wild_pitches));
    add(words.box_wild_pitches(), list(counts.collect()));
    notes
}

/// Returns how many errors each fielder made, in the order of their first.
fn errors_by_fielder(team: &TeamBox) -> Vec<(Fielder, u32)> {
    let mut counts: Vec<(Fielder, u32)> = Vec::new();
    for &fielder in &team.errors {
        match counts.iter_mut().find(|(known, _)| *known == fielder) {
            Some((_, errors)) => *errors += 1,
            None => counts.push((fielder, 1)),
        }
    }
    counts
}

/// Returns `notes` one beneath another, with their texts lined up and wrapped to `width`.
pub fn rows(notes: &[Note], width: usize) -> Vec<Row> {
    let widest_label = notes.iter().map(|note| text::width(note.label)).max();
    let indent = widest_label.unwrap_or(0) + ": ".len();
    let mut rows = Vec::new();
    for note in notes {
        let lines = text::wrap(&note.text, width.saturating_sub(indent));
        for (index, line) in lines.into_iter().enumerate() {
            let mut row = Row::default();
            if index == 0 {
                row.push(text::cut(&format!("{}:", note.label), width), Role::Label);
            }
            // A narrow row may have no room for the text, and half a figure would mislead.
            if indent + text::width(&line) <= width {
                row.pad_to(indent);
                row.push(line, Role::Text);
            }
            rows.push(row);
        }
    }
    rows
}

//! Finds teams from what a person types.

use std::cmp::Reverse;

use super::club::Fit;
use super::entry::Entry;
use super::index::teams;
use super::nearest::nearest;
use super::query::Query;

/// What a text that should name one team turned out to name.
#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    One(&'static Entry),
    /// These teams fit equally well.
    Several(Vec<&'static Entry>),
    /// No team fits. A few may come close.
    None {
        nearest: Vec<&'static Entry>,
    },
}

/// Returns the teams that fit every word of `text`, the best first. No words give every team.
pub fn search(text: &str) -> Vec<&'static Entry> {
    let Some(query) = Query::parse(text) else {
        return Vec::new();
    };
    ranked(&query).into_iter().map(|(_, team)| team).collect()
}

/// Returns the team that `text` names. It never picks among teams that fit equally well.
pub fn find(text: &str) -> Found {
    let Some(query) = Query::parse(text).filter(|query| !query.is_empty()) else {
        return Found::None {
            nearest: Vec::new(),
        };
    };
    let matches = ranked(&query);
    let best_matches = matches.chunk_by(|(a, _), (b, _)| a == b).next();
    match best_matches {
        Some(&[(_, team)]) => Found::One(team),
        Some(several) => Found::Several(several.iter().map(|&(_, team)| team).collect()),
        None => Found::None {
            nearest: nearest(&query),
        },
    }
}

/// Returns the teams that fit, each with its score, the highest first.
fn ranked(query: &Query) -> Vec<(u32, &'static Entry)> {
    let mut matches = Vec::new();
    for team in teams() {
        if let Some(score) = score(query, team) {
            matches.push((score, team));
        }
    }
    matches.sort_by_key(|&(score, _)| Reverse(score));
    matches
}

/// Returns how well the whole query fits a team, or `None` if any word does not.
fn score(query: &Query, team: &Entry) -> Option<u32> {
    let mut score = 0;
    for number in &query.numbers {
        score += number_fit(number, team)? as u32;
    }
    for word in &query.words {
        score += word_fit(word, team)? as u32;
    }
    Some(score)
}

fn word_fit(word: &str, team: &Entry) -> Option<Fit> {
    if word.eq_ignore_ascii_case(team.league.abbreviation()) {
        return Some(Fit::Whole);
    }
    team.club.fit(word)
}

fn number_fit(number: &str, team: &Entry) -> Option<Fit> {
    // A team's name begins with its year.
    let year = team.name.as_str().get(..4)?;
    if number == year || (number.len() == 2 && year.ends_with(number)) {
        Some(Fit::Whole)
    } else if year.starts_with(number) {
        Some(Fit::Prefix)
    } else if number.len() <= 2 {
        // The Colt .45's have a number in their name.
        team.club.fit(number)
    } else {
        None
    }
}

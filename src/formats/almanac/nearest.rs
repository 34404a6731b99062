//! Suggests teams for a query that fits none, because of a slip in a word or the wrong year.

use std::collections::HashMap;

use super::club::Club;
use super::entry::Entry;
use super::index::teams;
use super::query::Query;

const SUGGESTIONS: usize = 3;

/// How far a query's words are from a club's. Less is nearer.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    unrelated_words: usize,
    slips: usize,
}

/// Returns the few teams that come closest, the closest first, or none if nothing is close.
pub fn nearest(query: &Query) -> Vec<&'static Entry> {
    let mut distances: HashMap<&Club, Option<Distance>> = HashMap::new();
    let mut candidates = Vec::new();
    for team in teams() {
        let distance = distances
            .entry(&team.club)
            .or_insert_with(|| distance(query, &team.club));
        if let Some(distance) = *distance {
            candidates.push((distance, years_apart(query, team.year), team));
        }
    }
    candidates.sort_by_key(|&(distance, years, _)| (distance, years));
    let mut nearest: Vec<&Entry> = candidates.into_iter().map(|(_, _, team)| team).collect();

    // Whoever asks for the 1995 Guardians means the 1995 Indians, and not the Guardians of 2022.
    if let Some(closest) = nearest.first()
        && years_apart(query, closest.year) > 0
        && let Some(renamed) = season_asked_for(query, &closest.club)
    {
        nearest.retain(|&team| team != renamed);
        nearest.insert(0, renamed);
    }
    nearest.truncate(SUGGESTIONS);
    nearest
}

/// Returns the club's season in the year that was typed, under whatever name it had then.
fn season_asked_for(query: &Query, club: &Club) -> Option<&'static Entry> {
    let mut entries = teams().iter();
    entries.find(|team| team.club.is_same_franchise(club) && years_apart(query, team.year) == 0)
}

/// Returns how far the query is from a club, or `None` unless most of it could be about that club.
fn distance(query: &Query, club: &Club) -> Option<Distance> {
    let mut distance = Distance::default();
    for typed in &query.words {
        match slips(typed, club) {
            Some(slips) => distance.slips += slips,
            None => distance.unrelated_words += 1,
        }
    }
    let related_words = query.words.len() - distance.unrelated_words;
    let years = usize::from(!query.numbers.is_empty());
    let is_close = related_words > 0 && related_words + years > distance.unrelated_words;
    is_close.then_some(distance)
}

/// Returns how many letters of `typed` are wrong for this club, or `None` if too many are.
fn slips(typed: &str, club: &Club) -> Option<usize> {
    if club.fit(typed).is_some() {
        return Some(0);
    }
    let most_slips = match typed.chars().count() {
        0..=3 => return None,
        4..=6 => 1,
        _ => 2,
    };
    let slips = club.words().map(|word| strsim::osa_distance(typed, word));
    slips.min().filter(|&slips| slips <= most_slips)
}

/// Returns how far `year` is from the year that was typed, or 0 if none was.
fn years_apart(query: &Query, year: u16) -> u16 {
    let typed = query.numbers.first().and_then(|text| text.parse().ok());
    match typed {
        Some(short @ 0..100) => year.abs_diff(1900 + short).min(year.abs_diff(2000 + short)),
        Some(decade @ 100..1000) => year.abs_diff(year.clamp(decade * 10, decade * 10 + 9)),
        Some(full) => year.abs_diff(full),
        None => 0,
    }
}

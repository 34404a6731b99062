//! What every part of the commentary is written from.

use super::ShortNames;
use crate::game::Side;
use crate::game::real::{Entry, Game};
use crate::game::roster::PlayerId;
use crate::view::short_team_name;
use crate::words::Words;

/// A game as far as it has been seen, and the language to tell it in.
#[derive(Clone, Copy)]
pub struct Announcer<'a> {
    pub game: &'a Game,
    /// How many steps have been seen.
    pub steps: usize,
    /// The entries of those steps. Nothing is said of any later one.
    pub seen: &'a [Entry],
    pub words: Words,
}

impl<'a> Announcer<'a> {
    pub fn new(game: &'a Game, steps: usize, words: Words) -> Announcer<'a> {
        Announcer {
            game,
            steps: steps.min(game.book().steps()),
            seen: game.book().up_to(steps),
            words,
        }
    }

    /// Returns what a team is called once it has been introduced, such as `1927 Yankees`.
    pub fn team(&self, side: Side) -> String {
        short_team_name(self.game.names()[side])
    }

    /// Returns a team's name for the middle of a sentence. Only a name that begins with its year is
    /// sure to need an article, as `the 1927 Yankees` does and `Seoul FC` does not.
    pub fn team_with_article(&self, side: Side) -> String {
        let team = self.team(side);
        let first_word = team.split(' ').next().unwrap_or_default();
        if first_word.len() == "1927".len() && first_word.parse::<u16>().is_ok() {
            return self.words.the_team(&team);
        }
        team
    }

    pub fn short_name(&self, side: Side, player: PlayerId) -> &'a str {
        ShortNames::new(self.game.squads()).of(side, player)
    }
}

/// Returns `clause` without the gaps that its empty parts leave, such as a place that is not known.
pub fn tidy(clause: &str) -> String {
    let words: Vec<&str> = clause.split_whitespace().collect();
    words.join(" ")
}

/// Returns each of `clauses` as a sentence, on one line. One that has its own stop, or that ends in
/// a name such as `Griffey Jr.`, gets no second one.
pub fn as_sentences(clauses: &[String]) -> String {
    let mut text = String::new();
    for clause in clauses {
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(clause);
        if !clause.ends_with(['.', '!']) {
            text.push('.');
        }
    }
    text
}

//! The words by which a club is found: its name, its codes and its aliases.

use super::query::plain_words;

const ALIASES: &str = include_str!("../../../assets/almanac/aliases.txt");
const LETTERS_IN_A_CODE: usize = 3;

/// What the data file calls a club.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClubNames<'a> {
    pub code: &'a str,
    /// Baseball-Reference's code, such as `NYY`.
    pub reference_code: &'a str,
    /// The code that stays the same when a club moves or changes its name.
    pub franchise_code: &'a str,
    pub name: &'a str,
}

/// How well a typed word fits a team, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// This is the worst, so that `BAL 1901` is Baltimore and not the club that moved there later.
    Franchise,
    Prefix,
    Alias,
    Whole,
}

/// A club under one name, with its words in the form that [`plain_words`] gives.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Club {
    name_words: Vec<String>,
    aliases: Vec<String>,
    codes: [String; 2],
    franchise_code: String,
}

impl Club {
    pub fn new(names: ClubNames) -> Club {
        let mut aliases = Vec::new();
        for (part_of_name, words) in alias_table() {
            if names.name.contains(part_of_name) {
                aliases.extend(plain_words(words));
            }
        }
        Club {
            name_words: plain_words(names.name),
            aliases,
            codes: [names.code, names.reference_code].map(str::to_lowercase),
            franchise_code: names.franchise_code.to_lowercase(),
        }
    }

    /// Returns the words of the name, and then the aliases.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.name_words.iter().chain(&self.aliases)
    }

    /// Returns whether the two are one club, which may have moved or changed its name.
    pub fn is_same_franchise(&self, other: &Club) -> bool {
        self.franchise_code == other.franchise_code
    }

    /// Returns how well `typed` fits this club, or `None` if it does not.
    pub fn fit(&self, typed: &str) -> Option<Fit> {
        let is_typed = |word: &String| word == typed;
        let begins_as_typed = |word: &String| word.starts_with(typed);

        if self.name_words.iter().chain(&self.codes).any(is_typed) {
            Some(Fit::Whole)
        } else if self.aliases.iter().any(is_typed) {
            Some(Fit::Alias)
        } else if self.words().chain(&self.codes).any(begins_as_typed)
            || self.has_two_words_in(typed)
        {
            Some(Fit::Prefix)
        } else if self.franchise_code == typed {
            Some(Fit::Franchise)
        } else {
            None
        }
    }

    /// Returns whether `typed` is one word run into the start of another, as Korean often has them.
    fn has_two_words_in(&self, typed: &str) -> bool {
        // A code stands for one club, so NYY is not NY and the start of York.
        if typed.len() <= LETTERS_IN_A_CODE {
            return false;
        }
        let mut rests = self.words().filter_map(|word| typed.strip_prefix(word));
        rests.any(|rest| self.words().any(|word| word.starts_with(rest)))
    }
}

/// Returns each part of a club's name that has aliases, with those aliases.
pub fn alias_table() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = ALIASES.lines().filter(|line| !line.starts_with('#'));
    rows.filter_map(|row| row.split_once(':'))
}

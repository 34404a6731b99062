//! Splits text into the words that a search compares.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::nicknames;

/// The most characters in a query. No team needs nearly so many, and the limit keeps it quick.
const LONGEST_QUERY: usize = 200;
const DIGITS_IN_A_YEAR: usize = 4;
const LEAGUE_NAMES: [(&str, &str); 4] = [
    ("american league", " al "),
    ("national league", " nl "),
    ("아메리칸리그", " al "),
    ("내셔널리그", " nl "),
];
/// Words that people add to a team's name, and that say nothing about which team it is.
const FILLER_WORDS: &str = "the team season roster lineup mlb 팀 시즌";

/// What a person typed to find a team.
#[derive(Default)]
pub struct Query {
    /// The years, whole or in part.
    pub numbers: Vec<String>,
    pub words: Vec<String>,
}

impl Query {
    /// Returns the query in `text`, or `None` if it is too long to be about any team.
    pub fn parse(text: &str) -> Option<Query> {
        let text = text.trim();
        if text.chars().nth(LONGEST_QUERY).is_some() {
            return None;
        }
        // Korean writes "year" or "decade" straight after the number, as in 1927년 and 1920년대.
        let text: String = text.nfc().collect();
        let text = text.replace("년대", "s ");
        let text = text.replace("년도", " ").replace('년', " ");

        let mut text = text.to_lowercase();
        for (name, abbreviation) in LEAGUE_NAMES {
            text = text.replace(name, abbreviation);
        }

        let filler_words = plain_words(FILLER_WORDS);
        let mut query = Query::default();
        for word in plain_words(&text) {
            if is_number(&word) {
                query.numbers.push(word);
            } else if let Some(digits) = decade_digits(&word) {
                query.numbers.push(digits);
            } else if !filler_words.contains(&word) {
                query.words.push(word);
            }
        }
        query.replace_nickname();
        Some(query)
    }

    /// Turns a nickname such as the Big Red Machine into its club, and its year if none was typed.
    fn replace_nickname(&mut self) {
        let typed = self.words.concat();
        if let Some(team) = nicknames::find(|nickname| nickname.nfkd().eq(typed.chars())) {
            self.words = vec![team.club.to_owned()];
            if self.numbers.is_empty() {
                self.numbers.push(team.year.to_owned());
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers.is_empty() && self.words.is_empty()
    }
}

/// Returns the words of `text` in lower case, without accents, apostrophes or full stops.
///
/// Korean syllables come apart into their letters, so one that is half typed is a prefix too.
pub fn plain_words(text: &str) -> Vec<String> {
    let mut letters = text.nfkd().collect::<String>().to_lowercase();
    letters.retain(|letter| !is_combining_mark(letter) && !"'‘’`".contains(letter));

    let mut words = Vec::new();
    for word in letters.split(|letter: char| !letter.is_alphanumeric() && letter != '.') {
        let word = word.replace('.', "");
        let parts = split_off_year(&word).into_iter();
        words.extend(parts.filter(|part| !part.is_empty()).map(str::to_owned));
    }
    words
}

/// Splits a word such as `1927yankees` or `cubs16` in two. Any other word has an empty half.
fn split_off_year(word: &str) -> [&str; 2] {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_year = |digits: &str| [2, DIGITS_IN_A_YEAR].contains(&digits.len());

    let after_digits = word.trim_start_matches(is_digit);
    let first_digits = &word[..word.len() - after_digits.len()];
    // An s makes a decade, as in 1920s, or else the name of the Colt .45's.
    if is_year(first_digits) && after_digits != "s" {
        return [first_digits, after_digits];
    }
    let before_digits = word.trim_end_matches(is_digit);
    // A code can end in a digit of its own, as NY1 does in ny11927.
    let digits = (word.len() - before_digits.len()).min(DIGITS_IN_A_YEAR);
    let (rest, last_digits) = word.split_at(word.len() - digits);
    if is_year(last_digits) && !before_digits.is_empty() {
        return [rest, last_digits];
    }
    [word, ""]
}

/// Returns the digits that the years of a decade begin with, such as `192` for `1920s` or `20s`.
fn decade_digits(word: &str) -> Option<String> {
    let digits = word.strip_suffix("0s").filter(|digits| is_number(digits))?;
    match (digits, digits.len()) {
        ("0" | "1", _) => Some(format!("20{digits}")),
        (_, 1) => Some(format!("19{digits}")),
        (_, 3) => Some(digits.to_owned()),
        _ => None,
    }
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_lose_their_case_accents_and_punctuation() {
        assert_eq!(
            plain_words(" ’94 MONTRÉAL, St. A's L.A. D-backs １９２７ "),
            ["94", "montreal", "st", "as", "la", "d", "backs", "1927"]
        );
    }

    #[test]
    fn only_a_year_of_two_or_four_digits_is_split_from_a_word() {
        assert_eq!(
            plain_words("1927yankees NYA1927 NY1 45s 19277 cubs16 ny11927"),
            [
                "1927", "yankees", "nya", "1927", "ny1", "45s", "19277", "cubs", "16", "ny1",
                "1927"
            ]
        );
    }
}

//! Splits text into the words that a search compares.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters in a query. No team needs nearly so many, and the limit keeps it quick.
const LONGEST_QUERY: usize = 200;
const DIGITS_IN_A_YEAR: usize = 4;

/// What a person typed to find a team.
pub struct Query {
    /// The words that are all digits.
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
        // Korean writes "year" straight after the number, as in 1927년.
        let text: String = text.nfc().collect();
        let text = text.replace("년도", " ").replace('년', " ");

        let mut all_words = plain_words(&text);
        all_words.retain(|word| word != "the");
        let (numbers, words) = all_words.into_iter().partition(|word| is_number(word));
        Some(Query { numbers, words })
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

/// Splits a word such as `1927yankees` or `nya1927` in two. Any other word has an empty half.
fn split_off_year(word: &str) -> [&str; 2] {
    if let Some((year, rest)) = word.split_at_checked(DIGITS_IN_A_YEAR)
        && is_number(year)
        && !is_number(rest)
    {
        return [year, rest];
    }
    if let Some((rest, year)) = word.split_at_checked(word.len().saturating_sub(DIGITS_IN_A_YEAR))
        && is_number(year)
        && !is_number(rest)
    {
        return [rest, year];
    }
    [word, ""]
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
    fn only_a_whole_year_is_split_from_a_word() {
        assert_eq!(
            plain_words("1927yankees NYA1927 NY1 45s 19277"),
            ["1927", "yankees", "nya", "1927", "ny1", "45s", "19277"]
        );
    }
}

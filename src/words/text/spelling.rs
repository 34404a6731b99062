//! Other ways to write the same text.

/// Returns `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), characters.as_str()),
        None => String::new(),
    }
}

/// Returns an argument as it can be pasted into a shell, whatever is in it.
pub fn shell_word(argument: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "./_-".contains(character);
    let is_plain_or_space = |character: char| is_plain(character) || character == ' ';

    if argument.chars().all(is_plain) {
        argument.to_owned()
    } else if argument.chars().all(is_plain_or_space) {
        // Double quotes work in the shells of Windows too.
        format!("\"{argument}\"")
    } else {
        format!("'{}'", argument.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_argument_is_quoted_no_more_than_it_needs() {
        assert_eq!(shell_word("teams/수달.json"), "teams/수달.json");
        assert_eq!(shell_word("Harbor Gulls"), "\"Harbor Gulls\"");
        assert_eq!(shell_word("Jo's $team"), r"'Jo'\''s $team'");
    }
}

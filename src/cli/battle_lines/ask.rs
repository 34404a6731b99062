//! Asking a person for a turn's answer, on standard input.

use crate::battle::LiveGame;
use crate::cli::console::{CliError, Console};
use crate::game::battle::zone::{CHOICES, Choice};
use crate::game::battle::{Answer, Round};
use crate::game::{Name, Pair};
use crate::view::battle_playback::Question;
use crate::words::Words;

/// What a person can type for the hint. `ㅗ` is the same key as `h` on a Korean keyboard.
const HINT_REQUESTS: [&str; 4] = ["h", "H", "ㅗ", "?"];

/// Whether a person's answers are timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    Untimed,
    Online,
}

/// Whether what a person types is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Echo {
    Shown,
    /// The opponent is looking at the same terminal.
    Hidden,
}

/// Returns the prompt for `question`.
pub fn prompt(
    question: &Question,
    names: &Pair<Name>,
    clock: Clock,
    echo: Echo,
    words: Words,
) -> String {
    let mut sentence = question.in_words(names, words);
    if echo == Echo::Hidden {
        sentence += &format!(" {}", words.choice_is_hidden());
    }
    match clock {
        Clock::Untimed => format!("{sentence} > "),
        Clock::Online => format!("{sentence} ({}) > ", words.full_clock()),
    }
}

/// Shows `prompt` until it gets a valid answer. Returns `None` if the game ends first.
///
/// # Errors
///
/// The input ended, or the prompt could not be written.
pub fn read_answer(
    console: &Console,
    prompt: &str,
    question: &Question,
    echo: Echo,
    live: &LiveGame,
) -> Result<Option<Answer>, CliError> {
    let words = console.words;
    let ask = || match echo {
        Echo::Shown => console.ask_until(prompt, || live.has_ended()),
        Echo::Hidden => console.ask_unseen(prompt),
    };
    while let Some(line) = ask()? {
        if HINT_REQUESTS.contains(&line.as_str()) {
            console.println(question.hint_in_words(words))?;
            continue;
        }
        match question.round {
            Round::Zone(_) => match parse_choice(&line) {
                Some(choice) => return Ok(Some(choice.into())),
                None => console.println(words.not_a_cell())?,
            },
            Round::Digits(_) => match line.parse() {
                Ok(number) => return Ok(Some(Answer::Number(number))),
                Err(error) => console.println(words.bad_number(error))?,
            },
        }
    }
    if live.has_ended() {
        return Ok(None);
    }
    Err(CliError::Message(words.input_ended().into()))
}

/// Reads 1 to 9 as a cell, and 0 as no cell.
fn parse_choice(line: &str) -> Option<Choice> {
    match line.parse::<usize>() {
        Ok(0) => Some(None),
        Ok(number @ 1..=9) => Some(CHOICES[number - 1]),
        _ => None,
    }
}

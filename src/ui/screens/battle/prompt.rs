//! A person's turn: the keys that put an answer together, and what each does.

use std::time::Instant;

use crate::battle::People;
use crate::game::battle::digits::SecretError;
use crate::game::battle::zone::{CHOICES, Choice, ZoneCell};
use crate::game::battle::{Answer, Round};
use crate::ui::binding::{Binding, Placement};
use crate::ui::keys::Key;
use crate::view::battle_playback::{PendingAnswer, Question};
use crate::words::Words;

/// The digits of a secret or a guess.
const NUMBER_LENGTH: usize = 3;

/// What a key does to an answer.
#[derive(Clone, Copy)]
pub enum Input {
    /// Moves the cursor by a cell.
    MoveCursor {
        down: i8,
        right: i8,
    },
    /// Answers with a cell, or with none.
    Choose(Choice),
    Digit(u8),
    Erase,
    /// Answers with the digits that have been typed.
    Send,
    Hint,
}

/// A question that is open.
pub struct Prompt {
    pub answer: PendingAnswer,
    /// When the person's clock started.
    pub asked_at: Instant,
}

impl Prompt {
    pub fn new(question: Question, people: People, asked_at: Instant) -> Prompt {
        Prompt {
            answer: PendingAnswer::new(question, people),
            asked_at,
        }
    }

    /// Returns the keys that answer this question.
    pub fn bindings(&self, words: Words) -> Vec<Binding<Input>> {
        let question = self.answer.question;
        match question.round {
            Round::Zone(round) if round.batter() == question.seat => {
                self.cell_bindings(words.swing(), words.no_swing(), words)
            }
            Round::Zone(_) => self.cell_bindings(words.throw(), words.deliberate_ball(), words),
            Round::Digits(_) => number_bindings(words),
        }
    }

    /// Returns the keys that choose a cell, with the labels for choosing one and for choosing none.
    fn cell_bindings(
        &self,
        cell_label: &'static str,
        no_cell_label: &'static str,
        words: Words,
    ) -> Vec<Binding<Input>> {
        let by_number = |digit: u8| Input::Choose(CHOICES[usize::from(digit) - 1]);
        let at_cursor = Input::Choose(Some(self.answer.cursor));
        let up = (Key::Up, Input::MoveCursor { down: -1, right: 0 });
        let down = (Key::Down, Input::MoveCursor { down: 1, right: 0 });
        let mut bindings = vec![
            Binding::digits(1..=9, by_number, words.key_pick_cell()),
            Binding::letter('0', Input::Choose(None), no_cell_label),
            hint_binding(words),
        ];
        if self.answer.is_hidden {
            return bindings;
        }
        bindings.extend([
            Binding::pair(up, down, words.key_aim())
                .or(Key::Left, Input::MoveCursor { down: 0, right: -1 })
                .or(Key::Right, Input::MoveCursor { down: 0, right: 1 })
                .captioned("←↑↓→")
                .placed(Placement::Late),
            Binding::new(Key::Enter, at_cursor, cell_label)
                .or(Key::SPACE, at_cursor)
                .placed(Placement::Late),
        ]);
        bindings
    }

    /// Acts on one key, and returns the answer if that completes it.
    ///
    /// # Errors
    ///
    /// A [`SecretError`] for a slip. It is refused here, so it never costs a person the round.
    pub fn update(&mut self, input: Input) -> Result<Option<Answer>, SecretError> {
        match input {
            Input::Choose(choice) => return Ok(Some(choice.into())),
            Input::Send => return Ok(Some(Answer::Number(self.answer.typed.parse()?))),
            Input::MoveCursor { down, right } => self.move_cursor(down, right),
            Input::Digit(digit) => self.type_digit(digit)?,
            Input::Erase => {
                self.answer.typed.pop();
            }
            Input::Hint => self.show_hint(),
        }
        Ok(None)
    }

    /// Moves the cursor, unless it would leave the zone.
    fn move_cursor(&mut self, down: i8, right: i8) {
        if let Some(row) = self.answer.cursor.row().checked_add_signed(down)
            && let Some(column) = self.answer.cursor.column().checked_add_signed(right)
            && let Some(cell) = ZoneCell::new(row, column)
        {
            self.answer.cursor = cell;
        }
    }

    fn type_digit(&mut self, digit: u8) -> Result<(), SecretError> {
        let typed = &mut self.answer.typed;
        let digit = digit.to_string();
        if typed.contains(&digit) {
            return Err(SecretError::RepeatedDigit);
        }
        if typed.len() == NUMBER_LENGTH {
            return Err(SecretError::NotThreeDigits);
        }
        typed.push_str(&digit);
        Ok(())
    }

    /// Shows the hint, and fills it in so that Enter gives it.
    fn show_hint(&mut self) {
        self.answer.shows_hint = true;
        match self.answer.question.hint {
            Answer::Cell(cell) => self.answer.cursor = cell,
            Answer::Number(number) => self.answer.typed = number.to_string(),
            Answer::Nothing | Answer::Invalid(_) => {}
        }
    }
}

/// Returns whether `key` is one with which answers are given.
pub fn is_answer_key(key: Key) -> bool {
    matches!(
        key,
        Key::Char('0'..='9' | ' ') | Key::Enter | Key::Backspace
    )
}

fn number_bindings(words: Words) -> Vec<Binding<Input>> {
    vec![
        Binding::digits(0..=9, Input::Digit, words.key_type_digits()),
        Binding::new(Key::Enter, Input::Send, words.key_send()),
        Binding::new(Key::Backspace, Input::Erase, words.key_erase()).or(Key::Left, Input::Erase),
        hint_binding(words),
    ]
}

fn hint_binding(words: Words) -> Binding<Input> {
    Binding::letter('h', Input::Hint, words.key_hint())
}

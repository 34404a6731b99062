//! A person's turn: the cell under the cursor or the digits typed so far, and the hint.

use std::time::Instant;

use crate::game::Seat;
use crate::game::battle::digits::SecretError;
use crate::game::battle::zone::{CHOICES, Choice, ZoneCell};
use crate::game::battle::{Answer, Round};
use crate::ui::binding::Binding;
use crate::ui::keys::Key;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Input {
    /// Rows down and columns to the right.
    Nudge(i8, i8),
    Choose(Choice),
    Digit(u8),
    Erase,
    Send,
    Hint,
}

pub struct Prompt {
    pub seat: Seat,
    pub round: Round,
    pub hint: Answer,
    pub shows_hint: bool,
    pub cursor: ZoneCell,
    pub typed: String,
    pub asked_at: Instant,
}

impl Prompt {
    pub fn new(seat: Seat, round: Round, hint: Answer, asked_at: Instant) -> Prompt {
        Prompt {
            seat,
            round,
            hint,
            shows_hint: false,
            cursor: ZoneCell::CENTRE,
            typed: String::new(),
            asked_at,
        }
    }

    pub fn bindings(&self, words: Words) -> Vec<Binding<Input>> {
        let hint = Binding::letter('h', Input::Hint, words.key_hint());
        let Round::Zone(round) = self.round else {
            return vec![
                Binding::digits(0..=9, Input::Digit, words.key_type_digits()),
                Binding::new(Key::Enter, Input::Send, words.key_send()),
                Binding::new(Key::Backspace, Input::Erase, words.key_erase())
                    .or(Key::Left, Input::Erase),
                hint,
            ];
        };
        let (cell, neither) = match round.batter() == self.seat {
            true => (words.swing(), words.no_swing()),
            false => (words.throw(), words.deliberate_ball()),
        };
        let arrows = Binding::pair(
            (Key::Up, Input::Nudge(-1, 0)),
            (Key::Down, Input::Nudge(1, 0)),
            words.key_aim(),
        );
        let at_cursor = Input::Choose(Some(self.cursor));
        vec![
            Binding::digits(
                1..=9,
                |digit| Input::Choose(CHOICES[usize::from(digit) - 1]),
                words.key_pick_cell(),
            ),
            Binding::letter('0', Input::Choose(None), neither),
            hint,
            arrows
                .or(Key::Left, Input::Nudge(0, -1))
                .or(Key::Right, Input::Nudge(0, 1))
                .captioned("←↑↓→"),
            Binding::new(Key::Enter, at_cursor, cell).or(Key::SPACE, at_cursor),
        ]
    }

    /// The answer, once it is given. A slip is refused here, so it never costs a person the round.
    pub fn update(&mut self, input: Input) -> Result<Option<Answer>, SecretError> {
        match input {
            Input::Choose(choice) => return Ok(Some(choice.into())),
            Input::Send => {
                return self
                    .typed
                    .parse()
                    .map(|number| Some(Answer::Number(number)));
            }
            Input::Nudge(down, right) => {
                let moved = ZoneCell::new(
                    self.cursor.row().wrapping_add_signed(down),
                    self.cursor.column().wrapping_add_signed(right),
                );
                self.cursor = moved.unwrap_or(self.cursor);
            }
            Input::Digit(digit) if self.typed.contains(&digit.to_string()) => {
                return Err(SecretError::RepeatedDigit);
            }
            Input::Digit(_) if self.typed.len() == 3 => return Err(SecretError::NotThreeDigits),
            Input::Digit(digit) => self.typed += &digit.to_string(),
            Input::Erase => _ = self.typed.pop(),
            Input::Hint => {
                self.shows_hint = true;
                self.cursor = self.hint.choice().unwrap_or(self.cursor);
                self.typed = self.hint.number().map(String::from).unwrap_or_default();
            }
        }
        Ok(None)
    }
}

//! What a person is asked, and the answer that they are putting together.

use crate::battle::People;
use crate::game::battle::zone::ZoneCell;
use crate::game::battle::{Answer, Round};
use crate::game::{Name, Pair, Seat};
use crate::words::Words;

/// A turn that waits for a person.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub seat: Seat,
    /// The round as it stands before the turn.
    pub round: Round,
    /// What a strong player would answer.
    pub hint: Answer,
}

impl Question {
    /// Returns the sentence that asks it.
    pub fn in_words(&self, names: &Pair<Name>, words: Words) -> String {
        words.question(self.round, self.seat, &names[self.seat])
    }

    /// Returns whether the answer must not be seen as it is given, since the opponent is one of the
    /// `people` at this screen. Only the second guess of a turn can be of no use to the other.
    pub fn is_hidden_from_view(&self, people: People) -> bool {
        let is_guess = matches!(self.round, Round::Digits(round) if round.has_begun);
        people == People::Both && !(is_guess && self.seat == Seat::Second)
    }

    /// Returns the sentence that gives the hint.
    pub fn hint_in_words(&self, words: Words) -> String {
        words.hint_in_words(self.hint, self.round, self.seat)
    }
}

/// An answer that a person has not sent yet.
#[derive(Clone, Debug)]
pub struct PendingAnswer {
    pub question: Question,
    /// Whether the person has asked for the hint.
    pub shows_hint: bool,
    /// Whether the opponent can see the screen, and must not see this answer.
    pub is_hidden: bool,
    /// The cell under the cursor, in the zone battle. A hidden answer is given without one.
    pub cursor: ZoneCell,
    /// The digits so far, in the digits battle.
    pub typed: String,
}

impl PendingAnswer {
    /// Returns the answer to `question` before any key.
    pub fn new(question: Question, people: People) -> PendingAnswer {
        PendingAnswer {
            question,
            shows_hint: false,
            is_hidden: question.is_hidden_from_view(people),
            cursor: ZoneCell::CENTRE,
            typed: String::new(),
        }
    }
}

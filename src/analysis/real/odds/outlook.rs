//! The chances at the end of each half, worked backwards from the last half that a game can have.
//!
//! Plain extra innings can last until the 250th. But once both bullpens are down to their last man,
//! each inning is like the one after it, and the chances soon stop changing. The innings from there
//! back to the last pitching change then share one pair of tables.

use std::collections::VecDeque;
use std::sync::Arc;

use super::offence::Offence;
use super::table::{Question, Table};
use super::turns::Turns;
use crate::game::real::Lead;
use crate::game::real::model::Model;
use crate::game::{Half, Pair, Side};

/// The chances of each result at the end of one half.
pub struct Outlook {
    home_wins: Table,
    /// This is `None` when no tie is in sight, as is usual with plain extra innings.
    tie: Option<Table>,
}

impl Outlook {
    /// Returns the outlook at the end of each half, from the last possible one to the first.
    pub fn backwards<'a>(
        model: &'a Model,
        offences: &'a Pair<Offence>,
    ) -> impl Iterator<Item = (Half, Arc<Outlook>)> + 'a {
        let innings = (1..=model.format().last_possible_inning()).rev();
        let halves = innings
            .flat_map(|inning| [Side::Home, Side::Away].map(|batting| Half { inning, batting }));
        // These are the outlooks of the next three halves, the nearest first.
        let mut later: VecDeque<Arc<Outlook>> = VecDeque::new();
        halves.map(move |half| {
            let outlook = match later.make_contiguous() {
                [] => Arc::new(Outlook::last(model, half)),
                [next, an_inning_on, after_that]
                    if is_like_an_inning_on(model, half)
                        && Outlook::are_alike(next, after_that) =>
                {
                    Arc::clone(an_inning_on)
                }
                [next, ..] => Arc::new(next.earlier(model, offences, half)),
            };
            later.truncate(2);
            later.push_front(Arc::clone(&outlook));
            (half, outlook)
        })
    }

    /// Returns the outlook at the end of `half`, given that this one is for the half after it.
    pub fn earlier(&self, model: &Model, offences: &Pair<Offence>, half: Half) -> Outlook {
        let earlier = |table: &Table| table.earlier(model, &offences[!half.batting], half);
        let tie = self.tie.as_ref().map(earlier);
        Outlook {
            home_wins: earlier(&self.home_wins),
            tie: tie.filter(|table| table.size() > 0),
        }
    }

    /// Returns a chance when the half ends with this `lead`, and each side has had these `turns`.
    pub fn chance(&self, question: Question, lead: Lead, turns: Pair<u32>) -> f64 {
        match (question, &self.tie) {
            (Question::HomeWins, _) => self.home_wins.chance(lead, turns),
            (Question::Tie, Some(tie)) => tie.chance(lead, turns),
            (Question::Tie, None) => 0.0,
        }
    }

    /// Returns how many chances it holds.
    pub fn size(&self) -> usize {
        self.home_wins.size() + self.tie.as_ref().map_or(0, Table::size)
    }

    fn last(model: &Model, half: Half) -> Outlook {
        Outlook {
            home_wins: Table::last(model, half, Question::HomeWins),
            tie: Some(Table::last(model, half, Question::Tie)),
        }
    }

    fn are_alike(one: &Arc<Outlook>, other: &Arc<Outlook>) -> bool {
        let has_no_tie = one.tie.is_none() && other.tie.is_none();
        Arc::ptr_eq(one, other) || (has_no_tie && one.home_wins.is_like(&other.home_wins))
    }
}

/// Returns whether the rules and the pitchers after `half` are just as they are an inning later.
fn is_like_an_inning_on(model: &Model, half: Half) -> bool {
    let faces_the_last_man = |side: Side| {
        Turns::after(model, half, side).starter_is_done()
            && half.inning >= model.card(!side).bullpen.last_change()
    };
    half.inning > model.format().innings.get() && Side::BOTH.into_iter().all(faces_the_last_man)
}

//! The parts of a description that say who handled the ball and where a runner went.

use super::spelling::{base_of, fielder_of, runner_of};
use crate::game::real::{Base, Cause, Runner};
use crate::game::roster::Position;

/// The fielders of one try for an out, such as `643` or `5E3`.
#[derive(Default)]
pub struct Credit {
    /// Empty where the scorer did not know, which he writes as `99`.
    pub fielders: Vec<Position>,
    pub error: Option<Position>,
}

impl Credit {
    /// Takes a credit from the front of `text`, if one stands there.
    pub fn take(text: &mut &str) -> Option<Credit> {
        let after_digits = text.trim_start_matches(|it: char| it.is_ascii_digit() || it == '?');
        let digits = &text[..text.len() - after_digits.len()];
        let mut credit = Credit::default();
        if !digits.starts_with("99") {
            credit.fielders = digits.chars().filter_map(fielder_of).collect();
        }
        let mut rest = after_digits.chars();
        if rest.next() == Some('E')
            && let Some(fielder) = rest.next().and_then(fielder_of)
        {
            credit.fielders.push(fielder);
            credit.error = Some(fielder);
            *text = rest.as_str();
        } else if digits.is_empty() {
            return None;
        } else {
            *text = after_digits;
        }
        Some(credit)
    }
}

/// What stands in brackets after a move, such as `(8E2)(UR)`.
#[derive(Default)]
pub struct Remarks {
    pub credits: Vec<Credit>,
    pub is_unearned: bool,
    /// `None` unless the scorer says so outright.
    pub is_batted_in: Option<bool>,
    pub cause: Option<Cause>,
}

impl Remarks {
    /// Takes every bracket from the front of `text`. Remarks that change no figure are passed over.
    pub fn take(text: &mut &str) -> Option<Remarks> {
        let mut remarks = Remarks::default();
        while let Some(inside) = text.strip_prefix('(') {
            // Now and then one bracket opens inside another.
            let end = inside.find(['(', ')'])?;
            *text = inside[end..].trim_start_matches(')');
            let mut remark = &inside[..end];
            match remark {
                "UR" => remarks.is_unearned = true,
                "RBI" => remarks.is_batted_in = Some(true),
                "NR" | "NORBI" => remarks.is_batted_in = Some(false),
                "WP" => remarks.cause = Some(Cause::WildPitch),
                "PB" => remarks.cause = Some(Cause::PassedBall),
                "TH" | "TH1" | "TH2" | "TH3" | "THH" => remarks.cause = Some(Cause::Unopposed),
                _ => remarks.credits.extend(Credit::take(&mut remark)),
            }
        }
        Some(remarks)
    }

    pub fn has_error(&self) -> bool {
        self.credits.iter().any(|credit| credit.error.is_some())
    }

    /// Returns whether every try for the out went wrong, so that the runner is safe after all.
    pub fn undo_the_out(&self) -> bool {
        self.has_error() && self.credits.iter().all(|credit| credit.error.is_some())
    }
}

/// One of the moves after the full stop, such as `1-3` or `2XH(82)`.
pub struct Advance {
    pub runner: Runner,
    pub to: Base,
    /// Whether it has an `X`, which an error among its remarks may undo.
    pub is_played_on: bool,
    pub remarks: Remarks,
}

impl Advance {
    pub fn parse(text: &str) -> Option<Advance> {
        let mut characters = text.chars();
        let runner = runner_of(characters.next()?)?;
        let is_played_on = match characters.next()? {
            '-' => false,
            'X' => true,
            _ => return None,
        };
        let to = base_of(characters.next()?)?;
        let mut rest = characters.as_str();
        let remarks = Remarks::take(&mut rest)?;
        rest.is_empty().then_some(Advance {
            runner,
            to,
            is_played_on,
            remarks,
        })
    }
}

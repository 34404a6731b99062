//! Deciding which of one owner's fields can be accepted, and keeping a hitter's average and his
//! counts in step.

use super::typed_average::TypedAverage;
use super::{Detail, FieldError, FieldGroup, Owner, Texts, values};
use crate::formats::team_file::{hits_for, rescale};
use crate::formats::{CountError, possible_counts};
use crate::game::roster::{BattingCount, PitchingCount};
use crate::game::{Average, AverageError};

/// What accepting the fields of one owner would come to.
pub struct Review<'a> {
    group: &'a FieldGroup,
    owner: Owner,
    /// The valid texts, tidied, and the last accepted text of every other field.
    pub valid: Texts,
    pub errors: Vec<(Detail, FieldError)>,
    /// The fields that are held back together with a wrong one.
    held_back: Vec<Detail>,
    before_rescaling: Option<Texts>,
}

impl<'a> Review<'a> {
    pub fn new(group: &'a FieldGroup, owner: Owner) -> Review<'a> {
        let mut review = Review {
            group,
            owner,
            valid: group.accepted.clone(),
            errors: Vec::new(),
            held_back: Vec::new(),
            before_rescaling: group.before_rescaling.clone(),
        };
        for detail in owner.details() {
            if detail != Detail::Average {
                review.tidy(detail);
            }
        }
        match owner {
            Owner::Team => review.check_colours(),
            Owner::League | Owner::Pitcher(_) => review.check_counts(None),
            Owner::Batter(_) | Owner::Bench(_) => review.check_average_and_counts(),
        }
        review
    }

    /// Refuses a field for a reason that lies outside its owner.
    pub fn refuse(&mut self, detail: Detail, error: FieldError) {
        self.errors.push((detail, error));
        self.hold_back(detail);
    }

    /// Returns the fields with all that is valid accepted.
    pub fn accepted(self) -> FieldGroup {
        let mut group = self.group.clone();
        for detail in self.owner.details() {
            if !self.held_back.contains(&detail) {
                group.typed.set(detail, self.valid.get(detail));
            }
        }
        group.accepted = self.valid;
        group.before_rescaling = self.before_rescaling;
        group
    }

    fn hold_back(&mut self, detail: Detail) {
        self.valid.set(detail, self.group.accepted.get(detail));
        self.held_back.push(detail);
    }

    fn tidy(&mut self, detail: Detail) {
        match values::tidy(self.owner.field(detail), self.group.typed.get(detail)) {
            Ok(text) => self.valid.set(detail, text),
            Err(error) => self.refuse(detail, error),
        }
    }

    fn check_colours(&mut self) {
        let has_primary = !self.valid.get(Detail::PrimaryColour).is_empty();
        if !has_primary && !self.valid.get(Detail::SecondaryColour).is_empty() {
            self.refuse(Detail::SecondaryColour, FieldError::NoPrimaryColour);
            self.hold_back(Detail::PrimaryColour);
        }
    }

    /// Holds back all the counts if they cannot be true together, since any of them may be the
    /// wrong one. The error goes to `source` if that field gave some of them.
    fn check_counts(&mut self, source: Option<Detail>) {
        let result = match self.owner {
            Owner::Pitcher(_) => possible_counts::check_pitching(&self.valid.pitching()),
            _ => possible_counts::check_batting(&self.valid.batting(self.owner)),
        };
        let Err(error) = result else {
            return;
        };
        let detail = source.unwrap_or(count_at_fault(error));
        self.refuse(detail, FieldError::Impossible(error));
        for detail in self.owner.details() {
            if detail.is_count() {
                self.hold_back(detail);
            }
        }
    }

    fn check_average_and_counts(&mut self) {
        let average = self.typed_average();
        if let Ok(TypedAverage::Record { hits, at_bats }) = average {
            self.valid.set(Detail::HITS, hits.to_string());
            self.valid.set(Detail::AT_BATS, at_bats.to_string());
            self.check_counts(Some(Detail::Average));
        } else {
            self.check_counts(None);
        }
        if self.has_new_counts() {
            self.before_rescaling = None;
        }
        if self.held_back.contains(&Detail::Average) {
            return;
        }
        let result = match average {
            Ok(TypedAverage::Thousandths(thousandths)) => self.settle_average(thousandths),
            Ok(TypedAverage::Record { .. }) | Err(FieldError::Average(AverageError::Empty)) => {
                self.average_of_counts().ok_or(AverageError::Empty)
            }
            Err(error) => return self.refuse(Detail::Average, error),
        };
        match result {
            Ok(average) => self.valid.set(Detail::Average, average.to_string()),
            Err(error) => self.refuse(Detail::Average, FieldError::Average(error)),
        }
    }

    /// Returns the average as it is typed. One that the classic rules refuse can only be kept as
    /// hits, so it gives them to a hitter who has at-bats and no hits yet.
    fn typed_average(&self) -> Result<TypedAverage, FieldError> {
        let average = TypedAverage::parse(self.group.typed.get(Detail::Average))?;
        let stats = self.valid.batting(self.owner);
        if let TypedAverage::Thousandths(thousandths) = average
            && Average::new(thousandths).is_err()
            && let (None, Some(at_bats @ 1..)) = (stats.hits, stats.at_bats)
        {
            let hits = hits_for(thousandths, at_bats);
            return Ok(TypedAverage::Record { hits, at_bats });
        }
        Ok(average)
    }

    /// Returns the classic average of a hitter whose field says `thousandths`. Of his average and
    /// his counts, whichever has not been changed follows the other.
    fn settle_average(&mut self, thousandths: u32) -> Result<Average, AverageError> {
        let typed = Average::new(thousandths);
        let accepted = &self.group.accepted;
        let is_unchanged = typed.is_ok() && typed == accepted.get(Detail::Average).parse();
        if is_unchanged {
            let is_new = |detail| self.valid.get(detail) != accepted.get(detail);
            return match self.average_of_counts() {
                Some(average) if is_new(Detail::HITS) || is_new(Detail::AT_BATS) => Ok(average),
                _ => typed,
            };
        }
        if self.held_back.contains(&Detail::HITS) || self.average_of_counts().is_none() {
            return typed;
        }
        if !self.has_new_counts() {
            self.rescale_hits(thousandths);
        }
        typed.or_else(|error| self.average_of_counts().ok_or(error))
    }

    fn rescale_hits(&mut self, thousandths: u32) {
        let accepted = &self.group.accepted;
        let before = self
            .before_rescaling
            .get_or_insert_with(|| accepted.clone());
        let mut stats = before.batting(self.owner);
        if Average::thousandths_in(before.get(Detail::Average)) != Ok(thousandths) {
            rescale(&mut stats, thousandths);
        }
        self.valid.set_batting(stats);
    }

    fn has_new_counts(&self) -> bool {
        self.valid.batting(self.owner) != self.group.accepted.batting(self.owner)
    }

    /// Returns the allowed average that is nearest to the true one, if the counts give that.
    fn average_of_counts(&self) -> Option<Average> {
        let stats = self.valid.batting(self.owner);
        let at_bats = stats.at_bats.filter(|&at_bats| at_bats > 0)?;
        Some(Average::nearest(stats.hits?, at_bats))
    }
}

/// Returns the field beside which an impossible line is marked.
fn count_at_fault(error: CountError) -> Detail {
    match error {
        CountError::StrikeoutsOverAtBats => Detail::Batting(BattingCount::Strikeouts),
        CountError::StartsOverGames => Detail::Pitching(PitchingCount::Starts),
        CountError::HomeRunsOverHits => Detail::Pitching(PitchingCount::HomeRuns),
        _ => Detail::HITS,
    }
}

//! All the fields of one owner.

use super::Texts;
use crate::formats::json::UnknownFields;
use crate::game::roster::PlayerId;

/// The fields of a player, the team or the league. A player who is moved takes them along. That
/// includes those of a role that he has left, so that moving him back loses nothing.
#[derive(Clone, Debug, Default)]
pub struct FieldGroup {
    pub typed: Texts,
    /// The last valid text of each field.
    pub accepted: Texts,
    /// Who the player was in the file that the form opened.
    pub origin: Option<PlayerId>,
    /// What was accepted before a new average rescaled the hits. Rounding them cannot be undone, so
    /// each further average starts from here again.
    pub before_rescaling: Option<Texts>,
    /// What a person or another program added to this part of the draft's file.
    pub unknown_in_draft: UnknownFields,
}

impl FieldGroup {
    /// Returns fields in which `texts` are both typed and accepted.
    pub fn new(texts: Texts, origin: Option<PlayerId>) -> FieldGroup {
        FieldGroup {
            typed: texts.clone(),
            accepted: texts,
            origin,
            ..FieldGroup::default()
        }
    }

    pub fn is_blank(&self) -> bool {
        self.typed.is_empty() && self.accepted.is_empty()
    }
}

impl PartialEq for FieldGroup {
    fn eq(&self, other: &FieldGroup) -> bool {
        self.typed == other.typed && self.accepted == other.accepted && self.origin == other.origin
    }
}

//! The parts of a scoresheet as JSON has them.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::formats::notation::{self, Spelled};
use crate::game::real::scoresheet::{Change, SheetTeam, Written};
use crate::game::real::{Format, RunLimit};
use crate::game::roster::PlayerId;
use crate::game::{Half, Innings, Side};

/// Any line after the first.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineJson {
    Edit(Vec<ChangeJson>),
    Undo,
    Redo,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeJson {
    Events {
        at: usize,
        remove: usize,
        add: Vec<String>,
    },
    Away(SheetTeam),
    Home(SheetTeam),
    Merge {
        side: String,
        from: PlayerId,
        into: PlayerId,
    },
    Terms(TermsJson),
}

#[derive(Serialize, Deserialize)]
pub struct TermsJson {
    innings: Innings,
    extras: String,
    run_limit: Option<NonZeroU8>,
    #[serde(default)]
    open_last_inning: bool,
}

impl TermsJson {
    pub fn new(format: Format) -> TermsJson {
        TermsJson {
            innings: format.innings,
            extras: format.extras.to_string(),
            run_limit: format.run_limit.map(|limit| limit.runs),
            open_last_inning: format
                .run_limit
                .is_some_and(|limit| limit.is_lifted_at_the_end),
        }
    }

    pub fn to_format(&self) -> Option<Format> {
        let is_lifted_at_the_end = self.open_last_inning;
        Some(Format {
            innings: self.innings,
            extras: self.extras.parse().ok()?,
            run_limit: self.run_limit.map(|runs| RunLimit {
                runs,
                is_lifted_at_the_end,
            }),
        })
    }
}

impl ChangeJson {
    pub fn new(change: &Change) -> ChangeJson {
        match change {
            Change::Events { at, removed, added } => ChangeJson::Events {
                at: *at,
                remove: *removed,
                add: added.iter().map(text_of).collect(),
            },
            Change::Team(Side::Away, team) => ChangeJson::Away(team.clone()),
            Change::Team(Side::Home, team) => ChangeJson::Home(team.clone()),
            &Change::Merge { side, from, into } => ChangeJson::Merge {
                side: side.spelling().to_owned(),
                from,
                into,
            },
            Change::Format(format) => ChangeJson::Terms(TermsJson::new(*format)),
        }
    }

    pub fn into_change(self) -> Option<Change> {
        Some(match self {
            ChangeJson::Events { at, remove, add } => Change::Events {
                at,
                removed: remove,
                added: add
                    .iter()
                    .map(|text| written_of(text))
                    .collect::<Option<_>>()?,
            },
            ChangeJson::Away(team) => Change::Team(Side::Away, team),
            ChangeJson::Home(team) => Change::Team(Side::Home, team),
            ChangeJson::Merge { side, from, into } => Change::Merge {
                side: Side::spelled(&side)?,
                from,
                into,
            },
            ChangeJson::Terms(terms) => Change::Format(terms.to_format()?),
        })
    }
}

/// Returns the inning, the side at bat and the event, such as `3 home X/single/7/b-1`.
pub fn text_of(written: &Written) -> String {
    let Half { inning, batting } = written.half;
    format!(
        "{inning} {} {}",
        batting.spelling(),
        notation::word_of(&written.event)
    )
}

pub fn written_of(text: &str) -> Option<Written> {
    let (inning, rest) = text.split_once(' ')?;
    let (side, word) = rest.split_once(' ')?;
    Some(Written {
        half: Half {
            inning: inning.parse::<NonZeroU8>().ok()?.get(),
            batting: Side::spelled(side)?,
        },
        event: notation::event_of(word)?,
    })
}

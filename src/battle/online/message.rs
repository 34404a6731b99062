//! The protocol's messages, and the reading of one. docs/online.md is the specification.

use std::io::{BufRead, ErrorKind, Read};

use serde::{Deserialize, Serialize};

use crate::battle::{FaultKind, Hook};
use crate::game::Name;
use crate::game::battle::{Answer, BattleKind, Rounds, Turn};

pub const PROTOCOL: u64 = 1;
const LONGEST: u64 = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    Hello {
        protocol: u64,
        /// Another version may not have it, and must still be told so.
        #[serde(default)]
        code: String,
    },
    Refused {
        reason: Refusal,
        protocol: u64,
    },
    Offer {
        game: BattleKind,
        name: Name,
        human: bool,
    },
    Ready {
        name: Name,
        human: bool,
    },
    Start {
        rounds: Rounds,
    },
    Answer {
        answer: Answer,
    },
    Turn {
        turn: Turn,
    },
    End {
        forfeit: Option<Forfeit>,
        /// The sender gave up waiting, which a peer that was only suspended will read when it wakes.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        you_stalled: bool,
    },
    Ping,
}

/// All that the other side learns of a fault: its message might quote the script.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub kind: FaultKind,
    pub hook: Option<Hook>,
}

/// Why a connection was turned away, or a message could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    WrongCode,
    Version,
    Silent,
    Oversized,
    Busy,
    Closed,
    #[serde(other)]
    Malformed,
}

pub fn read(reader: &mut impl BufRead) -> Result<Message, Refusal> {
    let mut line = Vec::new();
    match reader.take(LONGEST).read_until(b'\n', &mut line) {
        Ok(_) if line.ends_with(b"\n") => {
            serde_json::from_slice(&line).map_err(|_| Refusal::Malformed)
        }
        Ok(length) if length as u64 == LONGEST => Err(Refusal::Oversized),
        Err(error) if matches!(error.kind(), ErrorKind::TimedOut | ErrorKind::WouldBlock) => {
            Err(Refusal::Silent)
        }
        _ => Err(Refusal::Closed),
    }
}

pub fn to_line(message: &Message) -> String {
    serde_json::to_string(message).unwrap_or_default() + "\n"
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    /// The examples of the specification, so that it cannot drift from the code.
    fn documented() -> Vec<String> {
        let lines = include_str!("../../../docs/online.md")
            .lines()
            .filter(|line| line.starts_with("{\"type\""));
        lines.map(|line| format!("{line}\n")).collect()
    }

    #[test]
    fn every_documented_message_reads_and_writes_back() {
        assert!(documented().len() >= 12);
        documented()
            .iter()
            .for_each(|line| assert_eq!(&to_line(&read(&mut line.as_bytes()).unwrap()), line));
    }

    #[test]
    fn an_endless_line_is_refused_at_the_limit() {
        assert_eq!(
            read(&mut std::io::BufReader::new(std::io::repeat(b'['))),
            Err(Refusal::Oversized)
        );
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_give_refusals_or_messages_that_write_back(
            bytes in prop_oneof![damaged(documented().concat().into()), prop::collection::vec(any::<u8>(), 0..6000)]
        ) {
            let mut rest = &bytes[..];
            while !rest.is_empty() {
                if let Ok(message) = read(&mut rest) {
                    prop_assert_eq!(read(&mut to_line(&message).as_bytes()), Ok(message));
                }
            }
        }
    }
}

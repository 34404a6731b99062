//! The protocol's messages, each a line of JSON. docs/online.md is the specification.

use std::io::{BufRead, ErrorKind, Read};

use serde::{Deserialize, Serialize};

use super::error::Refusal;
use crate::battle::fault::FaultKind;
use crate::battle::hook::Hook;
use crate::game::Name;
use crate::game::battle::{Answer, BattleKind, Rounds, Turn};

/// The version of the protocol.
pub const PROTOCOL: u64 = 1;
/// The size of the longest message, with its line end.
const LONGEST_MESSAGE_BYTES: u64 = 4096;

/// One message, in either direction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Message {
    /// The guest's first message.
    Hello {
        protocol: u64,
        /// Another version may send no code, and must still be told that it is another version.
        #[serde(default)]
        code: String,
    },
    /// The host turns a caller away, and closes the connection.
    Refused { reason: Refusal, protocol: u64 },
    /// The host accepts the code, and names the game and its own player.
    Offer {
        game: BattleKind,
        name: Name,
        human: bool,
        /// Whether the host can stay for a rematch. The first release neither sends nor reads it.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        rematch: bool,
    },
    /// The guest has loaded its player.
    Ready {
        name: Name,
        human: bool,
        /// Whether the guest can stay for a rematch.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        rematch: bool,
    },
    /// The host begins the game.
    Start { rounds: Rounds },
    /// The guest's answer for the next turn.
    Answer { answer: Answer },
    /// The turn that the host has made of both answers.
    Turn { turn: Turn },
    /// Each side's last message of a game.
    End {
        /// The sender's own forfeit, if it has one.
        forfeit: Option<ForfeitNotice>,
        /// The sender gave up waiting. A side that was only suspended reads this when it wakes.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        you_stalled: bool,
    },
    /// The sender wants another game, which begins once both have said so.
    Rematch,
    /// The sender is still there.
    Ping,
}

/// All that the other side learns of a fault. The fault's message might quote the script.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForfeitNotice {
    pub kind: FaultKind,
    pub hook: Option<Hook>,
}

impl Message {
    /// Reads one message. It never reads more than the longest that is allowed.
    pub fn read(reader: &mut impl BufRead) -> Result<Message, Refusal> {
        let mut line = Vec::new();
        let mut limited = reader.take(LONGEST_MESSAGE_BYTES);
        if let Err(error) = limited.read_until(b'\n', &mut line) {
            return Err(match error.kind() {
                // Systems differ in which of these a timeout gives.
                ErrorKind::TimedOut | ErrorKind::WouldBlock => Refusal::Silent,
                _ => Refusal::Closed,
            });
        }
        if line.ends_with(b"\n") {
            serde_json::from_slice(&line).map_err(|_| Refusal::Malformed)
        } else if limited.limit() == 0 {
            Err(Refusal::Oversized)
        } else {
            Err(Refusal::Closed)
        }
    }

    /// Returns the message as it is sent, with its line end.
    pub fn to_line(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, BufReader};

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    /// Returns the examples in the specification, so that it cannot drift from the code.
    fn documented_lines() -> Vec<String> {
        include_str!("../../../docs/online.md")
            .lines()
            .filter(|line| line.starts_with("{\"type\""))
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// Returns the documented messages with some damage, or else bytes of any kind.
    fn untrusted_bytes() -> impl Strategy<Value = Vec<u8>> {
        prop_oneof![
            damaged(documented_lines().concat().into()),
            prop::collection::vec(any::<u8>(), 0..6000),
        ]
    }

    #[test]
    fn every_documented_message_reads_and_writes_back() {
        let lines = documented_lines();
        assert!(lines.len() >= 12);
        for line in lines {
            let message = Message::read(&mut line.as_bytes()).unwrap();
            assert_eq!(message.to_line(), line);
        }
    }

    #[test]
    fn an_endless_line_is_refused_at_the_limit() {
        let mut endless = BufReader::new(io::repeat(b'['));
        assert_eq!(Message::read(&mut endless), Err(Refusal::Oversized));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_bytes_give_refusals_or_messages_that_write_back(bytes in untrusted_bytes()) {
            let mut unread = bytes.as_slice();
            while !unread.is_empty() {
                if let Ok(message) = Message::read(&mut unread) {
                    let line = message.to_line();
                    prop_assert_eq!(Message::read(&mut line.as_bytes()), Ok(message));
                }
            }
        }
    }
}

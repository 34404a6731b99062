//! How long each side waits for the other. Nothing online waits without one of these deadlines.

use std::time::Duration;

/// How often each side pings the other during a game.
pub const PING_EVERY: Duration = Duration::from_secs(1);
/// The time without even a ping after which the other side is taken to be gone or stopped.
pub const SILENCE: Duration = Duration::from_secs(10);
/// The time that a person has for each answer.
pub const CLOCK: Duration = Duration::from_secs(120);
/// How long the other side waits for a person's answer. The person's own clock runs out first.
pub const HUMAN_ANSWER_WITHIN: Duration = CLOCK.saturating_add(SILENCE);
/// How long the other side waits for a bot's answer. It covers all the hooks between two turns,
/// with room for a slow machine.
pub const BOT_ANSWER_WITHIN: Duration = Duration::from_secs(30);

/// The time that one attempt to connect may take.
pub const CONNECT_WITHIN: Duration = Duration::from_secs(5);
/// The time that a caller has for its first message.
pub const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// The time that a guest has to load its script, once it knows the game.
pub const READY_WITHIN: Duration = Duration::from_secs(20);

//! Joining a game.

use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::error::{ConnectError, Refusal};
use super::game::{self, Participant};
use super::limits::{CONNECT_WITHIN, SILENCE};
use super::link::{GUEST_SEAT, Peer};
use super::message::{Message, PROTOCOL};
use super::own_side::{AfterGame, OwnSide};
use super::wire::Wire;
use crate::battle::error::BattleError;
use crate::battle::live::LiveGame;
use crate::battle::setup::Setup;
use crate::game::Name;
use crate::store::Store;

/// How long a guest goes on trying to connect. A shell script may start host and guest together.
const RETRY_FOR: Duration = Duration::from_secs(2);
const RETRY_EVERY: Duration = Duration::from_millis(50);
/// How many of the addresses that a host's name has are tried.
const MOST_ADDRESSES: usize = 4;

/// Joins the host at `address` on another thread, and plays `own_side`.
///
/// The game and the rounds in `setup` are replaced by the host's.
pub fn join(
    store: Store,
    mut setup: Setup,
    address: String,
    code: Name,
    own_side: OwnSide,
    wake: impl Fn() + Send + 'static,
) -> LiveGame {
    LiveGame::start_without_pauses(wake, move |runner, send| {
        let mut wire = connect(&address).map_err(|error| {
            BattleError::Online(ConnectError::CannotReach(address.clone(), error))
        })?;

        wire.send(&Message::Hello {
            protocol: PROTOCOL,
            code: code.to_string(),
        });
        let reply = wire.receive(SILENCE);
        let Ok(Message::Offer {
            game,
            name,
            human,
            rematch,
        }) = reply
        else {
            return Err(unexpected(reply, address));
        };
        setup.kind = game;
        let mut host = Peer {
            wire,
            name,
            is_human: human,
            after_game: AfterGame::of_field(rematch),
        };

        // The player can be looked for only once the game is known.
        let own_player = runner.admit(&store, setup, &own_side.asked)?;
        host.wire.send(&Message::Ready {
            name: own_player.name(setup.kind, GUEST_SEAT),
            human: own_player.is_human(),
            rematch: own_side.after_game == AfterGame::Stay,
        });
        let reply = host.wire.receive(SILENCE);
        let Ok(Message::Start { rounds }) = reply else {
            return Err(unexpected(reply, address));
        };
        setup.rounds = rounds;
        let own = Participant {
            player: own_player,
            seat: GUEST_SEAT,
            after_game: own_side.after_game,
        };
        game::play(runner, setup, &own, host, send)
    })
}

/// Connects to `address`, trying for a moment. If it cannot, it returns the last attempt's error.
fn connect(address: &str) -> io::Result<Wire> {
    let targets: Vec<SocketAddr> = address.to_socket_addrs()?.take(MOST_ADDRESSES).collect();
    let mut last_error = io::Error::from(io::ErrorKind::InvalidInput);
    let began = Instant::now();
    while began.elapsed() < RETRY_FOR {
        for target in &targets {
            match TcpStream::connect_timeout(target, CONNECT_WITHIN) {
                Ok(socket) => return Wire::new(socket),
                Err(error) => last_error = error,
            }
        }
        thread::sleep(RETRY_EVERY);
    }
    Err(last_error)
}

/// Returns the error for a reply from `address` that is not the next step of the handshake.
fn unexpected(reply: Result<Message, Refusal>, address: String) -> BattleError {
    let error = match reply {
        Ok(Message::Refused { reason, .. }) => ConnectError::Refused(reason),
        _ => ConnectError::NotAHost(address),
    };
    BattleError::Online(error)
}

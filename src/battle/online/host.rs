//! Hosting a game.

use std::io;
use std::net::{SocketAddr, TcpListener};

use super::error::ConnectError;
use super::game::{self, Participant};
use super::handshake;
use super::link::HOST_SEAT;
use super::message::Message;
use super::own_side::{AfterGame, OwnSide};
use crate::battle::error::BattleError;
use crate::battle::live::LiveGame;
use crate::battle::setup::Setup;
use crate::game::Name;
use crate::game::battle::Rounds;
use crate::store::Store;

/// Where a host listens unless it is told otherwise. Only the same computer can reach it.
pub const USUAL_ADDRESS: &str = "127.0.0.1:7117";

/// An open port that no guest has come through yet.
pub struct Host {
    listener: TcpListener,
    /// The address that was opened. If port 0 was asked for, it has the port that was given.
    pub address: SocketAddr,
    /// What a guest must say to be let in.
    pub code: Name,
}

impl Host {
    /// Opens a port. Callers are not answered until [`Host::start`].
    pub fn listen(address: &str, code: Name) -> Result<Host, BattleError> {
        Host::bind(address, code)
            .map_err(|error| BattleError::Online(ConnectError::CannotListen(address.into(), error)))
    }

    fn bind(address: &str, code: Name) -> io::Result<Host> {
        let listener = TcpListener::bind(address)?;
        // The wait for a guest can be cancelled, so it must not block on the port.
        listener.set_nonblocking(true)?;
        Ok(Host {
            address: listener.local_addr()?,
            listener,
            code,
        })
    }

    /// Waits for a guest on another thread, and plays `own_side` against it.
    ///
    /// `rounds` replaces the rounds in `setup`. Without it the usual number is played, which
    /// depends on whether either side is a person.
    pub fn start(
        self,
        store: Store,
        mut setup: Setup,
        rounds: Option<Rounds>,
        own_side: OwnSide,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start_without_pauses(wake, move |runner, send| {
            let own_player = runner.admit(&store, setup, &own_side.asked)?;
            let offer = Message::Offer {
                game: setup.kind,
                name: own_player.name(setup.kind, HOST_SEAT),
                human: own_player.is_human(),
                rematch: own_side.after_game == AfterGame::Stay,
            };
            let guest =
                handshake::wait_for_guest(self.listener, self.code, offer, &runner.cancel, send);
            let Some(guest) = guest else {
                return Ok(());
            };

            let usual_rounds = if own_player.is_human() || guest.is_human {
                Rounds::WITH_A_PERSON
            } else {
                setup.kind.usual_rounds()
            };
            setup.rounds = rounds.unwrap_or(usual_rounds);
            guest.wire.send(&Message::Start {
                rounds: setup.rounds,
            });
            let own = Participant {
                player: own_player,
                seat: HOST_SEAT,
                after_game: own_side.after_game,
            };
            game::play(runner, setup, &own, guest, send)
        })
    }
}

//! One side's part in the games that host and guest have agreed on.

use super::limits::CLOCK;
use super::link::{Link, Peer, PeerWish};
use super::own_side::AfterGame;
use super::random::secret_seed;
use crate::battle::call::Call;
use crate::battle::event::{BattleEvent, EventSink};
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::hook::Hook;
use crate::battle::live_event::{LiveEvent, LiveEventSink};
use crate::battle::people::People;
use crate::battle::player::{Player, Stop};
use crate::battle::player_spec::{PlayerSpec, told_apart};
use crate::battle::runner::GameRunner;
use crate::battle::setup::Setup;
use crate::battle::{BattleError, live, referee};
use crate::game::battle::Answer;
use crate::game::{Name, Pair, Seat};

/// This machine's player, once it is loaded.
pub struct Participant {
    pub player: PlayerSpec,
    pub seat: Seat,
    pub after_game: AfterGame,
}

/// Plays `own` against `peer` for as long as both want to, and sends the news of the games.
pub fn play(
    runner: &mut GameRunner,
    mut setup: Setup,
    own: &Participant,
    peer: Peer,
    send: LiveEventSink,
) -> Result<(), BattleError> {
    let own_name = own.player.name(setup.kind, own.seat);
    let names = told_apart(in_seats(own.seat, own_name, peer.name.clone()));
    let both_stay = own.after_game == AfterGame::Stay && peer.after_game == AfterGame::Stay;
    runner.human_answers.set_clock(CLOCK);
    let mut link = Link::open(peer, own.seat, setup.seed, runner)?;
    loop {
        play_one_game(runner, setup, own, &names, &mut link, send)?;
        if !both_stay || !link.is_in_good_order() || !agree_on_rematch(runner, &link, send) {
            return Ok(());
        }
        setup.seed = secret_seed();
        link.begin_again(setup.seed);
    }
}

/// Waits until both sides have asked for a rematch, and returns false if either leaves first.
fn agree_on_rematch(runner: &GameRunner, link: &Link, send: LiveEventSink) -> bool {
    runner.human_answers.forget_unread();
    send(LiveEvent::AwaitsRematch);
    let (mut has_asked, mut has_peer_asked) = (false, false);
    while !(has_asked && has_peer_asked) {
        if !has_asked && runner.human_answers.wants_rematch() {
            has_asked = true;
            link.ask_for_rematch();
            // The peer's next message may be of the new game.
            continue;
        }
        match link.listen_between_games() {
            PeerWish::Unknown => {}
            PeerWish::Rematch if !has_peer_asked => {
                has_peer_asked = true;
                send(LiveEvent::PeerWantsRematch);
            }
            PeerWish::Rematch | PeerWish::Left => return false,
        }
    }
    true
}

fn play_one_game(
    runner: &GameRunner,
    setup: Setup,
    own: &Participant,
    names: &Pair<Name>,
    link: &mut Link,
    send: LiveEventSink,
) -> Result<(), BattleError> {
    let (own_player, own_seat) = (&own.player, own.seat);
    let people = People::in_seats(|seat| seat == own_seat && own_player.is_human());
    send(LiveEvent::Began(setup, people));
    live::announce(names.clone(), send);

    let seated = runner.seat(own_player, setup, own_seat)?;
    let players = in_seats(own_seat, seated, Box::new(RemotePlayer));
    let mut state = setup.state();
    // Forfeits are held back until the peer has said whether it has an earlier one.
    let mut forfeits = Vec::new();
    referee::play(state, players, link, &mut |event| match event {
        BattleEvent::Turn(turn) => {
            // It cannot be refused, since the referee has just applied it to its own copy.
            let _ = state.apply(turn);
            send(LiveEvent::Battle(BattleEvent::Turn(turn.seen_by(own_seat))));
        }
        BattleEvent::Fault(fault) if fault.forfeits() => forfeits.push(*fault),
        other => send(LiveEvent::Battle(other)),
    });

    let own_forfeit = forfeits.iter().find(|fault| fault.player == own_seat);
    link.send_end(own_forfeit);
    let is_decided = state.is_over() || own_forfeit.is_some();
    if let Some(ending) = link.wait_for_peer_end() {
        // Once the game is decided, merely leaving it is no forfeit.
        let is_excused = is_decided && is_fault_of_connection(&ending);
        if !is_excused {
            forfeits.push(*ending);
        }
    }
    for fault in earliest(forfeits) {
        send(LiveEvent::Battle(BattleEvent::Fault(Box::new(fault))));
    }
    Ok(())
}

/// Returns a pair, indexed by seat, of this side's value and the peer's.
fn in_seats<T>(own_seat: Seat, own: T, peer: T) -> Pair<T> {
    match own_seat {
        Seat::First => Pair::new(own, peer),
        Seat::Second => Pair::new(peer, own),
    }
}

/// Returns whether `fault` is about the connection, and not about how a player played.
fn is_fault_of_connection(fault: &PlayerFault) -> bool {
    matches!(
        fault.kind,
        FaultKind::Disconnected | FaultKind::Stalled | FaultKind::Protocol
    )
}

/// Returns the forfeits that came first.
///
/// One side can run on to a later hook before it hears of the other's fault. On one machine the
/// game would have stopped at the first, so only that one counts.
fn earliest(mut forfeits: Vec<PlayerFault>) -> Vec<PlayerFault> {
    if let Some(first_place) = forfeits.iter().map(place_between_turns).min() {
        forfeits.retain(|fault| place_between_turns(fault) == first_place);
    }
    forfeits
}

/// Returns the place of a fault in the order of the hooks that can run between two turns.
fn place_between_turns(fault: &PlayerFault) -> u8 {
    match fault.hook {
        Some(Hook::Load) => 0,
        Some(Hook::OnGameStart) => 1,
        Some(Hook::OnTurnEnd) => 2,
        Some(Hook::OnRoundEnd) => 3,
        Some(Hook::OnRoundStart) => 4,
        // A fault outside any hook, such as a person's clock, falls where an answer was due.
        Some(Hook::OnTurnStart) | None => 5,
        Some(Hook::OnGameEnd) => 6,
    }
}

/// A stand-in for the peer's player, who is given the same calls on the other machine.
struct RemotePlayer;

impl Player for RemotePlayer {
    fn call(&mut self, _: Call, _: EventSink) -> Result<Answer, Stop> {
        Ok(Answer::Nothing)
    }
}

//! The `host` and `join` commands.

use super::battle_lines::{Clock, LineBattle};
use super::console::{CliError, CliResult, Console, OutputMode, is_yes};
use super::{args, battle};
use crate::battle::online::{self, AfterGame, Host, OwnSide};
use crate::battle::{LiveEvent, LiveGame, PlayerSpec, Setup};
use crate::game::battle::BattleKind;
use crate::store::RecordFile;
use crate::ui::screens::Lobby;
use crate::words::Words;

/// Waits for a guest, and plays against it.
pub fn host(console: &Console, arguments: args::HostArgs) -> CliResult {
    let player = arguments.player;
    check_can_play(console, &player)?;
    let record_file = battle::claim_record(arguments.record.as_deref())?;

    // The rounds that suit a person are chosen once the guest is known.
    let seed = arguments.chance.seed.unwrap_or_else(online::secret_seed);
    let setup = arguments.rules.setup(arguments.kind, seed);
    let rounds = arguments.rules.rounds;
    // A script that does not load is refused before anyone is invited.
    battle::admit(console, setup, &player)?;

    let code = arguments.code.unwrap_or_else(online::fresh_code);
    let host = Host::listen(&arguments.listen, code)?;
    if console.mode == OutputMode::Screen {
        let lobby = Lobby::hosting(host, setup, rounds, player);
        return console.open(lobby.recorded_to(record_file));
    }
    console.status(&invitation(&host, console.words))?;
    let live = host.start(
        console.store.clone(),
        setup,
        rounds,
        own_side(console, player),
        || (),
    );
    follow(console, &live, record_file)
}

/// Joins a host, and plays against it.
pub fn join(console: &Console, arguments: args::JoinArgs) -> CliResult {
    let player = arguments.player;
    check_can_play(console, &player)?;
    let record_file = battle::claim_record(arguments.record.as_deref())?;

    // The host's game and rounds take the place of these.
    let kind = BattleKind::Zone;
    let seed = arguments.chance.seed.unwrap_or_else(online::secret_seed);
    let setup = Setup::new(kind, kind.usual_rounds(), seed);

    let address = arguments.address;
    let code = arguments.join_code;
    if console.mode == OutputMode::Screen {
        let lobby = Lobby::joining(address, code, setup, player);
        return console.open(lobby.recorded_to(record_file));
    }
    let live = online::join(
        console.store.clone(),
        setup,
        address,
        code,
        own_side(console, player),
        || (),
    );
    follow(console, &live, record_file)
}

/// Refuses a person under `--json`, which has no way to ask them.
fn check_can_play(console: &Console, player: &str) -> CliResult {
    if console.mode == OutputMode::Json && PlayerSpec::is_human_name(player) {
        let message = console.words.human_needs_one_game();
        return Err(CliError::WrongCall(message.into()));
    }
    Ok(())
}

/// Returns this side in the line mode, where only a person at a terminal is offered a rematch.
fn own_side(console: &Console, asked: String) -> OwnSide {
    let after_game = if console.can_ask() && PlayerSpec::is_human_name(&asked) {
        AfterGame::Stay
    } else {
        AfterGame::Leave
    };
    OwnSide { asked, after_game }
}

/// Returns all that a guest must be told in order to join.
fn invitation(host: &Host, words: Words) -> String {
    let (command, advice) = words.invitation(host.address, &host.code);
    let lines = [
        words.waiting_on(host.address),
        format!("{}: {}", words.join_code(), host.code),
        words.guest_runs().into(),
        format!("  {command}"),
        advice,
    ];
    lines.join("\n")
}

/// Waits for each game to begin, and then follows it in lines. Only the first is recorded.
fn follow(console: &Console, live: &LiveGame, mut record_file: Option<RecordFile>) -> CliResult {
    let words = console.words;
    let mut has_played = false;
    loop {
        match live.wait() {
            LiveEvent::TurnedAway(address, refusal) => {
                console.eprintln(&words.turned_away(address, words.refusal(refusal)));
            }
            LiveEvent::Began(setup, people) => {
                let battle = LineBattle {
                    console,
                    live,
                    setup,
                    people,
                    clock: Clock::Online,
                };
                battle.follow(record_file.take())?;
                has_played = true;
                if !offer_rematch(console, live)? {
                    return Ok(());
                }
            }
            LiveEvent::Ended(Ok(())) if has_played => {
                return console.println(words.peer_has_left());
            }
            LiveEvent::Ended(result) => return Ok(result?),
            LiveEvent::Battle(_)
            | LiveEvent::Asks(..)
            | LiveEvent::AwaitsRematch
            | LiveEvent::PeerWantsRematch => {}
        }
    }
}

/// Asks whether to play again, if both sides have stayed. Returns whether a rematch was asked for.
fn offer_rematch(console: &Console, live: &LiveGame) -> Result<bool, CliError> {
    if !live.awaits_rematch() {
        return Ok(false);
    }
    let words = console.words;
    let answer = console.ask_until(&format!("{} [y/N] ", words.play_again()), || {
        live.is_closed()
    })?;
    if live.is_closed() {
        console.println(words.peer_has_left())?;
        return Ok(false);
    }
    if !is_yes(answer) {
        return Ok(false);
    }
    live.ask_for_rematch();
    console.println(words.rematch_asked())?;
    Ok(true)
}

//! The `host` and `join` commands.

use super::battle_lines::{Clock, LineBattle};
use super::console::{CliError, CliResult, Console, OutputMode};
use super::{args, battle};
use crate::battle::online::{self, Host};
use crate::battle::{LiveEvent, LiveGame, PlayerSpec, Setup};
use crate::game::battle::BattleKind;
use crate::store::RecordFile;
use crate::ui::screens::Lobby;
use crate::words::Words;

/// Waits for a guest, and plays one game against it.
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
    let live = host.start(console.store.clone(), setup, rounds, player, || ());
    follow(console, &live, record_file)
}

/// Joins a host, and plays one game against it.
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
    let live = online::join(console.store.clone(), setup, address, code, player, || ());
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

/// Waits for the game to begin, and then follows it in lines.
fn follow(console: &Console, live: &LiveGame, record_file: Option<RecordFile>) -> CliResult {
    let words = console.words;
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
                return battle.follow(record_file);
            }
            LiveEvent::Ended(result) => return Ok(result?),
            LiveEvent::Battle(_) | LiveEvent::Asks(..) => {}
        }
    }
}

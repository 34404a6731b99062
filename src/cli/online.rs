//! `host` and `join`.

use std::path::Path;

use super::battle_lines::BattlePrinter;
use super::console::{CliError, CliResult, Console, OutputMode};
use super::{args, battle};
use crate::battle::online::{self, Host};
use crate::battle::{LiveEvent, LiveGame, PlayerSpec, Setup};
use crate::game::battle::BattleKind;
use crate::ui::screens::Lobby;

pub fn host(console: &Console, arguments: args::Host) -> CliResult {
    let args::Host {
        kind,
        player,
        listen,
        code,
        rules,
        chance,
        record,
    } = arguments;
    let setup = rules.setup(kind, false, chance.seed.unwrap_or_else(online::secret_seed));
    check_can_ask(console, &player)?;
    battle::admit(console, setup, &player)?;
    let host = Host::listen(&listen, code.unwrap_or_else(online::fresh_code))?;
    if console.mode == OutputMode::Screen {
        return console.open(Lobby::hosting(host, setup, rules.rounds, player).recorded_to(record));
    }
    let (words, (command, advice)) = (
        console.words,
        console.words.invitation(host.address, &host.code),
    );
    let lines = format!(
        "{}\n{}: {}\n{}\n  {command}\n{advice}",
        words.waiting_on(host.address),
        words.join_code(),
        host.code,
        words.guest_runs()
    );
    console.status(&lines)?;
    follow(
        console,
        &host.start(console.store.clone(), setup, rules.rounds, player, || ()),
        record.as_deref(),
    )
}

pub fn join(
    console: &Console,
    args::Join {
        address,
        player,
        join_code,
        chance,
        record,
    }: args::Join,
) -> CliResult {
    check_can_ask(console, &player)?;
    let setup = Setup::new(
        BattleKind::Zone,
        BattleKind::Zone.usual_rounds(false),
        chance.seed.unwrap_or_else(online::secret_seed),
    );
    if console.mode == OutputMode::Screen {
        return console.open(Lobby::joining(address, join_code, setup, player).recorded_to(record));
    }
    follow(
        console,
        &online::join(
            console.store.clone(),
            setup,
            address,
            join_code,
            player,
            || (),
        ),
        record.as_deref(),
    )
}

fn check_can_ask(console: &Console, player: &str) -> CliResult {
    match console.mode == OutputMode::Json && PlayerSpec::is_human_name(player) {
        true => Err(CliError::WrongCall(
            console.words.human_needs_one_game().into(),
        )),
        false => Ok(()),
    }
}

fn follow(console: &Console, live: &LiveGame, record: Option<&Path>) -> CliResult {
    loop {
        match live.wait() {
            LiveEvent::TurnedAway(address, reason) => console.eprintln(
                &console
                    .words
                    .turned_away(address, console.words.refusal(reason)),
            ),
            LiveEvent::Began(setup, people) => {
                return BattlePrinter::new(console, setup, people)
                    .on_the_clock()
                    .follow(live, record);
            }
            LiveEvent::Ended(result) => return Ok(result?),
            LiveEvent::Battle(_) | LiveEvent::Asks(..) => {}
        }
    }
}

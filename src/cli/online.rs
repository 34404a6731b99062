//! `host` and `join`.

use std::path::Path;

use super::battle_lines::Narrator;
use super::console::{Console, Done, Failure, Form};
use super::{args, battle};
use crate::battle::online::{self, Host};
use crate::battle::{Contender, Event, Live, Setup};
use crate::game::battle::Kind;
use crate::ui::screens::Lobby;

pub fn host(console: &Console, arguments: args::Host) -> Done {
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
    if console.form == Form::Screen {
        return console.open(Lobby::hosting(host, setup, rules.rounds, player).recorded_to(record));
    }
    let (words, (command, advice)) = (
        console.words,
        console.words.invitation(host.address, &host.code),
    );
    let lines = format!(
        "{}\n{}: {}\n{}\n  {command}\n{advice}",
        words.waiting_on(host.address),
        words.code(),
        host.code,
        words.guest_runs()
    );
    console.tell(&lines)?;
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
) -> Done {
    check_can_ask(console, &player)?;
    let setup = Setup::new(
        Kind::Zone,
        Kind::Zone.usual_rounds(false),
        chance.seed.unwrap_or_else(online::secret_seed),
    );
    if console.form == Form::Screen {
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

fn check_can_ask(console: &Console, player: &str) -> Done {
    match console.form == Form::Json && Contender::is_human_name(player) {
        true => Err(Failure::WrongCall(
            console.words.human_needs_one_game().into(),
        )),
        false => Ok(()),
    }
}

fn follow(console: &Console, live: &Live, record: Option<&Path>) -> Done {
    loop {
        match live.wait() {
            Event::TurnedAway(address, reason) => console.note(
                &console
                    .words
                    .turned_away(address, console.words.refusal(reason)),
            ),
            Event::Began(setup, people) => {
                return Narrator::new(console, setup, people)
                    .on_the_clock()
                    .follow(live, record);
            }
            Event::Ended(result) => return Ok(result?),
            Event::Note(_) | Event::Asks(..) => {}
        }
    }
}

//! `bots list` and `bots new`: the scripts in the config directory.

use serde::Serialize;

use crate::battle::{Builtin, PlayerSpec};
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::Name;
use crate::game::battle::BattleKind;
use crate::words::text;

/// One saved bot, which is also what `bots new --json` prints.
#[derive(Serialize)]
struct BotJson {
    game: BattleKind,
    name: String,
    path: String,
}

/// What `bots list --json` prints.
#[derive(Serialize)]
struct BotListJson<'a> {
    bots: &'a [BotJson],
    built_in: &'a [&'a str],
}

/// Runs `bots list`.
pub fn list(console: &Console) -> CliResult {
    let mut bots = Vec::new();
    for kind in BattleKind::BOTH {
        for bot in console.store.bots(kind)? {
            bots.push(BotJson {
                game: kind,
                name: bot.name,
                path: bot.path.display().to_string(),
            });
        }
    }
    let built_in = Builtin::ALL.map(Builtin::id);
    if console.mode == OutputMode::Json {
        return console.json(&BotListJson {
            bots: &bots,
            built_in: &built_in,
        });
    }

    let mut lines = bots_table(bots);
    if lines.is_empty() {
        lines.push(console.words.how_to_write("zone|digits"));
    }
    lines.push(console.words.built_in(&built_in.join(", ")));
    console.println(lines.join("\n"))
}

fn bots_table(bots: Vec<BotJson>) -> Vec<String> {
    const LEFT_ALIGNED: usize = 3;

    let rows: Vec<Vec<String>> = bots
        .into_iter()
        .map(|bot| vec![bot.game.id().to_owned(), bot.name, bot.path])
        .collect();
    text::table(&rows, LEFT_ALIGNED)
}

/// Runs `bots new`.
pub fn create(console: &Console, kind: BattleKind, name: Name) -> CliResult {
    let name = without_extension(name);
    if PlayerSpec::reserved(name.as_str()).is_some() {
        return Err(CliError::Message(console.words.name_is_built_in(&name)));
    }
    let path = console.store.new_bot(kind, &name)?.display().to_string();
    if console.mode == OutputMode::Json {
        return console.json(&BotJson {
            game: kind,
            name: name.to_string(),
            path,
        });
    }
    let path = text::one_line(&path);
    console.println(console.words.bot_created(&path, kind.id(), &name))
}

/// Returns `mybot` for `mybot.js`, since the file gets its extension anyway.
fn without_extension(name: Name) -> Name {
    match name.as_str().strip_suffix(".js") {
        Some(stem) => Name::new(stem).unwrap_or(name),
        None => name,
    }
}

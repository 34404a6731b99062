//! `series`: two teams, until one has won enough games.

use serde::Serialize;

use crate::cli::args::SeriesArgs;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::fixture;
use crate::cli::play::{GameInLines, ask_for_changes};
use crate::game::real::{Extras, Format, Managers};
use crate::game::{AnyGame, Name, Pair, Seed, Side};
use crate::season::{GameId, Season, SeriesOdds, Setup};
use crate::ui::screens::SeriesBoard;
use crate::view::key_of;
use crate::view::managing::LineupCards;
use crate::view::season::{SeriesView, best_player_in_words, told_apart};
use crate::view::table::Table;

/// What `series --json` prints. Each pair is for A and B.
#[derive(Serialize)]
struct SeriesJson<'a> {
    seed: Seed,
    /// Before the first game.
    chance: Pair<f64>,
    winner: Option<&'a Name>,
    wins: Pair<usize>,
    best_player: Option<&'a Name>,
    games: Vec<GameJson<'a>>,
}

#[derive(Serialize)]
struct GameJson<'a> {
    away: &'a Name,
    home: &'a Name,
    runs: Option<Pair<u32>>,
}

/// Runs `series`.
pub fn series(console: &Console, arguments: &SeriesArgs) -> CliResult {
    let format = arguments.terms.or(Format::STANDARD);
    if let Extras::AtMost(_) = format.extras {
        return Err(CliError::WrongCall(
            console.words.series_needs_a_winner().into(),
        ));
    }
    let found = fixture::find_both(
        console,
        Pair::new(&arguments.first_team, &arguments.second_team),
    )?;
    let rosters = found.map(|team| team.roster().clone());
    let (best_of, seed) = (arguments.best_of, arguments.chance.seed());
    if console.mode == OutputMode::Screen {
        return console.open(SeriesBoard::new(
            rosters,
            best_of,
            format,
            seed,
            &console.store,
        ));
    }

    let mut season = Season::new(Setup::of_series(told_apart(rosters), best_of, format, seed));
    let odds = SeriesOdds::new(season.setup(), view_of(&season).series);
    if console.mode == OutputMode::Json {
        season.play_days(u16::MAX);
        return console.json(&to_json(view_of(&season), &odds));
    }
    play_in_lines(console, season, &odds)
}

fn view_of(season: &Season) -> SeriesView<'_> {
    SeriesView {
        season,
        series: &season.playoff_rounds()[0][0],
    }
}

fn to_json<'a>(view: SeriesView<'a>, odds: &SeriesOdds) -> SeriesJson<'a> {
    let SeriesView { season, series } = view;
    let mut games = Vec::new();
    for game in season.games() {
        let Pair([away, home]) = season.rosters(game.teams).map(|roster| &roster.name);
        games.push(GameJson {
            away,
            home,
            runs: game.runs,
        });
    }
    let best_player = season.best_player();
    SeriesJson {
        seed: season.setup().seed,
        chance: odds.of_series(Pair::default()),
        winner: series.winner().map(|side| view.names()[side]),
        wins: series.wins,
        best_player: best_player
            .map(|(team, best)| season.setup().roster(team).player(best.player()).name()),
        games,
    }
}

fn play_in_lines(console: &Console, mut season: Season, odds: &SeriesOdds) -> CliResult {
    let words = console.words;
    let view = view_of(&season);
    let Pair([first, second]) = view.names();
    let (best_of, seed) = (
        words.best_of(view.series.best_of),
        words.seed(season.setup().seed),
    );
    console.println(format!("{first} - {second} · {best_of} · {seed}"))?;

    while let Some(game) = season.next_game().copied() {
        console.println(format!(
            "\n{}",
            view_of(&season).chances(odds, words).join("\n")
        ))?;
        if console.can_ask() {
            offer_game(console, &mut season, game.id)?;
        }
        season.play(&[game.id]);
        let runs = season.games()[game.id.0].runs.unwrap_or_default();
        let rosters = season.rosters(game.teams);
        let score = Side::BOTH.map(|side| format!("{} {}", rosters[side].name, runs[side]));
        console.println(format!(
            "{}. {}",
            score.join(", "),
            view_of(&season).standing(words)
        ))?;
    }
    console.println(format!(
        "\n{}",
        Table::to_text(&[view_of(&season).games(None, words)])
    ))?;
    match season.best_player() {
        Some((team, best)) => console.println(format!(
            "\n{}",
            best_player_in_words(&season, team, &best, words)
        )),
        None => Ok(()),
    }
}

/// Asks whether to watch or manage a game, and then leaves its instructions in `season`.
fn offer_game(console: &Console, season: &mut Season, id: GameId) -> CliResult {
    let managers = loop {
        let answer = console
            .ask(console.words.series_prompt())?
            .unwrap_or_default();
        match answer.chars().map(key_of).collect::<String>().as_str() {
            "" => return Ok(()),
            "w" => break None,
            "a" => break Some(Managers::Away),
            "h" => break Some(Managers::Home),
            "b" => break Some(Managers::Both),
            _ => {}
        }
    };
    if let Some(managers) = managers {
        let mut cards = LineupCards::in_season(season, id, managers);
        ask_for_changes(console, &mut cards)?;
        season.instruct(id, cards.instructions());
    }
    let Some(game) = season.game(id) else {
        return Ok(());
    };
    let mut lines = GameInLines::unsaved(console, game);
    lines.show()?;
    if let AnyGame::Real(game) = lines.game()
        && let Some(instructions) = game.source().instructions()
    {
        season.instruct(id, instructions.clone());
    }
    Ok(())
}

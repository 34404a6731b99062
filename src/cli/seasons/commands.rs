//! `season new`, `play`, `show`, `list` and `remove`.

use serde::Serialize;

use super::documents::{SeasonJson, SummaryJson};
use super::forecast::forecast;
use super::setup::setup;
use crate::cli::args::{SeasonCommand, SetupArgs, Threads};
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::Name;
use crate::game::real::Squad;
use crate::season::{Category, Season, TeamId};
use crate::store::{Save, SavedSeason};
use crate::ui::screens::SeasonBoard;
use crate::view::season::{
    best_player_in_words, leader_tables, playoff_tables, standings_tables, status, team_record,
    team_tables,
};
use crate::view::table::Table;
use crate::words::{Words, text};

/// Runs `season`.
pub fn run(console: &Console, command: SeasonCommand) -> CliResult {
    match command {
        SeasonCommand::New { season_name, setup } => new(console, season_name, &setup),
        SeasonCommand::Play {
            season_name,
            days,
            threads,
        } => play(console, &season_name, days, &threads),
        SeasonCommand::Show {
            season_name,
            season_team,
        } => show(console, &season_name, season_team.as_deref()),
        SeasonCommand::List => list(console),
        SeasonCommand::Remove { season_name } => remove(console, &season_name),
        SeasonCommand::Forecast(arguments) => forecast(console, &arguments),
    }
}

fn new(console: &Console, name: Name, arguments: &SetupArgs) -> CliResult {
    let words = console.words;
    let saved = console
        .store
        .add_season(name, Season::new(setup(console, arguments)?))?;
    if console.mode == OutputMode::Json {
        return print_json(console, &saved);
    }
    let made = words.season_is_made(saved.name(), &size(saved.season(), words));
    console.println(format!(
        "{made}\n{}",
        words.how_to_go_on(&text::shell_word(saved.name().as_str()))
    ))
}

fn play(console: &Console, name: &str, days: Option<u16>, threads: &Threads) -> CliResult {
    let mut saved = console.store.season(name)?;
    if saved.season().next_game().is_some() {
        let season = saved.season_mut();
        threads
            .pool()?
            .install(|| season.play_days(days.unwrap_or(u16::MAX)));
        let outcome = saved.save(&console.store)?;
        console.eprintln(&console.words.save_outcome(&outcome).unwrap_or_default());
    }
    if console.mode == OutputMode::Json {
        return print_json(console, &saved);
    }
    console.println(standings_and_playoffs(&saved, console.words))
}

fn show(console: &Console, name: &str, team: Option<&str>) -> CliResult {
    const LEADERS: usize = 5;
    let words = console.words;
    let saved = console.store.season(name)?;
    let season = saved.season();
    if let Some(asked) = team {
        let team = find_team(season, asked, words)?;
        let tables = Table::to_text(&team_tables(season, team, words));
        return console.println(format!("{}\n\n{tables}", team_record(season, team, words)));
    }
    match console.mode {
        OutputMode::Screen => console.open(SeasonBoard::new(saved)),
        OutputMode::Json => print_json(console, &saved),
        OutputMode::Plain => {
            let teams: Vec<TeamId> = season.setup().team_ids().collect();
            let mut leaders = leader_tables(
                season,
                &[Category::BATTING, Category::PITCHING].concat(),
                &teams,
                LEADERS,
                words,
            );
            leaders.retain(|table| !table.rows.is_empty());
            let whole = format!(
                "{}\n\n{}",
                standings_and_playoffs(&saved, words),
                Table::to_text(&leaders)
            );
            console.println(whole.trim_end())
        }
    }
}

/// Returns the team whose name or code is `asked`, or else the only one whose name holds it.
fn find_team(season: &Season, asked: &str, words: Words) -> Result<TeamId, CliError> {
    let (setup, key) = (season.setup(), Name::salvaged(asked).key());
    let name_of = |team: TeamId| &setup.roster(team).name;
    let is_it = |&team: &TeamId| {
        name_of(team).key() == key
            || setup
                .team(team)
                .code
                .as_ref()
                .is_some_and(|code| code.key() == key)
    };
    let has_every_word = |&team: &TeamId| {
        key.split(' ')
            .all(|word| name_of(team).key().contains(word))
    };
    let mut found: Vec<TeamId> = setup.team_ids().filter(is_it).collect();
    if found.is_empty() {
        found = setup.team_ids().filter(has_every_word).collect();
    }
    if let [team] = found[..] {
        return Ok(team);
    }
    let names: Vec<&str> = setup
        .team_ids()
        .map(|team| name_of(team).as_str())
        .collect();
    Err(CliError::Message(words.not_in_this_season(
        &text::one_line(asked),
        &names.join(", "),
    )))
}

fn list(console: &Console) -> CliResult {
    #[derive(Serialize)]
    struct ListJson<'a> {
        seasons: Vec<SummaryJson<'a>>,
    }
    let words = console.words;
    let mut saved = console.store.seasons();
    saved
        .seasons
        .sort_by_cached_key(|season| season.name().key());
    for file in &saved.unreadable {
        console.eprintln(&words.store_error(&file.error));
    }
    if console.mode == OutputMode::Json {
        let seasons = saved.seasons.iter().map(SummaryJson::new).collect();
        return console.json(&ListJson { seasons });
    }
    if saved.seasons.is_empty() {
        if saved.unreadable.is_empty() {
            console.eprintln(words.no_seasons_yet());
        }
        return Ok(());
    }
    let row = |saved: &SavedSeason| {
        vec![
            saved.name().to_string(),
            size(saved.season(), words),
            status(saved.season(), words),
        ]
    };
    let rows: Vec<Vec<String>> = saved.seasons.iter().map(row).collect();
    console.println(text::table(&rows, 3).join("\n"))
}

fn remove(console: &Console, asked: &str) -> CliResult {
    #[derive(Serialize)]
    struct RemovedJson<'a> {
        removed: &'a Name,
    }
    let store = &console.store;
    let name = Name::salvaged(asked);
    let removed = if let Some(file) = store.unreadable_season(&name) {
        store.delete_unreadable(&file.location)?;
        name
    } else {
        let saved = store.season(asked)?;
        store.remove_season(&saved)?;
        saved.name().clone()
    };
    if console.mode == OutputMode::Json {
        return console.json(&RemovedJson { removed: &removed });
    }
    console.println(console.words.season_is_removed(&removed))
}

fn print_json(console: &Console, saved: &SavedSeason) -> CliResult {
    let teams = saved.season().setup().teams.iter();
    let squads: Vec<Squad> = teams.map(|team| Squad::from(&team.roster)).collect();
    console.json(&SeasonJson::new(saved, &squads))
}

fn size(season: &Season, words: Words) -> String {
    let setup = season.setup();
    words.season_size(setup.teams.len(), setup.games_for_each_team())
}

fn standings_and_playoffs(saved: &SavedSeason, words: Words) -> String {
    let season = saved.season();
    let title = [
        saved.name().to_string(),
        status(season, words),
        words.seed(season.setup().seed),
    ];
    let mut parts = vec![
        title.join(" · "),
        Table::to_text(&standings_tables(season, words)),
    ];
    if !season.playoff_rounds().is_empty() {
        parts.push(Table::to_text(&playoff_tables(season, words)));
    }
    if let Some((team, best)) = season.best_player() {
        let champions = words.champions_are(season.setup().roster(team).name.as_str());
        parts.push(format!(
            "{champions}\n{}",
            best_player_in_words(season, team, &best, words)
        ));
    }
    parts.join("\n\n")
}

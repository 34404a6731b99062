//! The players of a real game as lines of text.

use crate::game::roster::Position;
use crate::view::Base;
use crate::view::real::board::{HitterView, MatchUp, RealTeamView, RealTeams};
use crate::words::{Words, text};

/// The most columns for what a batter has done today.
const WIDEST_DAY: usize = 60;

/// Returns the batter, the pitcher and the runners, or nothing once the game is over.
pub fn match_up(teams: &RealTeams, words: Words) -> Vec<String> {
    let Some(MatchUp {
        batter, pitcher, ..
    }) = &teams.match_up
    else {
        return Vec::new();
    };
    let batter_name = format!("{} {}", batter.number, batter.name.full);
    let rows = [
        (
            words.batter(),
            with_season(batter_name, batter.season.in_words(words)),
        ),
        ("", batter.day_in_words(words, WIDEST_DAY)),
        (
            words.pitcher(),
            with_season(
                pitcher.name.full.to_string(),
                pitcher.season_in_words(words),
            ),
        ),
        ("", pitcher.day_in_words(words).join(", ")),
        (words.runners_label(), runners(teams, words)),
    ];
    let labels = rows.iter().map(|(label, _)| text::width(label));
    let label_width = labels.max().unwrap_or(0);
    let line_of = |(label, content)| format!("{}  {content}", text::fit(label, label_width));
    rows.map(line_of).into()
}

fn with_season(name: String, season: Vec<String>) -> String {
    if season.is_empty() {
        return name;
    }
    format!("{name} ({})", season.join(", "))
}

fn runners(teams: &RealTeams, words: Words) -> String {
    let mut runners = Vec::new();
    for base in Base::ALL {
        if let Some(name) = teams.runner_on(base) {
            runners.push(words.runner_and_base(name, words.name_of_base(base.into())));
        }
    }
    if runners.is_empty() {
        return words.nobody_on_base().to_owned();
    }
    runners.join(", ")
}

/// Returns a team's batting order, with positions and averages, and then its pitcher if he is not in it.
pub fn lineup(name: &str, team: &RealTeamView, words: Words) -> Vec<String> {
    let mut rows = vec![vec![name.to_owned(), words.average_heading().to_owned()]];
    for hitter in &team.order {
        let position = hitter.position.map_or("", |it| it.abbreviation());
        let average = hitter.season.average.map(|average| average.to_string());
        rows.push(vec![
            format!("{:>2} {position:<2} {}", hitter.number, hitter.name.full),
            average.unwrap_or_default(),
        ]);
    }
    let mut lines = text::table(&rows, 1);
    let is_pitcher = |hitter: &HitterView| hitter.position == Some(Position::Pitcher);
    if !team.order.iter().any(is_pitcher)
        && let Some(pitcher) = team.pitchers.last()
    {
        lines.push(format!("   P  {}", pitcher.name.full));
    }
    lines
}

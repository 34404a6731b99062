//! The scoreboard as lines of text.

mod real;

use crate::game::Pair;
use crate::view::{BatterStatus, BoardView, LampOrder, Lamps, TeamView, Teams};
use crate::words::{Words, text};

/// Returns the whole board: the line score, the players, and the count.
pub fn board(board: &BoardView, words: Words) -> String {
    let mut lines = vec![
        String::new(),
        format!("{} · {}", board.heading, words.origin(board.origin)),
    ];
    lines.extend(board.line_score.to_lines());
    lines.push(String::new());

    let count = count(board.field.lamps);
    match &board.teams {
        Teams::Classic(teams) => {
            let is_over = board.result.is_some();
            let lineups = teams.each_ref().map(|team| lineup(team, is_over, words));
            lines.extend(side_by_side(lineups));
            let runners = words.runners(board.field.bases.runner_count());
            lines.push(format!("\n{count}  {runners}"));
        }
        Teams::Real(teams) => {
            lines.extend(real::match_up(teams, words));
            lines.push(count);
        }
    }
    lines.join("\n")
}

/// Returns both lineups of a real game, which are shown once. A classic board always has its own.
pub fn starting_lineups(board: &BoardView, words: Words) -> Option<String> {
    let Teams::Real(teams) = &board.teams else {
        return None;
    };
    let lineups = Pair::by_side(|side| {
        let name = &board.line_score.teams[side].name;
        real::lineup(name.as_str(), &teams.sides[side], words)
    });
    Some(side_by_side(lineups).join("\n"))
}

/// Returns the count and the outs, such as `2S 1B 0O`.
pub fn count(lamps: Lamps) -> String {
    let Lamps {
        strikes,
        balls,
        outs,
        order,
    } = lamps;
    match order {
        LampOrder::StrikesFirst => format!("{strikes}S {balls}B {outs}O"),
        LampOrder::BallsFirst => format!("{balls}B {strikes}S {outs}O"),
    }
}

fn side_by_side(Pair([away, home]): Pair<Vec<String>>) -> Vec<String> {
    let away_width = away.iter().map(|line| text::width(line)).max().unwrap_or(0);
    let mut lines = Vec::new();
    // Under the real rules, one batting order may be longer than the other.
    for index in 0..away.len().max(home.len()) {
        let [left, right] = [&away, &home].map(|lines| lines.get(index).map_or("", String::as_str));
        lines.push(format!("{}    {right}", text::fit(left, away_width)));
    }
    lines
}

/// Returns one team's lines. Once the game is over they hold what each player did.
fn lineup(team: &TeamView, is_over: bool, words: Words) -> Vec<String> {
    let mut headings = vec![team.name.to_string(), words.average_heading().into()];
    if is_over {
        headings.extend(words.batting_headings().map(String::from));
    }
    let mut rows = vec![headings];
    for batter in &team.batters {
        let marker = if batter.status == BatterStatus::AtBat {
            '>'
        } else {
            ' '
        };
        let mut row = vec![
            format!("{marker} {} {}", batter.number, batter.name),
            batter.average.to_string(),
        ];
        if is_over {
            row.extend(batter.line.figures().map(|figure| figure.to_string()));
        }
        rows.push(row);
    }

    let mut lines = text::table(&rows, 1);
    lines.push(format!("  P {}", team.pitcher));
    if is_over {
        lines.push(format!("    {}", team.pitching.in_words(words)));
    }
    lines.push(format!(
        "  {} {}",
        words.pitches_thrown(),
        team.pitching.pitches
    ));
    lines.push(format!(
        "  {} {}, {} {}",
        words.struck_out(),
        team.batting.strikeouts,
        words.hits(),
        team.batting.hits
    ));
    lines
}

#[cfg(test)]
mod tests {
    use crate::testing::ten_innings_with_errors;

    #[test]
    fn an_extra_inning_and_the_errors_get_columns() {
        assert_eq!(
            ten_innings_with_errors().to_lines(),
            [
                "       1   2   3   4   5   6   7   8   9  10  |  R  H  E",
                "Ants   0   0   0   0   0   0   0   0   0   2  |  2  7  1",
                "Bees   0   0   0   0   0   0   0   0   0   0  |  0  4  3",
            ]
        );
    }
}

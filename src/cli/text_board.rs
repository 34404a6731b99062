//! The scoreboard as lines of text.

use crate::game::{Cell, Name, Pair, PitchResult, Scorecard, Side, Slot};
use crate::view::playback::Playback;
use crate::words::{Words, text};

pub fn board(playback: &Playback, words: Words) -> String {
    let (game, card) = (playback.game(), playback.scorecard());
    let mut lines = vec![
        String::new(),
        format!("{} · {}", playback.heading(words), words.seed(game.seed())),
    ];
    lines.extend(line_score(
        &card,
        game.teams().each_ref().map(|team| &team.name),
    ));
    lines.push(String::new());
    let [away, home] = Side::BOTH.map(|side| lineup(playback, &card, side, words));
    let width = away.iter().map(|line| text::width(line)).max().unwrap_or(0);
    lines.extend(
        away.iter()
            .zip(home)
            .map(|(away, home)| format!("{}    {home}", text::fit(away, width))),
    );
    let shown = playback.shown().map(|play| play.fact);
    let runners = shown.map_or(0, |fact| fact.after.runners());
    lines.push(format!("\n{}  {}", count(shown), words.runners(runners)));
    lines.join("\n")
}

/// `2S 1B 0O`, as the original prints it.
pub fn count(shown: Option<PitchResult>) -> String {
    let figures = shown.map(|fact| [fact.count.strikes(), fact.count.balls(), fact.after.outs()]);
    let [strikes, balls, outs] = figures.unwrap_or_default();
    format!("{strikes}S {balls}B {outs}O")
}

pub fn line_score(card: &Scorecard, names: Pair<&Name>) -> Vec<String> {
    let row = |name: String, cells: Vec<String>, totals: [String; 2]| {
        let cells = cells.into_iter().map(|cell| text::right(cell, 2));
        [name]
            .into_iter()
            .chain(cells)
            .chain(["|".into()])
            .chain(totals)
            .collect()
    };
    let innings = (1..=card.line(Side::Away).cells.len())
        .map(|inning| inning.to_string())
        .collect();
    let team = |side: Side| {
        let figure = |cell: &Cell| match cell {
            Cell::Empty => String::new(),
            Cell::Runs(runs) => runs.to_string(),
            Cell::NotNeeded => "X".into(),
        };
        let line = card.line(side);
        let totals = [line.runs(), line.batting.hits].map(|total| total.to_string());
        row(
            names[side].to_string(),
            line.cells.iter().map(figure).collect(),
            totals,
        )
    };
    text::table(
        &[
            row(String::new(), innings, ["R".into(), "H".into()]),
            team(Side::Away),
            team(Side::Home),
        ],
        1,
    )
}

/// Once the game is over, with each batter's line and the pitcher's.
fn lineup(playback: &Playback, card: &Scorecard, side: Side, words: Words) -> Vec<String> {
    let (team, line, is_over) = (
        &playback.game().teams()[side],
        card.line(side),
        playback.is_over(),
    );
    let day = |figures: [String; 4]| figures.into_iter().filter(|_| is_over);
    let batter = |slot: Slot| {
        let is_up = !is_over && playback.half().batting == side && playback.batter() == slot;
        let batter = team.batter(slot);
        let name = format!(
            "{} {} {}",
            if is_up { ">" } else { " " },
            slot.number(),
            batter.name
        );
        let figures = words
            .batting(line.batters[slot.index()])
            .map(|figure| figure.to_string());
        [name, batter.average.to_string()]
            .into_iter()
            .chain(day(figures))
            .collect()
    };
    let headings = [team.name.to_string(), words.average_heading().into()].into_iter();
    let headings = headings
        .chain(day(words.batting_headings().map(String::from)))
        .collect();
    let mut lines = text::table(
        &[headings]
            .into_iter()
            .chain(Slot::all().map(batter))
            .collect::<Vec<_>>(),
        1,
    );
    lines.push(format!("  P {}", team.pitcher));
    lines.extend(is_over.then(|| {
        format!(
            "    {}",
            words.pitching(line.pitches, card.line(!side).batting)
        )
    }));
    lines.push(format!("  {} {}", words.pitches_thrown(), line.pitches));
    lines.push(format!(
        "  {} {}, {} {}",
        words.struck_out(),
        line.batting.strikeouts,
        words.hits(),
        line.batting.hits
    ));
    lines
}

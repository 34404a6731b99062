//! The digits battle's board: each player's guesses, and what they leave possible.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::BattleBoard;
use crate::game::Seat;
use crate::game::battle::digits::{Clue, DigitsRound, Secret};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::lamps;
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::words::text;

/// The 720 numbers as pixels: a row for each first digit.
const MAP_WIDTH: u16 = 72;

/// Returns the area beneath it.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &BattleBoard, round: DigitsRound) -> Rect {
    let (top, bottom) = canvas.divide_rows(
        area,
        (area.height * 3 / 4)
            .min(32)
            .min(area.height.saturating_sub(2)),
    );
    let halves: [Rect; 2] = canvas.divide_columns(top, top.width / 2).into();
    for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
        side(canvas, half.inset(1, 0), board, round, seat);
    }
    bottom
}

fn side(canvas: &mut Canvas, area: Rect, board: &BattleBoard, round: DigitsRound, seat: Seat) {
    let (words, steps) = (canvas.words, board.playback.this_round());
    let is_decided = steps.last().is_some_and(|step| step.end().is_some());
    let secret = match round.secrets[seat] {
        Some(secret) if is_decided || !(board.is_playing() && board.people[!seat]) => {
            secret.to_string()
        }
        _ => "???".into(),
    };
    let secret = line([
        span(format!(" {} ", words.secret()), Ink::Dim),
        span(secret, Ink::Text).bold(),
    ]);
    let name = text::cut(
        board.playback.transcript.names[seat].as_str(),
        usize::from(area.width).saturating_sub(secret.width()),
    );
    canvas.line(area, span(name, Ink::SIDES[seat]).bold());
    canvas.line_right(area, secret);

    let clues: Vec<Clue> = steps
        .iter()
        .filter_map(|step| Some(step.clues()?[seat]))
        .collect();
    let mut possible = Secret::ALL.to_vec();
    let row = |(turn, &clue): (usize, &Clue)| {
        possible.retain(|&secret| clue.allows(secret));
        let mut row = line([
            span(format!("{turn:>2}  "), Ink::Faint),
            span(format!("{}  ", clue.guess), Ink::Amber).bold(),
        ]);
        row.extend(marks(clue).spans);
        row.push_span(span(text::right(possible.len(), 5), Ink::Dim));
        row
    };
    let rows: Vec<Line> = (1..).zip(&clues).map(row).collect();

    let display_height = match area.height {
        24.. => 9,
        12.. => 5,
        _ => 1,
    };
    let (display, mut list) = area.below(1).cut_top(display_height);
    display_number(canvas, display, board, seat, clues.last().copied());
    canvas.centred(list, &words.still_possible(possible.len()), Ink::Dim);
    list = list.below(1);
    if list.height >= 14 && list.width >= MAP_WIDTH / 2 && canvas.theme.paints_pixels() {
        let width = if list.width >= MAP_WIDTH {
            MAP_WIDTH
        } else {
            MAP_WIDTH / 2
        };
        let height = Secret::ALL.len() as u16 / width / 2;
        if list.height >= height + 6 {
            canvas.pixels(list.cut_top(height).0.middle(width, height), |x, y| {
                let secret = Secret::ALL.get((y * i32::from(width) + x) as usize)?;
                Some(if possible.binary_search(secret).is_ok() {
                    Ink::SIDES[seat]
                } else {
                    Ink::Well
                })
            });
            list = list.below(height + 1);
        }
    }
    let hidden = rows.len().saturating_sub(list.height.into());
    canvas.lines(list.middle(31, list.height), rows.into_iter().skip(hidden));
}

fn marks(clue: Clue) -> Line<'static> {
    let strikes = [span("S ", Ink::Yellow)].into_iter().chain(
        lamps::LampGroup {
            letter: "S",
            lit: clue.marks.strikes,
            usual: 3,
            ink: Ink::Yellow,
        }
        .spans(),
    );
    strikes
        .chain([span(" B ", Ink::Green)])
        .chain(
            lamps::LampGroup {
                letter: "B",
                lit: clue.marks.balls,
                usual: 3,
                ink: Ink::Green,
            }
            .spans(),
        )
        .collect()
}

/// What the person is typing, else the last guess, in three windows.
fn display_number(
    canvas: &mut Canvas,
    area: Rect,
    board: &BattleBoard,
    seat: Seat,
    last: Option<Clue>,
) {
    let prompt = board.prompt.as_ref().filter(|prompt| prompt.seat == seat);
    let digits = match prompt {
        // Two people share this screen, and this is a secret.
        Some(prompt) if board.people[!seat] && prompt.round.awaits_secrets() => {
            "X".repeat(prompt.typed.len())
        }
        Some(prompt) => prompt.typed.clone(),
        None => last.map(|clue| clue.guess.to_string()).unwrap_or_default(),
    };
    let width = if area.height >= 9 { 15 } else { 8 };
    let mut windows = area.middle(3 * width, area.height);
    for place in 0..3 {
        let window;
        (window, windows) = windows.cut_left(width);
        let (window, digit) = (
            window.cut_right(1).0,
            digits.get(place..=place).unwrap_or_default(),
        );
        canvas.shade(
            window,
            if prompt.is_some() && place == digits.len() {
                Ink::Selected
            } else {
                Ink::Well
            },
        );
        let ink = if prompt.is_some() {
            Ink::Text
        } else {
            Ink::Amber
        };
        if !canvas.largest_fitting(
            window,
            [
                LARGE.render(digit).map(|digit| digit.doubled()),
                LARGE.render(digit),
                SMALL.render(digit),
            ],
            ink,
        ) {
            canvas.centred(
                window.middle(window.width, 1),
                if digit.is_empty() { "·" } else { digit },
                ink,
            );
        }
    }
}

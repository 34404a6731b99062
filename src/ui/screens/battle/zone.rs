//! The zone battle's board: the line score, the lamps, the zone, and each side's habits.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::BattleBoard;
use crate::game::battle::zone::{CHOICES, ZoneCell, ZonePlay, ZoneRound, index_of};
use crate::game::{Half, Pair, Scorecard, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::line_score::{LineScoreArea, LineScoreWidget};
use crate::ui::widgets::plate;
use crate::view::{FieldView, LineScore};
use crate::words::{Words, text};

const HEIGHT: u16 = 11;
const HABITS_WIDTH: u16 = 27;

fn last_play(board: &BattleBoard) -> Option<ZonePlay> {
    board.playback.seen().last()?.play()
}

pub fn half_on_board(board: &BattleBoard) -> Half {
    last_play(board).map_or(Half::FIRST, |play| play.half)
}

/// Returns the area beneath it.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &BattleBoard, round: ZoneRound) -> Rect {
    let mut card = Scorecard::blank(ZoneRound::INNINGS);
    board
        .playback
        .this_round()
        .iter()
        .filter_map(|step| step.play())
        .for_each(|play| card.add(play.half, play.fact));
    let seats = Pair::by_side(|side| round.seat(side));
    let names = seats.map(|seat| board.playback.transcript.names[seat].clone());
    let mut score = LineScore::of_scorecard(&card, names);
    if !round.is_over() && !board.playback.is_over() {
        score.current_half = Some(half_on_board(board));
    }
    let mut dividers = Dividers::default();
    let (place, rest) = LineScoreArea::split_off(&mut dividers, area, HEIGHT + 11, canvas.theme);
    canvas.dividers(&dividers);
    LineScoreWidget {
        score: &score,
        inks: seats.map(|seat| Ink::SIDES[seat]),
        inning_in_view: half_on_board(board).inning,
    }
    .draw(canvas, place);

    let is_large = rest.width >= 116 && rest.height >= 22;
    let height = if is_large {
        (rest.height * 3 / 5).clamp(15, 22)
    } else {
        HEIGHT.min(rest.height.saturating_sub(2))
    };
    let (mut middle, bottom) = canvas.divide_rows(rest, height);
    if middle.width >= 76 {
        let habits;
        (middle, habits) = canvas.divide_columns(
            middle,
            middle.width - 1 - if is_large { 37 } else { HABITS_WIDTH },
        );
        draw_habits(canvas, habits, board);
    }
    let (lamps, zone) = canvas.divide_columns(
        middle,
        middle.width.saturating_sub(if is_large { 38 } else { 26 }),
    );
    let play = last_play(board);
    plate::draw(
        canvas,
        plate::limit_height(lamps),
        FieldView::after(play.map(|play| play.fact), canvas.words),
        canvas.words.play_ball_call(),
    );
    draw_zone(
        canvas,
        zone,
        play,
        board.prompt.as_ref().map(|prompt| prompt.cursor),
    );
    bottom
}

/// The pitch is a ball and the swing a bat. A drifted pitch leaves a ring where it was aimed.
fn draw_zone(canvas: &mut Canvas, area: Rect, play: Option<ZonePlay>, cursor: Option<ZoneCell>) {
    let (width, height): (u16, u16) = if area.height >= 15 && area.width >= 34 {
        (9, 3)
    } else {
        (5, 1)
    };
    let (area, legend) = area.cut_bottom(u16::from(area.height > 7));
    let grid = area.middle(3 * width + 4, 3 * height + 4);
    let rule = |[left, joint, right]: [&str; 3], fill: &str| {
        format!(
            "{left}{0}{joint}{0}{joint}{0}{right}",
            fill.repeat(width.into())
        )
    };
    let rows = (0..=3 * (height + 1)).map(|row| match (row % (height + 1), row / (height + 1)) {
        (0, 0) => rule(["┌", "┬", "┐"], "─"),
        (0, 3) => rule(["└", "┴", "┘"], "─"),
        (0, _) => rule(["├", "┼", "┤"], "─"),
        _ => rule(["│"; 3], " "),
    });
    canvas.lines(grid, rows.map(|row| span(row, Ink::Dim).into()));
    let cell = |spot: ZoneCell| {
        let column = grid
            .cut_left(1 + u16::from(spot.column()) * (width + 1))
            .1
            .cut_left(width)
            .0;
        column
            .below(1 + u16::from(spot.row()) * (height + 1))
            .cut_top(height)
            .0
    };
    for spot in CHOICES.into_iter().flatten() {
        canvas.shade(
            cell(spot),
            if cursor == Some(spot) {
                Ink::Selected
            } else {
                Ink::Well
            },
        );
        canvas.line(
            cell(spot),
            span(
                spot.number().to_string(),
                if cursor.is_some() {
                    Ink::Dim
                } else {
                    Ink::Border
                },
            ),
        );
    }
    let Some(play) = play else { return };
    let (pitch_ink, swing_ink) = (Ink::SIDES[!play.batter], Ink::SIDES[play.batter]);
    let words = canvas.words;
    let key = [
        span(format!("● {}  ", words.throw()), pitch_ink),
        span(format!("━━ {}", words.swing()), swing_ink),
    ];
    canvas.line(legend, line(key).centered());
    if let Some(spot) = play.choices[play.batter] {
        let bat = cell(spot).middle(width - 2, 1);
        canvas.line(bat, span("━".repeat(bat.width.into()), swing_ink).bold());
    }
    let aimed = play.choices[!play.batter];
    if let Some(spot) = aimed {
        canvas.line(
            cell(spot).middle(1, 1),
            span(if play.drifted { "○" } else { "●" }, pitch_ink).bold(),
        );
    }
    // A pitch that drifts leaves by its nearest edge, and a deliberate ball goes high.
    let above = |area: Rect| Rect {
        y: grid.y.saturating_sub(1),
        ..area
    };
    let outside = match aimed.map(|spot| (spot.row(), spot.column(), cell(spot).middle(1, 1))) {
        None => above(grid.middle(1, 1)),
        Some(_) if !play.drifted => return,
        Some((_, 0, at)) => Rect {
            x: grid.x.saturating_sub(2),
            ..at
        },
        Some((_, 2, at)) => Rect {
            x: grid.right() + 1,
            ..at
        },
        Some((0, _, at)) => above(at),
        Some((_, _, at)) => Rect {
            y: grid.bottom(),
            ..at
        },
    };
    canvas.line(outside.intersection(area), span("●", pitch_ink).bold());
}

fn draw_habits(canvas: &mut Canvas, area: Rect, board: &BattleBoard) {
    let mut counts = Pair([[[0_usize; 10]; 2]; 2]);
    for play in board.playback.seen().iter().filter_map(|step| step.play()) {
        Seat::BOTH.into_iter().for_each(|seat| {
            counts[seat][usize::from(seat == play.batter)][index_of(play.choices[seat])] += 1
        });
    }
    let (words, gap) = (canvas.words, u16::from(area.height >= 14));
    let area = area.middle(area.width, HEIGHT + 2 * gap).inset(1, 0);
    let columns: [Rect; 2] = area.cut_left(area.width.div_ceil(2)).into();
    let map_width = columns[1].width.min(15) / 3 * 3;
    for (column, heading) in columns
        .into_iter()
        .zip([words.pitches_heading(), words.swings_heading()])
    {
        canvas.centred(
            column.cut_left(map_width).0,
            &format!("{heading} %"),
            Ink::Dim,
        );
    }
    for (index, seat) in (0..).zip(Seat::BOTH) {
        let top = 1 + gap + index * (5 + gap);
        canvas.truncated(
            area.row(top),
            board.playback.transcript.names[seat].as_str(),
            Ink::SIDES[seat],
        );
        for ((column, counts), caption) in columns
            .into_iter()
            .zip(counts[seat])
            .zip([Words::wide_share, Words::wait_share])
        {
            heat_map(
                canvas,
                column.below(top + 1).cut_left(map_width).0,
                counts,
                caption,
            );
        }
    }
}

fn heat_map(
    canvas: &mut Canvas,
    area: Rect,
    counts: [usize; 10],
    of_no_cell: fn(Words, usize) -> String,
) {
    let total = counts.iter().sum::<usize>().max(1);
    let percents = counts.map(|count| (100 * count + total / 2) / total);
    let width = area.width / 3;
    for (spot, percent) in CHOICES.into_iter().flatten().zip(percents) {
        let cell = area
            .row(spot.row().into())
            .cut_left(u16::from(spot.column()) * width)
            .1
            .cut_left(width)
            .0;
        let (ink, heat) = match percent {
            0 => (Ink::Faint, Ink::Well),
            1..=7 => (Ink::Dim, Ink::Well),
            8..=14 => (Ink::Text, Ink::Selected),
            15..=29 => (Ink::Text, Ink::Dirt),
            _ => (Ink::Well, Ink::Amber),
        };
        canvas.shade(cell, heat);
        canvas.line(
            cell,
            Line::from(span(text::right(format!("{percent} "), width.into()), ink)),
        );
    }
    canvas.centred(
        area.row(3),
        &of_no_cell(canvas.words, percents[index_of(None)]),
        Ink::Faint,
    );
}

//! Drawing where each player of the zone battle tends to pitch and to swing.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::battle::zone::CHOICES;
use crate::game::{Pair, Seat};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::battle_playback::{ChoiceShares, Habits};
use crate::words::text;

/// The rows of a heat map, and also its columns.
const CELLS_ACROSS: u16 = 3;
const WIDEST_CELL: u16 = 5;
/// A player has a name, a heat map and a caption.
const PLAYER_HEIGHT: u16 = 1 + CELLS_ACROSS + 1;
/// From this height, each player has an empty row above.
const HEIGHT_FOR_GAPS: u16 = 14;

/// The parts of the pane: a column for pitches and one for swings, across a band for each player.
struct HabitsLayout {
    pitches: Rect,
    swings: Rect,
    /// Each player's rows, by seat, and whatever is beneath them.
    players: Pair<Rect>,
}

impl HabitsLayout {
    fn new(pane: Rect) -> HabitsLayout {
        const HEADINGS_HEIGHT: u16 = 1;
        let gap = if pane.height >= HEIGHT_FOR_GAPS { 1 } else { 0 };
        let height = HEADINGS_HEIGHT + 2 * (gap + PLAYER_HEIGHT);
        let area = pane.middle(pane.width, height).inset(1, 0);

        let [left, right] = Layout::horizontal([Fill(1), Length(area.width / 2)]).areas(area);
        let cell_width = (right.width / CELLS_ACROSS).min(WIDEST_CELL);
        let width = cell_width * CELLS_ACROSS;
        let first = area.below(HEADINGS_HEIGHT + gap);
        HabitsLayout {
            pitches: Rect { width, ..left },
            swings: Rect { width, ..right },
            players: Pair::new(first, first.below(PLAYER_HEIGHT + gap)),
        }
    }
}

/// Draws a heat map of each player's pitches, and one of their swings.
pub fn draw(canvas: &mut Canvas, pane: Rect, habits: &Pair<Habits>) {
    let words = canvas.words;
    let layout = HabitsLayout::new(pane);
    let pitches_heading = format!("{} %", words.pitches_heading());
    let swings_heading = format!("{} %", words.swings_heading());
    canvas.centred(layout.pitches, &pitches_heading, Ink::Dim);
    canvas.centred(layout.swings, &swings_heading, Ink::Dim);

    for seat in Seat::BOTH {
        let Habits {
            name,
            pitches,
            swings,
        } = &habits[seat];
        canvas.truncated(layout.players[seat], name.as_str(), Ink::SIDES[seat]);
        let maps = layout.players[seat].below(1);
        let wide = words.wide_share(pitches.percent(None));
        let waited = words.wait_share(swings.percent(None));
        draw_heat_map(canvas, maps.intersection(layout.pitches), pitches, &wide);
        draw_heat_map(canvas, maps.intersection(layout.swings), swings, &waited);
    }
}

/// Draws the share of each cell, with `caption` beneath.
fn draw_heat_map(canvas: &mut Canvas, area: Rect, shares: &ChoiceShares, caption: &str) {
    let cell_width = area.width / CELLS_ACROSS;
    for cell in CHOICES.into_iter().flatten() {
        let cell_area = Rect {
            x: area.x + u16::from(cell.column()) * cell_width,
            width: cell_width,
            ..area.row(cell.row().into())
        };
        let percent = shares.percent(Some(cell));
        let heat = Heat::of(percent);
        let figure = text::right(format!("{percent} "), cell_width.into());
        canvas.shade(cell_area, heat.background);
        canvas.line(cell_area, span(figure, heat.ink));
    }
    canvas.centred(area.row(CELLS_ACROSS), caption, Ink::Faint);
}

/// The colours of one cell of a heat map.
struct Heat {
    ink: Ink,
    background: Ink,
}

impl Heat {
    /// Returns the colours for a share. A player who chooses at random has 10% in each cell.
    fn of(percent: usize) -> Heat {
        let heat = |ink, background| Heat { ink, background };
        match percent {
            0 => heat(Ink::Faint, Ink::Well),
            1..=7 => heat(Ink::Dim, Ink::Well),
            8..=14 => heat(Ink::Text, Ink::Selected),
            15..=29 => heat(Ink::Text, Ink::Dirt),
            _ => heat(Ink::Well, Ink::Amber),
        }
    }
}

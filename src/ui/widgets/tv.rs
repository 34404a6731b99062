//! The TV view: only what a crowd needs, in the largest letters that fit.

use ratatui::layout::Constraint::{Fill, Length, Ratio};
use ratatui::layout::{Alignment, Layout, Rect};

use super::team_letters::TeamLetters;
use super::{diamond, lamps};
use crate::game::{Pair, Side};
use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::{Button, Canvas};
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::BoardView;
use crate::words::Words;

/// It stands for jumbotron. The scorer has taken both `t` and `v`.
const KEY: Key = Key::Char('j');

/// Returns the key that leads to the TV view, and back from it.
pub fn binding<A: Copy>(action: A, words: Words) -> Binding<A> {
    Binding::new(KEY, action, words.key_to_tv())
        // A Korean input method holds a letter back until the next key.
        .or(Key::Function(2), action)
        .explained(words.tv_about())
        .placed(Placement::Late)
}

/// The parts of the view, from the top down.
pub struct TvLayout {
    teams: Pair<Rect>,
    inning: Rect,
    lamps: Rect,
    bases: Rect,
    /// The batter and the pitcher.
    pub players: Rect,
    /// One row with their roles and the way back, if there is room for it.
    foot: Rect,
}

impl TvLayout {
    pub fn new(area: Rect) -> TvLayout {
        const HEIGHT_FOR_FOOT: u16 = 12;
        /// Hangul cannot be drawn in fewer rows.
        const ROWS_FOR_HANGUL: u16 = 4;
        let area = area.inset(area.width / 64, 0);
        let foot = u16::from(area.height >= HEIGHT_FOR_FOOT);
        let rows = area.height - foot;
        let players = (rows / 6)
            .max(ROWS_FOR_HANGUL.min(rows / 5))
            .max(u16::from(rows >= 4));
        let team = (rows * 8 / 25).max(1);
        let [away, home, state, players, foot] = Layout::vertical([
            Length(team),
            Length(team),
            Fill(1),
            Length(players),
            Length(foot),
        ])
        .areas(area);
        let bases_width = (state.width / 6).max(diamond::WIDTH);
        let [inning, lamps, bases] =
            Layout::horizontal([Ratio(1, 6), Fill(1), Length(bases_width)]).areas(state);
        TvLayout {
            teams: Pair::new(away, home),
            inning,
            lamps,
            bases,
            players,
            foot,
        }
    }
}

/// Draws all but the players' row.
pub fn draw_score(canvas: &mut Canvas, layout: &TvLayout, board: &BoardView) {
    draw_teams(canvas, layout.teams, board);
    let words = canvas.words;
    let way_back = span(format!("{KEY} {}", words.key_to_board()), Ink::Faint);
    canvas.buttons(
        layout.foot,
        Alignment::Center,
        vec![Button::new(way_back, [KEY])],
    );

    let Some(half) = board.line_score.current_half else {
        let whole_row = layout.inning.union(layout.bases);
        return canvas.largest_text(with_margin(whole_row), words.final_heading(), Ink::Amber);
    };
    let arrow = match half.batting {
        Side::Away => '▲',
        Side::Home => '▼',
    };
    let inning = format!("{arrow}{}", half.inning);
    let area = with_margin(
        layout
            .inning
            .first_columns(layout.inning.width.saturating_sub(2)),
    );
    canvas.sized_text(
        area,
        &inning,
        canvas.largest_size(&[&inning], area),
        Alignment::Left,
        Ink::Amber,
    );
    lamps::draw(
        canvas,
        layout.lamps.inset(layout.lamps.width / 60, 0),
        board.field.lamps.for_the_next_pitch(),
    );
    diamond::draw_large(canvas, layout.bases, board.field.bases, Ink::Amber);
}

/// Draws the batter and the pitcher, or after the game its result.
pub fn draw_players(canvas: &mut Canvas, layout: &TvLayout, board: &BoardView) {
    let words = canvas.words;
    let Some([batter, pitcher]) = board.batter_and_pitcher() else {
        return draw_winner(canvas, layout.players, board);
    };
    let gap = layout.players.width / 40 + 1;
    let [left, right] = Layout::horizontal([Fill(1), Fill(1)])
        .spacing(gap)
        .areas(layout.players);
    let forms = (0..2).map(|form| Pair::new(batter[form], pitcher[form]).map(String::from));
    let (names, size) = canvas.largest_form(forms.collect(), left);
    let batting = board.batting();
    let Pair([batter, pitcher]) = &names;
    canvas.sized_text(left, batter, size, Alignment::Left, Ink::SIDES[batting]);
    canvas.sized_text(right, pitcher, size, Alignment::Right, Ink::SIDES[!batting]);
    canvas.line(layout.foot, span(words.batter(), Ink::Dim));
    canvas.line_right(layout.foot, span(words.pitcher(), Ink::Dim));
}

fn draw_winner(canvas: &mut Canvas, area: Rect, board: &BoardView) {
    let (words, Some(result)) = (canvas.words, &board.result) else {
        return;
    };
    let shortest = board.line_score.name_forms().pop();
    let headline = match (Side::ahead(result.runs), shortest) {
        (Some(winner), Some(names)) => words.wins_letters(&names[winner]),
        _ => words.tie_letters().to_owned(),
    };
    canvas.largest_text(area, &headline, result.tone().into());
}

fn draw_teams(canvas: &mut Canvas, bands: Pair<Rect>, board: &BoardView) {
    let runs = board
        .line_score
        .teams
        .each_ref()
        .map(|team| team.runs.to_string());
    let band = bands[Side::Away];
    // The tile has room for two digits from the start, so that the names stand still.
    let digits = runs.iter().map(String::len).max().unwrap_or(0).max(2);
    let most_for_digits = band.first_columns(band.width / 3);
    let size = canvas.largest_digits(digits, most_for_digits);
    let tile_width = size.map_or(digits as u16 + 2, |size| {
        size.width_of_digits(digits) + 2 * size.scale
    });
    let columns = Layout::horizontal([Fill(1), Length(tile_width)]).spacing(1 + band.width / 100);

    let [room_for_names, _] = columns.areas(with_margin(band));
    let names = TeamLetters::largest(canvas, board.line_score.name_forms(), room_for_names);
    for side in Side::BOTH {
        let [name, tile] = columns.areas(bands[side]);
        names[side].draw(canvas, with_margin(name), Ink::SIDES[side]);
        let is_lit = board.field.has_just_scored()
            && board.batting() == side
            && canvas.theme.paints_pixels();
        let (ink, background) = if is_lit {
            (Ink::Well, Ink::Amber)
        } else {
            (Ink::Figure, Ink::Well)
        };
        canvas.tile(tile, background);
        canvas.sized_text(tile, &runs[side], size, Alignment::Center, ink);
    }
}

/// Returns `area` without the rows that keep large letters from touching those above and below.
fn with_margin(area: Rect) -> Rect {
    area.inset(0, area.height / 7)
}

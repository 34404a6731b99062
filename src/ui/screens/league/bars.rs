//! A bar of each bot's wins, draws and losses, as large as the window allows.

use ratatui::layout::Constraint::{Fill, Length, Ratio};
use ratatui::layout::{Alignment, Layout, Rect};

use crate::battle::league::Standing;
use crate::game::Pair;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::Ink;

/// Draws as many of the leaders as fit.
pub fn draw(canvas: &mut Canvas, area: Rect, ranking: &[Standing]) {
    const TALLEST: u16 = 8;
    let height = (area.height / (ranking.len() as u16).max(1)).clamp(1, TALLEST);
    let shown = &ranking[..ranking.len().min((area.height / height).into())];
    let area = area.middle(area.width, height * shown.len() as u16);
    let columns = Layout::horizontal([Ratio(3, 10), Fill(1), Length(area.width / 7)]).spacing(2);
    let band = |index: u16| area.below(index * height).first_rows(height - height / 4);

    let [name_room, _, share_room] = columns.areas(band(0));
    let names: Vec<&str> = shown
        .iter()
        .map(|standing| standing.name.as_str())
        .collect();
    let name_size = canvas.largest_size(&names, name_room);
    let share_size = if name_size.is_some() {
        canvas.largest_size(&["1.000"], share_room)
    } else {
        None
    };
    for (index, standing) in (0..).zip(shown) {
        let [name, bar, share] = columns.areas(band(index));
        let ink = if index == 0 { Ink::Amber } else { Ink::Text };
        canvas.sized_text(name, &standing.name, name_size, Alignment::Right, ink);
        let points = canvas.words.points_share(standing.record);
        canvas.sized_text(share, &points, share_size, Alignment::Left, ink);
        draw_bar(canvas, bar, standing);
    }
}

fn draw_bar(canvas: &mut Canvas, area: Rect, standing: &Standing) {
    let Pair([won, lost]) = standing.record.wins;
    let drawn = standing.record.draws;
    let columns_for =
        |games: u64| (games * u64::from(area.width) / (won + drawn + lost).max(1)) as i32;
    let has_colours = canvas.theme.paints_pixels();
    canvas.pixels(area, |x, y| match x {
        // The top pixel is left out, which parts this bar from the one above.
        _ if y == 0 => None,
        _ if x < columns_for(won) => Some(Ink::Green),
        _ if !has_colours => None,
        _ if x < columns_for(won + drawn) => Some(Ink::Faint),
        _ => Some(Ink::Well),
    });
}

//! The park across a whole window, under its sky and its lights.

use ratatui::layout::Rect;

use super::park::{self, Plan, Shirts};
use super::picture::{Picture, Pixel, scatter};
use crate::game::Side;
use crate::store::Colours;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::motion::Phase;
use crate::ui::theme::Ink;
use crate::view::FieldView;

/// Paints the park in the lower part of `area`. Returns the sky above it.
pub fn draw(canvas: &mut Canvas, area: Rect) -> Rect {
    let sky = area.first_rows(area.height * 9 / 20 + 1);
    if !canvas.theme.paints_pixels() {
        return area;
    }
    let mut picture = Picture::of(area);
    let park_height = picture.height() - 2 * i32::from(sky.height);
    paint_sky(&mut picture, canvas.theme.colours);
    paint_lights(&mut picture, park_height);
    // The sky must not show beside the stands.
    let top_left = Pixel::at(0, picture.height() - park_height * 2 / 3);
    picture.rectangle(top_left, picture.width(), park_height, Ink::Stands);
    paint_park(&mut picture, park_height);
    picture.draw(canvas);
    sky
}

/// Paints the park at the foot of `area`, if a screen has left many blank rows there.
pub fn fill_blank_foot(canvas: &mut Canvas, area: Rect) {
    const LEAST_HEIGHT: u16 = 9;
    const TALLEST: u16 = 18;
    let blank_rows = area
        .rows()
        .rev()
        .take_while(|&row| canvas.used_columns(row).is_none());
    let height = (blank_rows.count() as u16).saturating_sub(1).min(TALLEST);
    if height >= LEAST_HEIGHT && canvas.theme.paints_pixels() {
        let mut picture = Picture::of(area.below(area.height - height));
        paint_park(&mut picture, 2 * i32::from(height));
        picture.draw(canvas);
    }
}

fn paint_park(picture: &mut Picture, height: i32) {
    let plan = Plan::across_the_foot(picture, height);
    park::paint(
        picture,
        &plan,
        FieldView::default(),
        Shirts::with_at_bat(Side::Away),
        Phase::Still,
    );
}

fn paint_sky(picture: &mut Picture, colours: Colours) {
    const PIXELS_FOR_A_STAR: i32 = 90;
    let height = picture.height();
    picture.fill(|Pixel { x, y }| {
        let is_star = colours == Colours::Night && scatter(x, y, PIXELS_FOR_A_STAR) == 0;
        Some(if 2 * y > height {
            Ink::Horizon
        } else if is_star {
            Ink::Border
        } else {
            Ink::Sky
        })
    });
}

/// Paints a tower at each side, with a bank of lamps on it.
fn paint_lights(picture: &mut Picture, park_height: i32) {
    let lamps_across = (picture.width() / 40 + 1).min(6);
    let lamps_down = (lamps_across * 2 / 3).max(2);
    let top = (picture.height() - park_height) / 3;
    for hundredths in [7, 93] {
        let mast = Pixel::at(picture.width() * hundredths / 100, top);
        picture.rectangle(mast, 1, picture.height(), Ink::Border);
        let corner = mast.moved(1 - lamps_across, 0);
        picture.rectangle(
            corner.moved(-1, -1),
            2 * lamps_across + 1,
            2 * lamps_down + 1,
            Ink::Border,
        );
        for row in 0..lamps_down {
            for column in 0..lamps_across {
                picture.set(corner.moved(2 * column, 2 * row), Ink::Text);
            }
        }
    }
}

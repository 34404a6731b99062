//! The parts of the park that never move: the grass, the dirt, the lines, the fence and the stands.

use std::f32::consts::FRAC_1_SQRT_2;

use super::plan::{BACK_OF_THE_STANDS, Place, Plan};
use crate::ui::theme::Ink;
use crate::ui::widgets::picture::{Picture, Pixel, scatter};

/// How far the grass reaches beyond a foul line, and then the stands.
const FOUL_GROUND: f32 = 0.1;
const SIDE_STANDS: f32 = 0.24;
const STRIPES_TO_THE_FENCE: f32 = 9.0;

pub fn paint(picture: &mut Picture, plan: &Plan) {
    picture.fill(|pixel| ink_at(plan, pixel));
    let home_plate = plan.pixel_of_base(0);
    for side in [-1.0, 1.0] {
        let pole = plan.pixel_of(Place::at(side * FRAC_1_SQRT_2, FRAC_1_SQRT_2));
        // In a small park, a line as far as the base would hide the runner's way.
        let base = plan.pixel_of_base(if side > 0.0 { 1 } else { 3 });
        let start = if plan.has_stands { home_plate } else { base };
        picture.line(start, pole, Ink::Chalk);
        if plan.has_stands {
            picture.line(pole, pole.moved(0, -(plan.depth / 9.0) as i32), Ink::Yellow);
        }
    }
    for base in 0..4 {
        picture.set(plan.pixel_of_base(base), Ink::Text);
    }
}

fn ink_at(plan: &Plan, pixel: Pixel) -> Option<Ink> {
    let place = plan.place_of(pixel);
    let one_pixel = 1.0 / plan.depth;
    let from_home = place.distance_to(Place::HOME_PLATE);
    // This is negative in fair territory.
    let past_foul_line = place.right.abs() - place.out;

    if from_home < 0.085 + one_pixel / 2.0 {
        return Some(Ink::Dirt);
    }
    // A little more than a pixel leaves no gaps, and no lone pixel at the top.
    let fence_thickness = (1.3 * one_pixel).max(0.04);
    let to_the_fence = 1.0 - one_pixel / 2.0;
    let is_in_play = from_home <= to_the_fence && past_foul_line <= FOUL_GROUND;
    if !is_in_play {
        let is_behind_the_outfield = past_foul_line <= FOUL_GROUND;
        if is_behind_the_outfield && from_home <= to_the_fence + fence_thickness {
            return Some(Ink::Fence);
        }
        let is_in_stands =
            from_home <= BACK_OF_THE_STANDS - one_pixel / 2.0 && past_foul_line <= SIDE_STANDS;
        return (plan.has_stands && is_in_stands).then(|| seat(pixel));
    }

    // Equal steps along the two axes from the mound make the diamond.
    let from_mound = place.right.abs() + (place.out - Place::MOUND.out).abs();
    let is_infield_grass = from_mound < Place::MOUND.out - one_pixel.max(0.05);
    let is_mound = place.distance_to(Place::MOUND) < 0.05;
    let is_infield = place.distance_to(Place::MOUND) < 0.36 && past_foul_line < one_pixel.max(0.04);
    if is_mound || (is_infield && !is_infield_grass) {
        return Some(Ink::Dirt);
    }
    let is_mown = past_foul_line < 0.0 && (from_home * STRIPES_TO_THE_FENCE) as i32 % 2 == 1;
    Some(if is_mown { Ink::Mown } else { Ink::Grass })
}

fn seat(pixel: Pixel) -> Ink {
    match scatter(pixel.x, pixel.y, 12) {
        0..=2 => Ink::Border,
        3 => Ink::Faint,
        _ => Ink::Stands,
    }
}

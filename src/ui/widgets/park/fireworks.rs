//! The fireworks after a home run.

use std::f32::consts::TAU;

use crate::ui::theme::Ink;
use crate::ui::widgets::picture::{Picture, Pixel};

/// Where each rocket bursts, in hundredths of the picture's width and height.
const BURSTS: [(i32, i32); 4] = [(13, 24), (87, 26), (34, 16), (68, 18)];

/// Paints the bursts so far, from 0 to 1. They stay at their widest until the next pitch.
pub fn paint(picture: &mut Picture, team: Ink, progress: f32) {
    let widest = picture.height() as f32 / 5.5;
    let rays = if widest >= 5.0 { 12 } else { 8 };
    let inks = [team, Ink::Amber, Ink::Yellow, team];
    // A small park has room only for the two in its corners.
    let bursts = if widest >= 4.0 { BURSTS.len() } else { 2 };
    for (index, (across, down)) in BURSTS.into_iter().enumerate().take(bursts) {
        let centre = Pixel::at(
            picture.width() * across / 100,
            picture.height() * down / 100,
        );
        let size = if index < 2 { 1.0 } else { 0.7 };
        let radius = widest * size * progress.sqrt();
        for ray in 0..rays {
            let (sine, cosine) = (TAU * ray as f32 / rays as f32).sin_cos();
            let at = |distance: f32| {
                centre.moved(
                    (cosine * distance).round() as i32,
                    (sine * distance).round() as i32,
                )
            };
            if widest >= 5.0 {
                picture.line(at(0.6 * radius), at(radius), inks[index]);
            }
            picture.set(at(radius), inks[index]);
        }
        picture.set(centre, Ink::Text);
    }
}

//! A picture that is painted in layers, and then put on the canvas.

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::theme::Ink;

/// A pixel's place, from the top left of its picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub const fn at(x: i32, y: i32) -> Pixel {
        Pixel { x, y }
    }

    pub fn moved(self, right: i32, down: i32) -> Pixel {
        Pixel::at(self.x + right, self.y + down)
    }
}

/// The pixels of an area. Whatever is painted outside it is dropped.
pub struct Picture {
    area: Rect,
    /// Row by row. `None` lets the canvas show through.
    inks: Vec<Option<Ink>>,
}

impl Picture {
    pub fn of(area: Rect) -> Picture {
        Picture {
            area,
            inks: vec![None; 2 * area.area() as usize],
        }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.area.height)
    }

    pub fn set(&mut self, pixel: Pixel, ink: Ink) {
        if let Some(index) = self.index_of(pixel) {
            self.inks[index] = Some(ink);
        }
    }

    /// Paints every pixel for which `ink_at` gives an ink.
    pub fn fill(&mut self, ink_at: impl Fn(Pixel) -> Option<Ink>) {
        for y in 0..self.height() {
            for x in 0..self.width() {
                if let Some(ink) = ink_at(Pixel::at(x, y)) {
                    self.set(Pixel::at(x, y), ink);
                }
            }
        }
    }

    pub fn rectangle(&mut self, top_left: Pixel, width: i32, height: i32, ink: Ink) {
        for down in 0..height {
            for right in 0..width {
                self.set(top_left.moved(right, down), ink);
            }
        }
    }

    /// Paints the disc that fills a square of this `diameter`.
    pub fn disc(&mut self, top_left: Pixel, diameter: i32, ink: Ink) {
        for down in 0..diameter {
            for right in 0..diameter {
                // The distances are doubled, so that a centre between two pixels is a whole number.
                let [x, y] = [right, down].map(|offset| 2 * offset + 1 - diameter);
                if x * x + y * y < diameter * diameter {
                    self.set(top_left.moved(right, down), ink);
                }
            }
        }
    }

    pub fn line(&mut self, from: Pixel, to: Pixel, ink: Ink) {
        let (right, down) = (to.x - from.x, to.y - from.y);
        let steps = right.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let part = |distance: i32| ((distance * step) as f32 / steps as f32).round() as i32;
            self.set(from.moved(part(right), part(down)), ink);
        }
    }

    /// Returns the cell in which `pixel` is shown. It is empty if that is outside the picture.
    pub fn cell_of(&self, pixel: Pixel) -> Rect {
        match self.index_of(pixel) {
            Some(_) => Rect::new(
                self.area.x + pixel.x as u16,
                self.area.y + pixel.y as u16 / 2,
                1,
                1,
            ),
            None => Rect::ZERO,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.pixels(self.area, |x, y| {
            self.inks[self.index_of(Pixel::at(x, y))?]
        });
    }

    fn index_of(&self, Pixel { x, y }: Pixel) -> Option<usize> {
        let is_inside = (0..self.width()).contains(&x) && (0..self.height()).contains(&y);
        is_inside.then(|| (y * self.width() + x) as usize)
    }
}

/// Returns a number below `limit` that looks random, and is always the same for these two. It
/// scatters a crowd, stars or sparks, so that a picture that stands still never changes.
pub fn scatter(first: i32, second: i32, limit: i32) -> i32 {
    let mut mixed =
        (first as u32).wrapping_mul(0x9e37_79b1) ^ (second as u32).wrapping_mul(0x85eb_ca77);
    mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)) % limit.max(1) as u32) as i32
}

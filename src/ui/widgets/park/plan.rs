//! Where each place in the park falls in a picture of some size.

use crate::game::roster::Position;
use crate::ui::widgets::picture::{Picture, Pixel};

/// How far first base is to the right of home plate, and also how far out. The infield is larger
/// than a real one, so that the runners can be seen.
const TO_FIRST_BASE: f32 = 0.28;
/// How far the stands reach from home plate.
pub const BACK_OF_THE_STANDS: f32 = 1.2;
/// The height of the picture, in pixels, from which the park has stands.
const HEIGHT_FOR_STANDS: i32 = 26;

/// A place in the park. Home plate is at 0, and the fence is 1 away from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub right: f32,
    pub out: f32,
}

impl Place {
    pub const HOME_PLATE: Place = Place::at(0.0, 0.0);
    pub const MOUND: Place = Place::at(0.0, TO_FIRST_BASE);

    pub const fn at(right: f32, out: f32) -> Place {
        Place { right, out }
    }

    /// Returns a base by its number, with home plate as both 0 and 4.
    pub fn of_base(number: u8) -> Place {
        match number {
            1 => Place::at(TO_FIRST_BASE, TO_FIRST_BASE),
            2 => Place::at(0.0, 2.0 * TO_FIRST_BASE),
            3 => Place::at(-TO_FIRST_BASE, TO_FIRST_BASE),
            _ => Place::HOME_PLATE,
        }
    }

    pub fn of_fielder(position: Position) -> Place {
        match position {
            Position::Pitcher | Position::DesignatedHitter => Place::MOUND,
            Position::Catcher => Place::at(0.0, -0.09),
            Position::FirstBase => Place::at(0.34, 0.46),
            Position::SecondBase => Place::at(0.18, 0.58),
            Position::ThirdBase => Place::at(-0.34, 0.46),
            Position::Shortstop => Place::at(-0.18, 0.58),
            Position::LeftField => Place::at(-0.42, 0.70),
            Position::CentreField => Place::at(0.0, 0.83),
            Position::RightField => Place::at(0.42, 0.70),
        }
    }

    pub fn distance_to(self, other: Place) -> f32 {
        let (right, out) = (self.right - other.right, self.out - other.out);
        (right * right + out * out).sqrt()
    }

    /// Returns the place that is a `share` of the way from here to `other`.
    pub fn toward(self, other: Place, share: f32) -> Place {
        Place {
            right: self.right + (other.right - self.right) * share,
            out: self.out + (other.out - self.out) * share,
        }
    }
}

/// The scale of a park, and where its home plate is.
pub struct Plan {
    home_plate: Pixel,
    /// The pixels from home plate to the fence, if that were straight to the right.
    across: f32,
    /// The pixels from home plate to the fence in centre field.
    pub depth: f32,
    pub has_stands: bool,
}

impl Plan {
    /// Returns the largest park that fits in `picture`, in the middle of it.
    pub fn fitting(picture: &Picture) -> Plan {
        /// A view from a lower seat would hide the infield behind its players.
        const FLATTEST: f32 = 1.7;
        const STEEPEST: f32 = 0.9;
        let (width, height) = (picture.width(), picture.height());
        let has_stands = height >= HEIGHT_FOR_STANDS;
        let (reach_out, reach_across) = if has_stands {
            (BACK_OF_THE_STANDS, 0.97)
        } else {
            (1.0, 0.76)
        };
        let behind_the_plate = 2 + height / 16;
        let most_depth = (height - behind_the_plate - 1) as f32 / reach_out;
        let across = (width as f32 / 2.0 / reach_across).min(FLATTEST * most_depth);
        let depth = most_depth.min(across / STEEPEST);
        let spare = ((most_depth - depth) * reach_out) as i32;
        Plan {
            home_plate: Pixel::at(width / 2, height - 1 - behind_the_plate - spare / 2),
            across,
            depth,
            has_stands,
        }
    }

    /// Returns a park with stands that takes the whole width of `picture`, and its lowest `height`
    /// pixels.
    pub fn across_the_foot(picture: &Picture, height: i32) -> Plan {
        let behind_the_plate = 1 + height / 16;
        Plan {
            home_plate: Pixel::at(picture.width() / 2, picture.height() - 1 - behind_the_plate),
            across: picture.width() as f32 / 1.8,
            depth: (height - behind_the_plate) as f32 / BACK_OF_THE_STANDS,
            has_stands: true,
        }
    }

    pub fn pixel_of(&self, place: Place) -> Pixel {
        let right = (place.right * self.across).round() as i32;
        let up = (place.out * self.depth).round() as i32;
        self.home_plate.moved(right, -up)
    }

    pub fn place_of(&self, pixel: Pixel) -> Place {
        Place {
            right: (pixel.x - self.home_plate.x) as f32 / self.across,
            out: (self.home_plate.y - pixel.y) as f32 / self.depth,
        }
    }

    pub fn pixel_of_base(&self, number: u8) -> Pixel {
        self.pixel_of(Place::of_base(number))
    }

    pub fn pixel_of_fielder(&self, position: Position) -> Pixel {
        self.pixel_of(Place::of_fielder(position))
    }
}

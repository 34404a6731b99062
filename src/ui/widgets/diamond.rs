//! The bases, and the runners on them.

use ratatui::layout::{Position, Rect};
use ratatui::style::Stylize;

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::{Base, Bases};
use crate::words::text;

/// The width of the diamond that is drawn with characters.
pub const SMALL_WIDTH: u16 = 10;
pub const SMALL_HEIGHT: u16 = 5;
/// The height of that diamond without home plate.
pub const SMALLEST_HEIGHT: u16 = 3;
const LEAST_BALLPARK_WIDTH: u16 = 21;
pub const LEAST_BALLPARK_HEIGHT: u16 = 7;

/// The cells beside the bases that were drawn, where the runners' names can go.
struct Beside {
    right_of_first: Position,
    above_second: Position,
    left_of_third: Position,
}

/// Draws a ballpark if there is room and colour for one, and otherwise a mark for each base.
pub fn draw(canvas: &mut Canvas, area: Rect, bases: Bases) {
    draw_bases(canvas, area, bases);
}

/// Draws the same, with the name of the runner on each [`Base`]. The names may use all of `room`.
pub fn draw_with_names(canvas: &mut Canvas, area: Rect, room: Rect, names: [Option<&str>; 3]) {
    let mut occupied = Base::ALL.to_vec();
    occupied.retain(|&base| names[base as usize].is_some());
    let beside = draw_bases(canvas, area, Bases::with_runners_on(&occupied));

    let [first, second, third] = names;
    if let Some(name) = first {
        draw_name_from(canvas, room, beside.right_of_first, name);
    }
    if let Some(name) = second {
        let Position { x, y } = beside.above_second;
        let name = text::cut(name, room.width.into());
        let start = if y < room.y {
            // There is no row above the base, so the name stands to its right.
            Position::new(x + 2, room.y)
        } else {
            let half_of_name = text::width(&name) as u16 / 2;
            Position::new(x.saturating_sub(half_of_name).max(room.x), y)
        };
        draw_name_from(canvas, room, start, &name);
    }
    if let Some(name) = third {
        let Position { x, y } = beside.left_of_third;
        let name = text::cut(name, (x + 1).saturating_sub(room.x).into());
        let start = Position::new(x + 1 - text::width(&name) as u16, y);
        draw_name_from(canvas, room, start, &name);
    }
}

fn draw_name_from(canvas: &mut Canvas, room: Rect, start: Position, name: &str) {
    let name = text::cut(name, room.right().saturating_sub(start.x).into());
    let place = Rect::new(start.x, start.y, text::width(&name) as u16, 1).intersection(room);
    // A pixel that fills its cell has set the background too, so the grass shows behind the name.
    canvas.line(place, span(name, Ink::Text).bold());
}

fn draw_bases(canvas: &mut Canvas, area: Rect, bases: Bases) -> Beside {
    let has_room = area.width >= LEAST_BALLPARK_WIDTH && area.height >= LEAST_BALLPARK_HEIGHT;
    if has_room && canvas.theme.paints_pixels() {
        draw_ballpark(canvas, area, bases)
    } else {
        draw_marks(canvas, area, bases)
    }
}

fn draw_marks(canvas: &mut Canvas, area: Rect, bases: Bases) -> Beside {
    let mark = |base| {
        if bases.has_runner_on(base) {
            span("◆ ", Ink::Amber)
        } else {
            span("◇ ", Ink::Faint)
        }
    };
    let path = |text| span(text, Ink::Border);
    let rows = [
        line([path("    "), mark(Base::Second)]),
        line([path("  ╱   ╲")]),
        line([mark(Base::Third), path("      "), mark(Base::First)]),
        line([path("  ╲   ╱")]),
        line([span("    ▼", Ink::Faint)]),
    ];
    let height = if area.height >= SMALL_HEIGHT {
        SMALL_HEIGHT
    } else {
        SMALLEST_HEIGHT
    };
    let area = area.middle(SMALL_WIDTH, height);
    canvas.lines(area, rows);
    Beside {
        right_of_first: Position::new(area.right(), area.y + 2),
        above_second: Position::new(area.x + 4, area.y.saturating_sub(1)),
        left_of_third: Position::new(area.x.saturating_sub(2), area.y + 2),
    }
}

fn draw_ballpark(canvas: &mut Canvas, area: Rect, bases: Bases) -> Beside {
    let park = Ballpark::fitting(area);
    let area = area.middle(area.width, (park.depth as u16).div_ceil(2));
    let home_x = i32::from(area.width) / 2;
    let home_y = i32::from(area.height) * 2 - 2;
    canvas.pixels(area, |x, y| {
        park.ink_at(
            Point {
                x: x - home_x,
                y: home_y - y,
            },
            bases,
        )
    });

    let cell_at = |x: i32, y: i32| {
        let column = i32::from(area.x) + home_x + x;
        let row = i32::from(area.y) + (home_y - y) / 2;
        Position::new(column.max(0) as u16, row.max(0) as u16)
    };
    // A runner and the foul line reach a little past his base.
    let past_base = park.infield + 4;
    Beside {
        right_of_first: cell_at(past_base, park.infield),
        above_second: cell_at(0, 2 * park.infield + 3),
        left_of_third: cell_at(-past_base, park.infield),
    }
}

/// A place in the park, in pixels from home plate. `y` grows towards centre field.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Point {
    x: i32,
    y: i32,
}

impl Point {
    const HOME_PLATE: Point = Point { x: 0, y: 0 };

    /// Returns the distance in steps along the axes, by which equal distances make a diamond.
    fn steps_to(self, other: Point) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

/// The sizes of a ballpark, in pixels.
struct Ballpark {
    /// From home plate to the fence.
    depth: i32,
    /// From the mound to each base.
    infield: i32,
}

impl Ballpark {
    fn fitting(area: Rect) -> Ballpark {
        // The fence is a quarter circle round home plate, so the depth is 5/7 of the width.
        let by_height = i32::from(area.height) * 2 - 1;
        let by_width = i32::from(area.width) * 5 / 7 + 1;
        let depth = by_height.min(by_width);
        Ballpark {
            depth,
            infield: depth * 2 / 5 - 1,
        }
    }

    fn place_of(&self, base: Base) -> Point {
        match base {
            Base::First => Point {
                x: self.infield,
                y: self.infield,
            },
            Base::Second => Point {
                x: 0,
                y: 2 * self.infield,
            },
            Base::Third => Point {
                x: -self.infield,
                y: self.infield,
            },
        }
    }

    fn ink_at(&self, point: Point, bases: Bases) -> Option<Ink> {
        const STRIPE_WIDTH: i32 = 3;
        for base in Base::ALL {
            let steps = point.steps_to(self.place_of(base));
            if steps <= 1 && bases.has_runner_on(base) {
                return Some(Ink::Amber);
            }
            if steps == 0 {
                return Some(Ink::Text);
            }
        }
        if point == Point::HOME_PLATE {
            return Some(Ink::Text);
        }
        if !self.contains(point) {
            return None;
        }
        let from_mound = point.steps_to(Point {
            x: 0,
            y: self.infield,
        });
        let is_base_path = from_mound.abs_diff(self.infield) <= 1;
        if from_mound == 0 || is_base_path {
            return Some(Ink::Dirt);
        }
        let stripe = (point.x + 1).div_euclid(STRIPE_WIDTH);
        Some(if stripe % 2 == 0 {
            Ink::Grass
        } else {
            Ink::Mown
        })
    }

    /// Returns whether `point` is between the foul lines and inside the fence.
    fn contains(&self, Point { x, y }: Point) -> bool {
        let radius = self.depth - 1;
        // The extra half of the depth rounds the fence, which would otherwise end in one pixel.
        x.abs() <= y + 1 && x * x + y * y <= radius * radius + self.depth / 2
    }
}

//! The strike zone as the catcher sees it, with the last pitch and the swing at it.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::game::battle::zone::{CHOICES, ZoneCell};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::park::Shirts;
use crate::ui::widgets::picture::{Picture, Pixel, scatter};
use crate::view::battle_playback::{PitchView, ZoneView};

pub fn fits(area: Rect) -> bool {
    area.width >= 27 && area.height >= 11
}

/// Where the zone stands in the picture. Its sizes are in pixels, with one line to each cell.
struct Zone {
    top_left: Pixel,
    cell_width: i32,
    cell_height: i32,
}

impl Zone {
    fn in_picture(picture: &Picture) -> Zone {
        // A cell is a whole number of rows tall, so that its number can be written in its corner.
        let cell_height = (picture.height() / 9).max(3) * 2;
        let cell_width = cell_height.min((picture.width() - 9) / 3);
        let above = (picture.height() - 3 * cell_height) * 3 / 5;
        Zone {
            top_left: Pixel::at((picture.width() - 3 * cell_width) / 2, above / 2 * 2 - 1),
            cell_width,
            cell_height,
        }
    }

    /// Returns the top left pixel inside `cell`.
    fn corner_of(&self, cell: ZoneCell) -> Pixel {
        let (column, row) = (i32::from(cell.column()), i32::from(cell.row()));
        self.top_left
            .moved(column * self.cell_width + 1, row * self.cell_height + 1)
    }

    fn middle_of(&self, cell: ZoneCell) -> Pixel {
        self.corner_of(cell)
            .moved((self.cell_width - 1) / 2, (self.cell_height - 1) / 2)
    }

    fn ball_diameter(&self) -> i32 {
        (self.cell_height * 3 / 5).max(5)
    }

    /// Returns where the ball crossed the plate. One that misses the zone is clear of its side, since
    /// the pitcher and the plate stand above and below it.
    fn place_of_ball(&self, pitch: PitchView) -> Pixel {
        let clearance = self.ball_diameter() / 2 + 2;
        let right = self.top_left.x + 3 * self.cell_width + clearance;
        let Some(aim) = pitch.aim else {
            return Pixel::at(right, self.top_left.y + self.cell_height);
        };
        let middle = self.middle_of(aim);
        if !pitch.drifted {
            middle
        } else if aim.column() == 0 {
            Pixel::at(self.top_left.x - clearance, middle.y + 1)
        } else {
            Pixel::at(right, middle.y + 1)
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &ZoneView, shirts: Shirts) {
    let mut picture = Picture::of(area);
    let zone = Zone::in_picture(&picture);
    paint_background(&mut picture, &zone, shirts);
    paint_zone(&mut picture, &zone, view.cursor);
    if let Some(pitch) = view.last_pitch {
        paint_pitch(&mut picture, &zone, pitch, shirts);
    }
    picture.draw(canvas);

    for cell in CHOICES.into_iter().flatten() {
        let corner = picture.cell_of(zone.corner_of(cell));
        let ink = if view.is_choosing {
            Ink::Text
        } else {
            Ink::Faint
        };
        let background = if view.cursor == Some(cell) {
            Ink::Selected
        } else {
            Ink::Well
        };
        canvas.line(corner, span(cell.number().to_string(), ink).bg(background));
        if view.is_choosing {
            let whole = Rect::new(
                corner.x,
                corner.y,
                zone.cell_width as u16,
                zone.cell_height as u16 / 2,
            );
            canvas.targets.key_once(whole, Key::digit(cell.number()));
        }
    }
    let words = canvas.words;
    let legend = line([
        span(format!(" ● {} ", words.throw()), Ink::Text),
        span(format!(" ━━ {} ", words.swing()), shirts.batting),
    ]);
    canvas.line(area.row_above(), legend.centered());
}

/// Paints the stands, the grass, the pitcher on his mound, and home plate.
fn paint_background(picture: &mut Picture, zone: &Zone, shirts: Shirts) {
    let (width, height) = (picture.width(), picture.height());
    let horizon = (zone.top_left.y * 2 / 5).max(1);
    let foot = zone.top_left.y + 3 * zone.cell_height;
    let dirt = foot - zone.cell_height / 2;
    picture.fill(|Pixel { x, y }| {
        let from_middle = (2 * x - width).abs();
        Some(if y < horizon - 1 {
            if scatter(x, y, 3) == 0 {
                Ink::Border
            } else {
                Ink::Stands
            }
        } else if y <= horizon {
            Ink::Fence
        } else if y > dirt + from_middle * from_middle * zone.cell_height / (width * width) {
            Ink::Dirt
        } else if (y - horizon).isqrt() % 2 == 0 {
            Ink::Mown
        } else {
            Ink::Grass
        })
    });

    let mound = Pixel::at(width / 2, zone.top_left.y - 2);
    let pitcher_height = zone.top_left.y / 2;
    if pitcher_height >= 3 {
        picture.rectangle(
            mound.moved(-pitcher_height, 0),
            2 * pitcher_height + 1,
            1,
            Ink::Dirt,
        );
        let shoulders = mound.moved(-1, 1 - pitcher_height);
        picture.rectangle(shoulders, 3, pitcher_height - 1, Ink::Chalk);
        picture.rectangle(shoulders, 3, pitcher_height / 2 + 1, shirts.fielding);
        picture.set(shoulders.moved(1, -1), Ink::Skin);
    }
    // The plate's point is towards the catcher.
    for (row, y) in (0..).zip(foot + 2..height) {
        let half = 3 * zone.cell_width / 2 - (row - 1).max(0) * zone.cell_width / 3;
        picture.rectangle(Pixel::at(width / 2 - half, y), 2 * half, 1, Ink::Chalk);
    }
}

fn paint_zone(picture: &mut Picture, zone: &Zone, cursor: Option<ZoneCell>) {
    picture.rectangle(
        zone.top_left,
        3 * zone.cell_width + 1,
        3 * zone.cell_height + 1,
        Ink::Border,
    );
    for cell in CHOICES.into_iter().flatten() {
        let ink = if cursor == Some(cell) {
            Ink::Selected
        } else {
            Ink::Well
        };
        picture.rectangle(
            zone.corner_of(cell),
            zone.cell_width - 1,
            zone.cell_height - 1,
            ink,
        );
    }
}

/// Paints the bat through the cell of the swing, and the ball. A drift leaves a trail from where it
/// was aimed.
fn paint_pitch(picture: &mut Picture, zone: &Zone, pitch: PitchView, shirts: Shirts) {
    const DIAMETER_FOR_A_SEAM: i32 = 6;
    if let Some(cell) = pitch.swing {
        let tip = zone.middle_of(cell).moved(zone.cell_width / 2, 0);
        let knob = Pixel::at(
            (tip.x - 2 * zone.cell_width).max(0),
            tip.y - zone.cell_height / 2,
        );
        let start_of_barrel = Pixel::at((knob.x + tip.x) / 2, (knob.y + tip.y) / 2);
        picture.line(knob, tip, shirts.batting);
        for down in 1..=zone.cell_height / 4 {
            picture.line(
                start_of_barrel.moved(down, down),
                tip.moved(0, down),
                shirts.batting,
            );
        }
    }
    let diameter = zone.ball_diameter();
    let middle = zone.place_of_ball(pitch);
    if pitch.drifted
        && let Some(aim) = pitch.aim
    {
        let aimed_at = zone.middle_of(aim).x;
        for x in (aimed_at.min(middle.x)..=aimed_at.max(middle.x)).step_by(2) {
            picture.set(Pixel::at(x, middle.y), Ink::Dim);
        }
    }
    picture.disc(
        middle.moved(-diameter / 2, -diameter / 2),
        diameter,
        Ink::Text,
    );
    if diameter >= DIAMETER_FOR_A_SEAM {
        picture.line(
            middle.moved(0, 1 - diameter / 2),
            middle.moved(diameter / 2 - 2, 0),
            Ink::Red,
        );
    }
}

//! The ballpark in pixels, as it is seen from high behind home plate.
//!
//! `plan` says where everything stands at a given size. `ground` paints what never moves, `play`
//! the players and the ball, and `fireworks` what follows a home run.

mod fireworks;
mod ground;
mod plan;
mod play;

use ratatui::layout::Rect;

pub use self::plan::Plan;
pub use self::play::Shirts;
use super::picture::Picture;
use crate::ui::motion::Phase;
use crate::view::FieldView;

/// Returns whether `area` can hold a park in which the bases can be told apart.
pub fn fits(area: Rect) -> bool {
    area.width >= 21 && area.height >= 6
}

/// Paints the park of `plan` as `field` has it.
pub fn paint(picture: &mut Picture, plan: &Plan, field: FieldView, shirts: Shirts, phase: Phase) {
    ground::paint(picture, plan);
    match phase {
        Phase::Play(progress) => play::paint_moving(picture, plan, field.paths, shirts, progress),
        _ => play::paint_still(picture, plan, field, shirts),
    }
    match phase {
        _ if !field.paths.is_home_run() => {}
        Phase::Play(_) => {}
        Phase::Cheer(progress) => fireworks::paint(picture, shirts.batting, progress),
        Phase::Celebration(_) | Phase::Still => fireworks::paint(picture, shirts.batting, 1.0),
    }
}

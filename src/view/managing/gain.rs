//! A change in the win chance, as it is written.

use crate::view::table::{Cell, Look};

/// Returns a `gain` in points, such as `+1.2`. One that rounds to nothing has no sign.
pub fn points(gain: f64) -> Cell {
    let tenths = (1000.0 * gain).round();
    let look = if tenths > 0.0 {
        Look::Gain
    } else if tenths < 0.0 {
        Look::Loss
    } else {
        return Look::Quiet.cell("0.0");
    };
    look.cell(format!("{:+.1}", tenths / 10.0))
}

/// The columns of the longest [`bar`].
pub const BAR_WIDTH: usize = 6;

/// Returns a bar that has a block for each point of `gain`, and half a block for each half.
pub fn bar(gain: f64) -> Cell {
    let halves = ((200.0 * gain.abs()).round() as usize).min(2 * BAR_WIDTH);
    points(gain)
        .look
        .cell("━".repeat(halves / 2) + &"╸".repeat(halves % 2))
}

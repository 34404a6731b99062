//! The two panes of the list of teams. The form has them too, so that it seems to open in place.

use ratatui::layout::Rect;

use crate::ui::layout::Dividers;

const LEAST_NAMES_WIDTH: u16 = 20;
const MOST_NAMES_WIDTH: u16 = 40;

/// The names of the teams at the left, and one team at the right.
pub struct TeamPanes {
    pub names: Rect,
    pub team: Rect,
    pub dividers: Dividers,
}

impl TeamPanes {
    /// Divides the inside of a frame, and gives about two sevenths of it to the names.
    pub fn new(area: Rect) -> TeamPanes {
        let names_width = (area.width * 2 / 7).clamp(LEAST_NAMES_WIDTH, MOST_NAMES_WIDTH);
        let mut dividers = Dividers::default();
        let [names, team] = dividers.split_columns(area, names_width);
        TeamPanes {
            names,
            team,
            dividers,
        }
    }
}

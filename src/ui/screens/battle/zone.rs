//! Drawing the zone battle's board: the line score, the field, the strike zone and the habits.

use super::layout::ZoneLayout;
use super::{catchers_view, habits, zone_grid};
use crate::ui::canvas::Canvas;
use crate::ui::motion::Phase;
use crate::ui::theme::Ink;
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::park::Shirts;
use crate::ui::widgets::plate::Plate;
use crate::view::battle_playback::ZoneView;

pub fn draw(canvas: &mut Canvas, layout: &ZoneLayout, view: &ZoneView) {
    canvas.dividers(&layout.dividers);
    let inks = view.seats.map(|seat| Ink::SIDES[seat]);
    let line_score = LineScoreWidget {
        score: &view.line_score,
        inks,
        inning_in_view: view.half.inning,
        has_just_scored: view.field.has_just_scored(),
    };
    line_score.draw(canvas, layout.line_score);
    let shirts = Shirts {
        batting: inks[view.half.batting],
        fielding: inks[!view.half.batting],
    };
    let plate = Plate {
        field: view.field,
        idle_call: canvas.words.play_ball_call(),
        shirts,
        runners: [None; 3],
        phase: Phase::Still,
    };
    plate.draw(canvas, layout.field);

    if catchers_view::fits(layout.strike_zone) && canvas.theme.paints_pixels() {
        catchers_view::draw(canvas, layout.strike_zone, view, shirts);
    } else {
        zone_grid::draw(canvas, layout.strike_zone, view);
    }
    if let Some(area) = layout.habits {
        habits::draw(canvas, area, &view.habits);
    }
}

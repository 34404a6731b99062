//! The middle of the board: the lamps, the bases, and the last result, large.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::diamond;
use super::lamps::Lamps;
use super::paint::{Cut, span};
use super::pixels::{HANGUL, LARGE, SMALL};
use crate::game::{Outcome, PitchResult};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::Words;

/// `shown` is the last pitch, if it belongs to the half on the board. Without one, `idle` is said.
pub fn draw(canvas: &mut Canvas, area: Rect, shown: Option<PitchResult>, idle: &str) {
    let roomy = area.width >= 40 && area.height >= 13;
    let hangul = roomy && canvas.words.is_korean() && area.height >= 14;
    let call_height = match (roomy, hangul) {
        _ if canvas.theme.ascii => 6.min(area.height.saturating_sub(3)),
        (true, true) => 7,
        (true, false) => 6,
        _ => 4.min(area.height.saturating_sub(3)),
    };
    let (top, bottom) = area.cut_bottom(call_height);
    count_and_bases(canvas, top, shown, roomy);
    call(canvas, bottom, shown, idle);
}

pub fn count_and_bases(canvas: &mut Canvas, area: Rect, shown: Option<PitchResult>, roomy: bool) {
    let (lamps, runners) = (
        Lamps::of(shown),
        shown.map_or(0, |fact| fact.after.runners()),
    );
    if roomy && canvas.theme.paints_pixels() {
        let (left, right) = area
            .middle(Lamps::BIG_WIDTH + area.height * 3 + 4, area.height)
            .inset(1, 0)
            .cut_left(Lamps::BIG_WIDTH + 1);
        lamps.draw_big(canvas, left.middle(left.width, 6).cut_left(1).1);
        diamond::draw(canvas, right, runners);
    } else {
        let area = area.middle(
            Lamps::WIDTH + 1 + diamond::SMALL_WIDTH,
            if roomy { 5 } else { 3 },
        );
        let (left, right) = area.cut_left(Lamps::WIDTH + 1);
        canvas.lines(left.middle(left.width, 3), lamps.lines());
        diamond::draw(canvas, right, runners);
    }
}

/// The result in the largest letters that fit, over the same in words.
pub fn call(canvas: &mut Canvas, area: Rect, shown: Option<PitchResult>, idle: &str) {
    let words = canvas.words;
    let Some(fact) = shown else {
        let area = area.middle(area.width, 2);
        canvas.line(area, Line::from(span(idle, Ink::Amber).bold()).centered());
        return;
    };
    let ink = Ink::of(fact.outcome);
    let (letters, caption) = area.cut_bottom(1);
    let latin = match fact.outcome {
        Outcome::Strike => "STRIKE",
        Outcome::Ball => "BALL",
        Outcome::Hit => "HIT!",
        Outcome::Walk => "WALK",
        Outcome::HomeRun => "HOMER",
        Outcome::Out | Outcome::Strikeout => "OUT",
    };
    let native = words
        .is_korean()
        .then(|| HANGUL.render(words.outcome(fact.outcome)))
        .flatten();
    if canvas.largest_fitting(
        letters,
        [native, LARGE.render(latin), SMALL.render(latin)],
        ink,
    ) {
        canvas.line(
            caption,
            Line::from(span(in_words(fact, words), ink).bold()).centered(),
        );
    } else {
        let banner = span(format!("  {}  ", in_words(fact, words).to_uppercase()), ink)
            .bold()
            .reversed();
        canvas.line(area.middle(area.width, 1), Line::from(banner).centered());
    }
}

pub fn in_words(fact: PitchResult, words: Words) -> String {
    match fact.runs {
        0 => words.umpire_call(fact.outcome).into(),
        runs => format!("{} +{runs}", words.umpire_call(fact.outcome)),
    }
}

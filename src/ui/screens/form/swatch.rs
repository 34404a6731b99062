//! Showing a team's colours.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use crate::game::roster::Rgb;
use crate::store::{Colours, Detail, NAMED_COLOURS, RosterField, RosterFields};
use crate::ui::canvas::{Button, Canvas};
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::{Ink, Theme};
use crate::words::text;

const BANNER_HEIGHT: u16 = 3;

/// Returns a small patch of `colour`, or nothing if the screen has no colours.
pub fn chip(colour: Rgb, theme: Theme) -> Span<'static> {
    match theme.colours {
        Colours::None => Span::default(),
        Colours::Night | Colours::Day => Span::from("██").fg(color(colour)),
    }
}

/// Draws the team's name in its colours, and then the colours that can be typed by name.
pub fn draw(canvas: &mut Canvas, area: Rect, fields: &RosterFields) {
    let mut palette = area;
    if let Some(primary) = fields.colour(Detail::PrimaryColour)
        && canvas.theme.colours != Colours::None
    {
        let [banner, _] = Layout::vertical([Length(BANNER_HEIGHT), Fill(1)]).areas(area);
        let secondary = fields.colour(Detail::SecondaryColour);
        let name = fields.get(RosterField::TEAM_NAME);
        draw_banner(canvas, banner, name, primary, secondary);
        palette = area.below(BANNER_HEIGHT + 1);
    }
    draw_palette(canvas, palette);
}

fn draw_banner(canvas: &mut Canvas, area: Rect, name: &str, primary: Rgb, secondary: Option<Rgb>) {
    /// The columns of the stripes, counted from each end.
    const STRIPES: [u16; 3] = [1, 2, 4];
    const NAME_MARGIN: u16 = 6;

    let fill = |colour| Style::new().bg(color(colour));
    canvas.buffer.set_style(area, fill(primary));
    for (from_left, column) in (0..).zip(area.columns()) {
        let from_end = u16::min(from_left, area.width - 1 - from_left);
        if let Some(secondary) = secondary
            && STRIPES.contains(&from_end)
        {
            canvas.buffer.set_style(column, fill(secondary));
        }
    }
    let row = area.row(1).inset(NAME_MARGIN, 0);
    let lettering = color(secondary.unwrap_or(readable_on(primary)));
    let name = span(text::cut(name, row.width.into()), Ink::Text);
    canvas.line(
        row,
        Line::from(name.fg(lettering).bg(color(primary)).bold()).centered(),
    );
}

fn draw_palette(canvas: &mut Canvas, area: Rect) {
    const CELL_WIDTH: usize = 11;
    let in_a_row = if usize::from(area.width) >= 6 * CELL_WIDTH - 2 {
        6
    } else {
        4
    };
    for (row, colours) in area.rows().zip(NAMED_COLOURS.chunks(in_a_row)) {
        let mut buttons = Vec::new();
        for colour in colours {
            let name = canvas.words.colour_name(colour);
            let chip = chip(colour.rgb, canvas.theme);
            let room = CELL_WIDTH - chip.width();
            let label = line([chip, span(text::fit(&format!(" {name}"), room), Ink::Dim)]);
            // A click empties the field, and types the name.
            let keys = [Key::End, Key::Ctrl('u')]
                .into_iter()
                .chain(name.chars().map(Key::Char));
            buttons.push(Button::new(label, keys));
        }
        canvas.buttons(row, Alignment::Left, buttons);
    }
}

/// Returns black or white, whichever stands out more from `background`.
fn readable_on(background: Rgb) -> Rgb {
    let level = if background.brightness() > 140 {
        0
    } else {
        u8::MAX
    };
    Rgb {
        red: level,
        green: level,
        blue: level,
    }
}

fn color(Rgb { red, green, blue }: Rgb) -> Color {
    Color::Rgb(red, green, blue)
}

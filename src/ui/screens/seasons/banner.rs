//! The champion and its best player, at the end of a season or a series.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::season::{BestPlayer, Season, TeamId};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::season::best_player_in_words;
use crate::words::text;

/// Draws `headline` and the `best` player, beneath the word in big letters if there is room.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    season: &Season,
    headline: &str,
    best: Option<(TeamId, BestPlayer)>,
) {
    let words = canvas.words;
    let [letters, sentences] = Layout::vertical([Fill(1), Length(2)]).areas(area);
    let letters = letters.inset(0, letters.height / 6);
    if !canvas.big_text(letters, words.champions_call(), Ink::Amber) {
        canvas.big_text(letters, "CHAMPIONS", Ink::Amber);
    }
    let headline = span(text::cut(headline, area.width.into()), Ink::Amber).bold();
    canvas.line(sentences.row(0), Line::from(headline).centered());
    if let Some((team, best)) = best {
        canvas.centred(
            sentences.row(1),
            &best_player_in_words(season, team, &best, words),
            Ink::Text,
        );
    }
}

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
use crate::ui::widgets::pixels::{HANGUL, LARGE, SMALL};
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
    let large = LARGE.render("CHAMPIONS");
    let korean = HANGUL.render(words.champions_call());
    let doubled = korean
        .as_ref()
        .or(large.as_ref())
        .map(|lettering| lettering.doubled());
    canvas.largest_fitting(
        letters,
        [doubled, korean, large, SMALL.render("CHAMPIONS")],
        Ink::Amber,
    );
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

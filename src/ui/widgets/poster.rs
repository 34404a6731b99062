//! The end of a game: the winner, the score, the star and the turning points, in confetti.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::picture::{Picture, Pixel, scatter};
use crate::game::{Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::motion::Phase;
use crate::ui::styled::{line, span, wrapped};
use crate::ui::theme::Ink;
use crate::view::{BoardView, GameResult, Remark, Star, Teams};
use crate::words::{Words, text};

/// The key before a turning point, and the gap after it.
const KEY_WIDTH: usize = 3;

pub struct Poster<'a> {
    pub board: &'a BoardView,
    pub result: &'a GameResult,
    pub star: Option<Star>,
    /// The greatest first, each with the key that goes to it.
    pub turning_points: Vec<(char, Remark)>,
    pub phase: Phase,
}

/// The parts of a poster, from the top down. Any but `sentences` may be empty.
struct PosterLayout {
    headline: Rect,
    score: Rect,
    sentences: Rect,
    stars_name: Rect,
    star: Rect,
    turning_points: Rect,
    note: Rect,
}

impl PosterLayout {
    fn new(area: Rect, sentences: u16, star: u16, turning_points: u16) -> PosterLayout {
        const HEIGHT_FOR_GAPS: u16 = 21;
        const HEIGHT_FOR_STARS_NAME: u16 = 32;
        /// Big letters need three rows, and one to part them from what follows.
        const LEAST_LETTERS: u16 = 4;
        let gap = u16::from(area.height >= HEIGHT_FOR_GAPS);
        let stars_name = if area.height >= HEIGHT_FOR_STARS_NAME {
            5
        } else {
            0
        };
        let area = area.inset(0, u16::from(stars_name > 0));

        // The lines of text give way, from the last, until the headline has its rows.
        let mut room = area.height.saturating_sub(sentences + LEAST_LETTERS);
        let [star, turning_points, note] =
            [gap + stars_name + star, gap + 1 + turning_points, 2 * gap].map(|wanted| {
                let height = wanted.min(room);
                room -= height;
                height
            });
        let letters = area
            .height
            .saturating_sub(sentences + star + turning_points + note);
        let score = if letters >= 2 * LEAST_LETTERS {
            letters / 2
        } else {
            0
        };
        let heights = [
            letters - score,
            score,
            sentences,
            star,
            turning_points,
            note,
        ];
        let [headline, score, sentences, star, turning_points, note] =
            Layout::vertical(heights.map(Length)).areas(area);
        let [stars_name, star] =
            Layout::vertical([Length(stars_name), Fill(1)]).areas(star.below(gap));
        PosterLayout {
            headline,
            score,
            sentences,
            stars_name,
            star,
            turning_points: turning_points.below(gap),
            note: note.below(1),
        }
    }
}

impl Poster<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let inside = area.inset(1, 0);
        let sentences = self.sentences(inside, words);
        let star = self.star_rows(inside, words);
        let turning_points = self.turning_points.len() as u16;
        let layout = PosterLayout::new(
            inside,
            sentences.len() as u16,
            star.len() as u16,
            turning_points,
        );

        self.draw_headline(canvas, layout.headline);
        self.draw_score(canvas, layout.score);
        canvas.lines(layout.sentences, sentences.into_iter().map(Line::centered));
        if let Some(star) = &self.star {
            canvas.big_text(
                layout.stars_name.first_rows(4),
                star.name.as_str(),
                Ink::Amber,
            );
        }
        canvas.lines(layout.star, star.into_iter().map(Line::centered));
        self.draw_titled_turning_points(canvas, layout.turning_points);
        if let Teams::Classic(_) = self.board.teams {
            canvas.centred(layout.note, words.why_scores_are_high(), Ink::Faint);
        }
        self.draw_confetti(canvas, area);
    }

    fn winner(&self) -> Option<Side> {
        Side::ahead(self.result.runs)
    }

    /// Returns who won, and under the real rules which pitchers won and lost.
    fn sentences(&self, area: Rect, words: Words) -> Vec<Line<'static>> {
        let sentence = self.result.in_words(words, area.width.into());
        let rows = wrapped(&sentence, self.result.tone().into(), area);
        let mut rows: Vec<Line> = rows.into_iter().map(Stylize::bold).collect();
        if let Teams::Real(teams) = &self.board.teams {
            rows.extend(wrapped(&teams.line_of_decisions(words), Ink::Dim, area));
        }
        rows
    }

    fn star_rows(&self, area: Rect, words: Words) -> Vec<Line<'static>> {
        let Some(star) = &self.star else {
            return Vec::new();
        };
        let label = span(format!("{}  ", words.star_of_the_game()), Ink::Amber).bold();
        let name = span(format!("{}  ", star.name), Ink::SIDES[star.side]).bold();
        let one_row = line([label.clone(), name.clone(), span(&star.day, Ink::Text)]);
        if one_row.width() <= area.width.into() {
            return vec![one_row];
        }
        let mut rows = vec![label.into(), name.into()];
        rows.extend(wrapped(&star.day, Ink::Text, area));
        rows
    }

    /// Draws the form of the winner's name that can be written largest.
    fn draw_headline(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let letters = area.first_rows(area.height - area.height / 5);
        let mut headlines = vec![words.tie_letters().to_owned()];
        if let Some(winner) = self.winner() {
            let forms = self.board.line_score.name_forms();
            headlines = forms
                .iter()
                .map(|names| words.wins_letters(&names[winner]))
                .collect();
        }
        let height_of = |headline: &&String| {
            canvas
                .largest_size(&[headline], letters)
                .map(|size| size.height())
        };
        let largest = headlines.iter().rev().max_by_key(height_of);
        let ink = self.result.tone().into();
        if !largest.is_some_and(|headline| {
            canvas.big_text(area.middle(area.width, letters.height), headline, ink)
        }) {
            canvas.big_text(letters, words.final_heading(), Ink::Amber);
        }
    }

    /// Draws the winner's runs first.
    fn draw_score(&self, canvas: &mut Canvas, area: Rect) {
        let area = area.first_rows(area.height - area.height / 5);
        let first = self.winner().unwrap_or(Side::Away);
        let runs = Pair::new(first, !first)
            .map(|side| (self.result.runs[side].to_string(), Ink::SIDES[side]));
        let Pair([(more, winners_ink), (fewer, losers_ink)]) = runs;
        let parts = [
            (more.as_str(), winners_ink),
            (":", Ink::Dim),
            (fewer.as_str(), losers_ink),
        ];
        if let Some(size) = canvas.largest_size(&[&format!("{more} : {fewer}")], area) {
            canvas.words_in_inks(area, &parts, size, 3 * size.scale);
        }
    }

    fn draw_titled_turning_points(&self, canvas: &mut Canvas, area: Rect) {
        let Some(widest) = self
            .turning_points
            .iter()
            .map(|(_, remark)| text::width(&remark.text))
            .max()
        else {
            return;
        };
        if area.height > 1 {
            canvas.centred(area, canvas.words.turning_points(), Ink::Dim);
        }
        let rows = area
            .below(1)
            .middle((KEY_WIDTH + widest) as u16, area.height);
        draw_turning_points(canvas, rows, &self.turning_points);
    }

    /// Scatters confetti on each side of what has been drawn. It falls in from the top, and stays.
    fn draw_confetti(&self, canvas: &mut Canvas, area: Rect) {
        const CELLS_FOR_A_PIECE: i32 = 16;
        const CLEAR_OF_WORDS: u16 = 3;
        if !canvas.theme.paints_pixels() {
            return;
        }
        let Some(winner) = self.winner() else {
            return;
        };
        let still_to_fall = match self.phase {
            Phase::Celebration(progress) => (1.0 - progress).powi(2),
            _ => 0.0,
        };
        let used: Vec<_> = area.rows().map(|row| canvas.used_columns(row)).collect();
        let inks = [
            Ink::SIDES[winner],
            Ink::SIDES[winner],
            Ink::Amber,
            Ink::Text,
            Ink::Border,
        ];
        let mut picture = Picture::of(area);
        for piece in 0..area.area() as i32 / CELLS_FOR_A_PIECE {
            let fall =
                (picture.height() + scatter(piece, 1, picture.height())) as f32 * still_to_fall;
            let pixel = Pixel::at(
                scatter(piece, 2, picture.width()),
                scatter(piece, 3, picture.height()) - fall as i32,
            );
            let Ok(row) = usize::try_from(pixel.y).map(|y| y / 2) else {
                continue;
            };
            let column = area.x + pixel.x as u16;
            let mut nearby = used[row.saturating_sub(1)..used.len().min(row + 2)]
                .iter()
                .flatten();
            let is_on_words = nearby.any(|words| {
                column + CLEAR_OF_WORDS >= *words.start() && column <= words.end() + CLEAR_OF_WORDS
            });
            if !is_on_words {
                picture.set(pixel, inks[piece as usize % inks.len()]);
            }
        }
        picture.draw(canvas);
    }
}

/// Draws a row for each turning point. A click on one presses its key.
pub fn draw_turning_points(canvas: &mut Canvas, area: Rect, points: &[(char, Remark)]) {
    for (row, (key, remark)) in area.rows().zip(points) {
        canvas.line(row, span(key.to_string(), Ink::Amber).bold());
        canvas.truncated(
            row.after(KEY_WIDTH as u16),
            &remark.text,
            remark.tone.into(),
        );
        canvas.targets.key(row, Key::Char(*key));
    }
}

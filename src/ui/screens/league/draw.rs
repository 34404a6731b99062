//! Drawing the league's screen.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::bars;
use super::layout::{CELL_WIDTH, HEADING_HEIGHT, LeagueLayout};
use super::selection::Selection;
use crate::battle::league::{League, Standings};
use crate::game::Pair;
use crate::game::battle::Wins;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span, status, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List};
use crate::words::{Words, text};

/// All that the screen shows.
pub struct LeagueView<'a> {
    /// The league, for its setup and its length. The latest results are in `standings`.
    pub league: &'a League,
    pub standings: &'a Standings,
    pub selection: Selection,
}

/// The texts and inks of one line of the standings, or of the headings over them.
struct StandingsLine<'a> {
    rank: &'a str,
    name: &'a str,
    name_ink: Ink,
    rating: &'a str,
    rating_ink: Ink,
    record: &'a str,
}

impl StandingsLine<'_> {
    /// Returns the line at `width` columns. The name gets whatever the figures leave.
    fn fitted(&self, width: usize, record_width: usize) -> Line<'static> {
        const RANK_WIDTH: usize = 3;
        const RATING_WIDTH: usize = 11;
        let name_width = width.saturating_sub(RANK_WIDTH + RATING_WIDTH + record_width);
        line([
            span(text::fit(self.rank, RANK_WIDTH), Ink::Faint),
            span(text::fit(self.name, name_width), self.name_ink),
            span(text::right(self.rating, RATING_WIDTH), self.rating_ink),
            span(text::right(self.record, record_width), Ink::Dim),
        ])
    }
}

impl LeagueView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = LeagueLayout::new(area, self.standings.ranking.len() as u16);
        let legend = format!(" {} ", canvas.words.cross_table());

        self.draw_frame(canvas, area);
        canvas.dividers(&layout.dividers);
        self.draw_headings(canvas, layout.standings);
        self.draw_standings(canvas, layout.standings.below(HEADING_HEIGHT));
        let rows = layout.standings.below(HEADING_HEIGHT);
        let bots = list::window_in(
            canvas,
            rows,
            self.standings.ranking.len(),
            self.selection.bot,
        );
        self.draw_cross_table(canvas, layout.cross_table, bots);
        canvas.line_right(layout.legend, span(legend, Ink::Dim));
        self.draw_pairing(canvas, layout.pairing);
        let rest = self.draw_forfeits(canvas, layout.forfeits);
        bars::draw(canvas, rest, &self.standings.ranking);
    }

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let setup = self.league.setup;
        let total_games = self.league.total_games();
        let heading = if self.standings.played == total_games {
            words.final_heading().to_owned()
        } else {
            words.played_of(self.standings.played, total_games)
        };
        let title = format!("{} · {}", words.league(), words.battle_kind(setup.kind));
        let seed = Some(words.seed(setup.seed));
        canvas.frame(area, &title, status(&heading, [seed]));
    }

    /// Draws the headings of the standings, in line with the columns of the list below them.
    fn draw_headings(&self, canvas: &mut Canvas, area: Rect) {
        // A list keeps these columns free at its left and its right.
        const MARKER_WIDTH: u16 = 3;
        const ARROW_WIDTH: u16 = 1;
        let [_, after_marker] = Layout::horizontal([Length(MARKER_WIDTH), Fill(1)]).areas(area);
        let width = after_marker.width.saturating_sub(ARROW_WIDTH);

        let words = canvas.words;
        let headings = StandingsLine {
            rank: "",
            name: words.bot_heading(),
            name_ink: Ink::Dim,
            rating: words.rating_heading(),
            rating_ink: Ink::Dim,
            record: words.draws_record_heading(),
        };
        let fitted = headings.fitted(width.into(), self.record_width(words));
        canvas.line(after_marker, fitted);
    }

    /// Draws a line for each bot. The name of one that has forfeited is red.
    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let ranking = &self.standings.ranking;
        let record_width = self.record_width(words);
        List::focused(ranking.len(), self.selection.bot).draw(canvas, area, |place, width| {
            let standing = &ranking[place];
            let name_ink = if standing.forfeits.is_empty() {
                Ink::Text
            } else {
                Ink::Red
            };
            let contents = StandingsLine {
                rank: &(place + 1).to_string(),
                name: &standing.name,
                name_ink,
                rating: &words.rating(standing.rating),
                rating_ink: Ink::Amber,
                record: &words.won_drawn_lost(standing.record),
            };
            contents.fitted(width, record_width)
        });
    }

    /// Returns the width of the column of records, with the gap before it.
    fn record_width(&self, words: Words) -> usize {
        const NARROWEST: usize = 8;
        const GAP: usize = 2;
        let mut widest = NARROWEST;
        for standing in &self.standings.ranking {
            widest = widest.max(text::width(&words.won_drawn_lost(standing.record)));
        }
        GAP + widest
    }

    /// Draws as many columns of the cross table as fit, round that of the chosen opponent.
    fn draw_cross_table(&self, canvas: &mut Canvas, area: Rect, bots: Range<usize>) {
        let entrant_count = self.standings.ranking.len();
        let column_count = usize::from(area.width / CELL_WIDTH);
        if column_count < entrant_count {
            let right_margin = Rect {
                x: area.right(),
                width: 1,
                ..area
            };
            canvas.line(right_margin, span("›", Ink::Amber));
        }

        let mut column = Rect {
            width: CELL_WIDTH,
            ..area
        };
        for opponent in list::window(entrant_count, self.selection.opponent, column_count) {
            self.draw_column(canvas, column, opponent, bots.clone());
            column.x += CELL_WIDTH;
        }
    }

    /// Draws one column of the cross table: how each bot has done against the one in the place
    /// `opponent`. Its rows are those `bots` that the standings show.
    fn draw_column(&self, canvas: &mut Canvas, area: Rect, opponent: usize, bots: Range<usize>) {
        let ranking = &self.standings.ranking;
        let is_chosen_column = opponent == self.selection.opponent;
        let heading_ink = if is_chosen_column {
            Ink::Amber
        } else {
            Ink::Dim
        };
        canvas.line_right(area, span(format!("{} ", opponent + 1), heading_ink));

        let cells = area.below(HEADING_HEIGHT);
        for (bot, cell) in bots.zip(cells.rows()) {
            let record = ranking[bot].against(&ranking[opponent]);
            canvas
                .targets
                .keys(cell, self.selection.keys_to(bot, opponent, ranking.len()));
            let share = format!("{} ", canvas.words.points_share(record));
            if is_chosen_column && bot == self.selection.bot {
                canvas.targets.key(cell, Key::Enter);
                canvas.shade(cell, Ink::Amber);
                canvas.line_right(cell, span(share, Ink::Well));
            } else {
                canvas.shade(cell, Ink::Well);
                canvas.line_right(cell, span(share, ink_of_share(record)));
            }
        }
    }

    /// Draws the sentence that says which game is chosen.
    fn draw_pairing(&self, canvas: &mut Canvas, area: Rect) {
        const LONGEST_NAME: usize = 16;
        let words = canvas.words;
        let Pair([bot, opponent]) = self.selection.pairing(self.standings);
        let sentence = words.pairing(
            &text::cut(&bot.name, LONGEST_NAME),
            &text::cut(&opponent.name, LONGEST_NAME),
            &words.won_drawn_lost(bot.against(opponent)),
            self.selection.game + 1,
            self.league.games_each(),
        );
        let sentence = text::cut(&sentence, area.width.into());
        canvas.line(area, span(sentence, Ink::Text).bold());
    }

    /// Draws the entries that are set aside, and the reasons for forfeits. That list starts at the
    /// chosen bot and goes round, so that any bot's can be brought into view. Returns the rows that
    /// are left.
    fn draw_forfeits(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let words = canvas.words;
        let room = usize::from(area.height);
        let (above, from_chosen) = self.standings.ranking.split_at(self.selection.bot);
        let mut reasons = Vec::new();
        for standing in from_chosen.iter().chain(above) {
            if reasons.len() >= room {
                break;
            }
            reasons.extend(words.forfeits_of(standing));
        }
        reasons.truncate(room);
        let mut rows = Vec::new();
        // An entry that is set aside has no row in the standings, so it comes first here.
        for entry in self.league.set_aside.iter() {
            let reason = words.set_aside(&words.battle_error(&entry.reason));
            let first_line = reason.lines().next().unwrap_or_default();
            rows.push(span(text::cut(first_line, area.width.into()), Ink::Yellow).into());
        }
        if !reasons.is_empty() {
            rows.extend(wrapped(&words.list_of_forfeits(&reasons), Ink::Red, area));
        }
        if rows.is_empty() {
            return area;
        }
        let rest = area.below(rows.len() as u16 + 1);
        canvas.lines(area, rows);
        rest
    }
}

/// Returns green for a clear lead, red for a clear deficit, and a dim ink for anything else.
fn ink_of_share(record: Wins) -> Ink {
    const CLEAR_LEAD: f64 = 0.55;
    const CLEAR_DEFICIT: f64 = 0.45;
    match record.share() {
        Some(share) if share > CLEAR_LEAD => Ink::Green,
        Some(share) if share < CLEAR_DEFICIT => Ink::Red,
        _ => Ink::Dim,
    }
}

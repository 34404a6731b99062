//! A league as it is played: the standings, the cross table, and the forfeits.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::battle::BattleBoard;
use crate::battle::BattleError;
use crate::battle::bulk::{CancelToken, locked};
use crate::battle::league::{League, Standing, Standings};
use crate::game::Pair;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::list::{self, List, Nav};
use crate::words::{Words, text};

const CELL_WIDTH: u16 = 5;
const RATING_WIDTH: usize = 11;

#[derive(Clone, Copy)]
pub enum Action {
    Row(Nav),
    Column(Nav),
    Game(Nav),
    Watch,
}

pub struct LeagueTable {
    league: League,
    table: Standings,
    /// Until the games have been started.
    threads: Option<NonZeroUsize>,
    playing: Option<Job<Result<(), BattleError>>>,
    /// The latest table from the games' thread. An unread one is simply replaced.
    fresh: Arc<Mutex<Option<Standings>>>,
    cancel: CancelToken,
    /// Two different places in the standings, and a game of theirs.
    row: usize,
    column: usize,
    game: usize,
}

impl LeagueTable {
    pub fn new(league: League, threads: NonZeroUsize) -> LeagueTable {
        let (playing, fresh, cancel) = Default::default();
        LeagueTable {
            table: league.table(),
            league,
            threads: Some(threads),
            playing,
            fresh,
            cancel,
            row: 0,
            column: 1,
            game: 0,
        }
    }

    fn pairing(&self) -> Pair<&Standing> {
        Pair::new(self.row, self.column).map(|place| &self.table.standings[place])
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let (words, standings) = (canvas.words, &self.table.standings);
        let record_width = standings
            .iter()
            .map(|standing| words.won_drawn_lost(standing.record).len())
            .max()
            .unwrap_or(0)
            .max(8)
            + 2;
        let row = |[rank, name, rating, record]: [&str; 4], inks: [Ink; 2], width: usize| {
            let name = text::fit(name, width.saturating_sub(3 + RATING_WIDTH + record_width));
            let figures = [
                span(text::right(rating, RATING_WIDTH), inks[1]),
                span(text::right(record, record_width), Ink::Dim),
            ];
            let mut row = line([span(text::fit(rank, 3), Ink::Faint), span(name, inks[0])]);
            row.extend(figures);
            row
        };
        let headings = [
            "",
            words.bot_heading(),
            words.rating_heading(),
            words.draws_record_heading(),
        ];
        canvas.line(
            area.cut_left(3).1,
            row(headings, [Ink::Dim; 2], area.width.saturating_sub(4).into()),
        );
        List::focused(standings.len(), self.row).draw(canvas, area.below(1), |place, width| {
            let Standing {
                name,
                rating,
                record,
                forfeits,
                ..
            } = &standings[place];
            let inks = [
                if forfeits.is_empty() {
                    Ink::Text
                } else {
                    Ink::Red
                },
                Ink::Amber,
            ];
            row(
                [
                    &(place + 1).to_string(),
                    name,
                    &words.rating(*rating),
                    &words.won_drawn_lost(*record),
                ],
                inks,
                width,
            )
        });
    }

    fn draw_cross_table(&self, canvas: &mut Canvas, area: Rect) {
        let standings = &self.table.standings;
        if standings.len() as u16 * CELL_WIDTH > area.width {
            canvas.line(
                Rect {
                    x: area.right(),
                    width: 1,
                    ..area
                },
                span("›", Ink::Amber),
            );
        }
        let rows = list::window(standings.len(), self.row, area.below(1).height.into());
        for (index, column) in (0..).zip(list::window(
            standings.len(),
            self.column,
            (area.width / CELL_WIDTH).into(),
        )) {
            let strip = area.cut_left(index * CELL_WIDTH).1.cut_left(CELL_WIDTH).0;
            canvas.line_right(
                strip,
                span(
                    format!("{} ", column + 1),
                    if column == self.column {
                        Ink::Amber
                    } else {
                        Ink::Dim
                    },
                ),
            );
            for (row, cell) in rows.clone().zip(strip.below(1).rows()) {
                let record = standings[row].against[standings[column].entrant];
                let ink = match record.share() {
                    _ if (row, column) == (self.row, self.column) => Ink::Well,
                    Some(share) if share > 0.55 => Ink::Green,
                    Some(share) if share < 0.45 => Ink::Red,
                    _ => Ink::Dim,
                };
                canvas.shade(
                    cell,
                    if ink == Ink::Well {
                        Ink::Amber
                    } else {
                        Ink::Well
                    },
                );
                canvas.line_right(cell, span(canvas.words.points_share(record) + " ", ink));
            }
        }
    }
}

impl Drop for LeagueTable {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Screen for LeagueTable {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let Some(threads) = self.threads.take() else {
            return;
        };
        let (mut league, cancel, fresh, waker) = (
            self.league.clone(),
            self.cancel.clone(),
            self.fresh.clone(),
            context.waker.clone(),
        );
        self.playing = Some(context.waker.spawn(move || {
            league.play(threads, &cancel, |league| {
                *locked(&fresh) = Some(league.table());
                waker.wake();
            })
        }));
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if let Some(Err(error)) = Job::take_finished(&mut self.playing) {
            context.warn(context.words.battle_error(&error));
        }
        if let Some(table) = locked(&self.fresh).take() {
            self.table = table;
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let [later, earlier] = [('+', Nav::Next), ('-', Nav::Previous)]
            .map(|(key, step)| (Key::Char(key), Action::Game(step)));
        vec![
            Binding::new(Key::Enter, Action::Watch, words.key_watch()),
            list::arrows(Action::Row, words.key_choose()),
            list::sideways(Action::Column, words.key_opponent()),
            Binding::pair(later, earlier, words.key_which_game()).or(Key::Char('='), later.1),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let size = self.table.standings.len();
        match action {
            Action::Row(step) => {
                let row = step.apply(self.row, size);
                (self.row, self.column) = (
                    row,
                    if row == self.column {
                        self.row
                    } else {
                        self.column
                    },
                );
            }
            Action::Column(step) => {
                self.column = step.cycle(
                    &(0..size)
                        .filter(|&place| place != self.row)
                        .collect::<Vec<_>>(),
                    self.column,
                )
            }
            Action::Game(step) => self.game = step.apply(self.game, self.league.games),
            Action::Watch => {
                let (entrants, waker) = (
                    self.pairing().map(|standing| standing.entrant),
                    context.waker.clone(),
                );
                let (live, setup) = self
                    .league
                    .replay(entrants, self.game, move || waker.wake());
                return Ok(Effect::open(BattleBoard::of_league(live, setup)));
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, size, setup) = (
            canvas.words,
            self.table.standings.len() as u16,
            self.league.setup,
        );
        let is_over = self.table.played == self.league.length();
        let heading = if is_over {
            words.final_heading().into()
        } else {
            words.played_of(self.table.played, self.league.length())
        };
        let title = format!("{} · {}", words.league(), words.battle_kind(setup.kind));
        let inside = canvas.frame(
            area,
            &title,
            status(&heading, [Some(words.seed(setup.seed))]),
        );
        let (top, bottom) = canvas.divide_rows(
            inside,
            (size + 3)
                .min(inside.height * 3 / 4)
                .max(inside.height.min(3)),
        );
        let cross_width = (size * CELL_WIDTH + 2).min(top.width.saturating_sub(41));
        let (standings, cross) =
            canvas.divide_columns(top, (top.width - cross_width).saturating_sub(1).min(72));
        let margin = u16::from(top.height >= size + 3);
        self.draw_standings(canvas, standings.inset(0, margin));
        self.draw_cross_table(canvas, cross.inset(1, margin));

        let legend = span(format!(" {} ", words.cross_table()), Ink::Dim);
        canvas.line_right(inside.row(top.height).inset(1, 0), legend);

        let (Pair([own, other]), bottom) = (self.pairing(), bottom.inset(1, 0));
        let record = words.won_drawn_lost(own.against[other.entrant]);
        let names = [own, other].map(|standing| text::cut(&standing.name, 16));
        let pairing = words.pairing(
            names.each_ref().map(String::as_str),
            &record,
            self.game + 1,
            self.league.games,
        );
        canvas.line(
            bottom,
            span(text::cut(&pairing, bottom.width.into()), Ink::Text).bold(),
        );
        // The chosen bot's come first, so that any bot's can be brought into view.
        let in_order = self
            .table
            .standings
            .iter()
            .cycle()
            .skip(self.row)
            .take(size.into());
        let forfeits: Vec<String> = in_order
            .flat_map(|standing| words.forfeits_of(standing))
            .take(bottom.height.into())
            .collect();
        if !forfeits.is_empty() {
            canvas.paragraph(
                bottom.below(2),
                &format!("{}\n{}", words.forfeits_heading(), forfeits.join("\n")),
                Ink::Red,
            );
        }
    }
}

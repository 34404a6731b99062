//! Past games with their line scores, and each team's record.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::confirm::Confirm;
use crate::game::Side;
use crate::store::{GameSummary, History, TeamStanding};
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::line_score::LineScore;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::paint::{Cut, line, span, status};
use crate::view::playback::Playback;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    OtherPane,
    Watch,
    Delete,
}

#[derive(Default)]
pub struct HistoryList {
    history: History,
    tallies: Vec<TeamStanding>,
    loading: Option<Job<History>>,
    /// Among the games, then the files that cannot be read.
    chosen: usize,
    /// `Some` while the arrows move through the records.
    chosen_tally: Option<usize>,
}

impl HistoryList {
    fn length(&self) -> usize {
        self.history.games.len() + self.history.unreadable.len()
    }

    fn game_row(&self, index: usize, width: usize, words: Words) -> Line<'static> {
        let Some(game) = self.history.games.get(index) else {
            return span(words.unreadable(), Ink::Red).into();
        };
        let when = match game.id.began() {
            _ if !game.finished => words.unfinished().into(),
            Some(time) => time
                .to_zoned(TimeZone::system())
                .strftime("%m-%d %H:%M")
                .to_string(),
            None => String::new(),
        };
        let name_width = (width.saturating_sub(21) / 2).min(30);
        let [away, home] = Side::BOTH.map(|side| {
            let won = game.finished && Side::ahead(game.runs) == Some(side);
            (
                text::cut(game.names[side].as_str(), name_width),
                if won { Ink::Text } else { Ink::Dim },
            )
        });
        line([
            span(
                text::fit(&when, 12),
                if game.finished {
                    Ink::Faint
                } else {
                    Ink::Green
                },
            ),
            span(text::right(away.0, name_width), away.1),
            span(
                format!(
                    " {:>3}:{:<3} ",
                    game.runs[Side::Away],
                    game.runs[Side::Home]
                ),
                Ink::Amber,
            ),
            span(home.0, home.1),
        ])
    }

    fn draw_tallies(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let row = |index: usize, width| {
            let tally = &self.tallies[index];
            list::labelled(
                tally.team.as_str(),
                Ink::Text,
                &words.standing(tally),
                Ink::Amber,
                width,
            )
        };
        let heading = list::labelled(
            words.records(),
            Ink::Dim,
            words.record_heading(),
            Ink::Dim,
            area.inset(1, 0).width.into(),
        );
        canvas.line(area.inset(1, 0), heading);
        let area = area.below(1);
        match self.chosen_tally {
            Some(chosen) => List::focused(self.tallies.len(), chosen).draw(canvas, area, row),
            None => {
                let area = area.inset(1, 0);
                canvas.lines(
                    area,
                    (0..self.tallies.len()).map(|index| row(index, area.width.into())),
                );
            }
        }
    }
}

fn line_score(game: &GameSummary) -> LineScore<'_> {
    LineScore {
        names: game.names.each_ref(),
        cells: game.cells.each_ref().map(Vec::as_slice),
        runs: game.runs,
        hits: game.hits,
        inks: Ink::SIDES,
        lit: None,
        in_view: 1,
    }
}

impl Screen for HistoryList {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let store = context.store.clone();
        self.loading = Some(context.waker.spawn(move || store.history()));
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(history) = Job::take_finished(&mut self.loading) {
            (self.tallies, self.history) = (history.tallies(), history);
            self.chosen = self.chosen.min(self.length().saturating_sub(1));
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let is_unfinished = self
            .history
            .games
            .get(self.chosen)
            .is_some_and(|game| !game.finished);
        vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(
                Key::Enter,
                Action::Watch,
                if is_unfinished {
                    words.key_continue()
                } else {
                    words.key_watch()
                },
            ),
            Binding::new(Key::Tab, Action::OtherPane, words.key_other_pane()),
            Binding::letter('d', Action::Delete, words.key_delete())
                .or(Key::Delete, Action::Delete),
            list::pages(Action::Choose, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, self.history.games.get(self.chosen)) {
            (Action::Choose(step), _) => match &mut self.chosen_tally {
                Some(chosen) => *chosen = step.apply(*chosen, self.tallies.len()),
                None => self.chosen = step.apply(self.chosen, self.length()),
            },
            (Action::OtherPane, _) => self.chosen_tally = self.chosen_tally.xor(Some(0)),
            (Action::Watch, Some(summary)) => {
                let (game, place) = context.store.open_game(&summary.id, summary.finished)?;
                return Ok(Effect::open(match summary.finished {
                    true => Board::replay(game),
                    false => Board::continued(summary.id.clone(), Playback::resume(game, place)),
                }));
            }
            (Action::Delete, Some(summary)) => {
                let (id, finished) = (summary.id.clone(), summary.finished);
                return Ok(Confirm::ask(context.words.delete_game(), move |context| {
                    context
                        .store
                        .delete_game(&id, finished)
                        .map(|()| Effect::Stay)
                }));
            }
            (_, None) => {}
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, game) = (canvas.words, self.history.games.get(self.chosen));
        let inside = canvas.frame(
            area,
            words.history(),
            status("", [game.map(|game| words.seed(game.seed))]),
        );
        if self.length() == 0 {
            let message = if self.loading.is_some() {
                words.working()
            } else {
                words.no_games()
            };
            return canvas.centred_paragraph(inside.middle(inside.width, 2), message, Ink::Dim);
        }
        let lists = match game {
            Some(game) => line_score(game).draw_above(canvas, inside, 16),
            None => {
                let (detail, lists) = canvas.divide_rows(inside, 3);
                let error = self
                    .history
                    .unreadable
                    .get(self.chosen - self.history.games.len());
                let message = error
                    .map(|error| words.store_error(error))
                    .unwrap_or_default();
                canvas.paragraph(detail.inset(1, 0), &message, Ink::Red);
                lists
            }
        };
        let (games, tallies) = canvas.divide_columns(lists, lists.width * 7 / 10);
        let list = List {
            length: self.length(),
            chosen: self.chosen,
            focused: self.chosen_tally.is_none(),
        };
        list.draw(canvas, games, |index, width| {
            self.game_row(index, width, words)
        });
        self.draw_tallies(canvas, tallies);
    }
}

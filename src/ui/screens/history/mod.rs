//! Past games with their line scores, and each team's record.

mod layout;
mod rows;

use ratatui::layout::Rect;
use ratatui::text::Line;

use self::layout::{HistoryLayout, TopPane};
use self::rows::{GameRow, date_of, name_within};
use super::board::Board;
use super::confirm::Confirm;
use super::scoring::ScorerBoard;
use crate::analysis::standings::{self, FinalScore, TeamStanding};
use crate::game::{Rules, Side};
use crate::store::{GameStatus, GameSummary, History, Unfinished};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::line_score::LineScoreWidget;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::skyline;
use crate::view::LineScore;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    OtherPane,
    Watch,
    /// Watch the rest of the game, or add to its scoresheet.
    GoOn,
    Delete,
}

/// The pane that the keys act on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Games,
    Standings,
}

/// The screen of past games.
#[derive(Default)]
pub struct HistoryList {
    history: History,
    standings: Vec<TeamStanding>,
    /// Leaving the screen drops this, which stops the reading.
    loading: Option<Job<History>>,
    focus: Pane,
    chosen_game: usize,
    chosen_standing: usize,
}

impl HistoryList {
    fn row_count(&self) -> usize {
        self.history.games.len() + self.history.unreadable.len()
    }

    /// Returns a row of the list, in which the games come before the files that cannot be read.
    fn row_at(&self, index: usize) -> Option<GameRow<'_>> {
        match index.checked_sub(self.history.games.len()) {
            None => Some(GameRow::Game(&self.history.games[index])),
            Some(index) => self.history.unreadable.get(index).map(GameRow::Unreadable),
        }
    }

    /// Returns the row that Enter and `d` act on. With the other pane in focus there is none.
    fn focused_row(&self) -> Option<GameRow<'_>> {
        match self.focus {
            Pane::Games => self.row_at(self.chosen_game),
            Pane::Standings => None,
        }
    }

    fn show(&mut self, history: History) {
        let finished = history
            .games
            .iter()
            .filter(|game| game.status == GameStatus::Finished);
        self.standings = standings::standings(finished.map(|game| FinalScore {
            names: &game.names,
            runs: game.runs,
        }));
        self.history = history;
        self.chosen_game = self.chosen_game.min(self.row_count().saturating_sub(1));
    }

    fn draw_games(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let list = List::focused(self.row_count(), self.chosen_game)
            .focused_by(Key::Tab, self.focus == Pane::Games);
        list.draw(canvas, area, |index, width| match self.row_at(index) {
            Some(row) => row.line(width, words),
            None => Line::default(),
        });
    }

    fn draw_standings(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let inside = area.inset(1, 0);
        let width = usize::from(inside.width);
        canvas.line(
            inside,
            list::labelled(
                words.records(),
                Ink::Dim,
                words.record_heading(),
                Ink::Dim,
                width,
            ),
        );
        let line_at = |index: usize, width| {
            let TeamStanding {
                team,
                wins,
                ties,
                losses,
            } = &self.standings[index];
            let record = format!("{wins}-{ties}-{losses}");
            let name = name_within(team, usize::saturating_sub(width, record.len() + 1));
            list::labelled(&name, Ink::Text, &record, Ink::Amber, width)
        };
        let count = self.standings.len();
        match self.focus {
            Pane::Standings => {
                List::focused(count, self.chosen_standing).draw(canvas, area.below(1), line_at)
            }
            Pane::Games => {
                canvas.lines(
                    inside.below(1),
                    (0..count).map(|index| line_at(index, width)),
                );
                canvas.targets.key(area, Key::Tab);
            }
        }
    }
}

/// Opens the screen on which `game` goes on.
pub fn go_on_with(game: Unfinished) -> Effect {
    match game {
        Unfinished::Watched(saved) => Effect::open(Board::continued(*saved)),
        Unfinished::Scored(saved) => Effect::open(ScorerBoard::new(*saved)),
    }
}

fn ask_to_delete_game(game: &GameSummary, words: Words) -> Effect {
    let progress = match game.status {
        GameStatus::Finished => words.final_heading().to_owned(),
        GameStatus::Unfinished => words.half(game.half),
    };
    let [away, home] = Side::BOTH.map(|side| format!("{} {}", game.names[side], game.runs[side]));
    let description = format!("{away}, {home}\n{}  {progress}", date_of(game));
    let game = game.clone();
    Confirm::ask(words.delete_game(&description), move |context| {
        context.store.delete_game(&game)?;
        Ok(Effect::Stay)
    })
}

impl Screen for HistoryList {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let store = context.store.clone();
        self.loading = Some(
            context
                .waker
                .spawn_cancellable(move |is_cancelled| store.history(is_cancelled)),
        );
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(history) = Job::take_finished(&mut self.loading) {
            self.show(history);
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![list::arrows(Action::Choose, words.key_choose())];
        if let Some(GameRow::Game(game)) = self.focused_row() {
            bindings.push(match game.status {
                GameStatus::Finished => Binding::new(Key::Enter, Action::Watch, words.key_watch()),
                GameStatus::Unfinished => {
                    Binding::new(Key::Enter, Action::GoOn, words.key_continue())
                }
            });
            if game.is_scoresheet() && game.status == GameStatus::Finished {
                bindings.push(Binding::letter('e', Action::GoOn, words.key_correct()));
            }
        }
        bindings.push(Binding::new(
            Key::Tab,
            Action::OtherPane,
            words.key_other_pane(),
        ));
        if self.focused_row().is_some() {
            bindings.push(
                Binding::letter('d', Action::Delete, words.key_delete())
                    .or(Key::Delete, Action::Delete),
            );
        }
        bindings.push(list::pages(Action::Choose, words));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, self.focus) {
            (Action::Choose(nav), Pane::Games) => {
                self.chosen_game = nav.apply(self.chosen_game, self.row_count())
            }
            (Action::Choose(nav), Pane::Standings) => {
                self.chosen_standing = nav.apply(self.chosen_standing, self.standings.len())
            }
            (Action::OtherPane, Pane::Games) => {
                self.focus = Pane::Standings;
                self.chosen_standing = 0;
            }
            (Action::OtherPane, Pane::Standings) => self.focus = Pane::Games,
            (Action::Watch, _) => {
                if let Some(GameRow::Game(game)) = self.focused_row() {
                    return Ok(Effect::open(Board::replay(game.read_game()?)));
                }
            }
            (Action::GoOn, _) => {
                if let Some(GameRow::Game(game)) = self.focused_row() {
                    return Ok(go_on_with(game.read_unfinished()?));
                }
            }
            (Action::Delete, _) => match self.focused_row() {
                Some(GameRow::Game(game)) => return Ok(ask_to_delete_game(game, context.words)),
                Some(GameRow::Unreadable(file)) => {
                    return Ok(Confirm::delete_unreadable(file, context.words));
                }
                None => {}
            },
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let Some(chosen) = self.row_at(self.chosen_game) else {
            canvas.frame(area, words.history(), "");
            let message = if self.loading.is_some() {
                words.working()
            } else {
                words.no_games()
            };
            let inside = area.inside_frame();
            return canvas.centred_paragraph(inside.middle(inside.width, 2), message, Ink::Dim);
        };
        let mut notes = [None, None, None];
        if let GameRow::Game(game) = chosen {
            let is_unfinished = game.status == GameStatus::Unfinished;
            notes = [
                is_unfinished.then(|| words.unfinished().to_owned()),
                Some(
                    if game.is_scoresheet() {
                        words.scored_by_hand()
                    } else {
                        words.rules(game.rules)
                    }
                    .to_owned(),
                ),
                Some(words.origin(game.origin)),
            ];
        }
        canvas.frame(area, words.history(), status("", notes));

        let layout = HistoryLayout::new(area, chosen, canvas.theme);
        canvas.dividers(&layout.dividers);
        match (layout.top, chosen) {
            (TopPane::LineScore(place), GameRow::Game(game)) => {
                let score = &LineScore::of_summary(game);
                // Where not every inning fits, the extra ones must be among those that do.
                let inning_in_view = match game.rules {
                    Rules::Classic => 1,
                    Rules::Real => game.half.inning,
                };
                LineScoreWidget {
                    score,
                    inks: Ink::SIDES,
                    inning_in_view,
                    has_just_scored: false,
                }
                .draw(canvas, place);
            }
            (TopPane::Error(area), GameRow::Unreadable(file)) => {
                canvas.paragraph(area, &words.store_error(&file.error), Ink::Red)
            }
            _ => {}
        }
        self.draw_games(canvas, layout.games);
        skyline::fill_blank_foot(canvas, layout.games);
        self.draw_standings(canvas, layout.standings);
    }
}

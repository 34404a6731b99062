//! The games of an event file, or the few that are built in, as a list to pick from.

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::pick_file::PickFile;
use crate::formats::{RecordError, retrosheet};
use crate::game::{Name, Side};
use crate::store::browse::Wanted;
use crate::store::{Error, read_record_text};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::styled::{line, span, status, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::skyline;
use crate::ui::widgets::text_field::TextField;
use crate::view::event_file::ListedGame;
use crate::view::short_team_name;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Watch,
    OpenFile,
}

pub struct RealGames {
    /// `None` for the games that are built in.
    file_name: Option<String>,
    text: Arc<str>,
    games: Vec<ListedGame>,
    loading: Option<Job<Vec<ListedGame>>>,
    search: TextField,
    /// The indices of the games that fit the search.
    found: Vec<usize>,
    chosen: usize,
}

impl RealGames {
    pub fn built_in() -> RealGames {
        RealGames::new(None, retrosheet::SAMPLES)
    }

    /// Returns the list of the games in `text`, which is the event file at `path`.
    pub fn new(path: Option<&Path>, text: &str) -> RealGames {
        RealGames {
            file_name: path
                .and_then(Path::file_name)
                .map(|name| text::path(Path::new(name))),
            text: text.into(),
            games: Vec::new(),
            loading: None,
            search: TextField::default(),
            found: Vec::new(),
            chosen: 0,
        }
    }

    fn find(&mut self) {
        let typed = self.search.text().to_lowercase();
        let fits = |&index: &usize| {
            typed
                .split_whitespace()
                .all(|word| self.games[index].words.contains(word))
        };
        self.found = (0..self.games.len()).filter(fits).collect();
        self.chosen = 0;
    }

    fn watch(&self, context: &mut Context) -> Option<Board> {
        let games = retrosheet::games(&self.text);
        let game = retrosheet::read_game(&games[*self.found.get(self.chosen)?]);
        game.inspect_err(|error| context.warn(context.words.located_error(error)))
            .ok()
            .map(Board::replay)
    }

    fn draw_detail(&self, canvas: &mut Canvas, area: Rect, game: &ListedGame) {
        let words = canvas.words;
        let lines = match &game.about {
            Ok(about) => {
                let kind = if about.has_pitches {
                    words.pitch_by_pitch()
                } else {
                    words.play_by_play()
                };
                let mut lines = wrapped(
                    words.sample_game_about(&game.id).unwrap_or_default(),
                    Ink::Amber,
                    area,
                );
                lines.push(span(format!("{} · {kind}", words.game_id(&game.id)), Ink::Dim).into());
                lines
            }
            Err(error) => wrapped(&words.located_error(error), Ink::Red, area),
        };
        canvas.lines(area, lines);
    }
}

fn open_file(path: &Path) -> ScreenResult {
    let text = read_record_text(path)?;
    if !retrosheet::is_event_file(&text) {
        return Err(Error::content(path, RecordError::NotAnEventFile));
    }
    Ok(Effect::replace(RealGames::new(Some(path), &text)))
}

fn line_of(game: &ListedGame, width: usize, words: Words) -> Line<'static> {
    const DATE_WIDTH: usize = 15;
    let Ok(about) = &game.about else {
        return span(
            text::cut(
                &format!("✕ {}  {}", words.game_id(&game.id), words.unreadable()),
                width,
            ),
            Ink::Red,
        )
        .into();
    };
    let date = about.date.map(|date| date.to_string()).unwrap_or_default();
    let name_width = (width.saturating_sub(DATE_WIDTH + 4) / 2).min(Name::LIMIT);
    let name = |side: Side| {
        // The date has the year already.
        let name = about.names[side].as_str();
        let name = name
            .strip_prefix(date.get(..4).unwrap_or_default())
            .unwrap_or(name)
            .trim_start();
        if text::width(name) <= name_width {
            name.to_owned()
        } else {
            text::cut(&short_team_name(&about.names[side]), name_width)
        }
    };
    // An id ends in 1 or 2 for the games of a doubleheader, and otherwise in 0.
    let day = match game.id.chars().next_back() {
        Some(number @ '1'..='3') => format!("{date} ({number})"),
        _ => date.clone(),
    };
    line([
        span(text::fit(&day, DATE_WIDTH), Ink::Dim),
        span(
            text::right(name(Side::Away), name_width),
            Ink::SIDES[Side::Away],
        ),
        span(" @ ", Ink::Faint),
        span(name(Side::Home), Ink::SIDES[Side::Home]),
    ])
}

impl Screen for RealGames {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn enter(&mut self, context: &mut Context) {
        if self.games.is_empty() && self.loading.is_none() {
            let text = self.text.clone();
            self.loading = Some(context.waker.spawn_cancellable(move |is_cancelled| {
                let games = retrosheet::games(&text);
                games
                    .iter()
                    .take_while(|_| !is_cancelled())
                    .map(ListedGame::new)
                    .collect()
            }));
        }
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(games) = Job::take_finished(&mut self.loading) {
            self.games = games;
            self.find();
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(Key::Enter, Action::Watch, words.key_watch()),
            Binding::new(
                Key::Ctrl('o'),
                Action::OpenFile,
                words.key_open_event_file(),
            ),
            list::pages(Action::Choose, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        Ok(match action {
            Action::Choose(nav) => {
                self.chosen = nav.apply(self.chosen, self.found.len());
                Effect::Stay
            }
            Action::Watch => self.watch(context).map_or(Effect::Stay, Effect::open),
            Action::OpenFile => PickFile::open(
                context.words.pick_event_file(),
                "",
                Wanted::EventFile,
                |path| open_file(&path),
            ),
        })
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if self.search.edit(typed) {
            self.find();
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const DETAIL_HEIGHT: u16 = 2;
        const WIDEST: u16 = 100;
        let words = canvas.words;
        let count = Some(words.games_in_file(self.found.len())).filter(|_| self.loading.is_none());
        canvas.frame(
            area,
            words.real_games(),
            status("", [self.file_name.clone(), count]),
        );

        let inside = area.inside_frame();
        let notice = wrapped(retrosheet::NOTICE, Ink::Dim, inside.inset(1, 0));
        let mut dividers = Dividers::default();
        let [search, rest] = dividers.split_rows(inside, 1);
        let [rest, credit] =
            dividers.split_rows(rest, rest.height.saturating_sub(notice.len() as u16 + 1));
        let [rows, detail] =
            dividers.split_rows(rest, rest.height.saturating_sub(DETAIL_HEIGHT + 1));
        canvas.dividers(&dividers);
        canvas.lines(credit.inset(1, 0), notice);
        self.search
            .draw_focused(canvas, search.inset(1, 0), Ink::Text);
        if self.search.text().is_empty() {
            canvas.truncated(search.inset(2, 0), words.search_games(), Ink::Faint);
        }

        let Some(&chosen) = self.found.get(self.chosen) else {
            let message = if self.loading.is_some() {
                words.working()
            } else {
                words.no_game_fits()
            };
            return canvas.centred(rows.middle(rows.width, 1), message, Ink::Dim);
        };
        List::focused(self.found.len(), self.chosen).draw(
            canvas,
            rows.middle(WIDEST, rows.height),
            |index, width| line_of(&self.games[self.found[index]], width, words),
        );
        self.draw_detail(canvas, detail.inset(1, 0), &self.games[chosen]);
        skyline::fill_blank_foot(canvas, rows);
    }
}

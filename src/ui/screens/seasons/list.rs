//! The saved seasons and series.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::games::SharedSeason;
use super::new_season::NewSeason;
use super::season_board::SeasonBoard;
use super::series_board::SeriesBoard;
use crate::store::{SavedSeasons, UnreadableFile};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::confirm::Confirm;
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::skyline;
use crate::view::season::{self, SeriesView};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Open,
    New,
    Delete,
}

enum Row {
    Saved(SharedSeason),
    Unreadable(UnreadableFile),
    New,
}

#[derive(Default)]
pub struct SeasonList {
    /// Empty until the folders have been read.
    rows: Vec<Row>,
    chosen: usize,
    job: Option<Job<SavedSeasons>>,
}

impl SeasonList {
    fn open_chosen(&mut self, context: &mut Context) -> Effect {
        let effect = match self.rows.get(self.chosen) {
            Some(Row::Saved(saved)) if SeriesView::of(saved.borrow().season()).is_some() => {
                Effect::open(SeriesBoard::continued(Rc::clone(saved)))
            }
            Some(Row::Saved(saved)) => Effect::open(SeasonBoard::sharing(Rc::clone(saved))),
            Some(Row::Unreadable(file)) => {
                context.report(&file.error);
                return Effect::Stay;
            }
            Some(Row::New) => Effect::open(NewSeason::default()),
            None => return Effect::Stay,
        };
        // Whatever is played comes to the top of the list.
        self.chosen = 0;
        effect
    }

    fn delete_chosen(&self, words: Words) -> Effect {
        match self.rows.get(self.chosen) {
            Some(Row::Saved(saved)) => {
                let saved = Rc::clone(saved);
                let question = words.delete_season(saved.borrow().name());
                Confirm::ask(question, move |context| {
                    context.store.remove_season(&saved.borrow())?;
                    Ok(Effect::Stay)
                })
            }
            Some(Row::Unreadable(file)) => Confirm::delete_unreadable(file, words),
            Some(Row::New) | None => Effect::Stay,
        }
    }
}

impl Screen for SeasonList {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            Binding::new(Key::Enter, Action::Open, words.key_open()),
            Binding::letter('n', Action::New, words.key_new_season()),
            Binding::letter('d', Action::Delete, words.key_delete())
                .or(Key::Delete, Action::Delete)
                .in_footer_if(self.rows.len() > 1),
            list::arrows(Action::Choose, words.key_choose()),
            list::pages(Action::Choose, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        Ok(match action {
            Action::Choose(nav) => {
                self.chosen = nav.apply(self.chosen, self.rows.len());
                Effect::Stay
            }
            Action::Open => self.open_chosen(context),
            Action::New => {
                self.chosen = 0;
                Effect::open(NewSeason::default())
            }
            Action::Delete => self.delete_chosen(context.words),
        })
    }

    fn enter(&mut self, context: &mut Context) {
        // A season whose save is failing is newer here than on disk.
        if self.rows.is_empty() || !context.has_failed_saves() {
            let store = context.store.clone();
            self.job = Some(context.waker.spawn(move || store.seasons_and_series()));
        }
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(SavedSeasons {
            seasons,
            unreadable,
        }) = Job::take_finished(&mut self.job)
        {
            self.rows = seasons
                .into_iter()
                .map(|saved| Row::Saved(Rc::new(RefCell::new(saved))))
                .collect();
            self.rows
                .extend(unreadable.into_iter().map(Row::Unreadable));
            self.rows.push(Row::New);
            self.chosen = self.chosen.min(self.rows.len() - 1);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const WIDEST: u16 = 76;
        const ROWS_FOR_INTRO: u16 = 4;
        let words = canvas.words;
        let working = self.job.as_ref().map(|_| words.working().to_owned());
        canvas.frame(area, words.seasons(), status("", [working]));
        let all = area
            .inside_frame()
            .middle(WIDEST, self.rows.len() as u16 + ROWS_FOR_INTRO);
        let [rows, intro] = Layout::vertical([Length(self.rows.len() as u16), Fill(1)]).areas(all);
        List::focused(self.rows.len(), self.chosen).draw(canvas, rows, |index, width| match &self
            .rows[index]
        {
            Row::Saved(saved) => {
                let saved = saved.borrow();
                let note = season::status(saved.season(), words);
                list::labelled(saved.name().as_str(), Ink::Text, &note, Ink::Dim, width)
            }
            Row::Unreadable(file) => list::labelled(
                &file.location.file_name(),
                Ink::Red,
                words.season_is_unreadable(),
                Ink::Red,
                width,
            ),
            Row::New => list::labelled(
                &format!("+ {}", words.new_season()),
                Ink::Amber,
                "",
                Ink::Dim,
                width,
            ),
        });
        canvas.centred_paragraph(intro.below(1).inset(2, 0), words.seasons_intro(), Ink::Dim);
        skyline::fill_blank_foot(canvas, area.inside_frame());
    }
}

//! The list of teams, beside the chosen one's lineup.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::confirm::Confirm;
use super::form::RosterForm;
use super::import::Import;
use crate::game::{Name, Team};
use crate::store::{Draft, Overwrite, RosterField, RosterFields, SavedTeam, UnreadableFile};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::list::{self, List, Nav};
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Edit,
    View,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Edit(RosterField),
    Create,
    Duplicate,
    Delete,
    Import,
}

enum Row {
    New,
    /// With the draft of an edit that is not valid yet.
    Saved(Box<SavedTeam>, Option<Draft>),
    Draft(Draft),
    Unreadable(UnreadableFile),
}

impl Row {
    fn name(&self) -> Option<&str> {
        match self {
            Row::Saved(saved, _) => Some(saved.name().as_str()),
            Row::Draft(draft) => Some(draft.fields().get(RosterField::TeamName)),
            Row::New | Row::Unreadable(_) => None,
        }
    }

    fn line(&self, width: usize, words: Words) -> Line<'static> {
        let name = self.name().unwrap_or_default();
        match self {
            Row::New => list::labelled(
                &format!("+ {}", words.new_team()),
                Ink::Green,
                "",
                Ink::Dim,
                width,
            ),
            Row::Saved(_, None) => list::labelled(name, Ink::Text, "", Ink::Dim, width),
            Row::Saved(..) | Row::Draft(_) => {
                list::labelled(name, Ink::Text, words.draft(), Ink::Yellow, width)
            }
            Row::Unreadable(_) => list::labelled(words.unreadable(), Ink::Red, "", Ink::Dim, width),
        }
    }
}

pub struct Teams {
    purpose: Purpose,
    rows: Vec<Row>,
    chosen: usize,
    /// The row to choose once the list has been read.
    wanted: Option<String>,
}

impl Teams {
    pub fn new(purpose: Purpose) -> Teams {
        Teams {
            purpose,
            rows: Vec::new(),
            chosen: 0,
            wanted: None,
        }
    }

    /// For coming back from the form or the import.
    pub fn on_team(name: &str) -> Teams {
        Teams {
            wanted: Some(name.to_owned()),
            ..Teams::new(Purpose::Edit)
        }
    }

    /// The list's pane and the team's, inside a frame. The form shares them.
    pub fn panes(canvas: &mut Canvas, inside: Rect) -> (Rect, Rect) {
        canvas.divide_columns(inside, (inside.width * 2 / 7).clamp(20, 40))
    }

    fn names(&self) -> Vec<Name> {
        let name = |row: &Row| {
            if let Row::Saved(saved, _) = row {
                Some(saved.name().clone())
            } else {
                None
            }
        };
        self.rows.iter().filter_map(name).collect()
    }

    fn form(&self, context: &Context, row: &Row, field: RosterField) -> Effect {
        let blank = || Draft::new(&context.store, RosterFields::default());
        let (draft, saved, field) = match row {
            Row::New => (blank(), None, RosterField::TeamName),
            Row::Draft(draft) => (draft.clone(), None, field),
            Row::Saved(saved, draft) => {
                let draft = draft
                    .clone()
                    .unwrap_or_else(|| Draft::new(&context.store, RosterFields::of(saved.team())));
                (draft, Some(SavedTeam::clone(saved)), field)
            }
            Row::Unreadable(_) => return Effect::Stay,
        };
        Effect::replace(RosterForm::new(draft, saved, self.names(), field))
    }

    fn duplicate(&self, saved: &SavedTeam, context: &mut Context) -> ScreenResult {
        let team = saved.team();
        let taken: Vec<String> = self.names().iter().map(Name::key).collect();
        let stem: String = team.name.as_str().chars().take(Name::LIMIT - 5).collect();
        let mut names = (2..).filter_map(|number| Name::new(&format!("{stem} {number}")).ok());
        let name = names
            .find(|name| !taken.contains(&name.key()))
            .unwrap_or(team.name.clone());
        let copy = context.store.add_team(
            saved.contents().edited(Team {
                name,
                ..team.clone()
            }),
            Overwrite::Never,
        )?;
        context.inform(context.words.team_saved(copy.name().as_str()));
        Ok(Effect::replace(Teams::on_team(copy.name().as_str())))
    }
}

fn delete(row: &Row, words: Words) -> Effect {
    match row {
        // An unfinished edit goes first, which brings back the team as it was saved.
        Row::Draft(draft) | Row::Saved(_, Some(draft)) => {
            let id = draft.clone();
            Confirm::ask(words.delete_draft(), move |context| {
                context.store.delete_draft(&id).map(|()| Effect::Stay)
            })
        }
        Row::Saved(saved, None) => {
            let saved = saved.clone();
            Confirm::ask(words.delete_team(saved.name().as_str()), move |context| {
                context.store.remove_team(&saved)?;
                context.inform(context.words.team_deleted(saved.name()));
                Ok(Effect::Stay)
            })
        }
        Row::New | Row::Unreadable(_) => Effect::Stay,
    }
}

impl Screen for Teams {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let saved_teams = context.store.teams();
        let mut drafts = if self.purpose == Purpose::Edit {
            {
                let found = context.store.drafts(&saved_teams.teams);
                found
                    .drafts
                    .into_iter()
                    .map(Ok)
                    .chain(found.unreadable.into_iter().map(Err))
                    .collect()
            }
        } else {
            Vec::new()
        };
        let saved = saved_teams.teams.into_iter().map(|saved| {
            let edit = drafts
                .iter()
                .position(|draft| draft.as_ref().is_ok_and(|draft| draft.edits(&saved)));
            Row::Saved(
                Box::new(saved),
                edit.and_then(|index| drafts.remove(index).ok()),
            )
        });
        let saved: Vec<Row> = saved.collect();
        self.rows = (self.purpose == Purpose::Edit || saved.is_empty())
            .then_some(Row::New)
            .into_iter()
            .collect();
        self.rows.extend(
            drafts
                .into_iter()
                .map(|draft| draft.map_or_else(Row::Unreadable, Row::Draft)),
        );
        self.rows.extend(
            saved
                .into_iter()
                .chain(saved_teams.unreadable.into_iter().map(Row::Unreadable)),
        );
        let wanted = self.wanted.take();
        let found =
            wanted.and_then(|name| self.rows.iter().position(|row| row.name() == Some(&name)));
        self.chosen = found.unwrap_or(self.chosen).min(self.rows.len() - 1);
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let (editing, row) = (self.purpose == Purpose::Edit, self.rows.get(self.chosen));
        let edit = Action::Edit(RosterField::FIRST_BATTER);
        let mut bindings = vec![
            list::arrows(Action::Choose, words.key_choose()).in_footer_if(!editing),
            Binding::new(Key::Enter, edit, words.key_edit()).or(Key::Char('e'), edit),
            Binding::letter('n', Action::Create, words.key_create()).in_footer_if(editing),
            Binding::letter('i', Action::Import, words.key_import()).in_footer_if(editing),
        ];
        if let Some(Row::Saved(..) | Row::Draft(_)) = row {
            let delete = Binding::letter('d', Action::Delete, words.key_delete())
                .or(Key::Delete, Action::Delete);
            bindings.push(delete.in_footer_if(editing));
        }
        if let Some(Row::Saved(..)) = row {
            bindings.push(
                Binding::letter('u', Action::Duplicate, words.key_duplicate())
                    .in_footer_if(editing),
            );
            bindings.push(
                Binding::letter('m', Action::Edit(RosterField::TeamName), words.key_rename())
                    .in_footer_if(editing),
            );
        }
        bindings.push(list::pages(Action::Choose, words));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        Ok(match (action, &self.rows[self.chosen]) {
            (Action::Choose(step), _) => {
                self.chosen = step.apply(self.chosen, self.rows.len());
                Effect::Stay
            }
            (Action::Edit(field), row) => self.form(context, row, field),
            (Action::Create, _) => self.form(context, &Row::New, RosterField::TeamName),
            (Action::Duplicate, Row::Saved(saved, _)) => self.duplicate(saved, context)?,
            (Action::Duplicate, _) => Effect::Stay,
            (Action::Delete, row) => delete(row, context.words),
            (Action::Import, _) => Effect::replace(Import::default()),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let title = if self.purpose == Purpose::Edit {
            words.edit_teams()
        } else {
            words.view_teams()
        };
        let inside = canvas.frame(area, title, "");
        let (names, pane) = Teams::panes(canvas, inside);
        let list = List::focused(self.rows.len(), self.chosen);
        list.draw(
            canvas,
            names.inset(0, u16::from(names.height > 8)),
            |index, width| self.rows[index].line(width, words),
        );
        let prose = pane.inset(3, 1).cut_left(70).0;
        match &self.rows[self.chosen] {
            Row::New => canvas.paragraph(prose, words.new_team_about(), Ink::Dim),
            Row::Saved(saved, None) => {
                let team = &crate::view::TeamView::of_roster(saved.team());
                let area = pane.cut_left(90).0.below(u16::from(pane.height > 12));
                let name = area.inset(3, 0);
                canvas.line(
                    name,
                    ratatui::style::Stylize::bold(crate::ui::styled::span(
                        crate::words::text::cut(team.name.as_str(), name.width.into()),
                        Ink::Amber,
                    )),
                );
                let area = area.below(1 + u16::from(area.height > 12));
                let lineup = Lineup {
                    team,
                    detail: Detail::Bars,
                };
                lineup.draw(canvas, area);
                let beneath = area.below(lineup.height(area.width)).inset(3, 0).below(1);
                canvas.truncated(
                    beneath,
                    &words.expected_of(saved.team().averages()),
                    Ink::Dim,
                );
            }
            Row::Draft(draft) | Row::Saved(_, Some(draft)) => {
                RosterForm::preview(canvas, pane, draft)
            }
            Row::Unreadable(error) => {
                canvas.paragraph(
                    prose,
                    &format!(
                        "{}\n\n{}",
                        words.store_error(&error.error),
                        words.left_untouched()
                    ),
                    Ink::Red,
                );
            }
        }
    }
}

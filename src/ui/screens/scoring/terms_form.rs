//! The fields that say what game is scored. Only the two names have to be filled in.

use std::num::NonZeroU8;

use ratatui::layout::Rect;

use crate::game::real::{Extras, Format, Lineup, RunLimit};
use crate::game::{Innings, Name, Pair, Side};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::Typed;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, OptionRow};
use crate::ui::widgets::text_field::TextField;
use crate::words::Words;

const EXTRAS: [Extras; 3] = [Extras::Plain, Extras::Runner, Extras::AtMost(0)];
const MOST_RUNS: usize = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Name(Side),
    Innings,
    Batters(Side),
    RunLimit,
    LastInning,
    Extras,
}

#[derive(Clone, Copy)]
pub enum FormAction {
    Choose(Nav),
    Change(Nav),
}

pub struct TermsForm {
    pub names: Pair<TextField>,
    pub batters: Pair<usize>,
    pub format: Format,
    pub chosen: Field,
}

impl TermsForm {
    fn fields(&self) -> Vec<Field> {
        let mut fields = Side::BOTH.map(Field::Name).to_vec();
        fields.push(Field::Innings);
        fields.extend(Side::BOTH.map(Field::Batters));
        fields.push(Field::RunLimit);
        fields.extend(self.format.run_limit.map(|_| Field::LastInning));
        fields.push(Field::Extras);
        fields
    }

    pub fn bindings(&self, words: Words) -> Vec<Binding<FormAction>> {
        let choose = list::arrows(FormAction::Choose, words.key_choose())
            .or(Key::Tab, FormAction::Choose(Nav::Next))
            .or(Key::BackTab, FormAction::Choose(Nav::Previous));
        match self.chosen {
            Field::Name(_) => vec![choose],
            _ => vec![
                choose,
                list::sideways(FormAction::Change, words.key_change()),
            ],
        }
    }

    pub fn update(&mut self, action: FormAction) {
        let format = &mut self.format;
        match (action, self.chosen) {
            (FormAction::Choose(nav), chosen) => self.chosen = nav.cycle(&self.fields(), chosen),
            (FormAction::Change(_), Field::Name(_)) => {}
            (FormAction::Change(nav), Field::Innings) => {
                let index = nav.apply(usize::from(format.innings.get()) - 1, Innings::LIMIT.into());
                format.innings = Innings::new(index as u8 + 1).unwrap_or(format.innings);
            }
            (FormAction::Change(nav), Field::Batters(side)) => {
                self.batters[side] =
                    nav.cycle(&Lineup::BATTERS.collect::<Vec<_>>(), self.batters[side]);
            }
            (FormAction::Change(nav), Field::RunLimit) => {
                let runs = nav.apply(
                    format.run_limit.map_or(0, |limit| limit.runs.get().into()),
                    MOST_RUNS + 1,
                );
                let is_lifted_at_the_end = format
                    .run_limit
                    .is_some_and(|limit| limit.is_lifted_at_the_end);
                format.run_limit = NonZeroU8::new(runs as u8).map(|runs| RunLimit {
                    runs,
                    is_lifted_at_the_end,
                });
            }
            (FormAction::Change(_), Field::LastInning) => {
                if let Some(limit) = &mut format.run_limit {
                    limit.is_lifted_at_the_end = !limit.is_lifted_at_the_end;
                }
            }
            (FormAction::Change(nav), Field::Extras) => {
                format.extras = nav.cycle(&EXTRAS, format.extras)
            }
        }
    }

    pub fn typed(&mut self, typed: Typed) {
        if let Field::Name(side) = self.chosen {
            self.names[side].edit(typed);
        }
    }

    /// Returns both names. If one is not a name, it goes to that field, says why, and returns `None`.
    pub fn checked_names(&mut self, context: &mut Context) -> Option<Pair<Name>> {
        let words = context.words;
        let names =
            Pair::by_side(|side| Name::new(self.names[side].text()).map_err(|error| (side, error)));
        let names = names.transpose().inspect_err(|&(side, error)| {
            self.chosen = Field::Name(side);
            context.warn(
                words.team_name_is_wrong(label_of_name(side, words), words.name_error(error)),
            );
        });
        names.ok()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, footnote: &str) {
        let fields = self.fields();
        let rows: Vec<OptionRow> = fields
            .iter()
            .map(|&field| self.row(field, canvas.words))
            .collect();
        let chosen = fields.iter().position(|&field| field == self.chosen);
        options::draw(canvas, area, &rows, chosen.unwrap_or(0), footnote);
    }

    fn row(&self, field: Field, words: Words) -> OptionRow<'_> {
        let limit = self.format.run_limit;
        match field {
            Field::Name(side) => {
                let about = Pair::new(words.away_team_about(), words.home_team_about())[side];
                OptionRow::typed(label_of_name(side, words), &self.names[side], about)
            }
            Field::Innings => OptionRow::choice(
                words.innings_label(),
                &self.format.innings.to_string(),
                words.scored_innings_about(),
            ),
            Field::Batters(side) => {
                let label = Pair::new(words.away_batters(), words.home_batters())[side];
                OptionRow::choice(
                    label,
                    &words.so_many_batters(self.batters[side]),
                    words.batters_about(),
                )
            }
            Field::RunLimit => {
                let value = limit.map_or_else(
                    || words.no_run_limit().to_owned(),
                    |limit| words.runs_a_half(limit.runs.get()),
                );
                OptionRow::choice(words.run_limit(), &value, words.run_limit_about())
            }
            Field::LastInning => {
                let is_open = limit.is_some_and(|limit| limit.is_lifted_at_the_end);
                let value = if is_open {
                    words.last_inning_is_open()
                } else {
                    words.last_inning_is_limited()
                };
                OptionRow::choice(words.last_inning(), value, words.last_inning_about())
            }
            Field::Extras => {
                let value = match self.format.extras {
                    Extras::Plain => words.extra_innings().to_owned(),
                    Extras::Runner => words.runner_on_second().to_owned(),
                    Extras::AtMost(0) => words.tie_stands().to_owned(),
                    extras => words.extras(extras),
                };
                OptionRow::choice(words.if_tied(), &value, words.if_tied_about())
            }
        }
    }
}

fn label_of_name(side: Side, words: Words) -> &'static str {
    Pair::new(words.away_team(), words.home_team())[side]
}

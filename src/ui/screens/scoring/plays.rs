//! Every entry of the sheet, for correcting an earlier one.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::shared::{self, SharedScorer};
use crate::game::real::Event;
use crate::game::real::scoresheet::Written;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::view::scoring::{Command, PlayRow, Target};
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    /// Go to the end of the turn before or after.
    ChooseTurn(Nav),
    NextTrouble,
    Correct,
    Aim(Target),
    Delete,
    FollowOn,
    Do(Command),
    Close,
}

pub struct PlayList {
    scorer: SharedScorer,
    chosen: usize,
}

impl PlayList {
    /// Opens on the first entry that does not fit, or else on the last.
    pub fn new(scorer: SharedScorer) -> PlayList {
        scorer.borrow_mut().aim_at(Target::End);
        let mut list = PlayList { scorer, chosen: 0 };
        list.chosen = list
            .troubles()
            .first()
            .copied()
            .unwrap_or(list.length().saturating_sub(1));
        list
    }

    fn length(&self) -> usize {
        self.scorer.borrow().sheet().written.len()
    }

    fn troubles(&self) -> Vec<usize> {
        let scorer = self.scorer.borrow();
        scorer
            .saved()
            .reading()
            .troubles
            .iter()
            .map(|trouble| trouble.index)
            .collect()
    }

    fn end_of_turn(&self, nav: Nav) -> Option<usize> {
        let scorer = self.scorer.borrow();
        let written = &scorer.sheet().written;
        let ends_turn = |written: &Written| matches!(&written.event, Event::Play(play) if play.result.is_some());
        match nav {
            Nav::Previous => written[..self.chosen].iter().rposition(ends_turn),
            _ => (self.chosen + 1..written.len()).find(|&index| ends_turn(&written[index])),
        }
    }
}

impl Screen for PlayList {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.length() > 0 {
            bindings.extend([
                Binding::new(Key::Enter, Action::Correct, words.key_correct()),
                Binding::letter(
                    'r',
                    Action::Aim(Target::Replace(self.chosen)),
                    words.key_enter_again(),
                ),
                Binding::letter(
                    'i',
                    Action::Aim(Target::Insert(self.chosen)),
                    words.key_insert_before(),
                ),
                Binding::letter('d', Action::Delete, words.key_delete())
                    .or(Key::Delete, Action::Delete),
            ]);
        }
        let troubles = self.troubles();
        if troubles.contains(&self.chosen) {
            bindings.push(
                Binding::letter('m', Action::FollowOn, words.key_follow_on())
                    .explained(words.follow_on_about()),
            );
        }
        bindings.push(Binding::letter(
            'u',
            Action::Do(Command::Undo),
            words.key_undo_entry(),
        ));
        if !troubles.is_empty() {
            bindings.push(Binding::letter(
                'n',
                Action::NextTrouble,
                words.key_next_trouble(),
            ));
        }
        bindings.extend([
            list::sideways(Action::ChooseTurn, words.key_by_turn()),
            Binding::letter('y', Action::Do(Command::Redo), words.key_redo()),
            list::arrows(Action::Choose, words.key_choose()).help_only(),
            list::pages(Action::Choose, words),
            Binding::new(Key::Tab, Action::Close, words.key_to_board()).help_only(),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let (scorer, chosen) = (&self.scorer, self.chosen);
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(chosen, self.length()),
            Action::ChooseTurn(nav) => self.chosen = self.end_of_turn(nav).unwrap_or(chosen),
            Action::NextTrouble => {
                let troubles = self.troubles();
                let later = troubles.iter().find(|&&index| index > chosen);
                self.chosen = later.or(troubles.first()).copied().unwrap_or(chosen);
            }
            Action::Correct => {
                scorer.borrow_mut().correct(chosen);
                return Ok(Effect::Back);
            }
            Action::Aim(target) => {
                scorer.borrow_mut().aim_at(target);
                return Ok(Effect::Back);
            }
            Action::Close => return Ok(Effect::Back),
            Action::Delete => {
                _ = shared::change(scorer, context, |scorer, words| {
                    scorer.delete(chosen, words)
                })
            }
            Action::FollowOn => {
                _ = shared::change(scorer, context, |scorer, words| {
                    scorer.let_follow_on(chosen, words)
                })
            }
            Action::Do(command) => {
                _ = shared::change(scorer, context, |scorer, words| scorer.act(command, words))
            }
        }
        self.chosen = self.chosen.min(self.length().saturating_sub(1));
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const DETAIL_HEIGHT: u16 = 3;
        let words = canvas.words;
        let scorer = self.scorer.borrow();
        let troubles = scorer.troubles_in_words(0, words);
        canvas.frame(area, words.plays_title(), span(troubles.concat(), Ink::Red));
        let inside = area.inside_frame();
        if self.length() == 0 {
            return canvas.centred(
                inside.middle(inside.width, 1),
                words.nothing_entered(),
                Ink::Dim,
            );
        }
        let mut dividers = Dividers::default();
        let [rows, detail] =
            dividers.split_rows(inside, inside.height.saturating_sub(DETAIL_HEIGHT + 1));
        canvas.dividers(&dividers);
        List::focused(self.length(), self.chosen).draw(canvas, rows, |index, width| {
            line_of(&scorer.play_row(index, words), width, words)
        });

        let detail = detail.inset(1, 0);
        let row = scorer.play_row(self.chosen, words);
        let mut lines = row
            .trouble
            .map_or_else(Vec::new, |trouble| wrapped(&trouble, Ink::Red, detail));
        lines.extend(wrapped(&row.remark.text, Ink::Text, detail));
        canvas.lines(detail, lines);
    }
}

fn line_of(row: &PlayRow, width: usize, words: Words) -> Line<'static> {
    const HALF_WIDTH: usize = 10;
    let (mark, ink) = match row.trouble {
        Some(_) => ("✕ ", Ink::Red),
        None => ("  ", row.remark.tone.into()),
    };
    line([
        span(
            text::fit(&words.half(row.half), HALF_WIDTH),
            Ink::SIDES[row.half.batting],
        ),
        span(
            text::cut(
                &format!("{mark}{}", row.remark.text),
                width.saturating_sub(HALF_WIDTH),
            ),
            ink,
        ),
    ])
}

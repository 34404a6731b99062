//! Picking away and home, with the odds of the pairing.

use ratatui::layout::Rect;

use super::board::Board;
use super::teams::{Purpose, Teams};
use crate::analysis::Odds;
use crate::game::{Game, Innings, Pair, Side, Team};
use crate::store::SavedTeams;
use crate::ui::context::Context;
use crate::ui::fresh_seed;
use crate::ui::jobs::Job;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::ui::widgets::lineup::Lineup;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::paint::{Cut, span, status};
use crate::view::histogram::Plot;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Nav),
    Focus(Side),
    Swap,
    Innings(i8),
    Start,
}

pub struct MatchUp {
    saved_teams: SavedTeams,
    picked: Pair<usize>,
    focus: Side,
    innings: Innings,
    odds: Option<Odds>,
    working: Option<Job<Odds>>,
    shows_odds: bool,
}

impl MatchUp {
    /// With fewer than two teams, it leads to entering one instead.
    pub fn open(context: &mut Context) -> Effect {
        let saved_teams = context.store.teams();
        let Some(picked) = saved_teams.usual_pair(&context.settings, context.words.0) else {
            context.warn(context.words.need_two_teams());
            return Effect::open(Teams::new(Purpose::Edit));
        };
        if let Some(error) = saved_teams.unreadable.first() {
            context.report(error);
        }
        let (innings, shows_odds) = (Innings::STANDARD, context.settings.win_chance);
        Effect::open(MatchUp {
            saved_teams,
            picked,
            focus: Side::Away,
            innings,
            odds: None,
            working: None,
            shows_odds,
        })
    }

    fn team(&self, side: Side) -> &Team {
        &self.saved_teams.teams[self.picked[side]].team
    }

    /// The old odds stay up for the moment that the new ones take, so that nothing flickers.
    fn work_out_odds(&mut self, context: &Context) {
        let (averages, innings) = (
            Pair::by_side(|side| self.team(side).averages()),
            self.innings,
        );
        self.working = self
            .shows_odds
            .then(|| context.waker.spawn(move || Odds::new(averages, innings)));
    }

    fn draw_odds(&self, canvas: &mut Canvas, area: Rect, odds: &Odds) {
        let (words, expected) = (canvas.words, odds.expected_runs());
        canvas.rule_title(area, words.outlook(), Ink::Dim);
        let (bar, plots) = area.inset(2, 0).cut_top(2 + u16::from(area.height > 11));
        chances::bar(canvas, bar.middle(70, 2), odds.before_the_game());
        let height = (plots.height.saturating_sub(1) / 2).min(8);
        let (labels, plots) = plots.middle(140, 2 * height + 1).cut_left(20);
        let plot = Plot::new(
            &Pair::by_side(|side| odds.runs(side)),
            plots.width.into(),
            height.into(),
        );
        for (top, side) in [0, height].into_iter().zip(Side::BOTH) {
            let label = labels.below(top + height.saturating_sub(2)).cut_right(1).0;
            canvas.truncated(label, self.team(side).name.as_str(), Ink::SIDES[side]);
            canvas.truncated(label.row(1), &words.expects(expected[side]), Ink::Dim);
            canvas.lines(
                plots.below(top),
                plot.bars[side]
                    .iter()
                    .map(|row| span(row, Ink::SIDES[side]).into()),
            );
        }
        canvas.line_right(
            labels.row(2 * height),
            span(format!("{}  ", words.runs_heading()), Ink::Faint),
        );
        canvas.line(plots.row(2 * height), span(plot.axis, Ink::Faint));
    }

    fn start(&self, context: &mut Context) -> Effect {
        let teams = Pair::by_side(|side| self.team(side).clone());
        let names = teams.each_ref().map(|team| team.name.to_string());
        context.change_settings(|settings| settings.last_teams = Some(names.clone()));
        Effect::replace(Board::new(Game::play(teams, self.innings, fresh_seed())))
    }
}

impl Screen for MatchUp {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let [away, home] = Side::BOTH.map(Action::Focus);
        let innings =
            [('+', 1), ('-', -1)].map(|(key, change)| (Key::Char(key), Action::Innings(change)));
        vec![
            Binding::new(Key::Enter, Action::Start, words.key_play_ball())
                .or(Key::SPACE, Action::Start),
            list::arrows(Action::Pick, words.key_pick_team()),
            Binding::pair(
                (Key::Left, away),
                (Key::Right, home),
                words.key_other_side(),
            )
            .or(Key::Tab, Action::Focus(!self.focus)),
            Binding::letter('s', Action::Swap, words.key_swap()),
            Binding::pair(innings[0], innings[1], words.key_change_innings())
                .or(Key::Char('='), Action::Innings(1)),
            list::pages(Action::Pick, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Pick(step) => {
                self.picked[self.focus] =
                    step.apply(self.picked[self.focus], self.saved_teams.teams.len())
            }
            Action::Focus(side) => {
                self.focus = side;
                return Ok(Effect::Stay);
            }
            Action::Swap => self.picked = self.picked.swapped(),
            Action::Innings(change) => {
                self.innings = Innings::new(self.innings.get().saturating_add_signed(change))
                    .unwrap_or(self.innings);
            }
            Action::Start => return Ok(self.start(context)),
        }
        self.work_out_odds(context);
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        self.work_out_odds(context);
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        self.odds = Job::take_finished(&mut self.working).or(self.odds.take());
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, length) = (canvas.words, self.saved_teams.teams.len());
        let inside = canvas.frame(
            area,
            words.match_up(),
            status(&words.innings(self.innings), []),
        );
        let list_rows = if inside.height >= 17 {
            (length as u16 + 2).min(inside.height / 3)
        } else {
            inside.height
        };
        let (lists, rest) = canvas.divide_rows(inside, list_rows);
        let (lineups, odds) = match self.shows_odds {
            true if rest.height >= 23 => canvas.divide_rows(rest, 10),
            true => rest.cut_top(0),
            false => rest.cut_bottom(0),
        };
        let lists = Pair(canvas.divide_columns(lists, lists.width / 2).into());
        let lineups = Pair(canvas.divide_columns(lineups, lineups.width / 2).into());
        for side in Side::BOTH {
            canvas.border_title(
                lists[side].cut_left(2).1,
                words.side(side),
                Ink::SIDES[side],
            );
            let list = List {
                length,
                chosen: self.picked[side],
                focused: side == self.focus,
            };
            list.draw(canvas, lists[side].below(1), |index, width| {
                let ink = if index == self.picked[side] {
                    Ink::SIDES[side]
                } else {
                    Ink::Dim
                };
                span(
                    text::cut(self.saved_teams.teams[index].team.name.as_str(), width),
                    ink,
                )
                .into()
            });
            canvas.rule_title(
                lineups[side],
                self.team(side).name.as_str(),
                Ink::SIDES[side],
            );
            Lineup::with_bars(self.team(side)).draw(canvas, lineups[side].middle(60, 10));
        }
        self.odds
            .iter()
            .for_each(|found| self.draw_odds(canvas, odds, found));
    }
}

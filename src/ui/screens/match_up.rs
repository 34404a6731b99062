//! Picking away and home, with the odds of the pairing.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::board::Board;
use super::teams::{Purpose, TeamList};
use crate::analysis::Odds;
use crate::game::{Game, Innings, Pair, Side, Team};
use crate::store::{SavedTeams, SettingChange};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::list::{self, List, Nav};
use crate::view::histogram::Plot;
use crate::view::{TeamView, fresh_seed};
use crate::words::{Words, text};

/// Nine batters and a pitcher.
const LINEUP_HEIGHT: u16 = 10;
const WIDEST_LINEUP: u16 = 60;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Nav),
    Focus(Side),
    Swap,
    ChangeInnings(i8),
    Start,
}

/// The screen before a game.
pub struct MatchUp {
    saved: SavedTeams,
    /// Each side's index among the saved teams.
    picked: Pair<usize>,
    focus: Side,
    innings: Innings,
    shows_odds: bool,
    odds: Option<Odds>,
    next_odds: Option<Job<Odds>>,
}

/// The parts of the screen. Those that do not fit are empty.
struct MatchUpLayout {
    dividers: Dividers,
    lists: Pair<Rect>,
    lineups: Pair<Rect>,
    odds: Rect,
}

impl MatchUpLayout {
    fn new(area: Rect, match_up: &MatchUp) -> MatchUpLayout {
        const HEIGHT_FOR_MORE_THAN_LISTS: u16 = 17;
        const HEIGHT_FOR_LINEUPS_AND_ODDS: u16 = 23;
        const LIST_MARGINS: u16 = 2;

        let inside = area.inside_frame();
        let mut lists_height = inside.height;
        if inside.height >= HEIGHT_FOR_MORE_THAN_LISTS {
            let team_count = match_up.saved.teams.len().min(inside.height.into()) as u16;
            lists_height = (team_count + LIST_MARGINS).min(inside.height / 3);
        }
        let mut dividers = Dividers::default();
        let [lists, rest] = dividers.split_rows(inside, lists_height);
        let [lineups, odds] = if !match_up.shows_odds {
            [rest, Rect::ZERO]
        } else if rest.height >= HEIGHT_FOR_LINEUPS_AND_ODDS {
            dividers.split_rows(rest, LINEUP_HEIGHT)
        } else {
            [Rect::ZERO, rest]
        };
        MatchUpLayout {
            lists: Pair(dividers.split_columns(lists, lists.width / 2)),
            lineups: Pair(dividers.split_columns(lineups, lineups.width / 2)),
            odds,
            dividers,
        }
    }
}

/// The parts of the pane of odds: the bar, and beneath it a histogram of runs for each side.
struct OddsLayout {
    bar: Rect,
    labels: Rect,
    histograms: Rect,
    histogram_height: u16,
}

impl OddsLayout {
    fn new(area: Rect) -> OddsLayout {
        const HEIGHT_FOR_MARGIN: u16 = 12;
        const WIDEST_BAR: u16 = 70;
        const WIDEST_HISTOGRAMS: u16 = 140;
        const TALLEST_HISTOGRAM: u16 = 8;
        const LABEL_WIDTH: u16 = 20;
        const AXIS_HEIGHT: u16 = 1;

        let margin = if area.height >= HEIGHT_FOR_MARGIN {
            1
        } else {
            0
        };
        let [bar, beneath] = Layout::vertical([Length(chances::BAR_HEIGHT + margin), Fill(1)])
            .areas(area.inset(2, 0));
        let histogram_height =
            (beneath.height.saturating_sub(AXIS_HEIGHT) / 2).min(TALLEST_HISTOGRAM);
        let beneath = beneath.middle(WIDEST_HISTOGRAMS, 2 * histogram_height + AXIS_HEIGHT);
        let [labels, histograms] =
            Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(beneath);
        OddsLayout {
            bar: bar.middle(WIDEST_BAR, chances::BAR_HEIGHT),
            labels,
            histograms,
            histogram_height,
        }
    }
}

impl MatchUp {
    /// Returns the effect that opens the screen. With fewer than two teams it leads to entering
    /// one.
    pub fn open(context: &mut Context) -> Effect {
        let saved = context.store.teams();
        let Some(picked) = saved.usual_pair(&context.settings, context.words.0) else {
            context.warn(context.words.need_two_teams());
            return Effect::open(TeamList::new(Purpose::Edit));
        };
        if let Some(file) = saved.unreadable.first() {
            context.report(&file.error);
        }
        Effect::open(MatchUp {
            saved,
            picked,
            focus: Side::Away,
            innings: Innings::STANDARD,
            shows_odds: context.settings.win_chance,
            odds: None,
            next_odds: None,
        })
    }

    fn team(&self, side: Side) -> &Team {
        self.saved.teams[self.picked[side]].team()
    }

    /// The old odds stay up for the moment that the new ones take, so that nothing flickers.
    fn work_out_odds(&mut self, context: &Context) {
        if self.shows_odds {
            let averages = Pair::by_side(|side| self.team(side).averages());
            let innings = self.innings;
            self.next_odds = Some(context.waker.spawn(move || Odds::new(averages, innings)));
        }
    }

    fn start(&self, context: &mut Context) -> Effect {
        let teams = Pair::by_side(|side| self.team(side).clone());
        let last_teams =
            SettingChange::LastTeams(teams.each_ref().map(|team| team.name.to_string()));
        // Settings that cannot be read were reported at launch, and the user asked for no change.
        if context.store.settings().is_ok() {
            context.change_setting(last_teams);
        } else {
            context.settings.apply(last_teams);
        }
        Effect::replace(Board::new(Game::play(teams, self.innings, fresh_seed())))
    }

    fn draw_list(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let [_, title] = Layout::horizontal([Length(2), Fill(1)]).areas(area);
        canvas.border_title(title, canvas.words.side(side), Ink::SIDES[side]);
        let list = List {
            length: self.saved.teams.len(),
            chosen: self.picked[side],
            focused: side == self.focus,
        };
        list.draw(canvas, area.below(1), |index, width| {
            let ink = if index == self.picked[side] {
                Ink::SIDES[side]
            } else {
                Ink::Dim
            };
            span(
                text::cut(self.saved.teams[index].name().as_str(), width),
                ink,
            )
            .into()
        });
    }

    fn draw_lineup(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let team = &TeamView::of_roster(self.team(side));
        canvas.pane_title(area, team.name.as_str(), Ink::SIDES[side]);
        Lineup {
            team,
            detail: Detail::Bars,
        }
        .draw(canvas, area.middle(WIDEST_LINEUP, LINEUP_HEIGHT));
    }

    fn draw_odds(&self, canvas: &mut Canvas, area: Rect, odds: &Odds) {
        const LABEL_ROWS: u16 = 2;
        let words = canvas.words;
        let layout = OddsLayout::new(area);
        canvas.pane_title(area, words.outlook(), Ink::Dim);
        chances::draw_bar(canvas, layout.bar, odds.before_the_game());

        let height = layout.histogram_height;
        let plot = Plot::new(
            &Pair::by_side(|side| odds.runs(side)),
            layout.histograms.width.into(),
            height.into(),
        );
        let expected_runs = odds.expected_runs();
        let [names, _gap] = Layout::horizontal([Fill(1), Length(1)]).areas(layout.labels);
        for (top, side) in [(0, Side::Away), (height, Side::Home)] {
            // A label stands level with the foot of its histogram.
            let label = names.below(top + height.saturating_sub(LABEL_ROWS));
            canvas.truncated(label, self.team(side).name.as_str(), Ink::SIDES[side]);
            canvas.truncated(label.row(1), &words.expects(expected_runs[side]), Ink::Dim);
            let rows = plot.bars[side]
                .iter()
                .map(|row| span(row, Ink::SIDES[side]).into());
            canvas.lines(layout.histograms.below(top), rows);
        }
        let axis_label = span(format!("{}  ", words.runs_heading()), Ink::Faint);
        canvas.line_right(layout.labels.row(2 * height), axis_label);
        canvas.line(
            layout.histograms.row(2 * height),
            span(plot.axis, Ink::Faint),
        );
    }
}

impl Screen for MatchUp {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let away = (Key::Left, Action::Focus(Side::Away));
        let home = (Key::Right, Action::Focus(Side::Home));
        let more_innings = (Key::Char('+'), Action::ChangeInnings(1));
        let fewer_innings = (Key::Char('-'), Action::ChangeInnings(-1));
        vec![
            Binding::new(Key::Enter, Action::Start, words.key_play_ball())
                .or(Key::SPACE, Action::Start),
            list::arrows(Action::Pick, words.key_pick_team()),
            Binding::pair(away, home, words.key_other_side())
                .or(Key::Tab, Action::Focus(!self.focus)),
            Binding::letter('s', Action::Swap, words.key_swap()),
            Binding::pair(more_innings, fewer_innings, words.key_change_innings())
                .or(Key::Char('='), Action::ChangeInnings(1)),
            list::pages(Action::Pick, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Pick(nav) => {
                self.picked[self.focus] =
                    nav.apply(self.picked[self.focus], self.saved.teams.len());
                self.work_out_odds(context);
            }
            Action::Swap => {
                self.picked = self.picked.swapped();
                self.work_out_odds(context);
            }
            Action::ChangeInnings(change) => {
                if let Some(innings) =
                    Innings::new(self.innings.get().saturating_add_signed(change))
                {
                    self.innings = innings;
                    self.work_out_odds(context);
                }
            }
            Action::Focus(side) => self.focus = side,
            Action::Start => return Ok(self.start(context)),
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        self.work_out_odds(context);
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(odds) = Job::take_finished(&mut self.next_odds) {
            self.odds = Some(odds);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let layout = MatchUpLayout::new(area, self);
        canvas.frame(
            area,
            words.match_up(),
            status(&words.innings(self.innings), []),
        );
        canvas.dividers(&layout.dividers);
        for side in Side::BOTH {
            self.draw_list(canvas, layout.lists[side], side);
            self.draw_lineup(canvas, layout.lineups[side], side);
        }
        if let Some(odds) = &self.odds {
            self.draw_odds(canvas, layout.odds, odds);
        }
    }
}

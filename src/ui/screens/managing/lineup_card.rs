//! Choosing the order, the lineup and the starter, with the win chance moving as they change.

use ratatui::layout::Rect;

use crate::analysis::Chances;
use crate::game::Side;
use crate::game::real::Managers;
use crate::game::roster::PlayerId;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::mouse::RowClick;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::tables::{Tables, View};
use crate::view::managing::{LineupCards, points};
use crate::view::table::{Look, Table};
use crate::view::{colours_of_roster, short_team_name};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    OtherPane,
    MarkOrSwap,
    Unmark,
    MoveInOrder(Nav),
    OtherTeam,
    Reset,
    Start,
}

/// The starters on the left, and everyone else on the right.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Starters,
    Others,
}

type OnStart = dyn Fn(&LineupCards, &mut Context) -> Effect;

pub struct LineupCard {
    cards: LineupCards,
    side: Side,
    pane: Pane,
    /// The chosen row of each [`Pane`].
    chosen: [usize; 2],
    /// The first of two players who are to change places.
    marked: Option<PlayerId>,
    odds: CardOdds,
    on_start: Box<OnStart>,
}

/// The chances with the cards as they keep changing. Only one job runs at a time.
#[derive(Default)]
struct CardOdds {
    before_changes: Option<Chances>,
    now: Option<Chances>,
    job: Option<Job<Chances>>,
    is_up_to_date: bool,
}

impl LineupCard {
    /// Returns the screen for `cards`. The effect of `on_start` is what Enter does.
    pub fn new(
        cards: LineupCards,
        on_start: impl Fn(&LineupCards, &mut Context) -> Effect + 'static,
    ) -> LineupCard {
        LineupCard {
            side: cards.managers.sides()[0],
            cards,
            pane: Pane::Starters,
            chosen: [0, 0],
            marked: None,
            odds: CardOdds::default(),
            on_start: Box::new(on_start),
        }
    }

    fn players_in(&self, pane: Pane) -> Vec<PlayerId> {
        let [order, starter, bench, staff] = self.cards.players(self.side);
        match pane {
            Pane::Starters => [order, starter].concat(),
            Pane::Others => [bench, staff].concat(),
        }
    }

    fn chosen_player(&self) -> Option<PlayerId> {
        self.players_in(self.pane)
            .get(self.chosen[self.pane as usize])
            .copied()
    }

    fn mark_or_swap(&mut self, context: &mut Context) {
        let Some(player) = self.chosen_player() else {
            return;
        };
        match self.marked.take() {
            None => {
                self.marked = Some(player);
                let name = self.cards.rosters[self.side].player(player).name();
                context.inform(context.words.now_pick_another(name.as_str()));
            }
            Some(marked) if marked == player => {}
            Some(marked) => self.swap(marked, player, context),
        }
    }

    fn swap(&mut self, one: PlayerId, other: PlayerId, context: &mut Context) {
        if self.cards.swap(self.side, one, other) {
            self.odds.is_up_to_date = false;
        } else {
            context.warn(context.words.cannot_swap());
        }
    }

    fn move_in_order(&mut self, nav: Nav, context: &mut Context) {
        let [order, ..] = self.cards.players(self.side);
        let from = self.chosen[Pane::Starters as usize];
        let to = nav.apply(from, order.len());
        if self.pane == Pane::Starters && from < order.len() && from.abs_diff(to) == 1 {
            self.swap(order[from], order[to], context);
            self.chosen[Pane::Starters as usize] = to;
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas, area: Rect, pane: Pane, mut tables: [Table; 2]) {
        const HEIGHT_FOR_OPPONENTS: u16 = 25;
        let rows = tables.iter_mut().flat_map(|table| &mut table.rows);
        for (row, player) in rows.zip(self.players_in(pane)) {
            if self.marked == Some(player) {
                row.name = Look::Gain.cell(format!("» {}", row.name.text));
                row.short_name = format!("» {}", row.short_name);
            }
        }
        let mut tables = Vec::from(tables);
        tables.retain(|table| !table.rows.is_empty());
        if pane == Pane::Starters && area.height >= HEIGHT_FOR_OPPONENTS {
            let [mut order, mut starter, ..] = self.cards.tables(!self.side, canvas.words);
            order.title = short_team_name(&self.cards.rosters[!self.side].name);
            for row in order.rows.iter_mut().chain(&mut starter.rows) {
                row.name.look = Look::Side(!self.side);
            }
            tables.extend([order, starter]);
        }
        let click = if pane == self.pane {
            RowClick::SecondPresses(Key::SPACE)
        } else {
            RowClick::AfterFocus(Key::Right)
        };
        let view = View::Chosen(self.chosen[pane as usize], click);
        Tables::stacked(&tables, view).draw(canvas, area);
    }

    fn draw_odds(&self, canvas: &mut Canvas, area: Rect) {
        const WIDEST: u16 = 70;
        let words = canvas.words;
        let area = area.middle(WIDEST, 2);
        let (Some(now), Some(before)) = (self.odds.now, self.odds.before_changes) else {
            return canvas.centred(area, words.working(), Ink::Faint);
        };
        chances::draw_track(canvas, area.row(0), now);
        let team = short_team_name(&self.cards.rosters[self.side].name);
        let mut caption = words.win_chance_of(&team, 100.0 * now.share(self.side));
        if now != before {
            caption += &words
                .after_the_changes(&points(now.share(self.side) - before.share(self.side)).text);
        }
        canvas.centred(area.row(1), &caption, Ink::Dim);
    }
}

impl Screen for LineupCard {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let swap = Action::MarkOrSwap;
        let mut bindings = match self.marked {
            None => vec![
                Binding::new(Key::Enter, Action::Start, words.key_play_ball()),
                Binding::new(Key::SPACE, swap, words.key_pick_to_swap())
                    .explained(words.key_pick_to_swap_about()),
            ],
            Some(_) => vec![
                Binding::new(Key::SPACE, swap, words.key_swap_with_him()).or(Key::Enter, swap),
                Binding::new(Key::Esc, Action::Unmark, words.key_cancel()),
            ],
        };
        if self.cards.managers == Managers::Both {
            bindings.push(Binding::new(
                Key::Tab,
                Action::OtherTeam,
                words.key_other_team(),
            ));
        }
        let (up, down) = (
            Action::MoveInOrder(Nav::Previous),
            Action::MoveInOrder(Nav::Next),
        );
        bindings.extend([
            list::sideways(|_| Action::OtherPane, words.key_other_list()),
            Binding::pair(
                (Key::ShiftUp, up),
                (Key::ShiftDown, down),
                words.key_move_in_order(),
            ),
            list::arrows(Action::Choose, words.key_choose()),
            Binding::letter('r', Action::Reset, words.key_reset_card())
                .explained(words.key_reset_card_about()),
            list::pages(Action::Choose, words),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Start => return Ok((self.on_start)(&self.cards, context)),
            Action::Choose(nav) => {
                let rows = self.players_in(self.pane).len();
                let chosen = &mut self.chosen[self.pane as usize];
                *chosen = nav.apply(*chosen, rows);
            }
            Action::OtherPane
                if self.pane == Pane::Starters && !self.players_in(Pane::Others).is_empty() =>
            {
                self.pane = Pane::Others;
            }
            Action::OtherPane => self.pane = Pane::Starters,
            Action::MarkOrSwap => self.mark_or_swap(context),
            Action::Unmark => self.marked = None,
            Action::MoveInOrder(nav) => self.move_in_order(nav, context),
            Action::OtherTeam => {
                self.side = !self.side;
                (self.pane, self.chosen, self.marked) = (Pane::Starters, [0, 0], None);
            }
            Action::Reset => {
                self.cards.reset(self.side);
                self.odds.is_up_to_date = false;
            }
        }
        self.wake(context)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let odds = &mut self.odds;
        if let Some(chances) = Job::take_finished(&mut odds.job) {
            odds.before_changes.get_or_insert(chances);
            odds.now = Some(chances);
        }
        if context.settings.win_chance && !odds.is_up_to_date && odds.job.is_none() {
            let cards = self.cards.clone();
            odds.job = Some(context.waker.spawn(move || cards.chances()));
            odds.is_up_to_date = true;
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const HEIGHT_FOR_ODDS: u16 = 17;
        const HEIGHT_FOR_MARGINS: u16 = 24;
        const WIDTH_FOR_BOTH_PANES: u16 = 60;
        let words = canvas.words;
        canvas.side_colours = self.cards.rosters.each_ref().map(colours_of_roster);
        let opponent = short_team_name(&self.cards.rosters[!self.side].name);
        let [_, their_starter, ..] = self.cards.players(!self.side);
        let their_starter = self.cards.rosters[!self.side]
            .player(their_starter[0])
            .name();
        let inside = area.inside_frame();
        let margin = u16::from(inside.height >= HEIGHT_FOR_MARGINS);
        let has_odds = inside.height >= HEIGHT_FOR_ODDS
            && (self.odds.job.is_some() || self.odds.now.is_some());
        let odds_height = if has_odds { 3 + 2 * margin } else { 0 };

        let mut dividers = Dividers::default();
        let [heading, rest] = dividers.split_rows(inside, 1);
        let [lists, odds] = dividers.split_rows(rest, rest.height.saturating_sub(odds_height));
        let [left, right] = match self.pane {
            _ if lists.width >= WIDTH_FOR_BOTH_PANES => {
                dividers.split_columns(lists, lists.width / 2)
            }
            Pane::Starters => [lists, Rect::ZERO],
            Pane::Others => [Rect::ZERO, lists],
        };
        canvas.frame(
            area,
            words.lineup_card(),
            status("", [Some(words.side(self.side).to_owned())]),
        );
        canvas.dividers(&dividers);
        let team = self.cards.rosters[self.side].name.as_str();
        let mut title = status("", [Some(words.against_starter(&opponent, their_starter))]);
        title
            .spans
            .insert(0, span(format!("{team}  "), Ink::SIDES[self.side]));
        canvas.line(heading.inset(1, 0), title);

        let [order, starter, bench, staff] = self.cards.tables(self.side, words);
        self.draw_pane(
            canvas,
            left.inset(0, margin),
            Pane::Starters,
            [order, starter],
        );
        self.draw_pane(canvas, right.inset(0, margin), Pane::Others, [bench, staff]);
        if has_odds {
            self.draw_odds(canvas, odds);
        }
    }
}

//! A manager's options at one point, each with its price.

use super::gain::{BAR_WIDTH, bar, points};
use crate::analysis::real::advice::Advice;
use crate::game::Side;
use crate::game::real::model::GameState;
use crate::game::real::{Base, Game, Member, Order, Place, Runner};
use crate::game::roster::PlayerId;
use crate::view::figures::or_unknown;
use crate::view::real::commentary::ShortNames;
use crate::view::table::{Column, Look, Need, Row, Table};
use crate::view::{BattingAverage, short_team_name};
use crate::words::Words;

/// One point of a game, for putting it and its orders into words.
#[derive(Clone, Copy)]
pub struct DugoutView<'a> {
    pub game: &'a Game,
    pub state: &'a GameState,
    pub words: Words,
}

impl DugoutView<'_> {
    /// Returns what `side` can choose from, in the order of its [`DugoutView::table`]. The first is
    /// to give no order.
    pub fn choices(&self, side: Side) -> Vec<Option<Order>> {
        let orders = self.state.options(side).into_iter().map(Some);
        [None].into_iter().chain(orders).collect()
    }

    /// Returns those choices, with their prices if there is `advice`. The best is lit.
    pub fn table(&self, side: Side, advice: Option<&Advice>) -> Table {
        let words = self.words;
        let change_heading = if advice.is_some() {
            words.change_heading()
        } else {
            ""
        };
        let columns = vec![
            Column::text("", 0, Need::IfRoom),
            Column::figures(change_heading, 6, Need::Always),
            Column::text("", BAR_WIDTH, Need::Usually),
        ];
        let mut table = Table::new(words.options_title(), columns);
        let best = advice.map(|advice| {
            advice
                .best(|option| option.side == side)
                .map(|best| best.order)
        });
        for choice in self.choices(side) {
            let gain = match choice {
                Some(order) => advice
                    .and_then(|advice| advice.price_of(order))
                    .map(|priced| priced.gain),
                None => advice.map(|_| 0.0),
            };
            let (text, figures) = match choice {
                Some(order) => (self.order(order), self.figures_for(order)),
                None => self.no_order(side),
            };
            let cells = vec![
                Look::Quiet.cell(figures),
                gain.map_or(Look::Quiet.cell(""), points),
                gain.map_or(Look::Quiet.cell(""), bar),
            ];
            let look = if best == Some(choice) {
                Look::Lit
            } else {
                Look::Plain
            };
            table.rows.push(Row::new(look.cell(text), cells));
        }
        table
    }

    /// Returns the name of `side`, with its win chance if there is `advice`.
    pub fn team_and_chance(&self, side: Side, advice: Option<&Advice>) -> String {
        let team = short_team_name(self.game.names()[side]);
        match advice {
            Some(advice) => self
                .words
                .win_chance_of(&team, 100.0 * advice.chances.share(side)),
            None => team,
        }
    }

    /// Returns an order as a manager would say it, such as `Pinch hitter: Pike for Lark`.
    pub fn order(&self, order: Order) -> String {
        let words = self.words;
        let now = self.state.situation();
        let batting = now.half().batting;
        let batter = self.batter_in(now.due_up(batting));
        let runner_on = |base: Option<Base>| {
            let place = base.and_then(|base| now.half_inning().runners.on(base));
            place.map_or("", |place| self.batter_in(place))
        };
        match order {
            Order::Steal(Base::Third) => {
                words.order_steal_third(runner_on(Runner::OnSecond.base()))
            }
            Order::Steal(_) => words.order_steal_second(runner_on(Runner::OnFirst.base())),
            Order::Bunt => words.order_bunt(batter),
            Order::SwingAway => words.order_swing_away(batter),
            Order::IntentionalWalk => words.order_intentional_walk(batter),
            Order::PinchHitter(player) => {
                words.order_pinch_hitter(self.name(batting, player), batter)
            }
            Order::PinchRunner(base, player) => {
                words.order_pinch_runner(self.name(batting, player), runner_on(Some(base)))
            }
            Order::NewPitcher(player) => words.order_new_pitcher(self.name(!batting, player)),
            Order::LeaveHimIn => {
                words.order_leave_him_in(self.name(!batting, self.state.pitcher()))
            }
        }
    }

    /// Returns the half, the outs, the runners and the score, such as `Top 7 · 1 out, 1st · 3-2`.
    pub fn situation(&self) -> String {
        let (words, now) = (self.words, self.state.situation());
        let state = now.half_inning();
        let bases: Vec<Base> = state
            .runners
            .on_base()
            .rev()
            .filter_map(Runner::base)
            .collect();
        let score = format!("{}-{}", now.runs()[Side::Away], now.runs()[Side::Home]);
        [
            words.half(now.half()),
            words.outs_and_bases(state.outs, &bases),
            score,
        ]
        .join(" · ")
    }

    /// Returns the batter with his season, and the count.
    pub fn batter(&self) -> String {
        let now = self.state.situation();
        let batting = now.half().batting;
        let batter = self
            .state
            .model()
            .card(batting)
            .lineup
            .batter(now.due_up(batting));
        let member = self.game.squads()[batting].member(batter);
        let count = now.half_inning().count;
        let name_and_season = format!("{}  {}", member.name, self.batting_of(member));
        self.words
            .at_the_plate(name_and_season.trim_end(), count.balls(), count.strikes())
    }

    /// Returns the pitcher with his season, and the batters whom he has faced.
    pub fn pitcher(&self) -> String {
        let now = self.state.situation();
        let fielding = !now.half().batting;
        // The other team's manager has made his change by the time that this one must choose.
        let mut state = self.state.clone();
        if !self
            .game
            .managers()
            .is_some_and(|managers| managers.has(fielding))
        {
            state.take_the_field();
        }
        let member = self.game.squads()[fielding].member(state.pitcher());
        let outing = state.dugout(fielding).outing;
        let name_and_season = format!("{}  {}", member.name, self.pitching_of(member));
        let faced = now.turns(!fielding) - outing.turns_before;
        self.words
            .on_the_mound(name_and_season.trim_end(), faced, outing.limit)
    }

    pub(super) fn name(&self, side: Side, player: PlayerId) -> &str {
        ShortNames::new(self.game.squads()).of(side, player)
    }

    fn batter_in(&self, place: Place) -> &str {
        let batting = self.state.situation().half().batting;
        self.name(
            batting,
            self.state.model().card(batting).lineup.batter(place),
        )
    }

    /// Returns what happens if `side` gives no order, and the figures that go with it.
    fn no_order(&self, side: Side) -> (String, String) {
        let is_fielding = side != self.state.situation().half().batting;
        match self.state.planned_reliever() {
            Some(reliever) if is_fielding => (
                self.words.play_on_with(self.name(side, reliever)),
                self.figures_for(Order::NewPitcher(reliever)),
            ),
            _ => (self.words.play_on().to_owned(), String::new()),
        }
    }

    /// Returns what a manager would want to know of the player whom `order` sends in.
    fn figures_for(&self, order: Order) -> String {
        let side = order.side(self.state.situation().half());
        let member = |player| self.game.squads()[side].member(player);
        match order {
            Order::PinchHitter(player) => self.batting_of(member(player)),
            Order::NewPitcher(player) => self.pitching_of(member(player)),
            Order::PinchRunner(_, player) => {
                let runner = member(player);
                let mut figures = vec![or_unknown(BattingAverage::of_member(runner))];
                figures.extend(
                    runner
                        .batting
                        .steals
                        .map(|steals| self.words.season_steals(steals)),
                );
                figures.join("  ")
            }
            _ => String::new(),
        }
    }

    fn batting_of(&self, member: &Member) -> String {
        let figures = [
            BattingAverage::of_member(member).map(|average| average.to_string()),
            member
                .batting
                .home_runs
                .map(|count| self.words.season_home_runs(count)),
        ];
        figures.into_iter().flatten().collect::<Vec<_>>().join("  ")
    }

    fn pitching_of(&self, member: &Member) -> String {
        let mut figures =
            Vec::from_iter(member.pitching.era().map(|era| self.words.season_era(era)));
        if let Some(saves @ 1..) = member.pitching.saves {
            figures.push(self.words.season_saves(saves));
        }
        figures.join("  ")
    }
}

//! Choosing the order, the lineup and the starter before a game.

use crate::analysis::Chances;
use crate::analysis::real::odds::PointOdds;
use crate::game::real::model::{GameState, Ratings, Selection};
use crate::game::real::{Format, Game, Instructions, Managers};
use crate::game::roster::{Player, PlayerId, Position, Roster};
use crate::game::{Pair, Seed, Side};
use crate::season::{GameId, Season};
use crate::view::figures::{BatterFigures, PitcherFigures, usual_position};
use crate::view::real::commentary::surname;
use crate::view::table::{Column, Look, Need, Row, Table};
use crate::words::Words;

/// Both teams' cards, as the people who manage have changed them so far.
#[derive(Clone)]
pub struct LineupCards {
    pub rosters: Pair<Roster>,
    pub format: Format,
    pub managers: Managers,
    suggested: Pair<Selection>,
    selections: Pair<Selection>,
}

impl LineupCards {
    fn new(
        rosters: Pair<Roster>,
        format: Format,
        managers: Managers,
        suggested: Pair<Selection>,
    ) -> LineupCards {
        LineupCards {
            rosters,
            format,
            managers,
            selections: suggested.clone(),
            suggested,
        }
    }

    /// Returns the usual cards of a single game.
    pub fn usual(rosters: Pair<Roster>, format: Format, managers: Managers) -> LineupCards {
        let suggested = Selection::usual_pair(rosters.each_ref());
        LineupCards::new(rosters, format, managers, suggested)
    }

    /// Returns the cards that `season` has for one of its games.
    pub fn in_season(season: &Season, id: GameId, managers: Managers) -> LineupCards {
        let rosters = season
            .rosters(season.games()[id.0].teams)
            .map(Roster::clone);
        let suggested = season.instructions(id).selections;
        LineupCards::new(rosters, season.format_of(id), managers, suggested)
    }

    /// Returns the game of these cards, as it goes if no order is given.
    pub fn play(&self, seed: Seed) -> Game {
        Game::play_without_orders(self.rosters.clone(), self.format, seed, self.instructions())
    }

    /// Lets two of `side`'s players change places. Returns whether they could.
    pub fn swap(&mut self, side: Side, one: PlayerId, other: PlayerId) -> bool {
        let Some(swapped) = self.selections[side].with_swap(&self.rosters[side], one, other) else {
            return false;
        };
        let has_changed = swapped != self.selections[side];
        self.selections[side] = swapped;
        has_changed
    }

    /// Takes back every change to `side`'s card.
    pub fn reset(&mut self, side: Side) {
        self.selections[side] = self.suggested[side].clone();
    }

    pub fn instructions(&self) -> Instructions {
        let has_changes = self.selections != self.suggested;
        Instructions {
            suggested: has_changes.then(|| self.suggested.clone()),
            managers: Some(self.managers),
            ..Instructions::automatic(self.selections.clone())
        }
    }

    /// Works out the chances with these cards, which takes some tens of milliseconds.
    pub fn chances(&self) -> Chances {
        let ratings = Ratings::of_teams(self.rosters.each_ref());
        PointOdds::default().at(&GameState::new(ratings, &self.selections, self.format))
    }

    /// Returns the players of each of [`LineupCards::tables`].
    pub fn players(&self, side: Side) -> [Vec<PlayerId>; 4] {
        let (roster, selection) = (&self.rosters[side], &self.selections[side]);
        let lineup = &selection.lineup;
        let mut bench: Vec<PlayerId> = roster.hitters().map(|(id, _)| id).collect();
        bench.retain(|&hitter| lineup.place_of(hitter).is_none());
        let mut staff: Vec<PlayerId> = roster.pitchers().map(|(id, _)| id).collect();
        staff.retain(|&pitcher| pitcher != lineup.pitcher);
        let order = lineup.order.iter().map(|row| row.player).collect();
        [order, vec![lineup.pitcher], bench, staff]
    }

    /// Returns the order, the starter, the bench, and the other pitchers.
    pub fn tables(&self, side: Side, words: Words) -> [Table; 4] {
        let batter_columns = vec![
            Column::figures(words.average_heading(), 4, Need::Always),
            Column::figures(words.table_home_runs(), 2, Need::Usually),
            Column::figures(words.box_steals(), 2, Need::Extra),
            Column::figures("OPS", 5, Need::Usually),
        ];
        let pitcher_columns = vec![
            Column::figures(words.table_starts(), 2, Need::Usually),
            Column::figures(words.box_innings_pitched(), 5, Need::Usually),
            Column::figures(words.table_saves(), 2, Need::Extra),
            Column::figures("ERA", 5, Need::Always),
        ];
        let mut tables = [
            Table::new(words.batting_order_title(), batter_columns.clone()),
            Table::new(words.starter_title(), pitcher_columns.clone()),
            Table::new(words.bench_title(), batter_columns),
            Table::new(words.other_pitchers_title(), pitcher_columns),
        ];
        let [order, starter, bench, staff] = &mut tables;
        let (roster, selection) = (&self.rosters[side], &self.selections[side]);
        let [_, _, on_the_bench, on_the_staff] = self.players(side);

        for (number, row) in (1..).zip(&selection.lineup.order) {
            let position = row.position.map_or("", Position::abbreviation);
            order.rows.push(
                batter_row(roster.player(row.player)).labelled(format!("{number} {position:2}")),
            );
        }
        starter
            .rows
            .push(pitcher_row(roster.player(selection.lineup.pitcher)).labelled("  P "));
        for player in on_the_bench.into_iter().map(|id| roster.player(id)) {
            let position = usual_position(roster, player.position());
            bench
                .rows
                .push(batter_row(player).labelled(format!("{position:2}")));
        }
        for id in on_the_staff {
            let job = match selection
                .relievers
                .iter()
                .position(|&reliever| reliever == id)
            {
                Some(0) => "CL",
                Some(_) => "RP",
                None => "  ",
            };
            staff
                .rows
                .push(pitcher_row(roster.player(id)).labelled(job));
        }
        tables
    }
}

fn batter_row(player: Player) -> Row {
    let Player::Hitter(hitter) = player else {
        return row_of(player, Default::default());
    };
    let figures = BatterFigures::real(hitter);
    row_of(
        player,
        [
            figures.average,
            figures.home_runs,
            figures.steals,
            figures.on_base_plus_slugging,
        ],
    )
}

fn pitcher_row(player: Player) -> Row {
    let Player::Pitcher(pitcher) = player else {
        return row_of(player, Default::default());
    };
    let figures = PitcherFigures::real(&pitcher.stats);
    row_of(
        player,
        [figures.starts, figures.innings, figures.saves, figures.era],
    )
}

fn row_of(player: Player, figures: [String; 4]) -> Row {
    let cells = figures.map(|figure| Look::Quiet.cell(figure));
    Row::new(Look::Plain.cell(player.name()), cells.into())
        .or_short(surname(player.name().as_str()))
}

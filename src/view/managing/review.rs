//! The review of a managed game.

use super::DugoutView;
use super::gain::{BAR_WIDTH, bar, points};
use crate::analysis::real::advice::{Choice, Review};
use crate::game::real::Game;
use crate::view::short_team_name;
use crate::view::table::{Column, Look, Need, Row, Table};
use crate::words::Words;

/// Returns two tables for each manager: his decisions, and the best option that he passed up.
pub fn review_tables(game: &Game, reviews: &[Review], words: Words) -> Vec<Table> {
    let row = |what: &str, when: &str, gain: f64| {
        Row::new(
            Look::Plain.cell(what),
            vec![Look::Quiet.cell(when), points(gain), bar(gain)],
        )
    };
    let row_of = |choice: &Choice| {
        let view = DugoutView {
            game,
            state: &choice.point.state,
            words,
        };
        row(
            &view.order(choice.priced.order),
            &view.situation(),
            choice.priced.gain,
        )
    };
    let note = |text: &str| Row::new(Look::Quiet.cell(text), vec![Look::Quiet.cell(""); 3]);
    let columns = vec![
        Column::text("", 0, Need::Usually),
        Column::figures(words.change_heading(), 6, Need::Always),
        Column::text("", BAR_WIDTH, Need::Extra),
    ];

    let mut tables = Vec::new();
    for review in reviews {
        let team = short_team_name(game.names()[review.side]);
        let mut decisions = Table::new(words.decisions_of(&team), columns.clone());
        if let Some(gain) = review.lineup_gain {
            decisions.rows.push(row(
                words.changes_to_the_card(),
                words.before_the_game(),
                gain,
            ));
        }
        decisions.rows.extend(review.decisions.iter().map(row_of));
        match decisions.rows.len() {
            0 => decisions.rows.push(note(words.no_decisions())),
            1 => {}
            _ => decisions.rows.push(row(words.in_all(), "", review.total())),
        }

        let mut passed_up = Table::new(words.best_passed_up(), columns.clone());
        passed_up.rows.push(match &review.best_passed_up {
            Some(choice) => row_of(choice),
            None => note(words.nothing_passed_up()),
        });
        tables.extend([decisions, passed_up]);
    }
    tables
}

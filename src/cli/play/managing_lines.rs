//! Managing in the line mode: the lineup card, the dugout and the review, as numbered lists.

use crate::analysis::real::advice::{Adviser, Review, Stop};
use crate::cli::console::{CliError, CliResult, Console};
use crate::game::Side;
use crate::game::real::{Managers, Order};
use crate::view::managing::{
    Advising, DugoutView, LineupCards, review_tables, stop_in_words, stops_after,
};
use crate::view::table::Table;
use crate::view::{Playback, short_team_name};

/// Lets each manager change his card, until he answers with nothing.
pub fn ask_for_changes(console: &Console, cards: &mut LineupCards) -> CliResult {
    let words = console.words;
    for &side in cards.managers.sides() {
        print_card(console, cards, side)?;
        while let Some(answer) = console.ask(words.card_prompt())?
            && !answer.is_empty()
        {
            let players = cards.players(side).concat();
            let numbers: Vec<&str> = answer
                .split([' ', ','])
                .filter(|part| !part.is_empty())
                .collect();
            let picked: Vec<_> = numbers
                .iter()
                .map(|number| numbered(&players, number))
                .collect();
            match picked[..] {
                [Some(one), Some(other)] if cards.swap(side, one, other) => {
                    print_card(console, cards, side)?
                }
                [Some(_), Some(_)] => console.println(words.cannot_swap())?,
                _ => console.println(words.no_such_numbers(players.len()))?,
            }
        }
    }
    Ok(())
}

fn print_card(console: &Console, cards: &LineupCards, side: Side) -> CliResult {
    let team = &cards.rosters[side].name;
    let mut tables = Vec::from(cards.tables(side, console.words));
    tables.retain(|table| !table.rows.is_empty());
    number_rows(&mut tables);
    console.println(format!("{team}\n\n{}\n", Table::to_text(&tables)))?;
    if console.settings.win_chance {
        let percent = 100.0 * cards.chances().share(side);
        console.println(console.words.win_chance_of(&short_team_name(team), percent))?;
    }
    Ok(())
}

/// Puts a number before each row, counting on from one table to the next.
fn number_rows(tables: &mut [Table]) {
    let rows = tables.iter_mut().flat_map(|table| &mut table.rows);
    for (number, row) in (1..).zip(rows) {
        // A place in the order is that row's number already.
        let label = row
            .label
            .strip_prefix(&format!("{number} "))
            .unwrap_or(&row.label);
        row.label = format!("{number:>2}. {}", label.trim())
            .trim_end()
            .to_owned();
    }
}

/// Returns the one of `items` that has the number in `answer`, from 1.
fn numbered<T: Copy>(items: &[T], answer: &str) -> Option<T> {
    items
        .get(answer.parse::<usize>().ok()?.checked_sub(1)?)
        .copied()
}

/// The person or the two people who manage a game.
pub struct ManagerInLines<'a> {
    console: &'a Console,
    adviser: Adviser,
    advising: Advising,
    /// Why the last skip stopped short, until that has been said.
    stop: Option<Stop>,
}

impl ManagerInLines<'_> {
    pub fn new(console: &Console, managers: Managers) -> ManagerInLines<'_> {
        ManagerInLines {
            console,
            adviser: Adviser::new(managers),
            advising: Advising::if_wanted(console.settings.advice),
            stop: None,
        }
    }

    /// Takes a skip that began after the step `from` back to its first stop, if it has one.
    pub fn stop_on_the_way(&mut self, playback: &mut Playback, from: usize) {
        let Some(game) = playback.managed_game() else {
            return;
        };
        let steps = stops_after(game, from, &self.adviser, self.advising);
        let mut on_the_way = steps.take(playback.position() - from);
        if let Some((step, stop)) = on_the_way.find(|(_, stop)| stop.is_some()) {
            playback.stop_at(step);
            self.stop = stop;
        }
    }

    /// Says why a skip has stopped. A pitcher who is due out is told of however the game got there.
    pub fn say_why_it_stopped(&mut self, playback: &Playback) -> CliResult {
        let words = self.console.words;
        let point = playback.decision_point();
        let due_out =
            point.and_then(|point| Stop::for_the_pitcher(&point, self.adviser.managers()));
        match self
            .stop
            .take()
            .or(due_out)
            .and_then(|stop| stop_in_words(stop, playback, words))
        {
            Some(why) => self.console.println(words.then_open_the_dugout(&why)),
            None => Ok(()),
        }
    }

    /// Lists the options, and gives the order that is chosen. Returns that order.
    pub fn ask_for_order(&self, playback: &mut Playback) -> Result<Option<Order>, CliError> {
        let (console, words) = (self.console, self.console.words);
        let game = playback.managed_game().cloned();
        let (Some(game), Some(point)) = (&game, playback.decision_point()) else {
            return Ok(None);
        };
        let view = DugoutView {
            game,
            state: &point.state,
            words,
        };
        let advice = (self.advising == Advising::On).then(|| self.adviser.advise(&point));
        let (mut tables, mut choices) = (Vec::new(), Vec::new());
        for &side in self.adviser.managers().sides() {
            let title = view.team_and_chance(side, advice.as_deref());
            tables.push(Table {
                title,
                ..view.table(side, advice.as_deref())
            });
            choices.extend(view.choices(side));
        }
        number_rows(&mut tables);
        console.println(
            [
                view.situation(),
                view.batter(),
                view.pitcher(),
                Table::to_text(&tables),
            ]
            .join("\n"),
        )?;

        while let Some(answer) = console.ask(words.order_prompt())?
            && !answer.is_empty()
        {
            match numbered(&choices, &answer) {
                Some(Some(order)) if playback.give(order).is_ok() => {
                    console.println(view.order(order))?;
                    return Ok(Some(order));
                }
                Some(_) => break,
                None => console.println(words.no_such_number(choices.len()))?,
            }
        }
        Ok(None)
    }

    pub fn print_review(&self, playback: &Playback) -> CliResult {
        let words = self.console.words;
        let Some(game) = playback.managed_game() else {
            return Ok(());
        };
        let Some(reviews) = Review::of_game(game, &self.adviser, &|| false) else {
            return self.console.println(words.cannot_review());
        };
        let tables = Table::to_text(&review_tables(game, &reviews, words));
        self.console
            .println(format!("\n{tables}\n\n{}", words.review_about()))
    }
}

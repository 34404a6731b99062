//! Both teams' lineups, for naming players and for substitutions.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::name_prompt::NamePrompt;
use super::shared::{self, SharedScorer};
use crate::game::Side;
use crate::game::real::{Lineup, Place, Runner};
use crate::game::roster::{PlayerId, Position};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::view::scoring::{NameQuestion, Scorer};
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    OtherTeam,
    Ask(NameQuestion),
    SetPosition(Place, Position),
    BatNext(Place),
}

/// One row of a team's list.
#[derive(Clone, Copy)]
enum Row {
    Batter(Place, PlayerId),
    Pitcher(PlayerId),
    /// The place that a late arrival would take.
    NewBatter(Place),
}

pub struct Lineups {
    scorer: SharedScorer,
    side: Side,
    chosen: usize,
}

impl Lineups {
    /// Opens on the batter who is up.
    pub fn new(scorer: SharedScorer) -> Lineups {
        let side = scorer.borrow().batting();
        let chosen = scorer.borrow().now().due_up(side).index();
        Lineups {
            scorer,
            side,
            chosen,
        }
    }

    fn rows(&self, side: Side) -> Vec<Row> {
        let scorer = self.scorer.borrow();
        let lineup = &scorer.lineups()[side];
        let places = (0..).map(Place).zip(&lineup.order);
        let mut rows: Vec<Row> = places
            .map(|(place, row)| Row::Batter(place, row.player))
            .collect();
        rows.push(Row::Pitcher(lineup.pitcher));
        if lineup.order.len() < *Lineup::BATTERS.end() && !scorer.now().is_over() {
            rows.push(Row::NewBatter(Place(lineup.order.len() as u8)));
        }
        rows
    }
}

fn line_of(row: Row, side: Side, scorer: &Scorer, width: usize, words: Words) -> Line<'static> {
    const PREFIX_WIDTH: usize = 6;
    let now = scorer.now();
    let (prefix, player, note) = match row {
        Row::NewBatter(_) => return span(words.add_a_batter(), Ink::Faint).into(),
        Row::Pitcher(player) => ("   P".to_owned(), player, ""),
        Row::Batter(place, player) => {
            let position = scorer.lineups()[side].order[place.index()].position;
            let note = match now.base_of(side, place).and_then(Runner::on) {
                _ if now.is_over() => "",
                Some(runner) => words.runner_label(runner),
                None if now.due_up(side) == place => words.due_up(),
                None => "",
            };
            (
                format!(
                    "{:>2} {}",
                    place.number(),
                    position.map_or("", Position::abbreviation)
                ),
                player,
                note,
            )
        }
    };
    let player = scorer.sheet().teams[side].player(player);
    let ink = if player.is_unnamed {
        Ink::Dim
    } else {
        Ink::Text
    };
    let mut row = line([span(text::fit(&prefix, PREFIX_WIDTH), Ink::Faint)]);
    row.extend(list::labelled(
        player.name.as_str(),
        ink,
        note,
        Ink::Amber,
        width.saturating_sub(PREFIX_WIDTH),
    ));
    row
}

impl Screen for Lineups {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let side = self.side;
        let now = self.scorer.borrow().now();
        let name = |player| {
            Binding::new(
                Key::Enter,
                Action::Ask(NameQuestion::WhoIs(side, player)),
                words.key_name_player(),
            )
        };
        let substitute =
            |question| Binding::letter('s', Action::Ask(question), words.key_substitute());
        let mut bindings = Vec::new();
        match self.rows(side).get(self.chosen) {
            Some(&Row::Batter(place, player)) => {
                bindings.push(name(player));
                bindings.extend(
                    (!now.is_over()).then(|| substitute(NameQuestion::Substitute(side, place))),
                );
                let position = |digit| {
                    Action::SetPosition(
                        place,
                        Position::of_number(digit).unwrap_or(Position::Pitcher),
                    )
                };
                let designated = Action::SetPosition(place, Position::DesignatedHitter);
                bindings.push(Binding::digits(1..=9, position, words.key_position()));
                bindings.push(
                    Binding::letter('d', designated, words.key_designated_hitter()).help_only(),
                );
                if now.half().batting == side && !now.is_over() {
                    bindings.push(Binding::letter(
                        'n',
                        Action::BatNext(place),
                        words.key_bats_next(),
                    ));
                }
            }
            Some(&Row::Pitcher(player)) => {
                bindings.push(name(player));
                bindings
                    .extend((!now.is_over()).then(|| substitute(NameQuestion::NewPitcher(side))));
            }
            Some(&Row::NewBatter(place)) => {
                bindings.push(Binding::new(
                    Key::Enter,
                    Action::Ask(NameQuestion::Substitute(side, place)),
                    words.key_add_batter(),
                ));
            }
            None => {}
        }
        bindings.push(
            list::sideways(|_| Action::OtherTeam, words.key_other_team())
                .or(Key::Tab, Action::OtherTeam),
        );
        bindings.push(list::arrows(Action::Choose, words.key_choose()).help_only());
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let side = self.side;
        let rows = self.rows(side).len();
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, rows),
            Action::OtherTeam => {
                self.side = !side;
                self.chosen = self.chosen.min(self.rows(!side).len() - 1);
            }
            Action::Ask(question) => {
                // A whole order is named by typing one name after another.
                if let NameQuestion::WhoIs(..) = question {
                    self.chosen =
                        (self.chosen + 1).min(self.scorer.borrow().lineups()[side].order.len());
                }
                return Ok(Effect::open(NamePrompt::new(self.scorer.clone(), question)));
            }
            Action::SetPosition(place, position) => {
                shared::change(&self.scorer, context, |scorer, words| {
                    scorer.set_position(side, place, position, words)
                });
            }
            Action::BatNext(place) => {
                shared::change(&self.scorer, context, |scorer, words| {
                    scorer.set_due_up(place, words)
                });
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const ABOUT_HEIGHT: u16 = 2;
        const WIDEST_LIST: u16 = 56;
        let words = canvas.words;
        let scorer = self.scorer.borrow();
        canvas.frame(
            area,
            words.lineups_title(),
            status(&words.half(scorer.now().half()), []),
        );
        let mut dividers = Dividers::default();
        let [about, lists] = dividers.split_rows(area.inside_frame(), ABOUT_HEIGHT);
        let [away, home] = dividers.split_columns(lists, lists.width / 2);
        canvas.dividers(&dividers);
        canvas.centred_paragraph(about.inset(1, 0), words.lineups_about(), Ink::Dim);

        for (side, pane) in [(Side::Away, away), (Side::Home, home)] {
            canvas.pane_title(
                pane,
                scorer.sheet().teams[side].name.as_str(),
                Ink::SIDES[side],
            );
            let rows = self.rows(side);
            let list = List::focused(rows.len(), self.chosen.min(rows.len() - 1))
                .focused_by(Key::Tab, side == self.side);
            let pane = pane.middle(WIDEST_LIST, pane.height);
            list.draw(canvas, pane, |index, width| {
                line_of(rows[index], side, &scorer, width, words)
            });
        }
    }
}

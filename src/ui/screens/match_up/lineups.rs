//! Who will take the field for each side.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game::real::model::Model;
use crate::game::roster::Roster;
use crate::game::{Fixture, Name, Pair, Side, Team, real};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::screens::almanac::name_within;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::roster_sheet::Table;
use crate::view::TeamView;
use crate::words::text;

/// Nine batters and a pitcher.
pub const LEAST_HEIGHT: u16 = 10;
/// The same with a title over each, and a blank row between them.
pub const HEIGHT_WITH_TITLES: u16 = 13;

pub enum Lineups {
    Classic(Box<Pair<Team>>),
    /// The cards depend on both teams, since the pitchers bat only if both their leagues' did.
    Real(Box<Pair<Roster>>, Pair<real::Lineup>),
}

impl Lineups {
    pub fn of(fixture: Fixture) -> Lineups {
        match fixture {
            Fixture::Classic(teams, _) => Lineups::Classic(teams),
            Fixture::Real(rosters, format) => {
                let model = Model::new(&rosters, format);
                let cards = Pair::by_side(|side| model.card(side).lineup.clone());
                Lineups::Real(rosters, cards)
            }
        }
    }

    pub fn names(&self) -> Pair<&Name> {
        match self {
            Lineups::Classic(teams) => teams.each_ref().map(|team| &team.name),
            Lineups::Real(rosters, _) => rosters.each_ref().map(|roster| &roster.name),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, panes: Pair<Rect>) {
        for side in Side::BOTH {
            let pane = panes[side];
            match self {
                _ if pane.is_empty() => {}
                Lineups::Classic(teams) => draw_team(canvas, pane, &teams[side], side),
                Lineups::Real(rosters, cards) => {
                    draw_card(canvas, pane, &rosters[side], &cards[side], side);
                }
            }
        }
    }
}

fn draw_team(canvas: &mut Canvas, pane: Rect, team: &Team, side: Side) {
    const WIDEST: u16 = 60;
    canvas.pane_title(pane, team.name.as_str(), Ink::SIDES[side]);
    let lineup = Lineup {
        team: &TeamView::of_roster(team),
        detail: Detail::Bars,
    };
    lineup.draw(canvas, pane.middle(WIDEST, LEAST_HEIGHT));
}

fn draw_card(canvas: &mut Canvas, pane: Rect, roster: &Roster, card: &real::Lineup, side: Side) {
    const MARGINS_OF_A_TITLE: u16 = 4;
    let words = canvas.words;
    let within_margins = pane.inset(1, 0);
    let order = Table::order(roster, &card.order, words);
    let order = order.fit(within_margins.width);
    let area = within_margins.middle(order.width(), HEIGHT_WITH_TITLES);
    let mut starter = Table::starter(roster, card.pitcher, words);

    let mut rows = order.rows();
    let mut title_width = pane.width;
    if area.height >= HEIGHT_WITH_TITLES {
        let starter = starter.fit(area.width);
        rows.insert(0, order.title_row());
        rows.extend([Line::default(), starter.title_row()]);
        rows.extend(starter.rows());
    } else {
        // With no row for headings, the starter keeps only his ERA and his record, which need none.
        starter.columns.truncate(2);
        rows.extend(starter.fit(area.width).rows());
        let headings = draw_in_divider(canvas, pane, area, &order.headings());
        title_width = (headings.x + 1).saturating_sub(pane.x);
    }
    canvas.lines(area, rows);

    let name = name_within(
        &roster.name,
        title_width.saturating_sub(MARGINS_OF_A_TITLE).into(),
    );
    canvas.pane_title(pane, &name, Ink::SIDES[side]);
}

/// Sets the `headings` of `table` into the divider above `pane`, and returns where they stand.
fn draw_in_divider(canvas: &mut Canvas, pane: Rect, table: Rect, headings: &str) -> Rect {
    let width = text::width(headings) as u16;
    let x = table.right().saturating_sub(width);
    let place = Rect::new(x, pane.y.saturating_sub(1), width + 1, 1);
    if width > 0 {
        canvas.line(place, span(format!("{headings} "), Ink::Dim));
    }
    place
}

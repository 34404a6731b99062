//! Who will take the field for each side.

use ratatui::layout::{Alignment, Rect};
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
use crate::view::{SideColours, TeamView, team_name_forms};
use crate::words::text;

/// Nine batters and a pitcher, with a title over each and a blank row between them.
const HEIGHT_WITH_TITLES: u16 = 13;

pub struct Lineups {
    players: Players,
    colours: SideColours,
}

enum Players {
    Classic(Box<Pair<Team>>),
    /// The cards depend on both teams, since the pitchers bat only if both their leagues' did.
    Real(Box<Pair<Roster>>, Pair<real::Lineup>),
}

impl Lineups {
    pub fn of(fixture: Fixture, colours: SideColours) -> Lineups {
        let players = match fixture {
            Fixture::Classic(teams, _) => Players::Classic(teams),
            Fixture::Real(rosters, format) => {
                let model = Model::new(&rosters, format);
                let cards = Pair::by_side(|side| model.card(side).lineup.clone());
                Players::Real(rosters, cards)
            }
        };
        Lineups { players, colours }
    }

    fn names(&self) -> Pair<&Name> {
        match &self.players {
            Players::Classic(teams) => teams.each_ref().map(|team| &team.name),
            Players::Real(rosters, _) => rosters.each_ref().map(|roster| &roster.name),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, panes: Pair<Rect>) {
        canvas.side_colours = self.colours;
        let beneath_names = self.draw_big_names(canvas, panes);
        for side in Side::BOTH {
            let (pane, area) = (panes[side], beneath_names[side]);
            match &self.players {
                _ if pane.is_empty() => {}
                Players::Classic(teams) => draw_team(canvas, pane, area, &teams[side], side),
                Players::Real(rosters, cards) => {
                    draw_card(canvas, pane, area, &rosters[side], &cards[side], side);
                }
            }
        }
    }

    /// Draws the names in block letters, if the cards are tall. Returns the rows that are left.
    fn draw_big_names(&self, canvas: &mut Canvas, panes: Pair<Rect>) -> Pair<Rect> {
        let card = panes[Side::Away];
        let height = card
            .height
            .saturating_sub(HEIGHT_WITH_TITLES)
            .min(card.height / 4 + 1);
        let letters = |pane: Rect| pane.first_rows(height).inset(2, height / 5);
        let (names, Some(size)) = canvas.largest_form(team_name_forms(self.names()), letters(card))
        else {
            return panes;
        };
        for side in Side::BOTH {
            canvas.sized_text(
                letters(panes[side]),
                &names[side],
                Some(size),
                Alignment::Center,
                Ink::SIDES[side],
            );
        }
        panes.map(|pane| pane.below(height))
    }
}

/// Returns the middle of `area` for so many `rows`, with blank ones between them if those fit.
fn room_for(rows: u16, area: Rect, width: u16) -> Rect {
    let spaced = 2 * rows - 1;
    area.middle(width, if area.height >= spaced { spaced } else { rows })
}

fn draw_team(canvas: &mut Canvas, pane: Rect, area: Rect, team: &Team, side: Side) {
    const WIDEST: u16 = 64;
    canvas.pane_title(pane, team.name.as_str(), Ink::SIDES[side]);
    let lineup = Lineup {
        team: &TeamView::of_roster(team),
        detail: Detail::Bars,
    };
    lineup.draw(canvas, room_for(Team::BATTERS as u16 + 1, area, WIDEST));
}

fn draw_card(
    canvas: &mut Canvas,
    pane: Rect,
    area: Rect,
    roster: &Roster,
    card: &real::Lineup,
    side: Side,
) {
    const MARGINS_OF_A_TITLE: u16 = 4;
    let words = canvas.words;
    let within_margins = area.inset(1, 0);
    let order = Table::order(roster, &card.order, words);
    let order = order.fit(within_margins.width);
    let area = room_for(HEIGHT_WITH_TITLES, within_margins, order.width());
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
    canvas.spaced_lines(area, rows);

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

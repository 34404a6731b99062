//! How the list of teams looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::rows::{Purpose, TeamRow};
use crate::analysis::expected_runs;
use crate::game::roster::{Hitter, Pitcher, Roster};
use crate::game::{Innings, Team};
use crate::store::{Draft, RosterField};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screens::almanac::name_within;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::field_view::FieldView;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::list::{self, List};
use crate::ui::widgets::roster_grid::{PlayerList, RosterGrid};
use crate::ui::widgets::roster_sheet::{RosterSheet, SheetPage};
use crate::ui::widgets::skyline;
use crate::view::TeamView;
use crate::words::{Words, text};

/// The blank columns at each side of the text in the right pane.
const SIDE_MARGIN: u16 = 3;

struct TeamsLayout {
    list: Rect,
    /// The pane that shows the chosen row.
    detail: Rect,
    /// The part of `detail` that a paragraph takes.
    paragraph: Rect,
    dividers: Dividers,
}

impl TeamsLayout {
    fn new(area: Rect) -> TeamsLayout {
        const LEAST_HEIGHT_FOR_MARGIN: u16 = 9;
        const MOST_PARAGRAPH_WIDTH: u16 = 70;
        const LEAST_NAMES_WIDTH: u16 = 20;
        const MOST_NAMES_WIDTH: u16 = 40;

        let inside = area.inside_frame();
        let names_width = (inside.width * 2 / 7).clamp(LEAST_NAMES_WIDTH, MOST_NAMES_WIDTH);
        let mut dividers = Dividers::default();
        let [mut list, detail] = dividers.split_columns(inside, names_width);
        if list.height >= LEAST_HEIGHT_FOR_MARGIN {
            list = list.inset(0, 1);
        }
        let [paragraph, _] = Layout::horizontal([Length(MOST_PARAGRAPH_WIDTH), Fill(1)])
            .areas(detail.inset(SIDE_MARGIN, 1));
        TeamsLayout {
            list,
            detail,
            paragraph,
            dividers,
        }
    }
}

/// The right pane, as it shows a saved team.
struct SavedTeamLayout {
    name: Rect,
    lineup: Rect,
    expected_runs: Rect,
}

impl SavedTeamLayout {
    fn new(pane: Rect) -> SavedTeamLayout {
        const MOST_WIDTH: u16 = 90;
        /// Nine batters and the pitcher.
        const LINEUP_HEIGHT: u16 = 10;

        let [area, _] = Layout::horizontal([Length(MOST_WIDTH), Fill(1)]).areas(pane);
        let from_name = below_gap_if_tall(area);
        let from_lineup = below_gap_if_tall(from_name).below(1);
        let expected_runs = from_lineup.row(LINEUP_HEIGHT + 1);
        SavedTeamLayout {
            name: from_name.row(0).inset(SIDE_MARGIN, 0),
            lineup: from_lineup.first_rows(LINEUP_HEIGHT),
            expected_runs: expected_runs.inset(SIDE_MARGIN, 0),
        }
    }
}

/// Returns `area` without its first row, if it can spare one and still show a whole team.
fn below_gap_if_tall(area: Rect) -> Rect {
    const LEAST_HEIGHT_FOR_GAP: u16 = 13;
    if area.height >= LEAST_HEIGHT_FOR_GAP {
        area.below(1)
    } else {
        area
    }
}

/// All that the list shows.
pub struct TeamsView<'a> {
    pub purpose: Purpose,
    pub rows: &'a [TeamRow],
    pub chosen: usize,
    pub page: SheetPage,
}

impl TeamsView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let layout = TeamsLayout::new(area);
        let title = match self.purpose {
            Purpose::Edit => words.edit_teams(),
            Purpose::View => words.view_teams(),
        };
        canvas.frame(area, title, "");
        canvas.dividers(&layout.dividers);
        let list = List::focused(self.rows.len(), self.chosen);
        list.draw(canvas, layout.list, |index, width| {
            row_line(&self.rows[index], width, words)
        });
        draw_detail(canvas, &layout, &self.rows[self.chosen], self.page);
        skyline::fill_blank_foot(canvas, layout.detail);
    }
}

fn row_line(row: &TeamRow, width: usize, words: Words) -> Line<'static> {
    let plain = |label: &str, ink| list::labelled(label, ink, "", Ink::Dim, width);
    let as_draft = |name: &str| list::labelled(name, Ink::Text, words.draft(), Ink::Yellow, width);
    match row {
        TeamRow::New => plain(&format!("+ {}", words.new_team()), Ink::Green),
        TeamRow::Saved {
            team,
            unfinished_edit,
        } => match unfinished_edit {
            Some(_) => as_draft(team.name().as_str()),
            None => plain(&name_within(team.name(), width), Ink::Text),
        },
        TeamRow::Draft(draft) => as_draft(draft.fields().get(RosterField::TEAM_NAME)),
        // The mark sets the row apart where there are no colours.
        TeamRow::Unreadable(file) => plain(&format!("✕ {}", file.location.file_name()), Ink::Red),
    }
}

fn draw_detail(canvas: &mut Canvas, layout: &TeamsLayout, row: &TeamRow, page: SheetPage) {
    let words = canvas.words;
    match row {
        TeamRow::New => canvas.paragraph(layout.paragraph, words.new_team_about(), Ink::Dim),
        TeamRow::Saved {
            team,
            unfinished_edit,
        } => match unfinished_edit {
            Some(draft) => draw_draft(canvas, layout.detail, draft),
            None if needs_a_sheet(team.roster()) => {
                draw_sheet(canvas, layout.detail, team.roster(), page);
            }
            None => draw_team(canvas, layout.detail, team.team()),
        },
        TeamRow::Draft(draft) => draw_draft(canvas, layout.detail, draft),
        TeamRow::Unreadable(file) => {
            let reason = words.store_error(&file.error);
            let explanation = format!("{reason}\n\n{}", words.left_untouched());
            canvas.paragraph(layout.paragraph, &explanation, Ink::Red);
        }
    }
}

fn draw_draft(canvas: &mut Canvas, pane: Rect, draft: &Draft) {
    let view = FieldView {
        fields: draft.fields(),
        names_in_use: &[],
        focus: None,
    };
    let list = PlayerList::Lineup;
    let grid = RosterGrid { view, list };
    grid.draw(canvas, pane);
}

/// Returns whether there is more to show of `roster` than nine averages and a pitcher.
pub fn needs_a_sheet(roster: &Roster) -> bool {
    let has_details = |hitter: &Hitter| *hitter != Hitter::from(hitter.to_batter());
    roster.batters.iter().any(has_details)
        || roster.starter != Pitcher::named(roster.starter.name.clone())
        || !roster.bench.is_empty()
        || !roster.other_pitchers.is_empty()
}

fn draw_sheet(canvas: &mut Canvas, pane: Rect, roster: &Roster, page: SheetPage) {
    let league = roster.league.as_ref();
    let league_name = league.and_then(|league| league.name.as_ref());
    let sheet = RosterSheet {
        roster,
        subtitle: league_name.map_or("", |name| name.as_str()),
        page,
    };
    sheet.draw(canvas, pane);
}

fn draw_team(canvas: &mut Canvas, pane: Rect, team: &Team) {
    let lineup = Lineup {
        team: &TeamView::of_roster(team),
        detail: Detail::Bars,
    };
    let layout = SavedTeamLayout::new(pane);
    let name = text::cut(team.name.as_str(), layout.name.width.into());
    canvas.line(layout.name, span(name, Ink::Amber).bold());
    lineup.draw(canvas, layout.lineup);

    let runs = expected_runs(team.averages(), Innings::STANDARD);
    let sentence = canvas.words.expected_in(runs, Innings::STANDARD);
    canvas.truncated(layout.expected_runs, &sentence, Ink::Dim);
}

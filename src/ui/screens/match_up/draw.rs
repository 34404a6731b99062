//! How the match-up looks.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::lineups::Lineups;
use super::outlook::Outlook;
use super::outlook_pane;
use super::panes::Panes;
use super::teams::{Listed, Teams};
use super::terms::Terms;
use crate::game::{Pair, Rules, Side};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::screens::almanac::{name_within, record};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::List;
use crate::words::{Words, text};

pub const EXTRAS_KEY: Key = Key::Char('e');

/// All that the screen shows.
pub struct MatchUpView<'a> {
    pub teams: &'a Teams,
    pub focus: Side,
    pub terms: Terms,
    pub lineups: &'a Lineups,
    /// `None` if the win chance is turned off.
    pub outlook: Option<&'a Outlook>,
}

/// The parts of the screen. Those that do not fit are empty.
struct MatchUpLayout {
    dividers: Dividers,
    rules: Rect,
    lists: Pair<Rect>,
    panes: Panes,
}

impl MatchUpLayout {
    fn new(area: Rect, view: &MatchUpView) -> MatchUpLayout {
        const HEIGHT_FOR_BOTH_RULES: u16 = 8;
        const HEIGHT_FOR_MARGINS: u16 = 40;
        const HEIGHT_FOR_MORE_THAN_LISTS: u16 = 14;
        const LEAST_LIST_HEIGHT: u16 = 4;

        let inside = area.inside_frame();
        let margin = u16::from(inside.height >= HEIGHT_FOR_MARGINS);
        let rules_height = if inside.height >= HEIGHT_FOR_BOTH_RULES {
            2
        } else {
            1
        };
        let mut dividers = Dividers::default();
        let [rules, rest] = dividers.split_rows(inside, rules_height + 2 * margin);

        let mut lists_height = rest.height;
        if inside.height >= HEIGHT_FOR_MORE_THAN_LISTS {
            let most_rows = (inside.height / 5).max(LEAST_LIST_HEIGHT);
            lists_height = view.teams.count().min(most_rows.into()) as u16 + 2 * margin;
        }
        let [lists, rest] = dividers.split_rows(rest, lists_height);
        let panes = match view.outlook {
            Some(_) => Panes::with_odds(rest, view.terms.rules, &mut dividers),
            None => Panes::without_odds(rest, &mut dividers),
        };
        MatchUpLayout {
            rules: rules.inset(0, margin),
            lists: Pair(dividers.split_columns(lists, lists.width / 2)),
            panes,
            dividers,
        }
    }
}

impl MatchUpView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let layout = MatchUpLayout::new(area, self);
        canvas.frame(area, words.match_up(), self.status(words));
        canvas.dividers(&layout.dividers);
        self.draw_rules(canvas, layout.rules);
        for side in Side::BOTH {
            self.draw_list(canvas, layout.lists[side], side);
        }
        self.lineups.draw(canvas, layout.panes.lineups);
        if let Some(outlook) = self.outlook {
            outlook_pane::draw(canvas, layout.panes.odds, outlook, self.lineups.names());
        }
    }

    /// Returns the innings and the kind of extra innings. Each has its key beside it, since a
    /// narrow footer has no room for them.
    fn status(&self, words: Words) -> Line<'static> {
        let format = self.terms.format();
        let mut status = line([
            span("+/- ", Ink::Amber).bold(),
            span(words.innings(format.innings), Ink::Text),
        ]);
        if self.terms.rules == Rules::Real {
            status.extend([
                span(format!("  {EXTRAS_KEY} "), Ink::Amber).bold(),
                span(words.extras(format.extras), Ink::Text),
            ]);
        }
        status
    }

    /// Draws a row for each set of rules, or only for the one in use if there is no more room.
    fn draw_rules(&self, canvas: &mut Canvas, area: Rect) {
        let mut shown = vec![Rules::Classic, Rules::Real];
        if usize::from(area.height) < shown.len() {
            shown = vec![self.terms.rules];
        }
        for (rules, row) in shown.into_iter().zip(area.inset(1, 0).rows()) {
            canvas.line(row, self.rules_row(rules, row.width.into(), canvas.words));
        }
    }

    fn rules_row(&self, rules: Rules, width: usize, words: Words) -> Line<'static> {
        const NAME_WIDTH: usize = 15;
        let (lamp, name_ink, about_ink) = if rules == self.terms.rules {
            ('●', Ink::Amber, Ink::Text)
        } else {
            ('○', Ink::Dim, Ink::Faint)
        };
        let name = format!("{lamp} {}", text::fit(words.rules(rules), NAME_WIDTH));
        let about = match rules {
            Rules::Classic => words.classic_rules_about(),
            Rules::Real => words.real_rules_about(),
        };
        let about = text::cut(about, width.saturating_sub(text::width(&name)));
        line([span(name, name_ink).bold(), span(about, about_ink)])
    }

    fn draw_list(&self, canvas: &mut Canvas, pane: Rect, side: Side) {
        /// A record is not set further than this from the start of its team's name.
        const WIDEST_ROW: usize = 44;

        canvas.pane_title(pane, canvas.words.side(side), Ink::SIDES[side]);
        let list = List {
            length: self.teams.count(),
            chosen: self.teams.picked()[side],
            focused: side == self.focus,
        };
        let area = pane.middle(pane.width, list.length.min(pane.height.into()) as u16);
        list.draw(canvas, area, |index, width| {
            let ink = if index == list.chosen {
                Ink::SIDES[side]
            } else {
                Ink::Dim
            };
            let team = self.teams.get(index);
            let mut row = Line::default();
            if let Listed::BuiltIn(entry) = team {
                row.push_span(" ");
                row.extend(record(entry));
            }
            let name_width = width.min(WIDEST_ROW).saturating_sub(row.width());
            let name = text::fit(&name_within(team.name(), name_width), name_width);
            row.spans.insert(0, span(name, ink));
            row
        });
    }
}

//! How the match-up looks.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::lineups::Lineups;
use super::outlook::Outlook;
use super::panes::Panes;
use super::teams::{Listed, Teams};
use super::terms::Terms;
use crate::game::{Pair, Rules, Side};
use crate::ui::canvas::{Button, Canvas};
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::mouse::RowClick;
use crate::ui::screens::almanac::{name_within, record};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::List;
use crate::words::{Words, text};

pub const EXTRAS_KEY: Key = Key::Char('e');
pub const RULES_KEY: Key = Key::Char('r');
pub const SEARCH_KEY: Key = Key::Char('/');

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
        let panes = Panes::new(rest, view.outlook, &mut dividers);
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
        canvas.frame(area, words.match_up(), "");
        canvas.buttons(
            area.row(0).inset(2, 0),
            Alignment::Right,
            self.terms_buttons(words),
        );
        canvas.dividers(&layout.dividers);
        self.draw_rules(canvas, layout.rules);
        for side in Side::BOTH {
            self.draw_list(canvas, layout.lists[side], side);
        }
        layout.panes.draw(canvas, self.lineups, self.outlook);
    }

    /// Returns the innings and the kind of extra innings. Each has its key beside it, since a
    /// narrow footer has no room for them.
    fn terms_buttons(&self, words: Words) -> Vec<Button> {
        let format = self.terms.format();
        let key = |caption: &str| span(caption, Ink::Amber).bold();
        let innings = span(format!("{} ", words.innings(format.innings)), Ink::Text);
        let mut buttons = vec![
            Button::new(key(" +"), [Key::Char('+')]),
            Button::new(key("/- "), [Key::Char('-')]),
            Button::new(innings, [Key::Char('+')]),
        ];
        if self.terms.rules == Rules::Real {
            let extras = span(format!("{} ", words.extras(format.extras)), Ink::Text);
            buttons.push(Button::new(
                line([key(&format!(" {EXTRAS_KEY} ")), extras]),
                [EXTRAS_KEY],
            ));
        }
        buttons
    }

    /// Draws a row for each set of rules, or only for the one in use if there is no more room.
    fn draw_rules(&self, canvas: &mut Canvas, area: Rect) {
        let mut shown = vec![Rules::Classic, Rules::Real];
        if usize::from(area.height) < shown.len() {
            shown = vec![self.terms.rules];
        }
        for (rules, row) in shown.into_iter().zip(area.inset(1, 0).rows()) {
            canvas.line(row, self.rules_row(rules, row.width.into(), canvas.words));
            if rules != self.terms.rules {
                canvas.targets.key(row, RULES_KEY);
            }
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
        if side == self.focus {
            let label = line([
                span(format!(" {SEARCH_KEY} "), Ink::Amber).bold(),
                span(format!("{} ", canvas.words.key_find_team()), Ink::Dim),
            ]);
            canvas.buttons(
                pane.row_above().inset(1, 0),
                Alignment::Right,
                vec![Button::new(label, [SEARCH_KEY])],
            );
        }
        let list = List::focused(self.teams.count(), self.teams.picked()[side])
            .clicked(RowClick::OnlyChooses)
            .focused_by(Key::Tab, side == self.focus);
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

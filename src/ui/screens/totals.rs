//! A team's page of scored games: each player's totals, which can become the team's own stats.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::confirm::Confirm;
use crate::analysis::real::team_totals::TeamTotals;
use crate::game::Name;
use crate::store::{Error, ScoredGames};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::view::scoring::{adopt_totals, batting_rows, pitching_rows};
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    OtherTeam(Nav),
    Scroll(Nav),
    Adopt,
}

type Loaded = Result<(Vec<TeamTotals>, ScoredGames), Error>;

pub struct TotalsPage {
    /// It opens on whichever of these has the most games.
    wanted: Vec<Name>,
    teams: Vec<TeamTotals>,
    loading: Option<Job<Loaded>>,
    chosen: usize,
    /// How many rows are scrolled off the top.
    scroll: usize,
}

impl TotalsPage {
    pub fn of_teams(wanted: Vec<Name>) -> TotalsPage {
        TotalsPage {
            wanted,
            teams: Vec::new(),
            loading: None,
            chosen: 0,
            scroll: 0,
        }
    }

    fn show(&mut self, mut teams: Vec<TeamTotals>) {
        let is_wanted =
            |team: &TeamTotals| self.wanted.iter().any(|name| name.key() == team.name.key());
        if !teams.iter().any(is_wanted) {
            teams.splice(..0, self.wanted.first().cloned().map(TeamTotals::new));
        }
        self.chosen = teams.iter().position(is_wanted).unwrap_or(0);
        self.teams = teams;
    }

    fn team_with_games(&self) -> Option<&TeamTotals> {
        self.teams.get(self.chosen).filter(|team| team.games() > 0)
    }
}

impl Screen for TotalsPage {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        if self.teams.is_empty() && self.loading.is_none() {
            let store = context.store.clone();
            self.loading = Some(context.waker.spawn(move || {
                let games = store.scored_games()?;
                Ok((TeamTotals::of_every_team(&games.sheets), games))
            }));
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if let Some(loaded) = Job::take_finished(&mut self.loading) {
            let (teams, games) = loaded?;
            if let Some(file) = games.unreadable.first() {
                context.report(&file.error);
            }
            self.show(teams);
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        if self.team_with_games().is_some() {
            bindings.push(Binding::letter(
                'u',
                Action::Adopt,
                words.key_adopt_totals(),
            ));
        }
        if self.teams.len() > 1 {
            bindings.push(list::sideways(Action::OtherTeam, words.key_other_team()));
        }
        bindings.push(list::arrows(Action::Scroll, words.key_scroll_page()));
        bindings.push(list::pages(Action::Scroll, words));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, self.team_with_games()) {
            (Action::OtherTeam(nav), _) => {
                (self.chosen, self.scroll) = (nav.apply(self.chosen, self.teams.len()), 0)
            }
            (Action::Scroll(Nav::Previous), _) => self.scroll = self.scroll.saturating_sub(1),
            (Action::Scroll(nav), Some(team)) => {
                self.scroll = nav.apply(self.scroll, team.batters.len() + team.pitchers.len())
            }
            (Action::Adopt, Some(team)) => {
                let team = team.clone();
                return Ok(Confirm::ask(
                    context.words.adopt_totals_question(&team.name),
                    move |context| {
                        match adopt_totals(&team, &context.store, context.words)? {
                            Some(saved) => {
                                context.inform(context.words.totals_adopted(saved.name()))
                            }
                            None => context.warn(context.words.nobody_is_named()),
                        }
                        Ok(Effect::Stay)
                    },
                ));
            }
            (_, None) => {}
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.targets.wheel(area, [Key::Up, Key::Down]);
        const WIDEST: u16 = 110;
        let words = canvas.words;
        let inside = area.inside_frame().inset(1, 0);
        let Some(team) = self.team_with_games() else {
            canvas.frame(area, words.scored_games(), "");
            let message = match self.teams.get(self.chosen) {
                Some(team) => words.no_scored_games(&team.name),
                None if self.loading.is_some() => words.working().to_owned(),
                None => String::new(),
            };
            return canvas.centred_paragraph(inside.middle(inside.width, 2), &message, Ink::Dim);
        };
        let record = words.team_record(team.games(), team.wins, team.ties, team.losses);
        canvas.frame(
            area,
            words.scored_games(),
            status(team.name.as_str(), [Some(record)]),
        );

        let inside = inside.middle(WIDEST, inside.height);
        let mut lines = table(&batting_rows(team, words), inside.width.into());
        lines.push(Line::default());
        lines.extend(table(&pitching_rows(team, words), inside.width.into()));
        let hidden = self
            .scroll
            .min(lines.len().saturating_sub(inside.height.into()));
        if lines.len() - hidden > inside.height.into() {
            canvas.line_right(area.inside_frame().last_row(), span("↓", Ink::Faint));
        }
        canvas.lines(inside, lines.into_iter().skip(hidden));
    }
}

/// Returns `rows`, of which the first is the headings, spread over `width`.
fn table(rows: &[Vec<String>], width: usize) -> Vec<Line<'static>> {
    const LEAST_NAME: usize = 14;
    const USUAL_NAME: usize = 24;
    let figures = rows[0].len() - 1;
    let width_of = |column: usize| {
        rows.iter()
            .map(|row| text::width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (1..=figures).map(width_of).collect();
    let bare: usize = widths.iter().sum();
    let room_for_names = width_of(0).clamp(LEAST_NAME, USUAL_NAME);
    let gap = (width.saturating_sub(bare + room_for_names) / figures).max(1);
    let name_width = width.saturating_sub(bare + gap * figures).max(LEAST_NAME);

    let mut lines = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let mut cells = line([span(
            text::fit(&row[0], name_width),
            if index == 0 { Ink::Amber } else { Ink::Text },
        )]);
        for (column, (figure, width)) in row[1..].iter().zip(&widths).enumerate() {
            let ink = match figure.as_str() {
                _ if index == 0 => Ink::Dim,
                "0" | "-" => Ink::Faint,
                _ if column + 1 == figures => Ink::Amber,
                _ => Ink::Text,
            };
            cells.push_span(span(text::right(figure, gap + width), ink));
        }
        lines.push(if index == 0 { cells.bold() } else { cells });
    }
    lines
}

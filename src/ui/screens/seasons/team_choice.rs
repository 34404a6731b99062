//! Choosing the teams of a season, from the saved ones and the almanac.

use ratatui::layout::Rect;

use super::season_board::SeasonBoard;
use crate::formats::almanac;
use crate::game::Name;
use crate::game::real::Extras;
use crate::game::roster::Roster;
use crate::season::{Season, SeasonLength, Setup};
use crate::store::{Error, Store};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::almanac::{Almanac, Command, PickedTeam};
use crate::ui::styled::{line, span, status};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::view::fresh_seed;
use crate::words::{Words, text};

/// What the form has settled of a new season, besides its teams.
#[derive(Clone)]
pub struct SeasonTerms {
    /// `None` if the season is to be given one.
    pub name: Option<Name>,
    pub length: Option<SeasonLength>,
    pub extras: Extras,
}

impl SeasonTerms {
    /// Saves the season of `setup`, and returns its screen. One that has no name gets the `usual`
    /// one, with a number after it if that is taken.
    pub fn start(&self, setup: Setup, usual: &str, store: &Store) -> Result<SeasonBoard, Error> {
        let name = self
            .name
            .clone()
            .unwrap_or_else(|| store.free_season_name(usual));
        Ok(SeasonBoard::new(
            store.add_season(name, Season::new(setup))?,
        ))
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    InOrOut,
    OpenAlmanac,
    Start,
}

struct Listed {
    roster: Roster,
    is_in: bool,
}

pub struct TeamChoice {
    terms: SeasonTerms,
    teams: Vec<Listed>,
    chosen: usize,
    from_almanac: PickedTeam,
}

impl TeamChoice {
    pub fn new(terms: SeasonTerms, store: &Store) -> TeamChoice {
        let mut teams = Vec::new();
        for saved in store.teams().teams {
            let roster = saved.roster().clone();
            teams.push(Listed {
                roster,
                is_in: false,
            });
        }
        TeamChoice {
            terms,
            teams,
            chosen: 0,
            from_almanac: PickedTeam::default(),
        }
    }

    fn teams_that_are_in(&self) -> impl Iterator<Item = &Roster> {
        self.teams
            .iter()
            .filter(|team| team.is_in)
            .map(|team| &team.roster)
    }

    fn start(&self, context: &mut Context) -> ScreenResult {
        let teams = self
            .teams_that_are_in()
            .cloned()
            .map(almanac::with_its_code);
        let mut setup = match Setup::of_teams(teams.collect(), self.terms.length, fresh_seed()) {
            Ok(setup) => setup,
            Err(error) => {
                context.warn(context.words.setup_error(&error));
                return Ok(Effect::Stay);
            }
        };
        setup.format.extras = self.terms.extras;
        let board = self
            .terms
            .start(setup, context.words.my_season(), &context.store)?;
        Ok(Effect::BackThen(Box::new(Effect::replace(board))))
    }
}

impl Screen for TeamChoice {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            Binding::new(Key::SPACE, Action::InOrOut, words.key_in_or_out()),
            Binding::new(Almanac::KEY, Action::OpenAlmanac, words.key_almanac())
                .explained(words.key_pick_from_almanac()),
            Binding::new(Key::Enter, Action::Start, words.key_start_season()),
            list::arrows(Action::Choose, words.key_choose()),
            list::pages(Action::Choose, words),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let words = context.words;
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, self.teams.len()),
            Action::InOrOut => {
                if let Some(team) = self.teams.get_mut(self.chosen) {
                    team.is_in = !team.is_in;
                }
            }
            Action::OpenAlmanac => {
                let pick = Command::pick(&self.from_almanac, words.key_pick());
                return Ok(Effect::open(Almanac::new(words.almanac(), vec![pick])));
            }
            Action::Start => return self.start(context),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(entry) = self.from_almanac.take() {
            let roster = entry.roster();
            self.teams.retain(|team| team.roster != roster);
            self.chosen = self.teams.len();
            self.teams.push(Listed {
                roster,
                is_in: true,
            });
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const WIDEST: u16 = 50;
        const ROWS_FOR_NOTE: u16 = 3;
        let words = canvas.words;
        canvas.frame(
            area,
            words.new_season(),
            status(&words.teams_chosen(self.teams_that_are_in().count()), []),
        );
        let inside = area.inside_frame();
        let all = inside.middle(
            WIDEST,
            (self.teams.len() as u16).saturating_add(ROWS_FOR_NOTE),
        );
        let rows = Rect {
            height: all
                .height
                .saturating_sub(ROWS_FOR_NOTE)
                .max(1)
                .min(all.height),
            ..all
        };
        List::focused(self.teams.len(), self.chosen)
            .clicked(RowClick::Presses(Key::SPACE))
            .draw(canvas, rows, |index, width| {
                let team = &self.teams[index];
                let (lamp, ink) = if team.is_in {
                    ("● ", Ink::Amber)
                } else {
                    ("○ ", Ink::Dim)
                };
                line([
                    span(lamp, ink),
                    span(
                        text::cut(team.roster.name.as_str(), width.saturating_sub(2)),
                        ink,
                    ),
                ])
            });
        canvas.centred_paragraph(
            all.below(rows.height + 1),
            words.choose_teams_about(),
            Ink::Dim,
        );
    }
}

//! The form that makes a season.

use ratatui::layout::Rect;

use super::team_choice::{SeasonTerms, TeamChoice};
use crate::formats::almanac;
use crate::game::Name;
use crate::game::real::Extras;
use crate::season::SeasonLength;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, OptionRow};
use crate::ui::widgets::text_field::TextField;
use crate::view::fresh_seed;
use crate::words::Words;

/// The kinds on offer. The KBO allows two extra innings, and Japan three.
const EXTRAS: [Extras; 4] = [
    Extras::Plain,
    Extras::Runner,
    Extras::AtMost(2),
    Extras::AtMost(3),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Teams,
    Year,
    Games,
    Extras,
    Name,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Teams {
    OfAYear,
    Chosen,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
    Start,
}

pub struct NewSeason {
    field: Field,
    teams: Teams,
    year: TextField,
    games: TextField,
    extras: Extras,
    name: TextField,
    /// Whether the year is still the one that was suggested, which typing then replaces.
    is_year_suggested: bool,
}

impl Default for NewSeason {
    fn default() -> NewSeason {
        NewSeason {
            field: Field::Year,
            teams: Teams::OfAYear,
            year: TextField::new(&almanac::years().end().to_string()),
            games: TextField::default(),
            extras: Extras::default(),
            name: TextField::default(),
            is_year_suggested: true,
        }
    }
}

impl NewSeason {
    fn fields(&self) -> [Field; 4] {
        match self.teams {
            Teams::OfAYear => [Field::Teams, Field::Year, Field::Games, Field::Name],
            Teams::Chosen => [Field::Teams, Field::Games, Field::Extras, Field::Name],
        }
    }

    /// Returns the terms, or else the field that is wrong and why.
    fn terms(&self, words: Words) -> Result<SeasonTerms, (Field, String)> {
        let mut terms = SeasonTerms {
            name: None,
            length: None,
            extras: self.extras,
        };
        let (games, name) = (self.games.text().trim(), self.name.text().trim());
        if !games.is_empty() {
            let wrong = || (Field::Games, words.wrong_season_length(SeasonLength::MOST));
            terms.length = Some(
                games
                    .parse()
                    .ok()
                    .and_then(SeasonLength::new)
                    .ok_or_else(wrong)?,
            );
        }
        if !name.is_empty() {
            let wrong = |error| {
                (
                    Field::Name,
                    words.wrong_season_name(words.name_error(error)),
                )
            };
            terms.name = Some(Name::new(name).map_err(wrong)?);
        }
        Ok(terms)
    }

    fn start(&mut self, context: &mut Context) -> ScreenResult {
        let words = context.words;
        let terms = match self.terms(words) {
            Ok(terms) => terms,
            Err((field, why)) => return Ok(self.refuse(field, why, context)),
        };
        if self.teams == Teams::Chosen {
            return Ok(Effect::open(TeamChoice::new(terms, &context.store)));
        }
        let year = self.year.text().trim().parse().unwrap_or(0);
        let Some(setup) = almanac::season(year, terms.length, fresh_seed()) else {
            let years = almanac::years();
            return Ok(self.refuse(
                Field::Year,
                words.no_such_year(*years.start(), *years.end()),
                context,
            ));
        };
        Ok(Effect::replace(terms.start(
            setup,
            &words.season_of_year(year),
            &context.store,
        )?))
    }

    fn refuse(&mut self, field: Field, why: String, context: &mut Context) -> Effect {
        self.field = field;
        context.warn(why);
        Effect::Stay
    }

    fn row(&self, field: Field, words: Words) -> OptionRow<'_> {
        match field {
            Field::Teams => {
                let value = match self.teams {
                    Teams::OfAYear => words.a_whole_year(),
                    Teams::Chosen => words.teams_of_my_choice(),
                };
                OptionRow::choice(words.season_teams(), value, words.season_teams_about())
            }
            Field::Year => {
                OptionRow::typed(words.season_year(), &self.year, words.season_year_about())
            }
            Field::Games => OptionRow::typed(
                words.season_games(),
                &self.games,
                words.season_games_about(),
            ),
            Field::Extras => OptionRow::choice(
                words.if_tied(),
                &words.extras_in_brief(self.extras),
                words.season_extras_about(),
            ),
            Field::Name => {
                OptionRow::typed(words.season_name(), &self.name, words.season_name_about())
            }
        }
    }
}

impl Screen for NewSeason {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let start_label = match self.teams {
            Teams::OfAYear => words.key_start_season(),
            Teams::Chosen => words.key_choose_teams(),
        };
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Start, start_label),
            list::arrows(Action::Choose, words.key_choose())
                .or(Key::Tab, Action::Choose(Nav::Next))
                .or(Key::BackTab, Action::Choose(Nav::Previous)),
        ];
        if matches!(self.field, Field::Teams | Field::Extras) {
            bindings.push(
                list::sideways(Action::Change, words.key_change())
                    .or(Key::SPACE, Action::Change(Nav::Next)),
            );
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Start => return self.start(context),
            Action::Choose(nav) => self.field = nav.cycle(&self.fields(), self.field),
            Action::Change(nav) if self.field == Field::Teams => {
                self.teams = nav.cycle(&[Teams::OfAYear, Teams::Chosen], self.teams);
            }
            Action::Change(nav) => self.extras = nav.cycle(&EXTRAS, self.extras),
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        let field = match self.field {
            Field::Year => {
                let adds_text = matches!(typed, Typed::Paste(_) | Typed::Key(Key::Char(_)));
                if std::mem::take(&mut self.is_year_suggested) && adds_text {
                    self.year = TextField::default();
                }
                &mut self.year
            }
            Field::Games => &mut self.games,
            Field::Name => &mut self.name,
            Field::Teams | Field::Extras => return Ok(Effect::Stay),
        };
        field.edit(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let fields = self.fields();
        let chosen = fields
            .iter()
            .position(|&field| field == self.field)
            .unwrap_or(0);
        canvas.frame(area, words.new_season(), "");
        options::draw(
            canvas,
            area.inside_frame(),
            &fields.map(|field| self.row(field, words)),
            chosen,
            "",
        );
    }
}

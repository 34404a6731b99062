//! Picking away, home and the rules, with the odds of the pairing.

use ratatui::layout::Rect;

use super::draw::{EXTRAS_KEY, MatchUpView, RULES_KEY, SEARCH_KEY};
use super::lineups::Lineups;
use super::other_ways::OtherWay;
use super::outlook::Outlook;
use super::search::{FoundTeam, TakenTeam, TeamSearch};
use super::teams::Teams;
use super::terms::Terms;
use crate::formats::almanac::Entry;
use crate::game::{Fixture, Pair, Rules, Side};
use crate::store::SettingChange;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult, Typed};
use crate::ui::screens::almanac::{Almanac, Command, PickedTeam};
use crate::ui::screens::board::Board;
use crate::ui::screens::teams::{Purpose, TeamList};
use crate::ui::widgets::list::{self, Nav};
use crate::view::fresh_seed;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Nav),
    Focus(Side),
    OpenAlmanac,
    OpenSearch,
    Swap,
    SwitchRules,
    ChangeInnings(i8),
    NextExtras,
    Start,
    Begin(OtherWay),
}

/// The screen before a game.
pub struct MatchUp {
    teams: Teams,
    focus: Side,
    terms: Terms,
    lineups: Lineups,
    /// `None` if the win chance is turned off.
    outlook: Option<Outlook>,
    from_almanac: PickedTeam,
    from_search: TakenTeam,
}

impl MatchUp {
    /// Returns the effect that opens the screen. With fewer than two teams it leads to entering
    /// one.
    pub fn open(context: &mut Context) -> Effect {
        MatchUp::open_with(Pair::new(None, None), context)
    }

    /// Does the same with the `given` built-in teams picked, in place of those of the last game.
    pub fn open_with(given: Pair<Option<&'static Entry>>, context: &mut Context) -> Effect {
        let saved = context.store.teams();
        if let Some(file) = saved.unreadable.first() {
            context.report(&file.error);
        }
        let Some(teams) = Teams::new(saved, given, &context.settings, context.words.0) else {
            context.warn(context.words.need_two_teams());
            return Effect::open(TeamList::new(Purpose::Edit));
        };
        let (rules, focus) = match (given[Side::Away], context.settings.rules) {
            (Some(_), _) => (Rules::Real, Side::Home),
            (None, Some(chosen)) => (chosen, Side::Away),
            (None, None) if teams.either_is_built_in() => (Rules::Real, Side::Away),
            (None, None) => (Rules::Classic, Side::Away),
        };
        let terms = Terms::new(rules, context.settings.innings);
        let mut screen = MatchUp {
            lineups: Lineups::of(fixture(&teams, terms), teams.colours()),
            teams,
            focus,
            terms,
            outlook: context.settings.win_chance.then(Outlook::default),
            from_almanac: PickedTeam::default(),
            from_search: TakenTeam::default(),
        };
        screen.show_changes(context);
        Effect::open(screen)
    }

    /// Brings the lineups and the odds up to date with the teams and the terms.
    fn show_changes(&mut self, context: &Context) {
        let fixture = fixture(&self.teams, self.terms);
        if let Some(outlook) = &mut self.outlook {
            outlook.ask(fixture.clone(), &context.waker);
        }
        self.lineups = Lineups::of(fixture, self.teams.colours());
    }

    fn almanac(&self, words: Words) -> Almanac {
        let pick = Command::pick(&self.from_almanac, words.key_pick());
        Almanac::new(words.almanac_for(words.side(self.focus)), vec![pick])
    }

    fn search(&self, typed: &str) -> Effect {
        Effect::open(TeamSearch::new(
            self.focus,
            self.teams.saved_names(),
            typed,
            &self.from_search,
        ))
    }

    fn start(&self, context: &mut Context) -> Effect {
        remember(SettingChange::LastTeams(self.teams.references()), context);
        // A built-in team has overruled the choice of classic. If that choice stood, these teams
        // would come back under the classic rules. Without it, saved teams still start there.
        if self.terms.rules == Rules::Real && context.settings.rules == Some(Rules::Classic) {
            remember(SettingChange::Rules(None), context);
        }
        let game = fixture(&self.teams, self.terms).play(fresh_seed());
        Effect::replace(Board::new(game))
    }
}

fn fixture(teams: &Teams, terms: Terms) -> Fixture {
    Fixture::new(terms.rules, teams.rosters(), terms.format())
}

/// Keeps a choice for the next visit. Settings that cannot be read were reported at launch, and a
/// game does not need them, so then it is kept only for this run.
fn remember(change: SettingChange, context: &mut Context) {
    if context.store.settings().is_ok() {
        context.change_setting(change);
    } else {
        context.settings.apply(change);
    }
}

impl Screen for MatchUp {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let away = (Key::Left, Action::Focus(Side::Away));
        let home = (Key::Right, Action::Focus(Side::Home));
        let more_innings = (Key::Char('+'), Action::ChangeInnings(1));
        let fewer_innings = (Key::Char('-'), Action::ChangeInnings(-1));
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Start, words.key_play_ball())
                .or(Key::SPACE, Action::Start),
            Binding::new(Almanac::KEY, Action::OpenAlmanac, words.key_almanac())
                .explained(words.key_pick_from_almanac()),
            Binding::new(RULES_KEY, Action::SwitchRules, words.key_rules())
                .explained(words.key_rules_about()),
            list::arrows(Action::Pick, words.key_pick_team()),
            Binding::pair(away, home, words.key_other_side())
                .or(Key::Tab, Action::Focus(!self.focus)),
            Binding::letter('s', Action::Swap, words.key_swap()),
            Binding::pair(more_innings, fewer_innings, words.key_change_innings())
                .or(Key::Char('='), Action::ChangeInnings(1)),
        ];
        // They are for the real rules, and a newcomer under the classic ones needs the room for more.
        let other_ways = OtherWay::bindings(Action::Begin, words);
        let place = if self.terms.rules == Rules::Real {
            1
        } else {
            bindings.len()
        };
        bindings.splice(place..place, other_ways);
        if self.terms.rules == Rules::Real {
            let extras = Binding::new(EXTRAS_KEY, Action::NextExtras, words.key_extras());
            bindings.push(extras.explained(words.key_extras_about()));
        }
        bindings.push(
            Binding::new(SEARCH_KEY, Action::OpenSearch, words.key_find_team())
                .explained(words.key_find_team_about())
                .help_only(),
        );
        bindings.push(list::pages(Action::Pick, words));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Start => return Ok(self.start(context)),
            Action::Begin(way) => {
                remember(SettingChange::LastTeams(self.teams.references()), context);
                return Ok(way.begin(
                    self.teams.rosters(),
                    self.terms.real_format(),
                    context.words,
                ));
            }
            Action::OpenAlmanac => return Ok(Effect::open(self.almanac(context.words))),
            Action::OpenSearch => return Ok(self.search("")),
            Action::Focus(side) => {
                self.focus = side;
                return Ok(Effect::Stay);
            }
            Action::Pick(nav) => self.teams.move_pick(self.focus, nav),
            Action::Swap => self.teams.swap(),
            Action::SwitchRules => {
                self.terms.switch_rules();
                remember(SettingChange::Rules(Some(self.terms.rules)), context);
            }
            Action::ChangeInnings(change) => {
                self.terms.change_innings(change);
                remember(
                    SettingChange::Innings(self.terms.rules, self.terms.format().innings),
                    context,
                );
            }
            Action::NextExtras => self.terms.next_extras(),
        }
        self.show_changes(context);
        Ok(Effect::Stay)
    }

    /// A letter or a digit that is no command begins a search.
    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        match typed {
            // It is a command under the real rules, so it never begins one.
            Typed::Key(key) if key.as_command() == EXTRAS_KEY => Ok(Effect::Stay),
            Typed::Key(Key::Char(first)) if first.is_alphanumeric() => {
                Ok(self.search(&first.to_string()))
            }
            _ => Ok(Effect::Stay),
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if let Some(team) = self
            .from_search
            .take()
            .or(self.from_almanac.take().map(FoundTeam::BuiltIn))
        {
            match team {
                FoundTeam::Saved(index) => self.teams.pick_saved(self.focus, index),
                FoundTeam::BuiltIn(entry) => {
                    self.teams.pick_built_in(self.focus, entry);
                    self.terms.rules = Rules::Real;
                }
            }
            self.show_changes(context);
        }
        if let Some(outlook) = &mut self.outlook {
            outlook.wake(&context.waker);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = MatchUpView {
            teams: &self.teams,
            focus: self.focus,
            terms: self.terms,
            lineups: &self.lineups,
            outlook: self.outlook.as_ref(),
        };
        view.draw(canvas, area);
    }
}

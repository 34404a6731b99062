//! The first screen. It reads no team and no finished game, so it opens at once however many there are.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::battle_setup::BattleSetup;
use super::board::Board;
use super::history::HistoryList;
use super::league_setup::LeagueSetup;
use super::match_up::MatchUp;
use super::practice::PracticeBoard;
use super::settings::SettingsList;
use super::teams::{Purpose, Teams};
use crate::game::battle::BattleKind;
use crate::store::{Error, GameId};
use crate::ui::context::Context;
use crate::ui::fresh_seed;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::diamond;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::paint::{Cut, line, span};
use crate::ui::widgets::pixels::LARGE;
use crate::view::playback::Playback;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    EditTeams,
    ViewTeams,
    PlayBall,
    Quit,
    Practice,
    Settings,
    History,
    Battles,
    League,
    Continue,
}

/// In the order of their numbers.
const NUMBERED: [Entry; 9] = [
    Entry::EditTeams,
    Entry::ViewTeams,
    Entry::PlayBall,
    Entry::Quit,
    Entry::Practice,
    Entry::Settings,
    Entry::History,
    Entry::Battles,
    Entry::League,
];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Open(Entry),
}

#[derive(Default)]
pub struct Home {
    /// `None` until the user moves: then it is the likeliest next step.
    chosen: Option<Entry>,
    unfinished: Option<(GameId, Playback)>,
}

impl Home {
    fn entries(&self) -> Vec<Entry> {
        NUMBERED
            .into_iter()
            .chain(self.unfinished.as_ref().map(|_| Entry::Continue))
            .collect()
    }

    fn index(&self) -> usize {
        let likeliest = if self.unfinished.is_some() {
            Entry::Continue
        } else {
            Entry::PlayBall
        };
        let position = |wanted: Entry| self.entries().iter().position(|&entry| entry == wanted);
        self.chosen
            .and_then(position)
            .or(position(likeliest))
            .unwrap_or(0)
    }

    /// The entry's name, and a sentence about it.
    fn describe(&self, entry: Entry, words: Words) -> (&'static str, String) {
        let (name, about) = match entry {
            Entry::EditTeams => (words.edit_teams(), words.edit_teams_about()),
            Entry::ViewTeams => (words.view_teams(), words.view_teams_about()),
            Entry::PlayBall => (words.play_ball(), words.play_ball_about()),
            Entry::Quit => (words.quit(), words.quit_about()),
            Entry::Practice => (words.practice(), words.practice_about()),
            Entry::Settings => (words.settings(), words.settings_about()),
            Entry::History => (words.history(), words.history_about()),
            Entry::Battles => (words.battles(), words.battles_about()),
            Entry::League => (words.league(), words.league_about()),
            Entry::Continue => {
                let standing = self.unfinished.as_ref().map(|(_, playback)| {
                    let names = playback.game().teams().each_ref().map(|team| &team.name);
                    words.continue_about(
                        names,
                        playback.situation().runs(),
                        &playback.heading(words),
                    )
                });
                return (words.continue_game(), standing.unwrap_or_default());
            }
        };
        (name, about.into())
    }

    fn open(&mut self, entry: Entry, context: &mut Context) -> Effect {
        self.chosen = Some(entry).filter(|&entry| entry != Entry::PlayBall);
        match entry {
            Entry::EditTeams => Effect::open(Teams::new(Purpose::Edit)),
            Entry::ViewTeams => Effect::open(Teams::new(Purpose::View)),
            Entry::PlayBall => MatchUp::open(context),
            Entry::Quit => Effect::Quit,
            Entry::Practice => Effect::open(PracticeBoard::new(fresh_seed())),
            Entry::Settings => Effect::open(SettingsList::new(context)),
            Entry::History => Effect::open(HistoryList::default()),
            Entry::Battles => Effect::open(BattleSetup::default()),
            Entry::League => Effect::open(LeagueSetup::new(&context.store, BattleKind::Zone)),
            Entry::Continue => match self.unfinished.take() {
                Some((id, playback)) => Effect::open(Board::continued(id, playback)),
                None => Effect::Stay,
            },
        }
    }

    fn draw_menu(&self, canvas: &mut Canvas, area: Rect) {
        let (entries, words) = (self.entries(), canvas.words);
        List::focused(entries.len(), self.index()).draw(canvas, area, |index, _| {
            let key = if index < NUMBERED.len() {
                (index + 1).to_string()
            } else {
                "c".into()
            };
            let name = self.describe(entries[index], words).0;
            line([
                span(format!("{key}  "), Ink::Amber).bold(),
                span(name, Ink::Text),
            ])
        });
    }
}

impl Screen for Home {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let open = |id: GameId| -> Result<_, Error> {
            let (game, place) = context.store.open_game(&id, false)?;
            Ok((id, Playback::resume(game, place)))
        };
        let opened = context.store.game_to_continue().map(open).transpose();
        self.unfinished = opened
            .map_err(|error| context.report(&error))
            .unwrap_or_default();
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let numbered = |digit: u8| Action::Open(NUMBERED[usize::from(digit) - 1]);
        let mut bindings = vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(
                Key::Enter,
                Action::Open(self.entries()[self.index()]),
                words.key_open(),
            ),
            Binding::digits(1..=NUMBERED.len() as u8, numbered, words.key_by_number()),
        ];
        if self.unfinished.is_some() {
            bindings.push(Binding::letter(
                'c',
                Action::Open(Entry::Continue),
                words.key_continue(),
            ));
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        Ok(match action {
            Action::Choose(step) => {
                let entries = self.entries();
                self.chosen = Some(entries[step.apply(self.index(), entries.len())]);
                Effect::Stay
            }
            Action::Open(entry) => self.open(entry, context),
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, rows) = (canvas.words, self.entries().len() as u16);
        if area.height < rows + 4 {
            return self.draw_menu(canvas, area);
        }
        let inside = canvas
            .frame(area, "DUGOUT", span(words.tagline(), Ink::Dim))
            .middle(110, 32);
        let (inside, about) = inside.cut_bottom(1);
        canvas.centred(
            about,
            &self.describe(self.entries()[self.index()], words).1,
            Ink::Dim,
        );

        let (logo, middle) = inside.cut_top(
            inside
                .height
                .saturating_sub(rows + 1)
                .min(inside.height * 3 / 7 + 1),
        );
        let letters = || LARGE.render("DUGOUT");
        canvas.largest_fitting(
            logo,
            [letters().map(|letters| letters.doubled()), letters()],
            Ink::Amber,
        );

        let park_width = if middle.width >= 66 && canvas.theme.paints_pixels() {
            middle.height * 3 + 6
        } else {
            0
        };
        let (menu, park) = middle.middle(28 + park_width, middle.height).cut_left(28);
        self.draw_menu(canvas, menu.middle(menu.width, rows));
        if !park.is_empty() {
            diamond::draw(canvas, park.cut_left(4).1.inset(0, 1), 3);
        }
    }
}

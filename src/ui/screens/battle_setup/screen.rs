//! The keys of the set-up screen, and the battles and lobbies that it opens.

use std::path::Path;

use ratatui::layout::Rect;

use super::choices::{Choices, Item, OWN_SEAT, Place};
use crate::battle::Setup;
use crate::battle::online::{self, Host};
use crate::battle::record::{self, Recording};
use crate::game::{Name, Pair, Seat};
use crate::store::browse::Wanted;
use crate::store::{SettingChange, Settings};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::screens::battle::BattleBoard;
use crate::ui::screens::battle_rules::BattleRules;
use crate::ui::screens::board::Board;
use crate::ui::screens::lobby::Lobby;
use crate::ui::screens::pick_file::PickFile;
use crate::ui::screens::real_games::RealGames;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, OptionRow};
use crate::view::fresh_seed;
use crate::words::Words;

/// What a key of this screen does.
#[derive(Clone, Copy)]
pub enum Action {
    /// Moves to another option.
    Choose(Nav),
    /// Changes the value of the chosen option.
    Change(Nav),
    Start,
    PickScript(Seat),
    WatchRecord,
    ShowRules,
}

/// The screen on which a battle is set up.
#[derive(Clone)]
pub struct BattleSetup {
    choices: Choices,
}

impl BattleSetup {
    /// Returns the screen with the names that people last played under.
    pub fn new(settings: &Settings) -> BattleSetup {
        let names = settings.battle_names.each_ref().map(String::as_str);
        BattleSetup {
            choices: Choices::new(names),
        }
    }

    fn start(&mut self, context: &mut Context) -> Effect {
        let names = self
            .choices
            .names
            .each_ref()
            .map(|field| field.text().to_owned());
        if names != context.settings.battle_names {
            context.change_setting(SettingChange::BattleNames(names));
        }
        match self.choices.place {
            Place::Here => {
                let setup = Setup::new(self.choices.kind, self.choices.rounds(), fresh_seed());
                let asked = Pair::by_seat(|seat| self.choices.asked(seat));
                Effect::open(BattleBoard::local(setup, asked))
            }
            Place::Host => self.host(context),
            Place::Join => self.join(context),
        }
    }

    fn host(&self, context: &mut Context) -> Effect {
        match Host::listen(self.choices.address.text().trim(), online::fresh_code()) {
            Ok(host) => {
                let player = self.choices.asked(OWN_SEAT);
                let lobby = Lobby::hosting(host, self.online_setup(), self.choices.rounds, player);
                Effect::open(lobby)
            }
            Err(error) => {
                context.warn(context.words.battle_error(&error));
                Effect::Stay
            }
        }
    }

    fn join(&mut self, context: &mut Context) -> Effect {
        let Ok(code) = Name::new(self.choices.code.text()) else {
            self.choices.chosen = Item::Code;
            context.warn(context.words.needs_code());
            return Effect::Stay;
        };
        let address = self.choices.address.text().trim().to_owned();
        let player = self.choices.asked(OWN_SEAT);
        Effect::open(Lobby::joining(address, code, self.online_setup(), player))
    }

    fn online_setup(&self) -> Setup {
        Setup::new(
            self.choices.kind,
            self.choices.rounds(),
            online::secret_seed(),
        )
    }

    /// Opens the file picker, which comes back to this screen with the script in `seat`.
    fn pick_script(&self, seat: Seat, words: Words) -> Effect {
        let before = self.clone();
        PickFile::open(words.pick_script(), "", Wanted::Script, move |path| {
            let mut after = before.clone();
            after.choices.seat_script(seat, path.display().to_string());
            Ok(Effect::replace(after))
        })
    }
}

/// Opens the file picker among the kept battles, if there are any.
fn pick_record(context: &Context) -> Effect {
    let folder = context.store.battles_folder();
    let mut start = String::new();
    if folder.is_dir() {
        // With a separator at its end, the picker lists what is in the folder.
        start = folder.join("").display().to_string();
    }
    PickFile::open(
        context.words.pick_record(),
        &start,
        Wanted::Record,
        |path| replay(&path),
    )
}

/// Opens the screen that shows the record at `path`.
fn replay(path: &Path) -> ScreenResult {
    Ok(match record::read(path)? {
        Recording::Battle(transcript) => Effect::open(BattleBoard::replay(*transcript)),
        Recording::Scoreboard(game) => Effect::open(Board::replay(*game)),
        Recording::EventFile(text) => Effect::open(RealGames::new(Some(path), &text)),
    })
}

impl Screen for BattleSetup {
    type Action = Action;

    fn mode(&self) -> Mode {
        match self.choices.chosen {
            Item::Name(_) | Item::Address | Item::Code => Mode::Typing,
            Item::Place | Item::Game | Item::Player(_) | Item::Rounds => Mode::Commands,
        }
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if let Some(field) = self.choices.chosen_field() {
            field.edit(typed);
        }
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Start, words.key_begin()),
            list::arrows(Action::Choose, words.key_choose())
                .or(Key::Tab, Action::Choose(Nav::Next)),
        ];
        if self.mode() == Mode::Typing {
            return bindings;
        }
        let change = list::sideways(Action::Change, words.key_change());
        bindings.push(change.or(Key::SPACE, Action::Change(Nav::Next)));
        if let Item::Player(seat) = self.choices.chosen {
            let pick_script = Action::PickScript(seat);
            bindings.push(Binding::letter('f', pick_script, words.key_script_file()));
        }
        bindings.push(BattleRules::binding(Action::ShowRules, words));
        let label = words.key_watch_record();
        bindings.push(Binding::letter('v', Action::WatchRecord, label));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => {
                self.choices.chosen = nav.cycle(&self.choices.items(), self.choices.chosen)
            }
            Action::Change(nav) => self.choices.change(nav, &context.store),
            Action::Start => return Ok(self.start(context)),
            Action::PickScript(seat) => return Ok(self.pick_script(seat, context.words)),
            Action::ShowRules => return Ok(Effect::open(BattleRules(self.choices.kind))),
            Action::WatchRecord => return Ok(pick_record(context)),
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let items = self.choices.items();
        let rows: Vec<OptionRow> = items
            .iter()
            .map(|&item| self.choices.row(item, words))
            .collect();
        let chosen = items.iter().position(|&item| item == self.choices.chosen);
        let footnote = words.how_to_write(self.choices.kind.id());
        canvas.frame(area, words.battles(), "");
        let inside = area.inside_frame();
        options::draw(canvas, inside, &rows, chosen.unwrap_or(0), &footnote);
    }
}

//! Choosing a battle and its players.

use std::path::Path;

use ratatui::layout::Rect;

use super::battle::BattleBoard;
use super::board::Board;
use super::lobby::Lobby;
use super::pick_file::PickFile;
use crate::battle::online::{self, Host};
use crate::battle::record::{self, Recording};
use crate::battle::{PlayerSpec, Setup};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Name, Pair, Seat};
use crate::store::Store;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::theme::Ink;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, Row};
use crate::view::fresh_seed;
use crate::words::Words;

/// The opponent at first, and the player that takes the place of a bot for the other game.
const USUAL_BOT: &str = "level1";
const ROUND_CHOICES: [u32; 7] = [1, 3, 5, 7, 11, 31, 101];
/// The seat whose player is this side's own in an online game.
const OWN_SEAT: Seat = Seat::First;

/// Where a battle is played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Here,
    Host,
    Join,
}

/// One of the options on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Place,
    Game,
    Player(Seat),
    Rounds,
    Address,
    Code,
}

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
}

/// The screen of options for a battle.
#[derive(Clone)]
pub struct BattleSetup {
    place: Place,
    kind: BattleKind,
    /// The name or the path of each player, by seat.
    players: Pair<String>,
    /// `None` is the usual number for these players.
    rounds: Option<Rounds>,
    /// The paths of scripts that were picked from elsewhere, which join the saved ones.
    picked_scripts: Vec<String>,
    address: TextField,
    code: TextField,
    chosen: Item,
}

impl Default for BattleSetup {
    fn default() -> BattleSetup {
        BattleSetup {
            place: Place::Here,
            kind: BattleKind::Zone,
            players: Pair::new(PlayerSpec::HUMAN.into(), USUAL_BOT.into()),
            rounds: None,
            picked_scripts: Vec::new(),
            address: TextField::new(online::USUAL_ADDRESS),
            code: TextField::default(),
            chosen: Item::Place,
        }
    }
}

impl BattleSetup {
    /// Returns the options that matter in the chosen place, in order.
    fn items(&self) -> Vec<Item> {
        let own = Item::Player(OWN_SEAT);
        let other = Item::Player(!OWN_SEAT);
        match self.place {
            Place::Here => vec![Item::Place, Item::Game, own, other, Item::Rounds],
            Place::Host => vec![Item::Place, Item::Game, own, Item::Rounds, Item::Address],
            Place::Join => vec![Item::Place, own, Item::Address, Item::Code],
        }
    }

    /// Returns the rounds that were chosen, or else the usual number.
    fn rounds(&self) -> Rounds {
        let is_human = |seat: Seat| PlayerSpec::is_human_name(&self.players[seat]);
        let has_human = match self.place {
            Place::Here => Seat::BOTH.into_iter().any(is_human),
            Place::Host | Place::Join => is_human(OWN_SEAT),
        };
        self.rounds.unwrap_or(self.kind.usual_rounds(has_human))
    }

    fn start(&mut self, context: &mut Context) -> Effect {
        match self.place {
            Place::Here => {
                let setup = Setup::new(self.kind, self.rounds(), fresh_seed());
                Effect::open(BattleBoard::local(setup, self.players.clone()))
            }
            Place::Host => self.host(context),
            Place::Join => self.join(context),
        }
    }

    fn host(&self, context: &mut Context) -> Effect {
        match Host::listen(self.address.text().trim(), online::fresh_code()) {
            Ok(host) => {
                let player = self.players[OWN_SEAT].clone();
                let lobby = Lobby::hosting(host, self.online_setup(), self.rounds, player);
                Effect::open(lobby)
            }
            Err(error) => {
                context.warn(context.words.battle_error(&error));
                Effect::Stay
            }
        }
    }

    fn join(&mut self, context: &mut Context) -> Effect {
        let Ok(code) = Name::new(self.code.text()) else {
            self.chosen = Item::Code;
            context.warn(context.words.needs_code());
            return Effect::Stay;
        };
        let address = self.address.text().trim().to_owned();
        let player = self.players[OWN_SEAT].clone();
        Effect::open(Lobby::joining(address, code, self.online_setup(), player))
    }

    fn online_setup(&self) -> Setup {
        Setup::new(self.kind, self.rounds(), online::secret_seed())
    }

    /// Gives the chosen option its next value, or its previous one.
    fn change(&mut self, nav: Nav, store: &Store) {
        match self.chosen {
            Item::Place => {
                self.place = nav.cycle(&[Place::Here, Place::Host, Place::Join], self.place);
            }
            Item::Game => self.change_game(nav.cycle(&BattleKind::BOTH, self.kind), store),
            Item::Player(seat) => {
                let names = self.player_names(store);
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                self.players[seat] = nav.cycle(&names, &self.players[seat]).into();
            }
            Item::Rounds => {
                let count = nav.cycle(&ROUND_CHOICES, self.rounds().get());
                self.rounds = Rounds::try_from(count).ok();
            }
            Item::Address | Item::Code => {}
        }
    }

    /// Changes the game, and replaces any saved bot that cannot play the new one.
    fn change_game(&mut self, kind: BattleKind, store: &Store) {
        let old_names = PlayerSpec::names(store, self.kind);
        let new_names = PlayerSpec::names(store, kind);
        for seat in Seat::BOTH {
            let player = &mut self.players[seat];
            if old_names.contains(player) && !new_names.contains(player) {
                *player = USUAL_BOT.into();
            }
        }
        self.kind = kind;
        self.rounds = None;
    }

    /// Returns every player that can be chosen, each once.
    fn player_names(&self, store: &Store) -> Vec<String> {
        let mut candidates = Vec::new();
        for kind in BattleKind::BOTH {
            // A guest does not know the game yet.
            if kind == self.kind || self.place == Place::Join {
                candidates.extend(PlayerSpec::names(store, kind));
            }
        }
        candidates.extend(self.picked_scripts.clone());

        let mut names = Vec::new();
        for name in candidates {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Opens the file picker, which comes back to this screen with the script in `seat`.
    fn pick_script(&self, seat: Seat, words: Words) -> Effect {
        let before = self.clone();
        PickFile::open(words.pick_script(), "", move |path| {
            let path = path.display().to_string();
            let mut after = before.clone();
            after.players[seat] = path.clone();
            after.picked_scripts.push(path);
            Ok(Effect::replace(after))
        })
    }

    /// Returns how `item` is shown.
    fn row(&self, item: Item, words: Words) -> Row<'_> {
        match item {
            Item::Place => place_row(self.place, words),
            Item::Game => Row::choice(
                words.battle_kind_label(),
                words.battle_kind(self.kind),
                words.battle_kind_about(self.kind),
            ),
            Item::Player(seat) => self.player_row(seat, words),
            Item::Rounds => {
                let count = self.rounds().get().to_string();
                Row::choice(words.rounds(), &count, words.rounds_about())
            }
            Item::Address if self.place == Place::Host => {
                Row::typed(words.listen_on(), &self.address, words.listen_about())
            }
            Item::Address => Row::typed(words.address(), &self.address, words.address_about()),
            Item::Code => Row::typed(words.join_code(), &self.code, words.code_about()),
        }
    }

    fn player_row(&self, seat: Seat, words: Words) -> Row<'_> {
        let label = match self.place {
            Place::Here => words.player(seat as u8 + 1),
            Place::Host | Place::Join => words.own_player().into(),
        };
        let player = &self.players[seat];
        Row {
            ink: Ink::SIDES[seat],
            ..Row::choice(&label, player, words.player_about(player))
        }
    }
}

fn place_row(place: Place, words: Words) -> Row<'static> {
    let label = words.where_label();
    match place {
        Place::Here => Row::choice(label, words.play_here(), words.here_about()),
        Place::Host => Row::choice(label, words.host_online(), words.host_about()),
        Place::Join => Row::choice(label, words.join_online(), words.join_about()),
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
    PickFile::open(context.words.pick_record(), &start, |path| replay(&path))
}

/// Opens the screen that shows the record at `path`.
fn replay(path: &Path) -> ScreenResult {
    Ok(match record::read(path)? {
        Recording::Battle(transcript) => Effect::open(BattleBoard::replay(*transcript)),
        Recording::Scoreboard(game) => Effect::open(Board::replay(*game)),
    })
}

impl Screen for BattleSetup {
    type Action = Action;

    fn mode(&self) -> Mode {
        match self.chosen {
            Item::Address | Item::Code => Mode::Typing,
            Item::Place | Item::Game | Item::Player(_) | Item::Rounds => Mode::Commands,
        }
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if self.chosen == Item::Code {
            self.code.edit(typed);
        } else {
            self.address.edit(typed);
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
        if let Item::Player(seat) = self.chosen {
            let pick_script = Action::PickScript(seat);
            bindings.push(Binding::letter('f', pick_script, words.key_script_file()));
        }
        let label = words.key_watch_record();
        bindings.push(Binding::letter('v', Action::WatchRecord, label));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => self.chosen = nav.cycle(&self.items(), self.chosen),
            Action::Change(nav) => self.change(nav, &context.store),
            Action::Start => return Ok(self.start(context)),
            Action::PickScript(seat) => return Ok(self.pick_script(seat, context.words)),
            Action::WatchRecord => return Ok(pick_record(context)),
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let items = self.items();
        let rows: Vec<Row> = items.iter().map(|&item| self.row(item, words)).collect();
        let chosen = items.iter().position(|&item| item == self.chosen);
        let footnote = words.how_to_write(self.kind.id());
        canvas.frame(area, words.battles(), "");
        let inside = area.inside_frame();
        options::draw(canvas, inside, &rows, chosen.unwrap_or(0), &footnote);
    }
}

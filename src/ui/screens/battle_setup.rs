//! Choosing a battle and its players.

use std::collections::HashSet;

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
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::theme::Ink;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::options::{self, Row};
use crate::view::fresh_seed;
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Here,
    Host,
    Join,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Place,
    Game,
    Player(Seat),
    Rounds,
    Address,
    Code,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Change(Nav),
    Start,
    ScriptFile(Seat),
    WatchRecord,
}

#[derive(Clone)]
pub struct BattleSetup {
    place: Place,
    kind: BattleKind,
    players: Pair<String>,
    /// `None` is the usual number for these players.
    rounds: Option<Rounds>,
    /// Scripts that were picked from elsewhere, which join the saved ones.
    files: Vec<String>,
    address: TextField,
    code: TextField,
    chosen: Item,
}

impl Default for BattleSetup {
    fn default() -> BattleSetup {
        let players = Pair::new(PlayerSpec::HUMAN.into(), "level1".into());
        let (address, code) = (TextField::new(online::USUAL_ADDRESS), TextField::default());
        BattleSetup {
            place: Place::Here,
            kind: BattleKind::Zone,
            players,
            rounds: None,
            files: Vec::new(),
            address,
            code,
            chosen: Item::Place,
        }
    }
}

impl BattleSetup {
    fn items(&self) -> Vec<Item> {
        let [own, other] = Seat::BOTH.map(Item::Player);
        match self.place {
            Place::Here => vec![Item::Place, Item::Game, own, other, Item::Rounds],
            Place::Host => vec![Item::Place, Item::Game, own, Item::Rounds, Item::Address],
            Place::Join => vec![Item::Place, own, Item::Address, Item::Code],
        }
    }

    fn start(&mut self, context: &mut Context) -> Effect {
        let (address, own) = (
            self.address.text().trim(),
            self.players[Seat::First].clone(),
        );
        let setup = Setup {
            seed: online::secret_seed(),
            ..self.setup()
        };
        match (self.place, Name::new(self.code.text())) {
            (Place::Here, _) => {
                return Effect::open(BattleBoard::local(self.setup(), self.players.clone()));
            }
            (Place::Host, _) => match Host::listen(address, online::fresh_code()) {
                Ok(host) => return Effect::open(Lobby::hosting(host, setup, self.rounds, own)),
                Err(error) => context.warn(context.words.battle_error(&error)),
            },
            (Place::Join, Ok(code)) => {
                return Effect::open(Lobby::joining(address.into(), code, setup, own));
            }
            (Place::Join, Err(_)) => {
                self.chosen = Item::Code;
                context.warn(context.words.needs_code());
            }
        }
        Effect::Stay
    }

    fn setup(&self) -> Setup {
        let seated = if self.place == Place::Here { 2 } else { 1 };
        let has_human = self.players.0[..seated]
            .iter()
            .any(|asked| PlayerSpec::is_human_name(asked));
        Setup::new(
            self.kind,
            self.rounds.unwrap_or(self.kind.usual_rounds(has_human)),
            fresh_seed(),
        )
    }

    fn change(&mut self, step: Nav, store: &Store) {
        match self.chosen {
            Item::Place => {
                self.place = step.cycle(&[Place::Here, Place::Host, Place::Join], self.place)
            }
            Item::Address | Item::Code => {}
            Item::Game => {
                let (old, new) = (
                    PlayerSpec::names(store, self.kind),
                    step.cycle(&BattleKind::BOTH, self.kind),
                );
                let is_gone = |asked: &String| {
                    old.contains(asked) && !PlayerSpec::names(store, new).contains(asked)
                };
                self.players
                    .0
                    .iter_mut()
                    .filter(|asked| is_gone(asked))
                    .for_each(|asked| *asked = "level1".into());
                (self.kind, self.rounds) = (new, None);
            }
            Item::Player(seat) => {
                // A guest does not know the game yet.
                let kinds = BattleKind::BOTH
                    .into_iter()
                    .filter(|&kind| kind == self.kind || self.place == Place::Join);
                let mut names: Vec<String> = kinds
                    .flat_map(|kind| PlayerSpec::names(store, kind))
                    .chain(self.files.clone())
                    .collect();
                let mut seen = HashSet::new();
                names.retain(|name| seen.insert(name.clone()));
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                self.players[seat] = step.cycle(&names, &self.players[seat]).into();
            }
            Item::Rounds => {
                self.rounds = step
                    .cycle(&[1, 3, 5, 7, 11, 31, 101], self.setup().rounds.get())
                    .try_into()
                    .ok()
            }
        }
    }

    fn row(&self, item: Item, words: Words) -> Row<'_> {
        match item {
            Item::Place => match self.place {
                Place::Here => {
                    Row::choice(words.where_label(), words.play_here(), words.here_about())
                }
                Place::Host => {
                    Row::choice(words.where_label(), words.host_online(), words.host_about())
                }
                Place::Join => {
                    Row::choice(words.where_label(), words.join_online(), words.join_about())
                }
            },
            Item::Address if self.place == Place::Host => {
                Row::typed(words.listen_on(), &self.address, words.listen_about())
            }
            Item::Address => Row::typed(words.address(), &self.address, words.address_about()),
            Item::Code => Row::typed(words.join_code(), &self.code, words.code_about()),
            Item::Game => Row::choice(
                words.battle_kind_label(),
                words.battle_kind(self.kind),
                words.battle_kind_about(self.kind),
            ),
            Item::Player(seat) => {
                let asked = &self.players[seat];
                let label = if self.place == Place::Here {
                    words.player(seat as u8 + 1)
                } else {
                    words.own_player().into()
                };
                Row {
                    ink: Ink::SIDES[seat],
                    ..Row::choice(&label, asked, words.player_about(asked))
                }
            }
            Item::Rounds => Row::choice(
                words.rounds(),
                &self.setup().rounds.get().to_string(),
                words.rounds_about(),
            ),
        }
    }

    fn pick_script(&self, seat: Seat, words: Words) -> Effect {
        let before = self.clone();
        PickFile::open(words.pick_script(), "", move |path| {
            let mut after = before.clone();
            after.players[seat] = path.display().to_string();
            after.files.push(path.display().to_string());
            Ok(Effect::replace(after))
        })
    }
}

impl Screen for BattleSetup {
    type Action = Action;

    fn mode(&self) -> Mode {
        if matches!(self.chosen, Item::Address | Item::Code) {
            Mode::Typing
        } else {
            Mode::Commands
        }
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if self.chosen == Item::Code {
            &mut self.code
        } else {
            &mut self.address
        }
        .edit(typed);
        Ok(Effect::Stay)
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Start, words.key_begin()),
            list::arrows(Action::Choose, words.key_choose())
                .or(Key::Tab, Action::Choose(Nav::Next)),
        ];
        if self.mode() == Mode::Commands {
            bindings.push(
                list::sideways(Action::Change, words.key_change())
                    .or(Key::SPACE, Action::Change(Nav::Next)),
            );
            bindings.push(Binding::letter(
                'v',
                Action::WatchRecord,
                words.key_watch_record(),
            ));
        }
        if let Item::Player(seat) = self.chosen {
            bindings.insert(
                3,
                Binding::letter('f', Action::ScriptFile(seat), words.key_script_file()),
            );
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(step) => self.chosen = step.cycle(&self.items(), self.chosen),
            Action::Change(step) => self.change(step, &context.store),
            Action::Start => return Ok(self.start(context)),
            Action::ScriptFile(seat) => return Ok(self.pick_script(seat, context.words)),
            Action::WatchRecord => {
                let folder = context.store.battles_folder();
                let start = if folder.is_dir() {
                    folder.join("").display().to_string()
                } else {
                    String::new()
                };
                return Ok(PickFile::open(
                    context.words.pick_record(),
                    &start,
                    |path| match record::read(&path)? {
                        Recording::Battle(transcript) => {
                            Ok(Effect::open(BattleBoard::replay(*transcript)))
                        }
                        Recording::Scoreboard(game) => Ok(Effect::open(Board::replay(*game))),
                    },
                ));
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, items) = (canvas.words, self.items());
        let inside = canvas.frame(area, words.battles(), "");
        let rows: Vec<Row> = items.iter().map(|&item| self.row(item, words)).collect();
        let chosen = items
            .iter()
            .position(|&item| item == self.chosen)
            .unwrap_or(0);
        options::draw(
            canvas,
            inside,
            &rows,
            chosen,
            &words.how_to_write(self.kind.id()),
        );
    }
}

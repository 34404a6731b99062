//! Choosing a battle and its players.

use ratatui::layout::Rect;

use super::battle::BattleBoard;
use super::board::Board;
use super::pick_file::PickFile;
use crate::battle::record::{self, Recording};
use crate::battle::{Contender, Setup};
use crate::game::series::{Kind, Rounds};
use crate::game::{Pair, Seat};
use crate::store::Store;
use crate::ui::context::Context;
use crate::ui::fresh_seed;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Reaction, Screen};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Step};
use crate::ui::widgets::options::{self, Row};
use crate::words::Words;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Game,
    Player(Seat),
    Rounds,
}

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Step),
    Change(Step),
    Start,
    ScriptFile(Seat),
    WatchRecord,
}

#[derive(Clone)]
pub struct BattleSetup {
    kind: Kind,
    players: Pair<String>,
    /// `None` is the usual number for these players.
    rounds: Option<Rounds>,
    /// Scripts that were picked from elsewhere, which join the saved ones.
    files: Vec<String>,
    chosen: Item,
}

impl Default for BattleSetup {
    fn default() -> BattleSetup {
        let players = Pair::new(Contender::HUMAN.into(), "level1".into());
        BattleSetup { kind: Kind::Zone, players, rounds: None, files: Vec::new(), chosen: Item::Game }
    }
}

impl BattleSetup {
    fn items(&self) -> Vec<Item> {
        vec![Item::Game, Item::Player(Seat::First), Item::Player(Seat::Second), Item::Rounds]
    }

    fn setup(&self) -> Setup {
        let has_human = self.players.0.iter().any(|asked| Contender::is_human_name(asked));
        Setup::new(self.kind, self.rounds.unwrap_or(self.kind.usual_rounds(has_human)), fresh_seed())
    }

    fn change(&mut self, step: Step, store: &Store) {
        match self.chosen {
            Item::Game => {
                let (old, new) = (Contender::names(store, self.kind), step.among(&Kind::BOTH, self.kind));
                let is_gone =
                    |asked: &String| old.contains(asked) && !Contender::names(store, new).contains(asked);
                self.players
                    .0
                    .iter_mut()
                    .filter(|asked| is_gone(asked))
                    .for_each(|asked| *asked = "level1".into());
                (self.kind, self.rounds) = (new, None);
            }
            Item::Player(seat) => {
                let names = [Contender::names(store, self.kind), self.files.clone()].concat();
                let names: Vec<&str> = names.iter().map(String::as_str).collect();
                self.players[seat] = step.among(&names, &self.players[seat]).into();
            }
            Item::Rounds => {
                self.rounds =
                    step.among(&[1, 3, 5, 7, 11, 31, 101], self.setup().rounds.get()).try_into().ok()
            }
        }
    }

    fn row(&self, item: Item, words: Words) -> Row<'_> {
        match item {
            Item::Game => {
                Row::choice(words.game(), words.battle_kind(self.kind), words.battle_kind_about(self.kind))
            }
            Item::Player(seat) => {
                let asked = &self.players[seat];
                Row {
                    ink: Ink::SIDES[seat],
                    ..Row::choice(&words.player(seat as u8 + 1), asked, words.player_about(asked))
                }
            }
            Item::Rounds => {
                Row::choice(words.rounds(), &self.setup().rounds.get().to_string(), words.rounds_about())
            }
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

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            Binding::new(Key::Enter, Action::Start, words.begin()),
            list::arrows(Action::Choose, words.choose()).or(Key::Tab, Action::Choose(Step::Next)),
            list::sideways(Action::Change, words.change()),
            Binding::letter('w', Action::WatchRecord, words.watch_record()),
        ];
        if let Item::Player(seat) = self.chosen {
            bindings.insert(3, Binding::letter('f', Action::ScriptFile(seat), words.script_file()));
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Reaction {
        match action {
            Action::Choose(step) => self.chosen = step.among(&self.items(), self.chosen),
            Action::Change(step) => self.change(step, &context.store),
            Action::Start => return Ok(Effect::open(BattleBoard::local(self.setup(), self.players.clone()))),
            Action::ScriptFile(seat) => return Ok(self.pick_script(seat, context.words)),
            Action::WatchRecord => {
                let folder = context.store.battles_folder();
                let start =
                    if folder.is_dir() { folder.join("").display().to_string() } else { String::new() };
                return Ok(PickFile::open(context.words.pick_record(), &start, |path| {
                    match record::read(&path)? {
                        Recording::Battle(transcript) => Ok(Effect::open(BattleBoard::replay(*transcript))),
                        Recording::Scoreboard(game) => Ok(Effect::open(Board::replay(*game))),
                    }
                }));
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, items) = (canvas.words, self.items());
        let inside = canvas.frame(area, words.battles(), "");
        let rows: Vec<Row> = items.iter().map(|&item| self.row(item, words)).collect();
        let chosen = items.iter().position(|&item| item == self.chosen).unwrap_or(0);
        options::draw(canvas, inside, &rows, chosen, &words.how_to_write(self.kind.id()));
    }
}

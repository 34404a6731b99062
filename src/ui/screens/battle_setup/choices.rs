//! The options of a battle: their values, how each changes, and how each is shown.

use crate::battle::{PlayerSpec, online};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Pair, Seat};
use crate::store::Store;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::options::OptionRow;
use crate::ui::widgets::text_field::TextField;
use crate::words::Words;

/// The opponent at first, and the player that takes the place of a bot for the other game.
const USUAL_BOT: &str = "level1";
const ROUND_CHOICES: [u32; 7] = [1, 3, 5, 7, 11, 31, 101];
/// The seat whose player is this side's own in an online game.
pub const OWN_SEAT: Seat = Seat::First;

/// Where a battle is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Here,
    Host,
    Join,
}

/// One of the options on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Place,
    Game,
    Player(Seat),
    /// The name of the person in this seat.
    Name(Seat),
    Rounds,
    Address,
    Code,
}

/// The value of each option, and the one that the cursor is on.
#[derive(Clone)]
pub struct Choices {
    pub place: Place,
    pub kind: BattleKind,
    /// The name or the path of each player, by seat.
    players: Pair<String>,
    /// What each of them is, unless it is a script.
    built_in: Pair<Option<PlayerSpec>>,
    /// The name that a person in each seat goes by.
    pub names: Pair<TextField>,
    /// `None` is the usual number for these players.
    pub rounds: Option<Rounds>,
    /// The paths of scripts that were picked from elsewhere, which join the saved ones.
    picked_scripts: Vec<String>,
    pub address: TextField,
    pub code: TextField,
    pub chosen: Item,
}

impl Choices {
    /// Returns the usual choices. `names` are those that people last played under.
    pub fn new(names: Pair<&str>) -> Choices {
        let players = Pair::new(PlayerSpec::HUMAN, USUAL_BOT);
        Choices {
            place: Place::Here,
            kind: BattleKind::Zone,
            players: players.map(String::from),
            built_in: players.map(PlayerSpec::reserved),
            names: names.map(TextField::new),
            rounds: None,
            picked_scripts: Vec::new(),
            address: TextField::new(online::USUAL_ADDRESS),
            code: TextField::default(),
            chosen: Item::Place,
        }
    }

    /// Puts the script at `path` in `seat`.
    pub fn seat_script(&mut self, seat: Seat, path: String) {
        self.players[seat] = path.clone();
        self.built_in[seat] = None;
        self.picked_scripts.push(path);
    }

    /// Returns how the player in `seat` is asked for, with their name if they are a person.
    pub fn asked(&self, seat: Seat) -> String {
        let player = &self.players[seat];
        if self.is_human(seat) {
            return format!("{player}:{}", self.names[seat].text());
        }
        player.clone()
    }

    /// Returns the field of the chosen option, if its value is typed.
    pub fn chosen_field(&mut self) -> Option<&mut TextField> {
        match self.chosen {
            Item::Name(seat) => Some(&mut self.names[seat]),
            Item::Address => Some(&mut self.address),
            Item::Code => Some(&mut self.code),
            Item::Place | Item::Game | Item::Player(_) | Item::Rounds => None,
        }
    }

    fn is_human(&self, seat: Seat) -> bool {
        PlayerSpec::is_human_name(&self.players[seat])
    }

    /// Returns the options that matter in the chosen place, in order.
    pub fn items(&self) -> Vec<Item> {
        let of_player = |seat| {
            if self.is_human(seat) {
                vec![Item::Player(seat), Item::Name(seat)]
            } else {
                vec![Item::Player(seat)]
            }
        };
        let (own, other) = (of_player(OWN_SEAT), of_player(!OWN_SEAT));
        let groups: &[&[Item]] = match self.place {
            Place::Here => &[&[Item::Place, Item::Game], &own, &other, &[Item::Rounds]],
            Place::Host => &[
                &[Item::Place, Item::Game],
                &own,
                &[Item::Rounds, Item::Address],
            ],
            Place::Join => &[&[Item::Place], &own, &[Item::Address, Item::Code]],
        };
        groups.concat()
    }

    /// Returns the rounds that were chosen, or else the usual number.
    pub fn rounds(&self) -> Rounds {
        let has_human = match self.place {
            Place::Here => Seat::BOTH.into_iter().any(|seat| self.is_human(seat)),
            Place::Host | Place::Join => self.is_human(OWN_SEAT),
        };
        let usual_rounds = if has_human {
            Rounds::WITH_A_PERSON
        } else {
            self.kind.usual_rounds()
        };
        self.rounds.unwrap_or(usual_rounds)
    }

    /// Gives the chosen option its next value, or its previous one.
    pub fn change(&mut self, nav: Nav, store: &Store) {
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
            Item::Name(_) | Item::Address | Item::Code => {}
        }
        let players = self.players.each_ref();
        self.built_in = players.map(|asked| PlayerSpec::without_file(store, self.kind, asked));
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

    /// Returns how `item` is shown.
    pub fn row(&self, item: Item, words: Words) -> OptionRow<'_> {
        match item {
            Item::Place => place_row(self.place, words),
            Item::Game => OptionRow::choice(
                words.battle_kind_label(),
                words.battle_kind(self.kind),
                words.battle_kind_about(self.kind),
            ),
            Item::Player(seat) => self.player_row(seat, words),
            Item::Name(seat) => OptionRow::typed(
                words.person_name_label(),
                &self.names[seat],
                words.person_name_about(),
            ),
            Item::Rounds => {
                let count = self.rounds().get().to_string();
                OptionRow::choice(words.rounds(), &count, words.rounds_about())
            }
            Item::Address if self.place == Place::Host => {
                OptionRow::typed(words.listen_on(), &self.address, words.listen_about())
            }
            Item::Address => {
                OptionRow::typed(words.address(), &self.address, words.address_about())
            }
            Item::Code => OptionRow::typed(words.join_code(), &self.code, words.code_about()),
        }
    }

    fn player_row(&self, seat: Seat, words: Words) -> OptionRow<'_> {
        let label = match self.place {
            Place::Here => words.player(seat as u8 + 1),
            Place::Host | Place::Join => words.own_player().into(),
        };
        let player = &self.players[seat];
        OptionRow {
            ink: Ink::SIDES[seat],
            ..OptionRow::choice(
                &label,
                &words.player_name(player),
                words.player_about(self.built_in[seat].as_ref()),
            )
        }
    }
}

fn place_row(place: Place, words: Words) -> OptionRow<'static> {
    let label = words.where_label();
    match place {
        Place::Here => OptionRow::choice(label, words.play_here(), words.here_about()),
        Place::Host => OptionRow::choice(label, words.host_online(), words.host_about()),
        Place::Join => OptionRow::choice(label, words.join_online(), words.join_about()),
    }
}

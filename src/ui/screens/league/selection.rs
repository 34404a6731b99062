//! The game that is chosen in a league's table.

use crate::battle::league::{Standing, Standings};
use crate::game::Pair;
use crate::ui::keys::Key;
use crate::ui::mouse::arrows_between;
use crate::ui::widgets::list::Nav;

/// Two different places in the ranking, and a game between the bots in them. All count from 0.
#[derive(Clone, Copy)]
pub struct Selection {
    /// The place of the chosen bot, which is its row in the standings and in the cross table.
    pub bot: usize,
    /// The place of its opponent, which is a column of the cross table.
    pub opponent: usize,
    /// The game's number among those of the pairing.
    pub game: usize,
}

impl Selection {
    /// Returns the first game between the leader and the runner-up.
    pub fn top_two() -> Selection {
        Selection {
            bot: 0,
            opponent: 1,
            game: 0,
        }
    }

    /// Returns the standings of the chosen bot and of its opponent.
    pub fn pairing(self, standings: &Standings) -> Pair<&Standing> {
        Pair::new(self.bot, self.opponent).map(|place| &standings.ranking[place])
    }

    /// Chooses another bot. No bot plays itself, so moving on to the opponent swaps the two.
    pub fn move_bot(&mut self, nav: Nav, entrant_count: usize) {
        let next = nav.apply(self.bot, entrant_count);
        if next == self.opponent {
            self.opponent = self.bot;
        }
        self.bot = next;
    }

    /// Chooses another opponent, and passes over the bot itself.
    pub fn move_opponent(&mut self, nav: Nav, entrant_count: usize) {
        let opponents: Vec<usize> = (0..entrant_count)
            .filter(|&place| place != self.bot)
            .collect();
        self.opponent = nav.cycle(&opponents, self.opponent);
    }

    /// Returns the arrow keys that lead from here to the pairing of `bot` and `opponent`.
    pub fn keys_to(mut self, bot: usize, opponent: usize, entrant_count: usize) -> Vec<Key> {
        let mut keys = arrows_between(self.bot, bot, [Key::Up, Key::Down]);
        for &key in &keys {
            let nav = if key == Key::Up {
                Nav::Previous
            } else {
                Nav::Next
            };
            self.move_bot(nav, entrant_count);
        }
        // The arrows pass over the bot's own column.
        let column = |place: usize| place - usize::from(place > bot);
        if opponent != bot {
            keys.extend(arrows_between(
                column(self.opponent),
                column(opponent),
                [Key::Left, Key::Right],
            ));
        }
        keys
    }

    /// Chooses another of the pairing's games.
    pub fn move_game(&mut self, nav: Nav, games_each: usize) {
        self.game = nav.apply(self.game, games_each);
    }
}

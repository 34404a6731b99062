//! The games of an event file as a list to pick from.

use jiff::civil::Date;

use crate::formats::LocatedError;
use crate::formats::retrosheet::{self, GameText};
use crate::game::{Name, Pair, Side};

/// One game of the file. It has no score, which would give the game away.
pub struct ListedGame {
    pub id: String,
    /// Its id, date and teams in lower case, for searching.
    pub words: String,
    pub about: Result<About, LocatedError>,
}

pub struct About {
    pub date: Option<Date>,
    /// The visitors, and then the hosts.
    pub names: Pair<Name>,
    pub has_pitches: bool,
}

impl ListedGame {
    /// Reads the whole game, so that one which cannot be watched is known at once.
    pub fn new(text: &GameText) -> ListedGame {
        let about = retrosheet::read_game(text).map(|game| {
            let names = game.names().map(Name::clone);
            About {
                date: game.source().date(),
                names: if game.source().hosts() == Side::Home {
                    names
                } else {
                    names.swapped()
                },
                has_pitches: game.book().has_pitches(),
            }
        });
        let mut words = text.id.clone();
        if let Ok(About { date, names, .. }) = &about {
            let date = date.map(|date| date.to_string()).unwrap_or_default();
            words = format!("{words} {date} {} {}", names[Side::Away], names[Side::Home]);
        }
        ListedGame {
            id: text.id.clone(),
            words: words.to_lowercase(),
            about,
        }
    }
}

/// Returns the index of the game that `asked` names: by its id in any letter case, or else by its
/// number from 1.
pub fn find(games: &[GameText], asked: &str) -> Option<usize> {
    let asked = asked.trim();
    let has_the_id = |game: &GameText| game.id.eq_ignore_ascii_case(asked);
    if let Some(index) = games.iter().position(has_the_id) {
        return Some(index);
    }
    let number: usize = asked.parse().ok()?;
    if number == 0 || number > games.len() {
        return None;
    }
    Some(number - 1)
}

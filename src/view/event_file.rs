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

/// Returns the game that has this `id`, in any letter case.
pub fn find<'a>(text: &'a str, id: &str) -> Option<GameText<'a>> {
    let mut games = retrosheet::games(text).into_iter();
    games.find(|game| game.id.eq_ignore_ascii_case(id.trim()))
}

//! Event files that are written out here, and the few real games that are built in.

mod faults;
mod reading;
mod writing;

use super::{games, read_game};
use crate::formats::LocatedError;
use crate::game::Pair;
use crate::game::real::{BoxScore, Game};

/// Returns the lines before the first play of an invented game. The visitors are `a1` to `a9`, with
/// `ap` pitching, and the hosts are `h1` to `h9` and `hp`.
fn header(id: &str, info: &str) -> String {
    let mut text = format!("id,{id}\nversion,2\ninfo,visteam,AAA\ninfo,hometeam,HHH\n{info}");
    for (team, letter) in ["a", "h"].into_iter().enumerate() {
        for place in 1..=9 {
            let position = place + 1;
            text += &format!(
                "start,{letter}{place},\"Batter {letter}{place}\",{team},{place},{position}\n"
            );
        }
        text += &format!("start,{letter}p,\"Pitcher {letter}\",{team},0,1\n");
    }
    text
}

/// Returns the text of a game that is called after `lines`.
fn text_of(info: &str, lines: &str) -> String {
    header("HHH202605010", info) + lines + "\ndata,er,hp,0\n"
}

fn read(text: &str) -> Result<Game, LocatedError> {
    read_game(&games(text)[0])
}

#[track_caller]
fn game_of(lines: &str) -> Game {
    read(&text_of("", lines)).unwrap()
}

fn box_score(game: &Game) -> BoxScore {
    BoxScore::new(game.book(), game.book().steps())
}

fn runs(game: &Game) -> Pair<u32> {
    game.book().now().runs()
}

//! What the home screen leads to, and how that is grouped.

use crate::ui::keys::Key;
use crate::ui::screens::almanac::Almanac;
use crate::words::Words;

/// Something that the home screen leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuItem {
    EditTeams,
    ViewTeams,
    PlayBall,
    Quit,
    Practice,
    Settings,
    History,
    Battles,
    League,
    FamousMatchUps,
    Almanac,
    Seasons,
    RealGames,
    KeepScore,
    Continue,
}

impl MenuItem {
    /// The items that a digit opens, from 1. The first four are the original game's.
    pub const NUMBERED: [MenuItem; 9] = [
        MenuItem::EditTeams,
        MenuItem::ViewTeams,
        MenuItem::PlayBall,
        MenuItem::Quit,
        MenuItem::Practice,
        MenuItem::Settings,
        MenuItem::History,
        MenuItem::Battles,
        MenuItem::League,
    ];

    /// The items that a letter opens, apart from `Continue`.
    pub const LETTERED: [MenuItem; 5] = [
        MenuItem::FamousMatchUps,
        MenuItem::Almanac,
        MenuItem::Seasons,
        MenuItem::RealGames,
        MenuItem::KeepScore,
    ];

    /// Returns the key that opens the item.
    pub fn key(self) -> Key {
        if let Some(index) = MenuItem::NUMBERED.iter().position(|&item| item == self) {
            return Key::digit(index as u8 + 1);
        }
        match self {
            MenuItem::FamousMatchUps => Key::Char('f'),
            MenuItem::Almanac => Almanac::KEY,
            MenuItem::Seasons => Key::Char('n'),
            MenuItem::RealGames => Key::Char('r'),
            MenuItem::KeepScore => Key::Char('s'),
            _ => Key::Char('c'),
        }
    }

    pub fn name(self, words: Words) -> &'static str {
        match self {
            MenuItem::EditTeams => words.edit_teams(),
            MenuItem::ViewTeams => words.view_teams(),
            MenuItem::PlayBall => words.play_ball(),
            MenuItem::Quit => words.quit(),
            MenuItem::Practice => words.practice(),
            MenuItem::Settings => words.settings(),
            MenuItem::History => words.history(),
            MenuItem::Battles => words.battles(),
            MenuItem::League => words.league(),
            MenuItem::FamousMatchUps => words.big_league_game(),
            MenuItem::Almanac => words.almanac(),
            MenuItem::Seasons => words.play_a_season(),
            MenuItem::RealGames => words.real_games(),
            MenuItem::KeepScore => words.keep_score(),
            MenuItem::Continue => words.continue_game(),
        }
    }

    /// Returns a few words to stand beside the name of a way to play.
    pub fn note(self, words: Words) -> &'static str {
        match self {
            MenuItem::PlayBall => words.play_ball_note(),
            MenuItem::FamousMatchUps => words.big_league_game_note(),
            MenuItem::Seasons => words.play_a_season_note(),
            MenuItem::KeepScore => words.keep_score_note(),
            _ => "",
        }
    }

    /// Returns a sentence about the item. That of `Continue` is its game's score instead.
    pub fn about(self, words: Words) -> &'static str {
        match self {
            MenuItem::EditTeams => words.edit_teams_about(),
            MenuItem::ViewTeams => words.view_teams_about(),
            MenuItem::PlayBall => words.play_ball_about(),
            MenuItem::Quit => words.quit_about(),
            MenuItem::Practice => words.practice_about(),
            MenuItem::Settings => words.settings_about(),
            MenuItem::History => words.history_about(),
            MenuItem::Battles => words.battles_about(),
            MenuItem::League => words.league_about(),
            MenuItem::FamousMatchUps => words.famous_match_ups_about(),
            MenuItem::Almanac => words.almanac_menu_about(),
            MenuItem::Seasons => words.seasons_about(),
            MenuItem::RealGames => words.real_games_about(),
            MenuItem::KeepScore => words.keep_score_about(),
            MenuItem::Continue => "",
        }
    }
}

/// One row of a column of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Heading(Group),
    Item(MenuItem),
    Blank,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Play,
    Battles,
    Teams,
    More,
}

impl Group {
    pub fn name(self, words: Words) -> &'static str {
        match self {
            Group::Play => words.group_play(),
            Group::Battles => words.group_bots(),
            Group::Teams => words.group_teams(),
            Group::More => words.group_more(),
        }
    }
}

/// The two columns of the menu. The arrows go down the first, and then down the second.
pub struct Menu {
    pub columns: [Vec<Row>; 2],
}

impl Menu {
    pub fn new(can_continue: bool) -> Menu {
        use MenuItem::*;
        use Row::{Blank, Heading, Item};
        let mut playing = vec![Heading(Group::Play)];
        playing.extend(can_continue.then_some(Item(Continue)));
        playing.extend([PlayBall, FamousMatchUps, Seasons, KeepScore].map(Item));
        playing.extend([Blank, Heading(Group::Battles), Item(Battles), Item(League)]);

        let mut others = vec![Heading(Group::Teams)];
        others.extend([EditTeams, ViewTeams, Almanac].map(Item));
        others.extend([Blank, Heading(Group::More)]);
        others.extend([RealGames, Practice, History, Settings, Quit].map(Item));
        Menu {
            columns: [playing, others],
        }
    }

    pub fn items(&self) -> Vec<MenuItem> {
        self.columns
            .iter()
            .flatten()
            .filter_map(Row::item)
            .collect()
    }

    /// Returns the item of the other column that is most nearly level with `item`.
    pub fn beside(&self, item: MenuItem) -> MenuItem {
        let [left, right] = &self.columns;
        let (own, other) = if left.contains(&Row::Item(item)) {
            (left, right)
        } else {
            (right, left)
        };
        let level = own
            .iter()
            .position(|&row| row == Row::Item(item))
            .unwrap_or(0);
        let items = other
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((index, row.item()?)));
        items
            .min_by_key(|(index, _)| index.abs_diff(level))
            .map_or(item, |(_, nearest)| nearest)
    }
}

impl Row {
    fn item(&self) -> Option<MenuItem> {
        match *self {
            Row::Item(item) => Some(item),
            Row::Heading(_) | Row::Blank => None,
        }
    }
}

//! What has been typed, the teams that it finds, and the one of them that is chosen.

use crate::formats::almanac::{self, Entry, Found};
use crate::game::roster::Roster;
use crate::ui::screen::Typed;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::roster_sheet::SheetPage;
use crate::ui::widgets::text_field::TextField;

/// How the listed teams stand to what was typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// No team fits, so those that come close are listed.
    Nearest,
}

/// The team whose players are shown. It is the only one that is unpacked.
pub struct Preview {
    pub entry: &'static Entry,
    pub roster: Roster,
    pub page: SheetPage,
}

pub struct Search {
    pub field: TextField,
    pub teams: Vec<&'static Entry>,
    pub fit: Fit,
    pub chosen: usize,
    /// `None` if no team is listed.
    pub preview: Option<Preview>,
}

impl Search {
    pub fn new() -> Search {
        let mut search = Search {
            field: TextField::default(),
            teams: famous_first(),
            fit: Fit::Exact,
            chosen: 0,
            preview: None,
        };
        search.choose(0);
        search
    }

    /// Passes a key or a paste to the field, and searches again if that changed it.
    pub fn edit(&mut self, typed: Typed) {
        if self.field.edit(typed) {
            (self.teams, self.fit) = teams_for(self.field.text());
            self.choose(0);
        }
    }

    pub fn move_choice(&mut self, nav: Nav) {
        self.choose(nav.apply(self.chosen, self.teams.len()));
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        self.preview = self.teams.get(index).map(|&entry| Preview {
            entry,
            roster: entry.roster(),
            page: SheetPage::FIRST,
        });
    }
}

fn teams_for(text: &str) -> (Vec<&'static Entry>, Fit) {
    if text.trim().is_empty() {
        return (famous_first(), Fit::Exact);
    }
    let teams = almanac::search(text);
    if teams.is_empty()
        && let Found::None { nearest } = almanac::find(text)
    {
        return (nearest, Fit::Nearest);
    }
    (teams, Fit::Exact)
}

/// Returns every team, with those of the famous match-ups before the rest.
fn famous_first() -> Vec<&'static Entry> {
    let match_ups = almanac::famous_match_ups();
    let famous: Vec<&Entry> = match_ups.into_iter().flat_map(|pair| pair.0).collect();
    let mut teams: Vec<&Entry> = almanac::teams().iter().collect();
    teams.sort_by_cached_key(|team| {
        let place = famous.iter().position(|other| other.name == team.name);
        place.unwrap_or(famous.len())
    });
    teams
}

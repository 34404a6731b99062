//! The steps and the set-ups that the tests of rosters share.

use std::fs;
use std::path::{Path, PathBuf};

use crate::formats::team_file::TeamFile;
use crate::game::roster::Roster;
use crate::game::{Name, Team};
use crate::store::{Draft, Overwrite, RosterField};
use crate::testing::{herons, named};
use crate::ui::keys::Key;
use crate::ui::screens::{Home, MenuItem};
use crate::ui::tests::Driver;

pub const LINEUP: Key = Key::Function(3);
pub const BENCH: Key = Key::Function(4);
pub const PITCHERS: Key = Key::Function(5);
pub const COLOURS: Key = Key::Function(6);
pub const LEAGUE: Key = Key::Function(7);
pub const DETAILS: Key = Key::Ctrl('d');
pub const MOVE_TO: Key = Key::Ctrl('g');
pub const REMOVE: Key = Key::Ctrl('x');
pub const UNDO: Key = Key::Ctrl('r');
pub const REDO: Key = Key::Ctrl('y');

/// Returns the app on the list of teams, with a saved team called A chosen.
pub fn list_on_team_a() -> Driver {
    let mut app = Driver::home();
    add_team(&app, "A");
    app.open(MenuItem::EditTeams).choose_row("A");
    app
}

/// Returns the app in the form, on the first batter of a saved team called A.
pub fn form_of_team_a() -> Driver {
    let mut app = list_on_team_a();
    app.press(Key::Enter);
    app
}

/// Returns the app in the form, on the name of a new team.
pub fn blank_form() -> Driver {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams).keys("n");
    app
}

/// Returns the Night Herons under another name.
pub fn herons_called(name: &str) -> Roster {
    herons().renamed(Name::new(name).unwrap()).roster().clone()
}

/// Returns the app on the list of teams, with `roster` saved and chosen.
pub fn list_on(roster: Roster) -> Driver {
    let mut app = Driver::home();
    let name = roster.name.clone();
    write_file(&app, "teams/a.json", &TeamFile::from(roster).to_text());
    app.open(MenuItem::EditTeams).choose_row(name.as_str());
    app
}

/// Returns the app in the form, on the first batter of the Night Herons, who are saved as A.
pub fn form_of_herons() -> Driver {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter);
    app
}

/// Returns another window on the list of teams, with the row called `name` chosen.
pub fn second_list_on(app: &Driver, name: &str) -> Driver {
    let mut window = app.second_window(Home::default());
    window.open(MenuItem::EditTeams).choose_row(name);
    window
}

/// Saves the players of the Harbor Gulls under `name`, without the app's knowing.
pub fn add_team(app: &Driver, name: &str) {
    let file = TeamFile::new(named(name));
    app.store.add_team(file, Overwrite::Never).unwrap();
}

#[track_caller]
pub fn saved_team(app: &Driver, name: &str) -> Team {
    app.store.saved_team(name).unwrap().team().clone()
}

#[track_caller]
pub fn saved_roster(app: &Driver, name: &str) -> Roster {
    app.store.saved_team(name).unwrap().roster().clone()
}

/// Returns every draft on disk that can be read, even one that only repeats a saved team.
pub fn drafts(app: &Driver) -> Vec<Draft> {
    app.store.drafts(&[]).drafts
}

/// Returns whether any draft on disk has `text` in `field`.
pub fn has_draft_with(app: &Driver, field: RosterField, text: &str) -> bool {
    let drafts = drafts(app);
    drafts.iter().any(|draft| draft.fields().get(field) == text)
}

/// Writes a file at `path` within the config directory, and returns its whole path.
pub fn write_file(app: &Driver, path: &str, text: &str) -> PathBuf {
    let path = app.store.root().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

impl Driver {
    /// Types `text` into a field of the form, and finishes the entry.
    pub(super) fn fill_field(&mut self, text: &str) -> &mut Driver {
        self.keys(text).press(Key::Enter)
    }

    /// Enters `count` batters called Kim who bat .250.
    pub(super) fn fill_batters(&mut self, count: usize) -> &mut Driver {
        for _ in 0..count {
            self.fill_field("Kim").fill_field("250");
        }
        self
    }

    /// Makes the move whose line in the menu starts with `label`.
    #[track_caller]
    pub(super) fn move_player(&mut self, label: &str) -> &mut Driver {
        self.press(MOVE_TO).choose_row(label).press(Key::Enter)
    }

    /// Moves down the list of teams to the next row called `name`.
    #[track_caller]
    pub(super) fn choose_row(&mut self, name: &str) -> &mut Driver {
        const MOST_ROWS: usize = 12;
        for _ in 0..MOST_ROWS {
            if self.text().contains(&chosen_row(name)) {
                break;
            }
            self.press(Key::Down);
        }
        self.has_chosen_row(name)
    }

    #[track_caller]
    pub(super) fn has_chosen_row(&mut self, name: &str) -> &mut Driver {
        let text = self.text();
        assert!(text.contains(&chosen_row(name)), "not on {name}:\n{text}");
        self
    }

    /// Goes from the list of teams to the import, and picks the file at `path`.
    pub(super) fn import_file(&mut self, path: &Path) -> &mut Driver {
        self.keys("i")
            .paste(path.to_str().unwrap())
            .press(Key::Enter)
    }
}

fn chosen_row(name: &str) -> String {
    format!("│ ▸ {name} ")
}

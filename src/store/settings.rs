//! The settings, in settings.json.

use serde::{Deserialize, Serialize};

use super::{Durability, Error, Save, SaveOutcome, Store, TrackedFile};
use crate::formats::json::{self, FileFormat, UnknownFields};
use crate::formats::{LocatedError, SizeLimit};
use crate::game::{Innings, Pair, Rules};

const FORMAT: FileFormat = FileFormat { latest_version: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Ko,
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Night,
    Day,
    None,
}

/// What the user has chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    /// `None` until the user chooses a scheme. Only then does it stand over `NO_COLOR`.
    pub colours: Option<Colours>,
    pub ascii: bool,
    pub win_chance: bool,
    /// Whether the dugout shows what each option is worth.
    pub advice: bool,
    /// Whether the ball and the runners are seen to move.
    pub motion: bool,
    /// Whether the app takes clicks and the wheel.
    pub mouse: bool,
    /// Away and home of the last game, each a team's name or a file's path.
    pub last_teams: Option<Pair<String>>,
    /// The names that people last gave on the screen that sets up a battle, by seat. They may be empty.
    pub battle_names: Pair<String>,
    /// The rules that the match-up screen starts with. `None` leaves that to the teams.
    pub rules: Option<Rules>,
    /// The innings that the match-up screen starts with, under each set of rules.
    pub innings: ChosenInnings,
}

/// The length of a game under each set of rules. `None` stands for the usual length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChosenInnings {
    classic: Option<Innings>,
    real: Option<Innings>,
}

impl ChosenInnings {
    pub fn under(self, rules: Rules) -> Innings {
        let chosen = match rules {
            Rules::Classic => self.classic,
            Rules::Real => self.real,
        };
        chosen.unwrap_or(rules.usual_innings())
    }

    pub fn choose(&mut self, rules: Rules, innings: Innings) {
        let chosen = (innings != rules.usual_innings()).then_some(innings);
        match rules {
            Rules::Classic => self.classic = chosen,
            Rules::Real => self.real = chosen,
        }
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            colours: None,
            ascii: false,
            win_chance: true,
            advice: true,
            motion: true,
            mouse: true,
            last_teams: None,
            battle_names: Pair::default(),
            rules: None,
            innings: ChosenInnings::default(),
        }
    }
}

/// A new value for one setting.
#[derive(Clone, Debug)]
pub enum SettingChange {
    Language(Language),
    Colours(Colours),
    Ascii(bool),
    WinChance(bool),
    Advice(bool),
    Motion(bool),
    Mouse(bool),
    Innings(Rules, Innings),
    LastTeams(Pair<String>),
    BattleNames(Pair<String>),
    Rules(Option<Rules>),
}

impl Settings {
    pub fn apply(&mut self, change: SettingChange) {
        match change {
            SettingChange::Language(language) => self.language = Some(language),
            SettingChange::Colours(colours) => self.colours = Some(colours),
            SettingChange::Ascii(ascii) => self.ascii = ascii,
            SettingChange::WinChance(win_chance) => self.win_chance = win_chance,
            SettingChange::Advice(advice) => self.advice = advice,
            SettingChange::Motion(motion) => self.motion = motion,
            SettingChange::Mouse(mouse) => self.mouse = mouse,
            SettingChange::Innings(rules, innings) => self.innings.choose(rules, innings),
            SettingChange::LastTeams(teams) => self.last_teams = Some(teams),
            SettingChange::BattleNames(names) => self.battle_names = names,
            SettingChange::Rules(rules) => self.rules = rules,
        }
    }
}

/// Changes that are not saved yet. They are applied to the file as it is at the time of saving, so
/// that another copy's choices stay.
#[derive(Debug, Default)]
pub struct SettingsChanges(pub Vec<SettingChange>);

impl Save for SettingsChanges {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let _lock = store.lock()?;
        let mut file = store.settings_file();
        let mut contents = file.read(SettingsFile::parse)?.unwrap_or_default();
        let before = contents.settings.clone();
        for change in &self.0 {
            contents.settings.apply(change.clone());
        }
        if contents.settings != before {
            file.write(&contents.to_text(), Durability::Synced)?;
        }
        self.0.clear();
        Ok(SaveOutcome::Saved)
    }
}

impl Store {
    /// Returns the saved settings, or the defaults if there are none.
    pub fn settings(&self) -> Result<Settings, Error> {
        let contents = self.settings_file().read(SettingsFile::parse)?;
        Ok(contents.unwrap_or_default().settings)
    }

    fn settings_file(&self) -> TrackedFile {
        TrackedFile::new(self.root().join("settings.json"), SizeLimit::SMALL)
    }
}

/// All that settings.json holds.
#[derive(Default)]
struct SettingsFile {
    settings: Settings,
    unknown: UnknownFields,
}

#[derive(Serialize)]
struct SettingsJson<'a> {
    language: Option<Language>,
    colours: Colours,
    /// A file says `night` whether or not anyone chose it, so this tells the two apart.
    colours_chosen: bool,
    ascii: bool,
    win_chance: bool,
    /// This and the next two are written only once they are turned off.
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    motion: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mouse_input: Option<bool>,
    last_teams: &'a Option<Pair<String>>,
    #[serde(skip_serializing_if = "has_no_names")]
    battle_names: &'a Pair<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    classic_innings: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    real_innings: Option<u8>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

fn has_no_names(names: &Pair<String>) -> bool {
    names.iter().all(String::is_empty)
}

impl SettingsFile {
    fn parse(text: &str) -> Result<SettingsFile, LocatedError> {
        let object = json::open(text, FORMAT)?;
        let defaults = Settings::default();
        let is_chosen = object.value_if_present("colours_chosen")?.unwrap_or(false);
        let colours = match object.value_if_present("colours")? {
            Some(Colours::Night) if !is_chosen => None,
            colours => colours,
        };
        let settings = Settings {
            language: object.value_if_present("language")?,
            colours,
            ascii: object.value_if_present("ascii")?.unwrap_or(defaults.ascii),
            win_chance: object
                .value_if_present("win_chance")?
                .unwrap_or(defaults.win_chance),
            advice: object
                .value_if_present("advice")?
                .unwrap_or(defaults.advice),
            motion: object
                .value_if_present("motion")?
                .unwrap_or(defaults.motion),
            mouse: object
                .value_if_present("mouse_input")?
                .unwrap_or(defaults.mouse),
            innings: ChosenInnings {
                classic: object.value_if_present("classic_innings")?,
                real: object.value_if_present("real_innings")?,
            },
            last_teams: object.value_if_present("last_teams")?,
            battle_names: object.value_if_present("battle_names")?.unwrap_or_default(),
            rules: object.value_if_present("rules")?,
        };
        Ok(SettingsFile {
            settings,
            unknown: object.unknown_fields(),
        })
    }

    fn to_text(&self) -> String {
        let settings = &self.settings;
        let body = SettingsJson {
            language: settings.language,
            colours: settings.colours.unwrap_or_default(),
            colours_chosen: settings.colours.is_some(),
            ascii: settings.ascii,
            win_chance: settings.win_chance,
            advice: (!settings.advice).then_some(false),
            motion: (!settings.motion).then_some(false),
            mouse_input: (!settings.mouse).then_some(false),
            classic_innings: settings.innings.classic.map(Innings::get),
            real_innings: settings.innings.real.map(Innings::get),
            last_teams: &settings.last_teams,
            battle_names: &settings.battle_names,
            rules: settings.rules,
            unknown: &self.unknown,
        };
        json::to_text(1, &body)
    }
}

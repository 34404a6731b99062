//! What the environment says of the language, the terminal and the config directory.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::store::{Colours, Language};
use crate::ui::theme::ColourDepth;

/// The variables that name the locale of messages. The first that is set decides.
const LOCALE_VARIABLES: [&str; 3] = ["LC_ALL", "LC_MESSAGES", "LANG"];

/// Returns the value of a variable. An empty one counts as not set.
fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// Returns the folder that `DUGOUT_CONFIG_DIR` names.
pub fn config_dir() -> Option<PathBuf> {
    let folder = env::var_os("DUGOUT_CONFIG_DIR").filter(|folder| !folder.is_empty())?;
    Some(PathBuf::from(folder))
}

/// Returns the language that the locale and `LANGUAGE` ask for.
pub fn language() -> Language {
    // Windows and macOS keep the locale outside the environment.
    let locale = LOCALE_VARIABLES
        .into_iter()
        .find_map(variable)
        .or_else(sys_locale::get_locale);
    let preferences = variable("LANGUAGE");
    choose_language(
        &locale.unwrap_or_default(),
        &preferences.unwrap_or_default(),
    )
}

/// Returns the first language that we have among `preferences`, a list such as `fr:ko:en`, or else
/// the locale's, or else English.
///
/// As in gettext, the C locale turns the list off, because scripts set it to get untranslated
/// messages. That holds for `C.UTF-8` too, as it does in current glibc.
fn choose_language(locale: &str, preferences: &str) -> Language {
    if is_c_locale(locale) {
        return Language::En;
    }
    let preferred = preferences.split(':').find_map(language_of);
    preferred.or(language_of(locale)).unwrap_or(Language::En)
}

fn is_c_locale(locale: &str) -> bool {
    matches!(language_code(locale), "C" | "POSIX")
}

fn language_of(locale: &str) -> Option<Language> {
    match language_code(locale) {
        "en" | "C" | "POSIX" => Some(Language::En),
        "ko" => Some(Language::Ko),
        _ => None,
    }
}

/// Returns the `ko` of `ko_KR.UTF-8` or of `ko-KR`.
fn language_code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or(locale)
}

/// Returns whether a person is at both standard input and standard output.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Returns whether there is a terminal that can show the full screen.
pub fn has_full_screen() -> bool {
    is_interactive() && variable("TERM").as_deref() != Some("dumb")
}

/// Returns whether `NO_COLOR` is set.
pub fn wants_no_colour() -> bool {
    variable("NO_COLOR").is_some()
}

/// Returns the colour scheme for someone who has not chosen one in the settings.
pub fn default_colours() -> Colours {
    if wants_no_colour() {
        Colours::None
    } else {
        Colours::default()
    }
}

/// Returns how many colours the terminal can show.
pub fn colour_depth() -> ColourDepth {
    // The Linux console has 16 colours, whatever a shell's profile puts in `COLORTERM`.
    let terminal = variable("TERM").unwrap_or_default();
    if terminal == "linux" || terminal.starts_with("linux-") {
        return ColourDepth::Basic16;
    }
    // Windows has true colour, and does not announce it.
    let announced = variable("COLORTERM");
    if cfg!(windows) || matches!(announced.as_deref(), Some("truecolor" | "24bit")) {
        return ColourDepth::TrueColour;
    }
    ColourDepth::Indexed256
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_language_of_the_list_that_we_have_wins() {
        assert_eq!(choose_language("en_US.UTF-8", "fr:ko_KR:en"), Language::Ko);
        assert_eq!(choose_language("ko_KR.UTF-8", "en_GB:ko"), Language::En);
        assert_eq!(choose_language("ko_KR.UTF-8", "C:ko"), Language::En);
    }

    #[test]
    fn the_locale_decides_when_the_list_does_not() {
        assert_eq!(choose_language("ko-KR", ""), Language::Ko);
        assert_eq!(choose_language("ko_KR.UTF-8", "fr::de"), Language::Ko);
        assert_eq!(choose_language("kok_IN", ""), Language::En);
    }

    #[test]
    fn the_c_locale_turns_the_list_off() {
        for locale in ["C", "POSIX", "C.UTF-8"] {
            assert_eq!(choose_language(locale, "ko"), Language::En, "{locale}");
        }
    }
}

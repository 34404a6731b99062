//! The variables that choose the language and the colours.

use crate::test_dir::TestDir;

const ESCAPE: char = '\x1b';

/// Returns a directory whose runs colour their help as they would on a terminal.
fn with_coloured_help() -> TestDir {
    TestDir::new().with_variable("CLICOLOR_FORCE", "1")
}

fn has_escapes(dir: &TestDir, arguments: &[&str]) -> bool {
    let run = dir.feed(arguments, "");
    run.out.contains(ESCAPE) || run.err.contains(ESCAPE)
}

fn speaks_korean(locale: &'static str, preferences: &'static str) -> bool {
    let dir = TestDir::new()
        .with_variable("LC_ALL", locale)
        .with_variable("LANGUAGE", preferences);
    dir.ok(&["--help"]).contains("사용법")
}

#[test]
fn plain_anywhere_on_the_line_keeps_escape_codes_out_of_help_and_errors() {
    let dir = with_coloured_help();
    assert!(has_escapes(&dir, &["--help"]));
    let commands: [&[&str]; 8] = [
        &["--json", "--help"],
        &["--plain", "--help"],
        &["--help", "--plain"],
        &["teams", "import", "-h", "--plain"],
        &["--plain", "help", "teams"],
        &["teams", "--plain"],
        &["teams", "--plain", "--lang", "ko"],
        &["nonsense", "--plain"],
    ];
    for arguments in commands {
        assert!(!has_escapes(&dir, arguments), "{arguments:?}");
    }
}

#[test]
fn no_color_keeps_escape_codes_out_of_help() {
    let dir = with_coloured_help().with_variable("NO_COLOR", "1");
    assert!(!has_escapes(&dir, &["--help"]));
}

#[test]
fn language_stands_over_any_locale_but_c() {
    assert!(speaks_korean("ko_KR.UTF-8", ""));
    assert!(speaks_korean("en_US.UTF-8", "fr:ko:en"));
    assert!(!speaks_korean("ko_KR.UTF-8", "en:ko"));
    assert!(!speaks_korean("C", "ko"));
}

#[cfg(unix)]
mod full_screen {
    use vt100::Color;

    use crate::test_dir::TestDir;
    use crate::window::Window;

    /// The night scheme's background among 256 colours.
    const NIGHT_BACKGROUND: Color = Color::Idx(234);

    /// Returns the colour behind the bottom right corner of the home screen.
    fn background(dir: &TestDir) -> Color {
        let mut window = Window::open(dir, &[]);
        window.shows("quit");
        window.parser.screen().cell(22, 79).unwrap().bgcolor()
    }

    #[test]
    fn no_color_gives_way_only_to_a_scheme_that_was_chosen() {
        let dir = TestDir::new().with_variable("NO_COLOR", "1");
        assert_eq!(background(&dir), Color::Default);

        dir.write("settings.json", r#"{"colours": "night"}"#);
        assert_eq!(background(&dir), Color::Default);

        let chosen = r#"{"colours": "night", "colours_chosen": true}"#;
        dir.write("settings.json", chosen);
        assert_eq!(background(&dir), NIGHT_BACKGROUND);
    }

    #[test]
    fn the_terminal_gets_as_many_colours_as_it_has() {
        let dir = TestDir::new();
        assert_eq!(background(&dir), NIGHT_BACKGROUND);

        let dir = dir.with_variable("COLORTERM", "truecolor");
        assert!(matches!(background(&dir), Color::Rgb(..)));

        let linux_console = dir.with_variable("TERM", "linux");
        assert!(matches!(background(&linux_console), Color::Idx(0..16)));
    }
}

//! The help of every command, in the user's language.

use clap::{Arg, ArgAction, ColorChoice, Command, CommandFactory};

use super::args::Cli;
use crate::words::Words;

/// Where `--help` and `--version` stand among the options, which is last.
const HELP_ORDER: usize = 200;
const VERSION_ORDER: usize = 201;

/// Returns the command line with its wording filled in.
///
/// clap's own `--help` and `--version` cannot be reworded, so ours take their place.
pub fn command(words: Words, colour: ColorChoice) -> Command {
    let version_flag = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .display_order(VERSION_ORDER);
    let command = Cli::command().disable_version_flag(true).arg(version_flag);
    let mut command = word_command(command.color(colour), "", words);
    // clap adds its `help` commands only now.
    command.build();
    word_help_commands(command, words)
}

fn word_help_commands(command: Command, words: Words) -> Command {
    command.mut_subcommands(|child| match child.get_name() {
        "help" => child.about(words.help_command_about()),
        _ => word_help_commands(child, words),
    })
}

/// Words the command at `path`, such as `teams import`, and every command under it.
fn word_command(command: Command, path: &str, words: Words) -> Command {
    let help_flag = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .display_order(HELP_ORDER);

    let usage = heading(&command, words.usage_heading());
    let template = format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}");

    let mut examples = heading(&command, words.examples_heading());
    for example in words.command_examples(path) {
        examples += &format!("\n  {example}");
    }

    let command = command
        .about(words.command_about(path).unwrap_or_default())
        .help_template(template)
        .after_help(examples)
        .subcommand_help_heading(words.commands_heading())
        .disable_help_flag(true)
        .arg(help_flag);
    word_arguments(command, words).mut_subcommands(|child| {
        let child_path = format!("{path} {}", child.get_name());
        word_command(child, child_path.trim(), words)
    })
}

/// Returns a heading in the style of clap's own.
fn heading(command: &Command, title: &str) -> String {
    let style = command.get_styles().get_header();
    format!("{}{title}:{}", style.render(), style.render_reset())
}

fn word_arguments(command: Command, words: Words) -> Command {
    let mut positionals = 0;
    command.mut_args(|argument| {
        let about = words.argument_help(argument.get_id().as_str());
        let mut argument = argument.help(about.unwrap_or_default());
        if argument.get_action().takes_values() {
            // clap would add these in English, and our own sentence has them.
            argument = argument.hide_default_value(true).hide_possible_values(true);
        }
        if !argument.is_positional() {
            return argument.help_heading(words.options_heading());
        }
        // Under a heading of our own, clap would sort these by name.
        positionals += 1;
        argument
            .help_heading(words.arguments_heading())
            .display_order(positionals)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Language;

    fn assert_worded(command: &Command, words: Words) {
        let name = command.get_name();
        let about = command.get_about().unwrap().to_string();
        if name == "help" {
            return assert_eq!(about, words.help_command_about());
        }
        let examples = command.get_after_help().unwrap().to_string();
        assert!(!about.is_empty(), "{name} has no sentence");
        assert!(examples.contains("dugout"), "{name} has no example");
        // A doc comment of several paragraphs would become a long help, which is not translated.
        assert!(command.get_long_about().is_none(), "{name}");

        for argument in command.get_arguments() {
            let id = argument.get_id();
            let help = argument.get_help().unwrap().to_string();
            assert!(!help.is_empty(), "{id} of {name} has no sentence");
            assert!(argument.get_long_help().is_none(), "{id} of {name}");
        }
        for child in command.get_subcommands() {
            assert_worded(child, words);
        }
    }

    #[test]
    fn every_command_has_an_example_and_every_argument_a_sentence() {
        for language in [Language::En, Language::Ko] {
            let command = command(Words(language), ColorChoice::Never);
            assert_worded(&command, Words(language));
            command.debug_assert();
        }
    }
}

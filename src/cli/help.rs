//! Help and wrong calls, in the user's language.

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;
use crate::words::{Words, text};

/// The command line with its wording filled in.
pub fn command(words: Words) -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    worded(
        Cli::command()
            .disable_version_flag(true)
            .arg(version.display_order(201)),
        "",
        words,
    )
}

fn worded(command: Command, path: &str, words: Words) -> Command {
    let [usage, commands, arguments, options, examples] = words.help_headings();
    let (about, example) = words.command_help(path).unwrap_or_default();
    let example: Vec<String> = example.lines().map(|line| format!("  {line}")).collect();
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .display_order(200);
    let mut places = 0..;
    let argument = |argument: Arg| {
        // Under a heading of our own, clap would sort these by name.
        let argument = if argument.is_positional() {
            argument.display_order(places.next())
        } else {
            argument
        };
        let heading = if argument.is_positional() {
            arguments
        } else {
            options
        };
        let about = words
            .argument_help(argument.get_id().as_str())
            .unwrap_or_default();
        let argument = argument.help(about).help_heading(heading);
        // clap would add these in English, and our own sentence has them.
        if argument.get_action().takes_values() {
            argument.hide_default_value(true).hide_possible_values(true)
        } else {
            argument
        }
    };
    let styles = command.get_styles();
    let bold = |heading: &str| format!("{0}{heading}:{0:#}", styles.get_header());
    let template = format!(
        "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
        bold(usage)
    );
    let after = format!("{}\n{}", bold(examples), example.join("\n"));
    (command
        .about(about)
        .help_template(template)
        .after_help(after))
    .subcommand_help_heading(commands)
    .disable_help_flag(true)
    .arg(help)
    .mut_args(argument)
    .mut_subcommands(|child| {
        let path = format!("{path} {}", child.get_name());
        worded(child, path.trim(), words)
    })
}

/// clap words its own errors well in English. The Korean is built from the same parts.
pub fn wrong_call(error: &clap::Error, words: Words) -> String {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (
        part(ContextKind::InvalidArg),
        part(ContextKind::InvalidValue),
    );
    let cause = match error.kind() {
        _ if !words.is_korean() => return text::clean(error.to_string().trim_end()),
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return error.to_string(),
        ErrorKind::InvalidSubcommand => {
            words.unknown_command(&part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => words.unknown_argument(&argument),
        ErrorKind::MissingRequiredArgument => words.missing_argument(&argument),
        ErrorKind::MissingSubcommand => words.missing_argument("<COMMAND>"),
        ErrorKind::InvalidValue if value.is_empty() => words.missing_argument(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let id = argument
                .split(' ')
                .next()
                .unwrap_or_default()
                .trim_matches(['-', '<', '>'])
                .replace('-', "_");
            words.invalid_value(
                &value,
                &argument,
                words.argument_help(&id.to_lowercase()).unwrap_or_default(),
            )
        }
        _ => words.misused_argument(&argument),
    };
    let suggestion = part(ContextKind::SuggestedSubcommand) + &part(ContextKind::SuggestedArg);
    let suggestion = (!suggestion.is_empty()).then(|| words.did_you_mean(&suggestion));
    let lines: Vec<String> = [cause]
        .into_iter()
        .chain(suggestion)
        .chain([words.see_help().into()])
        .collect();
    text::clean(&lines.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Language;

    fn check(command: &Command) {
        let name = command.get_name();
        assert!(
            !command.get_about().unwrap().to_string().is_empty(),
            "{name}"
        );
        assert!(
            command
                .get_after_help()
                .unwrap()
                .to_string()
                .contains("dugout"),
            "{name} has no example"
        );
        for argument in command.get_arguments() {
            assert!(
                !argument.get_help().unwrap().to_string().is_empty(),
                "{name} {}",
                argument.get_id()
            );
        }
        command
            .get_subcommands()
            .filter(|child| !child.is_hide_set())
            .for_each(check);
    }

    #[test]
    fn every_command_has_an_example_and_every_argument_a_sentence() {
        for language in [Language::En, Language::Ko] {
            check(&command(Words(language)));
            command(Words(language)).debug_assert();
        }
    }
}

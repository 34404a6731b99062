//! Parsing the command line, and answering one that asks for help or makes no sense.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ColorChoice, Command, Parser, ValueEnum};

use super::args::{Cli, GlobalOptions};
use super::console::{CliError, WRONG_CALL, safe_text, words_for};
use super::{environment, help};
use crate::store::Language;
use crate::words::Words;

/// Returns what the command line asks for. If that is help or the version, or if the line is
/// wrong, it prints the answer and returns the exit code instead.
pub fn parse(arguments: &[OsString]) -> Result<Cli, ExitCode> {
    // The home screen should open at once, and needs no parser.
    if arguments.len() <= 1 {
        return Ok(Cli::default());
    }
    // The wording matters only to a line that does not parse, so it is filled in only then.
    Cli::try_parse_from(arguments).map_err(|unworded| explain(arguments, unworded))
}

/// Prints the help, the version or the error that `arguments` call for, and returns the exit code.
fn explain(arguments: &[OsString], unworded: clap::Error) -> ExitCode {
    let options = prescan(arguments);
    let words = words_for(&options);
    let is_plain = options.plain || options.json || environment::wants_no_colour();
    let colour = if is_plain {
        ColorChoice::Never
    } else {
        ColorChoice::Auto
    };
    let mut command = help::command(words, colour);
    // To clap, a request for help is an error too.
    let answer = command.try_get_matches_from_mut(arguments).err();
    let answer = answer.unwrap_or(unworded);

    if answer.use_stderr() {
        let called = command_called(&command, arguments);
        let mut message = wrong_call(&answer, called, words);
        if has_one_name_too_many(&answer, called) {
            message = format!("{message}\n{}", words.quote_names());
        }
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "{}", safe_text(&message));
        return ExitCode::from(WRONG_CALL);
    }
    match answer.print() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => CliError::Io(error).report(words),
    }
}

/// Returns the options that shape help and errors, from a line that clap could not parse.
fn prescan(arguments: &[OsString]) -> GlobalOptions {
    let mut options = GlobalOptions {
        plain: arguments.iter().any(|argument| argument == "--plain"),
        json: arguments.iter().any(|argument| argument == "--json"),
        config_dir: last_value(arguments, "--config-dir").map(PathBuf::from),
        ..GlobalOptions::default()
    };
    if let Some(code) = last_value(arguments, "--lang") {
        let ignore_case = true;
        options.lang = Language::from_str(&code.to_string_lossy(), ignore_case).ok();
    }
    options
}

/// Returns the last value of `option`, written as `--option value` or as `--option=value`.
fn last_value(arguments: &[OsString], option: &str) -> Option<OsString> {
    let joined_prefix = format!("{option}=");
    for (index, argument) in arguments.iter().enumerate().rev() {
        if argument == option
            && let Some(value) = arguments.get(index + 1)
        {
            return Some(value.clone());
        }
        if let Some(argument) = argument.to_str()
            && let Some(value) = argument.strip_prefix(&joined_prefix)
        {
            return Some(value.into());
        }
    }
    None
}

/// Returns the command under `root` that `arguments` name, such as `season new`.
fn command_called<'a>(root: &'a Command, arguments: &[OsString]) -> &'a Command {
    let mut command = root;
    for argument in arguments.iter().skip(1) {
        command = command.find_subcommand(argument).unwrap_or(command);
    }
    command
}

/// Returns the message for a wrong call. clap words its own errors well in English, and the Korean
/// is built from the same parts.
fn wrong_call(error: &clap::Error, command: &Command, words: Words) -> String {
    if !words.is_korean() {
        return error.to_string().trim_end().to_owned();
    }
    if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        // This one is our own help, and so is in Korean already.
        return error.to_string();
    }

    let mut lines = vec![cause_of(error, command, words)];
    let suggestion = part_of(error, ContextKind::SuggestedSubcommand)
        + &part_of(error, ContextKind::SuggestedArg);
    if !suggestion.is_empty() {
        lines.push(words.did_you_mean(&suggestion));
    }
    lines.push(words.see_help().to_owned());
    lines.join("\n")
}

/// Returns whether `command` takes names, and was given more words than it has places for.
fn has_one_name_too_many(error: &clap::Error, command: &Command) -> bool {
    error.kind() == ErrorKind::UnknownArgument
        && !part_of(error, ContextKind::InvalidArg).starts_with('-')
        && command.get_positionals().next().is_some()
}

fn cause_of(error: &clap::Error, command: &Command, words: Words) -> String {
    let argument = part_of(error, ContextKind::InvalidArg);
    let value = part_of(error, ContextKind::InvalidValue);
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            words.unknown_command(&part_of(error, ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => words.unknown_argument(&argument),
        ErrorKind::MissingRequiredArgument => words.missing_argument(&argument),
        ErrorKind::MissingSubcommand => words.missing_argument("<COMMAND>"),
        ErrorKind::InvalidValue if value.is_empty() => words.missing_argument(&argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            words.invalid_value(&value, &argument, &help_of(command, &argument))
        }
        _ => words.misused_argument(&argument),
    }
}

/// Returns one part of an error as text, which is empty if the error has no such part.
fn part_of(error: &clap::Error, kind: ContextKind) -> String {
    error.get(kind).map(ToString::to_string).unwrap_or_default()
}

/// Returns the help of the argument that clap shows as `shown`, such as `--time-limit <SECONDS>`.
fn help_of(command: &Command, shown: &str) -> String {
    let argument = command.get_arguments().find(|it| it.to_string() == shown);
    let help = argument.and_then(|argument| argument.get_help());
    help.map(ToString::to_string).unwrap_or_default()
}

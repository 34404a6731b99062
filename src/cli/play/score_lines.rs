//! Keeping score in the line mode, with the same keys as on the full screen.

use super::real_json::RealGameJson;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::text_board;
use crate::game::Name;
use crate::store::Save;
use crate::view::keys_of;
use crate::view::real::board::live_board;
use crate::view::real::box_score::BoxScoreView;
use crate::view::scoring::{Command, NameQuestion, Reply, Scorer, Stage};
use crate::words::text;

const PROMPT: &str = "> ";

/// Takes lines of keys until the input ends. The game may go on another time.
pub fn score_in_lines(console: &Console, scorer: &mut Scorer) -> CliResult {
    let words = console.words;
    let mut session = Session {
        console,
        scorer,
        is_failing: false,
    };
    session.save();
    session.say(words.score_in_lines_about())?;
    session.print_board()?;
    while let Some(line) = session.next_line()? {
        let wants_more = session.take_line(&line)?;
        session.print_board()?;
        if !wants_more {
            break;
        }
    }
    if session.is_failing {
        session.scorer.save(&console.store)?;
    }

    let game = session.scorer.game();
    if console.mode == OutputMode::Json {
        return console.json(&RealGameJson::new(game));
    }
    let box_score = BoxScoreView::new(game, game.book().steps(), words);
    console.println(format!("\n{}\n", box_score.to_lines().join("\n")))?;
    match session.scorer.saved().path() {
        Some(path) => console.println(words.sheet_is_in(&text::path(path))),
        None => Ok(()),
    }
}

struct Session<'a> {
    console: &'a Console,
    scorer: &'a mut Scorer,
    /// Whether the latest save failed, which is said only once.
    is_failing: bool,
}

impl Session<'_> {
    fn next_line(&self) -> Result<Option<String>, CliError> {
        match self.console.mode {
            OutputMode::Json => self.console.read_unasked(),
            _ => self.console.ask(PROMPT),
        }
    }

    /// Acts on each key of `line`, as far as the first that is refused. Returns whether to go on.
    fn take_line(&mut self, line: &str) -> Result<bool, CliError> {
        let words = self.console.words;
        for (index, typed) in line.char_indices() {
            for key in keys_of(typed) {
                let reply = match (key, self.scorer.command_of(key, words)) {
                    ('q', _) => return Ok(false),
                    ('?', _) => return self.list_keys().map(|()| true),
                    (' ', _) => self.act(Command::Accept)?,
                    // The rest of the line is the name.
                    (_, Some(Command::Ask(question))) => {
                        let reply = self.answer(question, &line[index + typed.len_utf8()..]);
                        self.report(&reply);
                        return Ok(true);
                    }
                    (_, Some(command)) => self.act(command)?,
                    (_, None) => {
                        Reply::Refused(words.no_such_scoring_key(&text::one_line(&key.to_string())))
                    }
                };
                if self.report(&reply) {
                    self.scorer.act(Command::Cancel, words);
                    return Ok(true);
                }
            }
        }
        let reply = self.act(Command::Accept)?;
        if self.report(&reply) {
            self.scorer.act(Command::Cancel, words);
        }
        Ok(true)
    }

    /// Carries out `command`, and tells the play that it has written, if it has written one.
    fn act(&mut self, command: Command) -> Result<Reply, CliError> {
        let words = self.console.words;
        let was_half_entered = self.scorer.stage() != &Stage::Pitch;
        let written = self.scorer.sheet().written.len();
        let reply = self.scorer.act(command, words);
        self.save();
        let has_written = self.scorer.sheet().written.len() > written
            || (was_half_entered && command == Command::Accept);
        if has_written
            && reply == Reply::Done
            && let Some(last) = self.scorer.sheet().written.len().checked_sub(1)
        {
            self.say(&self.scorer.play_row(last, words).remark.text)?;
        }
        Ok(reply)
    }

    fn answer(&mut self, question: NameQuestion, typed: &str) -> Reply {
        let words = self.console.words;
        let name = match Name::new(typed) {
            Ok(name) => Some(name),
            Err(_) if typed.trim().is_empty() => None,
            Err(error) => return Reply::Refused(words.bad_name(words.name_error(error))),
        };
        let reply = self.scorer.answer(question, name, words);
        self.save();
        reply
    }

    /// Says what went wrong, if anything did. Returns whether it was a refusal.
    fn report(&self, reply: &Reply) -> bool {
        match reply {
            Reply::Done => {}
            Reply::Explained(text) | Reply::Refused(text) => self.console.eprintln(text),
            Reply::Unsettled => self.console.eprintln(
                &self
                    .scorer
                    .troubles_in_words(usize::MAX, self.console.words)
                    .join("\n"),
            ),
        }
        matches!(reply, Reply::Refused(_))
    }

    /// Saves twice, since the second save is the one that waits for the disk.
    fn save(&mut self) {
        let (store, words) = (&self.console.store, self.console.words);
        let result = self
            .scorer
            .save(store)
            .and_then(|outcome| self.scorer.save(store).map(|_| outcome));
        match &result {
            Ok(outcome) => self
                .console
                .eprintln(&words.save_outcome(outcome).unwrap_or_default()),
            Err(error) if !self.is_failing => self
                .console
                .eprintln(&words.left_unsaved(&words.store_error(error))),
            Err(_) => {}
        }
        self.is_failing = result.is_err();
    }

    fn list_keys(&mut self) -> CliResult {
        let words = self.console.words;
        let fielders = if self.scorer.stage() == &Stage::Pitch {
            words.key_in_play()
        } else {
            words.key_fielders()
        };
        let mut lines = vec![format!("1-9  {fielders}")];
        lines.extend(
            self.scorer
                .choices(words)
                .iter()
                .map(|choice| format!("{:<3}  {}", choice.key, choice.label)),
        );
        self.scorer.act(Command::Cancel, words);
        self.say(&lines.join("\n"))
    }

    fn print_board(&self) -> CliResult {
        let words = self.console.words;
        self.say(&text_board::board(
            &live_board(self.scorer.game(), words),
            words,
        ))
    }

    /// Prints `lines`, unless the output is kept for JSON.
    fn say(&self, lines: &str) -> CliResult {
        if self.console.mode == OutputMode::Json {
            return Ok(());
        }
        self.console.println(lines)
    }
}

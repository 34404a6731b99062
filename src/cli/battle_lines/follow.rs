//! Following one battle from its first event to its report.

use super::ask::{self, Clock, Echo};
use super::recorder::Recorder;
use super::report;
use crate::battle::{BattleEvent, LiveEvent, LiveGame, People, Setup, Transcript};
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::store::RecordFile;
use crate::view::battle_playback::{BattleCommentary, Question};

/// A battle that has begun, and is to be followed in lines.
pub struct LineBattle<'a> {
    pub console: &'a Console,
    pub live: &'a LiveGame,
    pub setup: Setup,
    pub people: People,
    pub clock: Clock,
}

impl LineBattle<'_> {
    /// Tells the game and its result. Whatever goes wrong, what was played is saved in `file`.
    pub fn follow(&self, file: Option<RecordFile>) -> CliResult {
        let recorder = Recorder::start(self.console, self.setup, file)?;
        if let Err(error) = self.tell(&recorder) {
            // A closed pipe need not cut the record of two bots short.
            let rest_is_recorded = self.record_the_rest(&recorder);
            recorder.abandon();
            recorder.save()?;
            rest_is_recorded?;
            return Err(error);
        }
        // The result is printed even if the record is lost, and the loss is then the error.
        let saved = recorder.save();
        let printed = report::print_result(self.console, &recorder.into_transcript());
        saved.and(printed)
    }

    /// Prints the game's lines and asks its questions, until it ends.
    fn tell(&self, recorder: &Recorder) -> CliResult {
        let mut commentary = BattleCommentary::new(self.setup, self.people, self.console.words);
        loop {
            self.say_new_lines(&mut commentary)?;
            match self.live.wait() {
                LiveEvent::Battle(BattleEvent::Warning(seat, hook, warning)) => {
                    let name = commentary.names()[seat].as_str();
                    self.console
                        .eprintln(&self.console.words.warning_about(name, hook, &warning));
                }
                LiveEvent::Battle(event) => {
                    commentary.hear(&event);
                    recorder.add(event)?;
                }
                LiveEvent::Asks(seat, hint, _) => {
                    self.ask(&commentary.question(seat, hint), &commentary)?;
                }
                LiveEvent::Ended(Err(error)) => return Err(error.into()),
                LiveEvent::Ended(Ok(())) | LiveEvent::AwaitsRematch => {
                    commentary.hear_end();
                    return self.say_new_lines(&mut commentary);
                }
                // These come before a game.
                LiveEvent::TurnedAway(..) | LiveEvent::Began(..) | LiveEvent::PeerWantsRematch => {}
            }
        }
    }

    /// Lets a game between bots run to its end in silence, for the sake of its record.
    fn record_the_rest(&self, recorder: &Recorder) -> CliResult {
        if self.people.any() {
            return Ok(());
        }
        while recorder.wants_more()
            && let LiveEvent::Battle(event) = self.live.wait()
        {
            recorder.add(event)?;
        }
        Ok(())
    }

    fn say_new_lines(&self, commentary: &mut BattleCommentary) -> CliResult {
        for line in commentary.take_lines() {
            say(self.console, line)?;
        }
        Ok(())
    }

    /// Puts `question` to a person, and gives the game their answer.
    fn ask(&self, question: &Question, commentary: &BattleCommentary) -> CliResult {
        let console = self.console;
        let is_hidden = question.is_hidden_from_view(self.people) && console.can_ask();
        let echo = if is_hidden { Echo::Hidden } else { Echo::Shown };
        let prompt = ask::prompt(
            question,
            commentary.names(),
            self.clock,
            echo,
            console.words,
        );
        if let Some(answer) = ask::read_answer(console, &prompt, question, echo, self.live)? {
            self.live.answer(answer);
        }
        Ok(())
    }
}

/// Tells a recorded game and its result.
pub fn retell(console: &Console, transcript: &Transcript) -> CliResult {
    BattleCommentary::retell(transcript, console.words, |line| say(console, line))?;
    report::print_result(console, transcript)
}

/// Prints a line of commentary, unless standard output is kept for JSON.
fn say(console: &Console, line: String) -> CliResult {
    if console.mode == OutputMode::Json {
        return Ok(());
    }
    console.println(line)
}

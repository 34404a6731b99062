//! One battle without a full screen: its logs and rounds as they come, and a person's prompts.

use std::path::Path;

use super::console::{CliError, CliResult, Console, OutputMode};
use super::{battle, text_board};
use crate::battle::{
    BattleEvent, LiveEvent, LiveGame, LogEntry, LogTiming, Setup, Transcript, record,
};
use crate::game::battle::zone::CHOICES;
use crate::game::battle::{Answer, BattleKind, Round, TurnResult};
use crate::game::{Pair, Seat};

pub struct BattlePrinter<'a> {
    console: &'a Console,
    people: Pair<bool>,
    transcript: Transcript,
    lines_said: usize,
    /// Held back until the bots have logged the end of that round.
    round_result: Option<String>,
    has_clock: bool,
}

impl<'a> BattlePrinter<'a> {
    pub fn new(console: &'a Console, setup: Setup, people: Pair<bool>) -> BattlePrinter<'a> {
        BattlePrinter {
            console,
            people,
            transcript: Transcript::new(setup),
            lines_said: 0,
            round_result: None,
            has_clock: false,
        }
    }

    pub fn on_the_clock(self) -> BattlePrinter<'a> {
        BattlePrinter {
            has_clock: true,
            ..self
        }
    }

    /// Tells the game and its result. Whatever goes wrong, what was played is recorded.
    pub fn follow(mut self, live: &LiveGame, record: Option<&Path>) -> CliResult {
        let told = self.tell(live);
        let Some(path) = record else {
            return told.and_then(|()| battle::finish(self.console, &self.transcript));
        };
        // A closed pipe need not cut the record of two bots short.
        while told.is_err()
            && !self.has_person()
            && let LiveEvent::Battle(note) = live.wait()
        {
            self.transcript.record(note);
        }
        let is_empty = told.is_err() && self.transcript.turns.is_empty();
        let recorded = if is_empty {
            Ok(())
        } else {
            record::write(path, &self.transcript)
        };
        let finished = told.and_then(|()| battle::finish(self.console, &self.transcript));
        recorded.map_err(CliError::from).and(finished)
    }

    /// Until the game ends, or a person's input does.
    fn tell(&mut self, live: &LiveGame) -> CliResult {
        if self.has_person() {
            let (words, kind) = (self.console.words, self.transcript.setup.kind);
            let cells = if kind == BattleKind::Zone {
                words.cell_numbers()
            } else {
                ""
            };
            self.say(format!(
                "{}\n{}",
                words.battle_kind_about(kind),
                format!("{cells} {}", words.type_h_for_hint()).trim()
            ))?;
        }
        loop {
            match live.wait() {
                LiveEvent::Asks(seat, hint, _) => match self.ask(seat, hint, live)? {
                    Some(answer) => self.hide_secret().map(|()| live.answer(answer))?,
                    None if live.has_ended() => {}
                    None => return Err(CliError::Message(self.console.words.input_ended().into())),
                },
                LiveEvent::Battle(note) => self.take(note)?,
                LiveEvent::Ended(result) => break result?,
                LiveEvent::TurnedAway(..) | LiveEvent::Began(..) => {}
            }
        }
        self.say_log()?;
        self.say_round_result()
    }

    /// Two people share this terminal, and without escape codes a secret can only be scrolled away.
    fn hide_secret(&self) -> CliResult {
        let is_secret = self.transcript.state.round.awaits_secrets();
        let is_shared = self.people == Pair([true; 2]) && self.console.can_ask();
        if is_secret && is_shared {
            self.say("\n".repeat(100))
        } else {
            Ok(())
        }
    }

    pub fn retell(mut self, whole: &Transcript) -> CliResult {
        self.transcript.names = whole.names.clone();
        let mut log = whole.log.iter().peekable();
        for (seen, &turn) in (1..).zip(&whole.turns) {
            std::iter::from_fn(|| log.next_if(|entry| entry.turn <= seen))
                .try_for_each(|entry| self.say_entry(entry))?;
            self.take(BattleEvent::Turn(turn))?;
            self.say_round_result()?;
        }
        log.try_for_each(|entry| self.say_entry(entry))
    }

    fn has_person(&self) -> bool {
        self.people.0.contains(&true)
    }

    fn say(&self, line: String) -> CliResult {
        if self.console.mode == OutputMode::Json {
            Ok(())
        } else {
            self.console.println(line)
        }
    }

    fn take(&mut self, note: BattleEvent) -> CliResult {
        if matches!(
            note,
            BattleEvent::Turn(_)
                | BattleEvent::Log {
                    timing: LogTiming::WhileChoosing,
                    ..
                }
        ) {
            self.say_round_result()?;
        }
        match self.transcript.record(note) {
            // A log can give a secret away, so a person sees it afterwards.
            None if self.has_person() => Ok(()),
            None => self.say_log(),
            Some(step) => {
                self.round_result = self
                    .console
                    .words
                    .round_result(&step, &self.transcript.names);
                if self.has_person() {
                    self.say(self.turn_in_words(&step))
                        .and_then(|()| self.say_round_result())
                } else {
                    Ok(())
                }
            }
        }
    }

    fn say_round_result(&mut self) -> CliResult {
        self.round_result
            .take()
            .map_or(Ok(()), |result| self.say(result))
    }

    fn say_log(&mut self) -> CliResult {
        let said = std::mem::replace(&mut self.lines_said, self.transcript.log.len());
        self.transcript.log[said..]
            .iter()
            .try_for_each(|entry| self.say_entry(entry))
    }

    fn say_entry(&self, entry: &LogEntry) -> CliResult {
        let text = self.console.words.log_line(entry);
        self.say(format!("[{}] {text}", self.transcript.names[entry.player]))
    }

    fn turn_in_words(&self, step: &TurnResult) -> String {
        let (words, names) = (self.console.words, &self.transcript.names);
        let board = step.play().map(|play| {
            let (count, runners) = (
                text_board::count(crate::view::FieldView::after(Some(play.fact), words).lamps),
                words.runners(play.fact.after.runners().into()),
            );
            let [first, second] =
                Seat::BOTH.map(|seat| format!("{} {}", names[seat], play.runs[seat]));
            format!(
                "\n{} · {count} · {runners} · {first}, {second}",
                words.half(play.half)
            )
        });
        words.battle_turn(step, names) + &board.unwrap_or_default()
    }

    /// `None` at the end of input, or of the game.
    fn ask(&self, seat: Seat, hint: Answer, live: &LiveGame) -> Result<Option<Answer>, CliError> {
        let (console, words, round) = (
            self.console,
            self.console.words,
            self.transcript.state.round,
        );
        let clock = if self.has_clock {
            format!(" ({})", words.full_clock())
        } else {
            String::new()
        };
        let prompt = format!(
            "{}{clock} > ",
            words.question(round, seat, &self.transcript.names[seat])
        );
        while let Some(line) = console.ask_until(&prompt, || live.has_ended())? {
            let complaint = match (round, line.as_str()) {
                (_, "h" | "H" | "ㅗ" | "?") => words.hint_in_words(hint, round, seat),
                (Round::Zone(_), _) => match line.parse::<usize>() {
                    Ok(key @ 0..=9) => return Ok(Some(CHOICES[(key + 9) % 10].into())),
                    _ => words.not_a_cell().into(),
                },
                (Round::Digits(_), _) => match line.parse() {
                    Ok(number) => return Ok(Some(Answer::Number(number))),
                    Err(foul) => words.bad_number(foul).into(),
                },
            };
            console.println(complaint)?;
        }
        Ok(None)
    }
}

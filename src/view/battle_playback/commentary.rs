//! A battle told in lines, event by event.

use super::log::with_prefix;
use super::question::Question;
use crate::battle::{BattleEvent, LogEntry, LogTiming, People, Setup, Transcript};
use crate::game::battle::zone::ZonePlay;
use crate::game::battle::{Answer, BattleKind, BattleState, Turn};
use crate::game::{Name, Pair, Seat};
use crate::view::{FieldView, Lamps};
use crate::words::Words;

/// What the line mode says of a battle.
///
/// Someone who watches two bots is told what they print and how each round ends. A person who plays
/// is told every turn, and sees what was printed only afterwards, since it can give a secret away.
pub struct BattleCommentary {
    words: Words,
    people: People,
    kind: BattleKind,
    names: Pair<Name>,
    state: BattleState,
    /// The lines that are ready to be said.
    ready: Vec<String>,
    /// The last round's result, which waits until the bots have printed their lines on that round.
    round_result: Option<String>,
    /// What the scripts have printed while a person plays.
    withheld: Vec<String>,
}

impl BattleCommentary {
    /// Returns the commentary on a game that has not begun. A person is first told how to play.
    pub fn new(setup: Setup, people: People, words: Words) -> BattleCommentary {
        let mut commentary = BattleCommentary {
            words,
            people,
            kind: setup.kind,
            names: words.player_names(&Transcript::new(setup).names),
            state: setup.state(),
            ready: Vec::new(),
            round_result: None,
            withheld: Vec::new(),
        };
        if people.any() {
            commentary.explain_how_to_play();
        }
        commentary
    }

    /// Gives `say` each line about a recorded game, and stops at its first error.
    pub fn retell<E>(
        transcript: &Transcript,
        words: Words,
        mut say: impl FnMut(String) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut commentary = BattleCommentary::new(transcript.setup, People::Nobody, words);
        commentary.names = words.player_names(&transcript.names);
        let mut log = transcript.log.iter().peekable();
        for (number, &turn) in (1..).zip(&transcript.turns) {
            while let Some(entry) = log.next_if(|entry| entry.turn <= number) {
                say(commentary.printed_entry(entry))?;
            }
            commentary.hear_turn(turn);
            if let Some(result) = commentary.round_result.take() {
                say(result)?;
            }
        }
        for entry in log {
            say(commentary.printed_entry(entry))?;
        }
        Ok(())
    }

    /// Takes in one event of a game that is being played.
    pub fn hear(&mut self, event: &BattleEvent) {
        match event {
            BattleEvent::Named(seat, name) => {
                self.names[*seat] = Name::salvaged(&self.words.player_name(name.as_str()));
            }
            BattleEvent::Turn(turn) => self.hear_turn(*turn),
            BattleEvent::Log { seat, timing, text } => {
                if *timing == LogTiming::WhileChoosing {
                    self.release_round_result();
                }
                self.hear_printed(*seat, text);
            }
            BattleEvent::LogCut(seat) => self.hear_printed(*seat, self.words.log_cut()),
            BattleEvent::Fault(_)
            | BattleEvent::Warning(..)
            | BattleEvent::Timed(..)
            | BattleEvent::Asks(..) => {}
        }
    }

    /// Notes that the game is over, so that nothing is held back any longer.
    pub fn hear_end(&mut self) {
        self.ready.append(&mut self.withheld);
        self.release_round_result();
    }

    /// Returns the lines that have not been said yet.
    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.ready)
    }

    /// Returns the question for the person in `seat`, at the turn that the game has reached.
    pub fn question(&self, seat: Seat, hint: Answer) -> Question {
        Question {
            seat,
            round: self.state.round,
            hint,
        }
    }

    /// Returns the players' names, by [`Seat`].
    pub fn names(&self) -> &Pair<Name> {
        &self.names
    }

    fn explain_how_to_play(&mut self) {
        let words = self.words;
        self.ready
            .extend(words.battle_rules(self.kind).into_iter().map(String::from));
        self.ready.push(match self.kind {
            BattleKind::Zone => format!("{} {}", words.cell_numbers(), words.type_h_for_hint()),
            BattleKind::Digits => words.type_h_for_hint().into(),
        });
    }

    fn hear_turn(&mut self, turn: Turn) {
        self.release_round_result();
        let Ok(result) = self.state.apply(turn) else {
            return;
        };
        self.round_result = self.words.round_result(&result, &self.names);
        if self.people.any() {
            self.ready
                .push(self.words.battle_turn(&result, &self.names));
            if let Some(play) = result.play() {
                self.ready.push(self.situation_after(play));
            }
            self.release_round_result();
        }
    }

    fn hear_printed(&mut self, seat: Seat, text: &str) {
        let lines = self.printed(seat, text);
        if self.people.any() {
            self.withheld.push(lines);
        } else {
            self.ready.push(lines);
        }
    }

    fn release_round_result(&mut self) {
        if let Some(result) = self.round_result.take() {
            self.ready.push(result);
        }
    }

    fn printed_entry(&self, entry: &LogEntry) -> String {
        self.printed(entry.player, self.words.log_line(entry))
    }

    /// Returns a script's `text` with the player's name before each line.
    fn printed(&self, seat: Seat, text: &str) -> String {
        with_prefix(&format!("[{}] ", self.names[seat]), text)
    }

    /// Returns the half, the count, the runners and the score after `play`.
    fn situation_after(&self, play: ZonePlay) -> String {
        let field = FieldView::after(play.fact, 0, self.words);
        let Lamps {
            strikes,
            balls,
            outs,
            ..
        } = field.lamps;
        let half = self.words.half(play.half);
        let runners = self.words.runners(field.bases.runner_count());
        let runs = Seat::BOTH.map(|seat| format!("{} {}", self.names[seat], play.runs[seat]));
        let score = runs.join(", ");
        format!("{half} · {strikes}S {balls}B {outs}O · {runners} · {score}")
    }
}

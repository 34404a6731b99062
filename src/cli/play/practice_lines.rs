//! Batting practice in the line mode.

use crate::cli::console::{CliResult, Console};
use crate::cli::text_board;
use crate::game::Seed;
use crate::view::{PracticePlayback, Seek};

/// A practice that is shown in lines of text, a pitch for each press of Enter.
pub struct PracticeInLines<'a> {
    console: &'a Console,
    playback: PracticePlayback,
    /// Once the input has ended, the rest is played without asking.
    has_input: bool,
}

impl PracticeInLines<'_> {
    pub fn new(console: &Console, seed: Seed) -> PracticeInLines<'_> {
        PracticeInLines {
            console,
            playback: PracticePlayback::new(seed),
            has_input: true,
        }
    }

    /// Shows the practice to its third out.
    pub fn show(mut self) -> CliResult {
        self.print_opening()?;
        while !self.playback.is_over() {
            self.wait_for_enter()?;
            self.playback.seek(Seek::Forward);
            self.print_pitch()?;
        }
        Ok(())
    }

    fn print_opening(&self) -> CliResult {
        let words = self.console.words;
        let seed = words.seed(self.playback.seed());
        let mut lines = vec![format!("{} · {seed}", words.practice())];
        lines.extend(self.latest_remarks());
        self.console.println(lines.join("\n"))
    }

    fn wait_for_enter(&mut self) -> CliResult {
        let words = self.console.words;
        while self.has_input {
            match self.console.ask(words.practice_prompt())?.as_deref() {
                None => self.has_input = false,
                Some("") => break,
                Some(_) => self.console.println(words.not_a_practice_answer())?,
            }
        }
        Ok(())
    }

    /// Prints the call, then the count and the hits, and then whatever follows from the pitch.
    fn print_pitch(&self) -> CliResult {
        let words = self.console.words;
        let count = text_board::count(self.playback.field(words).lamps);
        let tally = format!("{count}  {} {}", words.hits(), self.playback.hits());

        let mut lines = self.latest_remarks();
        let after_the_call = 1;
        lines.insert(after_the_call, tally);
        self.console.println(lines.join("\n"))
    }

    fn latest_remarks(&self) -> Vec<String> {
        let remarks = self.playback.latest_remarks(self.console.words);
        remarks.into_iter().map(|remark| remark.text).collect()
    }
}

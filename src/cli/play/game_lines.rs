//! A game in the line mode: a prompt, then the board and what happened.

use super::managing_lines::ManagerInLines;
use super::saving::GameSaver;
use crate::cli::console::{CliResult, Console};
use crate::cli::text_board;
use crate::game::{AnyGame, Innings};
use crate::view::real::box_score::BoxScoreView;
use crate::view::{Playback, Remark, Seek, key_of};

/// A game that is shown in lines of text, as far as each answer asks.
pub struct GameInLines<'a> {
    console: &'a Console,
    playback: Playback,
    /// `None` for a replay, which is not saved.
    saver: Option<GameSaver<'a>>,
    /// `None` unless a person manages the game, or has managed it.
    manager: Option<ManagerInLines<'a>>,
    takes_orders: bool,
}

impl GameInLines<'_> {
    /// Returns a game that is saved as it is played, and that ends in the history.
    pub fn new(console: &Console, game: impl Into<AnyGame>) -> GameInLines<'_> {
        let game = game.into();
        GameInLines {
            saver: Some(GameSaver::new(console, game.clone())),
            ..GameInLines::unsaved(console, game)
        }
    }

    /// Returns a game that is played here, and that whoever asked for it keeps.
    pub fn unsaved(console: &Console, game: impl Into<AnyGame>) -> GameInLines<'_> {
        let playback = Playback::new(game);
        let managers = playback.managers();
        GameInLines {
            console,
            playback,
            saver: None,
            manager: managers.map(|managers| ManagerInLines::new(console, managers)),
            takes_orders: managers.is_some(),
        }
    }

    /// Returns a game that is only watched.
    pub fn replay(console: &Console, game: impl Into<AnyGame>) -> GameInLines<'_> {
        GameInLines {
            takes_orders: false,
            ..GameInLines::unsaved(console, game)
        }
    }

    /// Returns the game, as the orders that have been given have made it.
    pub fn game(&self) -> &AnyGame {
        self.playback.game()
    }

    /// Shows the game to its end. Even if the output fails, a failing save gets its last try.
    pub fn show(&mut self) -> CliResult {
        let shown = self.show_every_move();
        if let Some(saver) = self.saver.take() {
            saver.finish();
        }
        shown
    }

    fn show_every_move(&mut self) -> CliResult {
        let words = self.console.words;
        if let Some(lineups) = text_board::starting_lineups(&self.playback.board(words), words) {
            self.console.println(lineups)?;
        }
        self.print_board()?;
        self.print_remarks(self.playback.log(words).opening())?;

        while !self.playback.is_over() {
            let before = self.playback.position();
            self.ask_and_move()?;
            if self.playback.position() == before {
                continue;
            }
            // Saving comes first, so that Ctrl-C or a closed pipe loses nothing that was shown.
            if let Some(saver) = &mut self.saver {
                saver.save_at(self.playback.bookmark());
            }
            self.print_board()?;
            self.print_remarks(self.playback.log(words).remarks_from(before))?;
            if let Some(manager) = &mut self.manager
                && self.takes_orders
            {
                manager.say_why_it_stopped(&self.playback)?;
            }
        }
        self.print_box_score()?;
        match &self.manager {
            Some(manager) => manager.print_review(&self.playback),
            None => Ok(()),
        }
    }

    /// Asks how far to play, and goes there. At the end of input the rest of the game is played.
    fn ask_and_move(&mut self) -> CliResult {
        let words = self.console.words;
        let prompt = if self.takes_orders {
            words.managing_pitch_prompt()
        } else {
            words.pitch_prompt()
        };
        match self.console.ask(prompt)?.as_deref() {
            None => self.playback.seek(Seek::End),
            Some("") => self.playback.seek(Seek::Forward),
            Some(answer) if self.takes_orders && answer.chars().map(key_of).eq(['m']) => {
                self.open_dugout()?
            }
            Some(inning) => self.play_through(inning)?,
        }
        Ok(())
    }

    fn open_dugout(&mut self) -> CliResult {
        let Some(manager) = &self.manager else {
            return Ok(());
        };
        let Some(order) = manager.ask_for_order(&mut self.playback)? else {
            return Ok(());
        };
        if let Some(saver) = &mut self.saver {
            saver.save_order(self.playback.game().clone(), self.playback.bookmark());
        }
        if order.calls_a_play() {
            self.playback.seek(Seek::Forward);
        }
        Ok(())
    }

    /// Plays through the inning that `answer` names, or says why it cannot.
    fn play_through(&mut self, answer: &str) -> CliResult {
        let words = self.console.words;
        let Ok(inning) = answer.parse() else {
            let scheduled = self.playback.game().innings();
            let innings = Innings::new(self.playback.innings()).unwrap_or(scheduled);
            return self.console.println(words.not_a_pitch_answer(innings));
        };
        match self.playback.reachable_bottom_half(inning) {
            Ok(bottom) => {
                let from = self.playback.position();
                self.playback.seek(Seek::Through(bottom));
                if let Some(manager) = &mut self.manager
                    && self.takes_orders
                {
                    manager.stop_on_the_way(&mut self.playback, from);
                }
            }
            Err(error) => self.console.println(error.in_words(words))?,
        }
        Ok(())
    }

    fn print_board(&self) -> CliResult {
        let words = self.console.words;
        let board = self.playback.board(words);
        self.console.println(text_board::board(&board, words))
    }

    /// Prints the box score of a real game. The last board of a classic game has its own.
    fn print_box_score(&self) -> CliResult {
        let AnyGame::Real(game) = self.playback.game() else {
            return Ok(());
        };
        let view = BoxScoreView::new(game, self.playback.position(), self.console.words);
        self.console
            .println(format!("\n{}", view.to_lines().join("\n")))
    }

    fn print_remarks(&self, remarks: impl IntoIterator<Item = Remark>) -> CliResult {
        for remark in remarks {
            self.console.println(remark.text)?;
        }
        Ok(())
    }
}

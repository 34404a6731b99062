//! What the scorer can do at each stage, and the key for it.

use super::players::NameQuestion;
use super::scorer::{Scorer, Stage, Target};
use crate::game::real::scoresheet::Proposal;
use crate::game::real::{Cause, Contact, Pitch, Runner, TurnResult};
use crate::game::roster::Position;
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pitch(Pitch),
    /// Ends the turn whatever the count, for the scorer who has missed some pitches.
    EndTurn(TurnResult),
    InPlay,
    Fielder(Position),
    Runners,
    DroppedThirdStrike,
    PlaceRunner,
    CorrectLast,
    /// The front end asks for the name, and gives it to [`Scorer::answer`].
    Ask(NameQuestion),
    CallGame,
    CallHalf,
    Undo,
    Redo,

    Result(TurnResult),
    Contact(Contact),
    Cause(Cause),
    Sacrifice,
    DroppedFoul,
    NextRunner,
    PreviousRunner,
    SendOn,
    Hold,
    ToggleOut,
    ToggleError,
    Erase,
    Accept,
    Cancel,
}

/// How often a choice is wanted, which decides whether a small window shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Usual,
    Rare,
}

/// A command with its key. The digits, which are the fielders, work besides.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub key: char,
    pub command: Command,
    pub label: &'static str,
    pub rank: Rank,
}

fn usual(key: char, command: Command, label: &'static str) -> Choice {
    Choice {
        key,
        command,
        label,
        rank: Rank::Usual,
    }
}

fn rare(key: char, command: Command, label: &'static str) -> Choice {
    Choice {
        key,
        command,
        label,
        rank: Rank::Rare,
    }
}

impl Scorer {
    /// Returns whether a digit now names a fielder.
    pub fn takes_fielders(&self) -> bool {
        !self.now().is_over() && !matches!(self.stage(), Stage::Stop(_))
    }

    /// Returns the command of `key`, if it has one now.
    pub fn command_of(&self, key: char, words: Words) -> Option<Command> {
        if let Some(fielder) = key
            .to_digit(10)
            .and_then(|digit| Position::of_number(digit as u8))
        {
            return self.takes_fielders().then_some(Command::Fielder(fielder));
        }
        let choice = self
            .choices(words)
            .into_iter()
            .find(|choice| choice.key == key)?;
        Some(choice.command)
    }

    /// Returns what the letters and signs do now.
    pub fn choices(&self, words: Words) -> Vec<Choice> {
        match self.stage() {
            Stage::Pitch => {
                let mut choices = Vec::new();
                if !self.now().is_over() {
                    choices = self.pitch_choices(words);
                }
                if self.target() == Target::End {
                    choices.extend([
                        usual('u', Command::Undo, words.key_undo_entry()),
                        usual('y', Command::Redo, words.key_redo()),
                        usual('e', Command::CorrectLast, words.key_correct_last()),
                    ]);
                }
                choices
            }
            Stage::Play { proposal, .. } => play_choices(proposal, words),
            Stage::Stop(_) => vec![
                usual('g', Command::CallGame, words.key_call_game()),
                usual('h', Command::CallHalf, words.key_call_half()),
            ],
        }
    }

    fn pitch_choices(&self, words: Words) -> Vec<Choice> {
        let batting = self.batting();
        let batter = self.lineups()[batting].batter(self.now().due_up(batting));
        let pinch_hitter = NameQuestion::Substitute(batting, self.now().due_up(batting));
        let mut choices = vec![
            usual('b', Command::Pitch(Pitch::Ball), words.key_ball()),
            usual(
                's',
                Command::Pitch(Pitch::SwingingStrike),
                words.key_swinging_strike(),
            ),
            usual(
                'c',
                Command::Pitch(Pitch::CalledStrike),
                words.key_called_strike(),
            ),
            usual('f', Command::Pitch(Pitch::Foul), words.key_foul()),
            usual(
                'h',
                Command::Pitch(Pitch::HitByPitch),
                words.result_name(TurnResult::HitByPitch),
            ),
            usual('r', Command::Runners, words.key_runners()),
            usual('d', Command::DroppedThirdStrike, words.key_dropped_third()),
            usual(
                'n',
                Command::Ask(NameQuestion::WhoIs(batting, batter)),
                words.key_name_batter(),
            ),
            usual(
                'p',
                Command::Ask(NameQuestion::NewPitcher(!batting)),
                words.key_new_pitcher(),
            ),
            usual('a', Command::Ask(pinch_hitter), words.key_pinch_hitter()),
            usual('g', Command::CallGame, words.key_call()),
            rare('x', Command::InPlay, words.key_in_play_anywhere()),
            rare(
                'k',
                Command::EndTurn(TurnResult::Strikeout),
                words.key_strikeout_now(),
            ),
            rare(
                'w',
                Command::EndTurn(TurnResult::Walk),
                words.key_walk_now(),
            ),
            rare(
                'i',
                Command::EndTurn(TurnResult::IntentionalWalk),
                words.result_name(TurnResult::IntentionalWalk),
            ),
        ];
        if !self.now().half_has_begun() {
            choices.push(rare('t', Command::PlaceRunner, words.key_place_runner()));
        }
        choices
    }
}

fn play_choices(proposal: &Proposal, words: Words) -> Vec<Choice> {
    let result = |key, result| usual(key, Command::Result(result), words.result_name(result));
    let contact = |key, contact| usual(key, Command::Contact(contact), words.contact_name(contact));
    let cause = |key, cause| usual(key, Command::Cause(cause), words.cause_name(cause));
    let about_the_runner = [
        usual('x', Command::ToggleOut, words.key_toggle_out()),
        usual('m', Command::ToggleError, words.key_toggle_error()),
    ];
    let mut choices = Vec::new();
    if proposal.is_off_the_bat() {
        choices.extend([
            result('s', TurnResult::Single),
            result('d', TurnResult::Double),
            result('t', TurnResult::Triple),
            result('h', TurnResult::HomeRun),
            result('o', TurnResult::Out),
            result('e', TurnResult::Error),
            result('c', TurnResult::FieldersChoice),
        ]);
        choices.extend(about_the_runner);
        choices.extend([
            usual('a', Command::Sacrifice, words.key_sacrifice()),
            contact('g', Contact::GroundBall),
            contact('f', Contact::Fly),
            contact('l', Contact::LineDrive),
            contact('p', Contact::PopUp),
            contact('b', Contact::Bunt),
            rare(
                'i',
                Command::Result(TurnResult::Interference),
                words.result_name(TurnResult::Interference),
            ),
            rare('z', Command::DroppedFoul, words.dropped_foul()),
        ]);
    } else {
        choices.extend([
            cause('s', Cause::Steal),
            cause('w', Cause::WildPitch),
            cause('p', Cause::PassedBall),
            cause('k', Cause::Pickoff),
            cause('e', Cause::Error),
            cause('o', Cause::Unopposed),
        ]);
        if !proposal.runners().contains(&Runner::Batter) {
            choices.push(cause('b', Cause::Balk));
        }
        choices.extend(about_the_runner);
    }
    choices.extend([
        rare('+', Command::SendOn, words.key_send_on()),
        rare('-', Command::Hold, words.key_hold()),
        rare('*', Command::NextRunner, words.key_next_runner()),
        rare('u', Command::Cancel, words.key_cancel()),
    ]);
    choices
}

//! The last field of a `play` line, such as `S8/L.2-H;1X3(85)`.
//!
//! It has the event, then modifiers after slashes, and then the advances after a full stop. A
//! second event may follow a plus sign or a semicolon, as in `K+SB2`.

use super::advance::{Advance, Credit, Remarks};
use super::spelling::{base_of, runner_of};
use crate::game::real::{Base, Call, Cause, Contact, Move, Play, Runner, TurnResult};
use crate::game::roster::Position;

/// A play as its text has it, with the advances not yet joined to what the event implies.
pub struct Description {
    /// Its moves are only those that the event implies, such as the batter's to first on a single.
    pub play: Play,
    pub advances: Vec<Advance>,
    /// Why a runner moved, where his advance does not say.
    pub cause: Cause,
    /// Those whose runs the event itself marks as unearned, as a steal of home can.
    pub unearned: Vec<Runner>,
    pub is_ground_double_play: bool,
    /// It is kept apart from the result, since runs are batted in by what the play would else be.
    pub sacrifice: Option<TurnResult>,
}

impl Description {
    /// Returns `None` if `text` is not in the notation.
    pub fn parse(text: &str) -> Option<Description> {
        // These mark a play as doubtful or as fine, and change nothing.
        let text = text.replace(['#', '!', ' '], "").to_ascii_uppercase();
        let (mut rest, advances) = text.split_once('.').unwrap_or((&text, ""));
        let mut description = Description {
            play: Play::default(),
            advances: Vec::new(),
            cause: Cause::Batter,
            unearned: Vec::new(),
            is_ground_double_play: false,
            sacrifice: None,
        };
        description.take_event(&mut rest)?;
        description.read_the_rest(rest)?;
        for advance in advances.split([';', '.']).filter(|it| !it.is_empty()) {
            description
                .advances
                .push(Advance::parse(advance.trim_end_matches(['?', '+', '-']))?);
        }
        Some(description)
    }

    /// Reads the second events and the modifiers, which may come in either order.
    fn read_the_rest(&mut self, mut rest: &str) -> Option<()> {
        while let Some(separator) = rest.chars().next() {
            rest = &rest[separator.len_utf8()..];
            let has_more = rest.starts_with(|it: char| it.is_ascii_alphabetic());
            match separator {
                '+' | ';' if has_more => self.take_running_event(&mut rest)?,
                // After a ball in play, these say how hard it was hit.
                '+' | '-' | '?' => {}
                '/' => {
                    let end = rest.find(['/', '+', '-', ';']).unwrap_or(rest.len());
                    self.read_modifier(&rest[..end]);
                    rest = &rest[end..];
                }
                _ => return None,
            }
        }
        Some(())
    }

    fn take_event(&mut self, text: &mut &str) -> Option<()> {
        if text.starts_with(|it: char| it.is_ascii_digit() || it == '?' || it == 'E') {
            return self.take_fielded_ball(text);
        }
        let mut rest = *text;
        let result = match take_letters(&mut rest) {
            "S" => TurnResult::Single,
            "D" | "DGR" => TurnResult::Double,
            "T" => TurnResult::Triple,
            "H" | "HR" => TurnResult::HomeRun,
            "FC" => TurnResult::FieldersChoice,
            "K" => TurnResult::Strikeout,
            "W" => TurnResult::Walk,
            "I" | "IW" => TurnResult::IntentionalWalk,
            "HP" | "HBP" => TurnResult::HitByPitch,
            "C" => TurnResult::Interference,
            _ => return self.take_running_event(text),
        };
        let credit = Credit::take(&mut rest).unwrap_or_default();
        let mut batter = Move::safe(Runner::Batter, result.base_earned().unwrap_or(Base::First));
        if result == TurnResult::Strikeout {
            batter.call = call_of(&credit);
        }
        if Remarks::take(&mut rest)?.is_unearned {
            self.unearned.push(Runner::Batter);
        }
        self.play.result = Some(result);
        self.play.moves.push(batter);
        self.add_credit(&credit);
        *text = rest;
        Some(())
    }

    /// Takes an out or an error, such as `8`, `64(1)3`, `54(1)` or `E6`.
    fn take_fielded_ball(&mut self, text: &mut &str) -> Option<()> {
        let mut result = TurnResult::FieldersChoice;
        let mut credit = Some(Credit::take(text)?);
        while let Some(fielded) = credit {
            self.add_credit(&fielded);
            let mut runner = Runner::Batter;
            if let Some(inside) = text.strip_prefix('(') {
                runner = runner_of(inside.chars().next()?)?;
                *text = inside[1..].strip_prefix(')')?;
            }
            let mut step = Move::safe(runner, runner.base_after(1));
            step.call = call_of(&fielded);
            if runner == Runner::Batter && fielded.error.is_none() {
                result = TurnResult::Out;
            } else if runner == Runner::Batter && self.play.moves.is_empty() {
                result = TurnResult::Error;
                step.call = Call::Safe;
            }
            self.play.moves.push(step);
            credit = Credit::take(text);
        }
        if self.play.moves_of(Runner::Batter).next().is_none() {
            self.play
                .moves
                .push(Move::safe(Runner::Batter, Base::First));
        }
        self.play.result = Some(result);
        Some(())
    }

    /// Takes something that happens to the runners, such as `SB2`, `CS3(25)` or `WP`.
    fn take_running_event(&mut self, text: &mut &str) -> Option<()> {
        const WITH_A_BASE: [&str; 5] = ["POCS", "POSB", "SB", "CS", "PO"];
        if let Some(code) = WITH_A_BASE.into_iter().find(|code| text.starts_with(code)) {
            *text = &text[code.len()..];
            return self.take_steal_or_pickoff(code, text);
        }
        if let Some(after) = text
            .strip_prefix("FL")
            .or(text.starts_with('E').then_some(text))
        {
            *text = after;
            self.play.errors.push(Credit::take(text)?.error?);
            self.cause = Cause::Error;
            return Some(());
        }
        self.cause = match take_letters(text) {
            "WP" => Cause::WildPitch,
            "PB" => Cause::PassedBall,
            "BK" => Cause::Balk,
            "DI" | "OA" | "OBA" => Cause::Unopposed,
            _ => return None,
        };
        Some(())
    }

    fn take_steal_or_pickoff(&mut self, code: &str, text: &mut &str) -> Option<()> {
        let to = base_of(text.chars().next()?)?;
        *text = &text[1..];
        let remarks = Remarks::take(text)?;
        let runner = if code == "PO" {
            Runner::on(to)?
        } else {
            let mut runners = [Runner::OnFirst, Runner::OnSecond, Runner::OnThird].into_iter();
            runners.find(|runner| runner.base_after(1) == to)?
        };
        let call = match code {
            "SB" | "POSB" => Call::Safe,
            _ if remarks.undo_the_out() => Call::SafeOnError,
            _ => Call::Out,
        };
        let cause = match code {
            "PO" | "POCS" => Cause::Pickoff,
            _ => Cause::Steal,
        };
        // A wild throw on a pickoff, with no fielder before the error, would not have put him out.
        let is_wild_throw = |credit: &Credit| credit.error.is_some() && credit.fielders.len() == 1;
        if code != "PO" || !remarks.credits.first().is_some_and(is_wild_throw) {
            self.play.moves.push(Move {
                runner,
                to,
                call,
                cause,
            });
        }
        if remarks.is_unearned {
            self.unearned.push(runner);
        }
        for credit in &remarks.credits {
            self.add_credit(credit);
        }
        if self.cause == Cause::Batter {
            self.cause = if remarks.has_error() {
                Cause::Error
            } else {
                Cause::Unopposed
            };
        }
        Some(())
    }

    fn read_modifier(&mut self, modifier: &str) {
        let mut rest = modifier;
        let letters = take_letters(&mut rest);
        let contact = match letters {
            "G" | "GDP" | "GTP" => Contact::GroundBall,
            "F" | "FDP" | "FTP" => Contact::Fly,
            "L" | "LDP" | "LTP" => Contact::LineDrive,
            "P" | "IF" => Contact::PopUp,
            "B" | "BG" | "BP" | "BF" | "BL" | "BGDP" | "BPDP" | "BFDP" => Contact::Bunt,
            _ => return self.read_other_modifier(modifier),
        };
        self.is_ground_double_play |= matches!(letters, "GDP" | "BGDP");
        self.play.contact = Some(contact);
        // Where a hit has no fielder, the first digit of the place that it went to is near enough.
        let is_hit = self
            .play
            .result
            .and_then(TurnResult::bases_of_hit)
            .is_some();
        if is_hit && self.play.fielders.is_empty() {
            let place = Credit::take(&mut rest).unwrap_or_default();
            self.play.fielders.extend(place.fielders.first());
        }
    }

    fn read_other_modifier(&mut self, mut modifier: &str) {
        match modifier {
            "SH" | "SAC" => {
                self.sacrifice = Some(TurnResult::SacrificeBunt);
                self.play.contact = Some(Contact::Bunt);
            }
            "SF" => {
                self.sacrifice = Some(TurnResult::SacrificeFly);
                self.play.contact.get_or_insert(Contact::Fly);
            }
            "FO" => {
                self.play.contact.get_or_insert(Contact::GroundBall);
            }
            _ if self.play.result == Some(TurnResult::Interference) => {
                let error = Credit::take(&mut modifier).and_then(|credit| credit.error);
                self.play.errors.extend(error);
            }
            _ => {}
        }
    }

    fn add_credit(&mut self, credit: &Credit) {
        add_fielders(&mut self.play, &credit.fielders);
        self.play.errors.extend(credit.error);
    }
}

/// Adds those who handled the ball next. One who ends a throw and begins the next is listed once.
pub fn add_fielders(play: &mut Play, fielders: &[Position]) {
    play.fielders.extend(fielders);
    play.fielders.dedup();
}

fn call_of(credit: &Credit) -> Call {
    match credit.error {
        Some(_) => Call::SafeOnError,
        None => Call::Out,
    }
}

fn take_letters<'a>(text: &mut &'a str) -> &'a str {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_alphabetic());
    let letters = &text[..text.len() - rest.len()];
    *text = rest;
    letters
}

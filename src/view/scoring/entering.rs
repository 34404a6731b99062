//! Carrying out the scorer's commands.

use super::keys::Command;
use super::scorer::{Reply, Scorer, Stage, Target};
use crate::game::real::scoresheet::Proposal;
use crate::game::real::{
    Adjustment, Base, Cause, Ending, Event, Pitch, Place, Play, Runner, TurnResult,
};
use crate::words::Words;

impl Scorer {
    /// Carries out `command`. One that means nothing at this stage does nothing.
    pub fn act(&mut self, command: Command, words: Words) -> Reply {
        match (command, &self.stage) {
            (Command::Cancel, _) => self.aim_at(Target::End),
            (Command::CallGame, _) => self.stage = Stage::Stop(Event::GameCalled),
            (Command::CallHalf, _) => self.stage = Stage::Stop(Event::HalfCalled),
            (Command::Accept, Stage::Stop(event)) => {
                return self.write(Vec::new(), vec![event.clone()], words);
            }
            (Command::Accept, Stage::Play { proposal, .. }) if proposal.lacks_a_fielder() => {
                return Reply::Refused(words.whose_error().to_owned());
            }
            (Command::Accept, Stage::Play { proposal, .. }) => {
                return self.write_play(proposal.play(), words);
            }
            (Command::Erase, Stage::Stop(_)) => self.stage = Stage::Pitch,
            (_, Stage::Stop(_)) => {}
            (_, Stage::Play { .. }) => self.change_proposal(command),
            (_, Stage::Pitch) => return self.begin_entry(command, words),
        }
        Reply::Done
    }

    fn begin_entry(&mut self, command: Command, words: Words) -> Reply {
        let now = self.now();
        match command {
            Command::Pitch(pitch) => return self.write_pitch(pitch, words),
            Command::EndTurn(result) => {
                return self.write_play(self.end_of_turn(result).play(), words);
            }
            Command::InPlay | Command::Fielder(_) => {
                self.propose(Proposal::of_result(
                    now,
                    Some(Pitch::InPlay),
                    TurnResult::Out,
                ));
                self.change_proposal(command);
            }
            Command::Runners if now.half_inning().runners.on_base().next().is_none() => {
                return Reply::Refused(words.nobody_to_run().to_owned());
            }
            Command::Runners => self.propose(Proposal::of_runners(now)),
            Command::DroppedThirdStrike => self.drop_third_strike(),
            Command::PlaceRunner => return self.place_runner(words),
            Command::CorrectLast => match self.last_play() {
                Some((index, _)) => self.correct(index),
                None => return Reply::Refused(words.nothing_entered().to_owned()),
            },
            Command::Erase if self.target() != Target::End => self.aim_at(Target::End),
            Command::Undo | Command::Erase if !self.saved.undo() => {
                return Reply::Refused(words.nothing_entered().to_owned());
            }
            Command::Redo if !self.saved.redo() => {
                return Reply::Refused(words.nothing_to_redo().to_owned());
            }
            _ => {}
        }
        Reply::Done
    }

    /// Writes a pitch at once, even if it ends the turn, since there is only one usual way to walk.
    fn write_pitch(&mut self, pitch: Pitch, words: Words) -> Reply {
        let result = match self.now().half_inning().count.after(pitch).1 {
            Some(Ending::Strikeout) => TurnResult::Strikeout,
            Some(Ending::Walk) => TurnResult::Walk,
            Some(Ending::HitByPitch) => TurnResult::HitByPitch,
            Some(Ending::InPlay) | None => return self.write_play(Play::of_pitch(pitch), words),
        };
        self.write_play(
            Proposal::of_result(self.now(), Some(pitch), result).play(),
            words,
        )
    }

    fn write_play(&mut self, play: Play, words: Words) -> Reply {
        self.write(Vec::new(), vec![Event::Play(play)], words)
    }

    /// Returns a strikeout or a walk, which has a pitch if the count leaves room for just one.
    fn end_of_turn(&self, result: TurnResult) -> Proposal {
        let pitch = if result == TurnResult::Strikeout {
            Pitch::SwingingStrike
        } else {
            Pitch::Ball
        };
        let (_, ending) = self.now().half_inning().count.after(pitch);
        Proposal::of_result(
            self.now(),
            result.can_follow(ending).then_some(pitch),
            result,
        )
    }

    /// The scorer has often entered the strike by the time that he sees the ball get away, so a
    /// strikeout that has just been written is opened again.
    fn drop_third_strike(&mut self) {
        let last = self.last_play().filter(|_| self.target() == Target::End);
        match last {
            Some((index, play)) if play.result == Some(TurnResult::Strikeout) => {
                self.correct(index)
            }
            _ => self.propose(self.end_of_turn(TurnResult::Strikeout)),
        }
        self.change_proposal(Command::Cause(Cause::WildPitch));
        if let Stage::Play { chosen, .. } = &mut self.stage {
            *chosen = Runner::Batter;
        }
    }

    fn last_play(&self) -> Option<(usize, &Play)> {
        let mut latest_first = self.sheet().written.iter().enumerate().rev();
        latest_first.find_map(|(index, written)| match &written.event {
            Event::Play(play) => Some((index, play)),
            _ => None,
        })
    }

    /// Starts the half with one more runner: on second, then on first too, and then on every base.
    /// They are the last to have batted, with the earliest of them in the lead.
    fn place_runner(&mut self, words: Words) -> Reply {
        let (now, batting) = (self.now(), self.batting());
        let bases: &[Base] = match now.half_inning().runners.on_base().count() {
            0 => &[Base::Second],
            1 => &[Base::First, Base::Second],
            2 => &[Base::First, Base::Second, Base::Third],
            _ => return Reply::Done,
        };
        let batters = self.lineups()[batting].order.len();
        let mut events = Vec::new();
        for (earlier, &base) in bases.iter().enumerate().rev() {
            let place = (now.last_to_bat(batting).index() + batters - earlier) % batters;
            events.push(Event::Adjustment(Adjustment::PlacedRunner(
                base,
                Place(place as u8),
            )));
        }
        self.write(Vec::new(), events, words)
    }

    fn change_proposal(&mut self, command: Command) {
        let Stage::Play {
            proposal,
            chosen,
            awaits_fielder,
        } = &mut self.stage
        else {
            return;
        };
        let was_awaiting = std::mem::take(awaits_fielder);
        let runners = proposal.runners();
        let index = runners
            .iter()
            .position(|runner| runner == chosen)
            .unwrap_or(0);
        let moved_by = |steps: usize| runners.get((index + steps) % runners.len().max(1)).copied();
        match command {
            Command::Fielder(fielder) if was_awaiting => proposal.set_error(*chosen, Some(fielder)),
            Command::Fielder(fielder) => proposal.add_fielder(fielder),
            Command::Result(result) => proposal.set_result(result),
            Command::Contact(contact) => proposal.set_contact(contact),
            Command::Cause(cause) => {
                proposal.set_cause(cause);
                if *chosen != Runner::Batter {
                    *chosen = proposal.likeliest_runner();
                }
            }
            Command::Sacrifice => proposal.toggle_sacrifice(),
            Command::DroppedFoul => proposal.make_dropped_foul(),
            Command::Erase if !proposal.remove_fielder() => self.stage = Stage::Pitch,
            _ if runners.is_empty() => {}
            Command::NextRunner => *chosen = moved_by(1).unwrap_or(*chosen),
            Command::PreviousRunner => *chosen = moved_by(runners.len() - 1).unwrap_or(*chosen),
            Command::SendOn => proposal.send_on(*chosen),
            Command::Hold => proposal.hold(*chosen),
            Command::ToggleOut => proposal.toggle_out(*chosen),
            Command::ToggleError if proposal.stop(*chosen).error.is_some() => {
                proposal.set_error(*chosen, None)
            }
            Command::ToggleError => {
                proposal.set_error(*chosen, Some(proposal.likeliest_fielder()));
                *awaits_fielder = true;
            }
            _ => {}
        }
    }
}

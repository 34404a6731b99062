//! What a play will come to, shown before it is accepted.

use super::scorer::{Scorer, Stage};
use crate::game::real::scoresheet::{Proposal, Stop};
use crate::game::real::{Base, Call, Cause, Event, Pitch, Play, Runner};
use crate::view::real::commentary::ShortNames;
use crate::view::{Remark, Tone};
use crate::words::{Words, text};

/// The entry that Enter would make.
pub struct Preview {
    /// Such as `Double play 6-4-3`.
    pub title: String,
    pub runners: Vec<RunnerRow>,
    /// The runs and the outs that it comes to, or else why it cannot be entered.
    pub outcome: Remark,
}

pub struct RunnerRow {
    pub is_chosen: bool,
    pub name: String,
    /// Where he starts, such as `2B`.
    pub from: &'static str,
    /// Where he ends, such as `scores` or `out at third`.
    pub end: Remark,
}

impl Scorer {
    /// Returns the entry that is half made, if there is one.
    pub fn preview(&self, words: Words) -> Option<Preview> {
        match self.stage() {
            Stage::Pitch => None,
            Stage::Play {
                proposal,
                chosen,
                awaits_fielder,
            } => {
                let mut preview = self.preview_of_play(proposal, *chosen, words);
                if *awaits_fielder || proposal.lacks_a_fielder() {
                    preview.outcome = Remark::new(Tone::Warning, words.whose_error());
                }
                Some(preview)
            }
            Stage::Stop(event) => {
                let (title, about) = match event {
                    Event::HalfCalled => (words.call_half_question(), words.call_half_about()),
                    _ => (words.call_game_question(), words.call_game_about()),
                };
                Some(Preview {
                    title: title.to_owned(),
                    runners: Vec::new(),
                    outcome: Remark::new(Tone::Quiet, about),
                })
            }
        }
    }

    fn preview_of_play(&self, proposal: &Proposal, chosen: Runner, words: Words) -> Preview {
        let (mut now, batting) = (self.now(), self.batting());
        let names = ShortNames::new(self.game().squads());
        let play = proposal.play();
        let mut runners = Vec::new();
        for runner in proposal.runners() {
            let on_base = runner
                .base()
                .and_then(|base| now.half_inning().runners.on(base));
            let player = self.lineups()[batting].batter(on_base.unwrap_or(now.due_up(batting)));
            // The winning run may have stopped him sooner than the scorer has him.
            let mut stop = proposal.stop(runner);
            stop.base = play
                .moves_of(runner)
                .last()
                .map_or(stop.base, |step| step.to);
            runners.push(RunnerRow {
                is_chosen: runner == chosen,
                name: names.of(batting, player).to_owned(),
                from: words.runner_label(runner),
                end: end_in_words(runner, stop, words),
            });
        }
        let outcome = match now.apply(&play) {
            Ok(result) if result.runs() > 0 => Remark::new(
                Tone::Highlight,
                words.comes_to(result.runs(), result.after.outs),
            ),
            Ok(result) => Remark::new(Tone::Quiet, words.comes_to(0, result.after.outs)),
            Err(why) => Remark::new(Tone::Problem, words.cannot_enter(&words.illegal_event(why))),
        };
        Preview {
            title: name_of_play(&play, words),
            runners,
            outcome,
        }
    }
}

fn end_in_words(runner: Runner, stop: Stop, words: Words) -> Remark {
    let base = words.name_of_base(stop.base);
    let (tone, text) = match stop.base {
        Base::First if stop.is_out() && runner == Runner::Batter => {
            (Tone::Out, words.runner_is_out().to_owned())
        }
        _ if stop.is_out() => (Tone::Out, words.runner_out_at(base)),
        _ if stop.is_played_on => (Tone::Plain, words.runner_safe_at(base)),
        Base::Home => (Tone::Highlight, words.runner_scores().to_owned()),
        _ if runner.base() == Some(stop.base) => (Tone::Quiet, words.runner_holds().to_owned()),
        _ => (Tone::Plain, words.runner_to(base)),
    };
    match stop.error {
        Some(fielder) => Remark::new(tone, format!("{text} (E{})", fielder.number())),
        None => Remark::new(tone, text),
    }
}

/// Returns what a scorer calls `play`, such as `Single 7` or `Out, ground ball 6-3`.
pub(super) fn name_of_play(play: &Play, words: Words) -> String {
    let mut parts = Vec::new();
    match (play.outs().count(), play.result) {
        (2, _) => parts.push(words.double_play()),
        (3, _) => parts.push(words.triple_play()),
        (_, Some(result)) => parts.push(words.result_name(result)),
        (_, None) if play.moves.is_empty() && !play.errors.is_empty() => {
            parts.push(words.dropped_foul())
        }
        (_, None) => parts.extend(play.pitch.map(|pitch| words.pitch_name(pitch))),
    }
    parts.extend(play.contact.map(|contact| words.contact_name(contact)));
    if play.contact.is_none() && play.pitch != Some(Pitch::InPlay) {
        let first_cause = play.moves.iter().find(|step| step.cause != Cause::Batter);
        parts.extend(first_cause.map(|step| match (step.cause, step.call) {
            (Cause::Steal, Call::Out) => words.caught_stealing(),
            (cause, _) => words.cause_name(cause),
        }));
    }
    if parts.is_empty() {
        parts.push(words.key_runners());
    }
    let fielders: Vec<String> = play
        .fielders
        .iter()
        .map(|it| it.number().to_string())
        .collect();
    let name = format!("{} {}", parts.join(", "), fielders.join("-"));
    text::capitalised(name.trim_end())
}

//! Everything that a battle's board shows at one moment, apart from its log.

use super::digits::GuesserView;
use super::log;
use super::playback::BattlePlayback;
use super::question::PendingAnswer;
use super::zone::ZoneView;
use crate::game::battle::{Round, TurnResult};
use crate::game::{Name, Pair, Seat, Seed};
use crate::view::{Remark, Tone};
use crate::words::{Words, text};

/// A battle as far as it has been seen. It holds nothing that would give away a later turn.
pub struct BattleView {
    /// The name of the battle.
    pub title: &'static str,
    /// Where the game stands, such as `Round 2/7 · Top 3`, or `Final`.
    pub heading: String,
    pub seed: Seed,
    pub round: RoundView,
    pub tally: RoundTally,
    /// The one line that matters most at this moment.
    pub news: Remark,
}

/// The round on the board.
pub enum RoundView {
    Zone(Box<ZoneView>),
    /// Each player's half, by [`Seat`].
    Digits(Box<Pair<GuesserView>>),
}

/// The score in rounds. Every pair is by [`Seat`].
pub struct RoundTally {
    pub names: Pair<Name>,
    pub wins: Pair<u64>,
    /// A lamp for each round of the game.
    pub lamps: Vec<RoundLamp>,
    /// The number of the round on the board, from 1.
    pub round_number: usize,
}

/// How one round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundLamp {
    WonBy(Seat),
    Drawn,
    Undecided,
}

impl BattleView {
    /// Returns the view of `playback`, with the `answer` that a person is giving, if one is.
    pub fn new(
        playback: &BattlePlayback,
        answer: Option<&PendingAnswer>,
        words: Words,
    ) -> BattleView {
        let round = match playback.round() {
            Round::Zone(round) => {
                RoundView::Zone(Box::new(ZoneView::new(playback, round, answer, words)))
            }
            Round::Digits(round) => {
                let halves =
                    Pair::by_seat(|seat| GuesserView::new(playback, round, seat, answer, words));
                RoundView::Digits(Box::new(halves))
            }
        };
        let setup = playback.transcript.setup;
        BattleView {
            title: words.battle_kind(setup.kind),
            heading: heading(playback, &round, words),
            seed: setup.seed,
            round,
            tally: RoundTally::new(playback, words),
            news: news(playback, answer, words),
        }
    }
}

fn heading(playback: &BattlePlayback, round: &RoundView, words: Words) -> String {
    if playback.is_over() {
        return words.final_heading().into();
    }
    let round_of = words.round_of(playback.round_number(), playback.transcript.setup.rounds);
    match round {
        RoundView::Zone(zone) => format!("{round_of} · {}", words.half(zone.half)),
        RoundView::Digits(_) => round_of,
    }
}

/// Returns the question that is open, or else the result, or else the last thing that happened.
fn news(playback: &BattlePlayback, answer: Option<&PendingAnswer>, words: Words) -> Remark {
    let names = &playback.names(words);
    if let Some(answer) = answer {
        let question = answer.question;
        if answer.shows_hint {
            return Remark::new(Tone::Hint, question.hint_in_words(words));
        }
        return Remark::new(Tone::Seat(question.seat), question.in_words(names, words));
    }
    if playback.is_over() {
        let mut result = words.battle_result(&playback.transcript);
        // A long fault pushes its own first line out of a short log.
        let faults = &playback.transcript.score.faults;
        if let Some(forfeit) = faults.iter().find(|fault| fault.forfeits()) {
            result += &format!(" ({})", text::one_line(&words.fault_cause(forfeit)));
        }
        return Remark::new(Tone::Highlight, result);
    }
    if playback.timeline.is_waiting() || playback.is_being_played() {
        return Remark::new(Tone::Quiet, words.thinking());
    }
    if let Some(turn) = playback.seen().last()
        && let Some(latest) = log::remarks_on(turn, names, words).pop()
    {
        return latest;
    }
    Remark::new(Tone::Highlight, words.play_ball_call())
}

impl RoundTally {
    fn new(playback: &BattlePlayback, words: Words) -> RoundTally {
        let mut wins = Pair::new(0, 0);
        let mut lamps = Vec::new();
        for end in playback.seen().iter().filter_map(TurnResult::end) {
            match end.winner {
                Some(seat) => {
                    wins[seat] += 1;
                    lamps.push(RoundLamp::WonBy(seat));
                }
                None => lamps.push(RoundLamp::Drawn),
            }
        }
        let rounds = playback.transcript.setup.rounds.get();
        lamps.resize(rounds as usize, RoundLamp::Undecided);
        RoundTally {
            names: playback.names(words),
            wins,
            lamps,
            round_number: playback.round_number() as usize,
        }
    }
}

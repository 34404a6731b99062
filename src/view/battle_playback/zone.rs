//! The board of the zone battle.

use super::playback::BattlePlayback;
use super::question::PendingAnswer;
use crate::game::battle::TurnResult;
use crate::game::battle::zone::{CHOICES, Choice, ZoneCell, ZonePlay, ZoneRound, index_of};
use crate::game::{Half, Name, Pair, Scorecard, Seat};
use crate::view::{FieldView, LineScore};
use crate::words::Words;

/// A round of the zone battle, as far as it has been seen.
pub struct ZoneView {
    pub line_score: LineScore,
    /// The player on each side of the line score, by `Side`.
    pub seats: Pair<Seat>,
    /// The half of the last pitch.
    pub half: Half,
    pub field: FieldView,
    pub last_pitch: Option<PitchView>,
    /// Whether a person is being asked for a cell.
    pub is_choosing: bool,
    /// The cell that they are aiming at, unless their opponent would see it too.
    pub cursor: Option<ZoneCell>,
    /// Each player's habits in the whole game so far, by [`Seat`].
    pub habits: Pair<Habits>,
}

/// Where a pitch and the swing at it went.
#[derive(Clone, Copy, Debug)]
pub struct PitchView {
    pub batter: Seat,
    pub aim: Choice,
    pub swing: Choice,
    /// Whether the pitch left the zone although it was aimed at a cell.
    pub drifted: bool,
}

/// Where a player tends to pitch and to swing.
pub struct Habits {
    pub name: Name,
    pub pitches: ChoiceShares,
    pub swings: ChoiceShares,
}

/// How often each choice was made.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChoiceShares {
    counts: [usize; CHOICES.len()],
}

impl ChoiceShares {
    /// Returns the share of `choice`, rounded to a whole percentage. It is 0 before any choice.
    pub fn percent(&self, choice: Choice) -> usize {
        let total: usize = self.counts.iter().sum();
        if total == 0 {
            return 0;
        }
        (100 * self.counts[index_of(choice)] + total / 2) / total
    }

    fn count(&mut self, choice: Choice) {
        self.counts[index_of(choice)] += 1;
    }
}

impl ZoneView {
    /// Returns the view of `round`, which is the round on the board of `playback`.
    pub(super) fn new(
        playback: &BattlePlayback,
        round: ZoneRound,
        answer: Option<&PendingAnswer>,
        words: Words,
    ) -> ZoneView {
        let last_play = playback.last_play();
        let half = last_play.map_or(Half::FIRST, |play| play.half);
        let seats = Pair::by_side(|side| round.seat(side));

        let mut card = Scorecard::blank(ZoneRound::INNINGS);
        for play in playback.this_round().iter().filter_map(TurnResult::play) {
            card.add(play.half, play.fact);
        }
        let names = seats.map(|seat| playback.names(words)[seat].clone());
        let mut line_score = LineScore::of_scorecard(&card, names);
        if !round.is_over() && !playback.is_over() {
            line_score.current_half = Some(half);
        }

        ZoneView {
            line_score,
            seats,
            half,
            field: last_play.map_or_else(FieldView::default, |play| {
                FieldView::after(play.fact, playback.seen().len(), words)
            }),
            last_pitch: last_play.map(PitchView::of),
            is_choosing: answer.is_some(),
            cursor: answer
                .filter(|answer| !answer.is_hidden)
                .map(|answer| answer.cursor),
            habits: habits(playback, words),
        }
    }
}

impl PitchView {
    fn of(play: ZonePlay) -> PitchView {
        PitchView {
            batter: play.batter,
            aim: play.choices[!play.batter],
            swing: play.choices[play.batter],
            drifted: play.drifted,
        }
    }
}

/// Counts both players' choices in every pitch that has been seen.
fn habits(playback: &BattlePlayback, words: Words) -> Pair<Habits> {
    let mut habits = playback.names(words).map(|name| Habits {
        name,
        pitches: ChoiceShares::default(),
        swings: ChoiceShares::default(),
    });
    for play in playback.seen().iter().filter_map(TurnResult::play) {
        let pitch = PitchView::of(play);
        habits[pitch.batter].swings.count(pitch.swing);
        habits[!pitch.batter].pitches.count(pitch.aim);
    }
    habits
}

//! The classic rules, turned into the view model. Practice and the zone battle use this too.

use super::{
    Base, Bases, BatterTag, BattingLine, FieldView, InningScore, Lamps, LineScore, NextUp,
    PitchingLine, PlayView, TeamView, TimelineEvent, Tone, UmpireCall,
};
use crate::game::{
    BatterLine, Cell, Game, Half, Name, Outcome, Pair, PitchResult, Play, Scorecard, Side,
    Situation, Slot, Team,
};
use crate::store::GameSummary;
use crate::words::Words;

impl TimelineEvent for Play {
    fn ends_at_bat(&self) -> bool {
        self.fact.outcome.ends_at_bat()
    }

    fn ended_half(&self) -> Option<Half> {
        self.fact.after.is_over().then_some(self.half)
    }
}

impl FieldView {
    /// Returns the field as `pitch` left it, or an empty one if there is no pitch to show.
    pub fn after(pitch: Option<PitchResult>, words: Words) -> FieldView {
        let Some(pitch) = pitch else {
            return FieldView::default();
        };
        // Runners move up one base at a time, so the bases fill from first.
        let occupied = &Base::ALL[..usize::from(pitch.after.runners())];
        FieldView {
            lamps: Lamps {
                strikes: pitch.count.strikes(),
                balls: pitch.count.balls(),
                outs: pitch.after.outs(),
            },
            bases: Bases::with_runners_on(occupied),
            call: Some(call(pitch, words)),
        }
    }
}

/// Returns what is shown and said of `pitch`.
pub fn call(pitch: PitchResult, words: Words) -> UmpireCall {
    let (tone, banner) = match pitch.outcome {
        Outcome::Strike => (Tone::Strike, "STRIKE"),
        Outcome::Ball => (Tone::Ball, "BALL"),
        Outcome::Walk => (Tone::Ball, "WALK"),
        Outcome::Hit => (Tone::Highlight, "HIT!"),
        Outcome::HomeRun => (Tone::Highlight, "HOMER"),
        Outcome::Out | Outcome::Strikeout => (Tone::Out, "OUT"),
    };
    UmpireCall {
        tone,
        banner,
        name: words.outcome(pitch.outcome),
        announcement: words.umpire_call(pitch.outcome),
        runs: pitch.runs,
    }
}

impl LineScore {
    /// Returns the line score on `card`, with no half lit.
    pub fn of_scorecard(card: &Scorecard, names: Pair<Name>) -> LineScore {
        let cells = Pair::by_side(|side| card.line(side).cells.as_slice());
        let hits = Pair::by_side(|side| card.line(side).batting.hits);
        line_score(names, cells, card.runs(), hits)
    }

    /// Returns the line score of a game in the history.
    pub fn of_summary(game: &GameSummary) -> LineScore {
        let cells = game.cells.each_ref().map(Vec::as_slice);
        line_score(game.names.clone(), cells, game.runs, game.hits)
    }
}

fn line_score(
    names: Pair<Name>,
    cells: Pair<&[Cell]>,
    runs: Pair<u32>,
    hits: Pair<u32>,
) -> LineScore {
    let mut score = LineScore::new(names, cells[Side::Away].len() as u8);
    for side in Side::BOTH {
        score.teams[side].runs = runs[side];
        score.teams[side].hits = hits[side];
        for (inning, cell) in (1..).zip(cells[side]) {
            let inning_score = match *cell {
                Cell::Empty => InningScore::NotBegun,
                Cell::Runs(runs) => InningScore::Runs(runs),
                Cell::NotNeeded => InningScore::NotNeeded,
            };
            score.set_score_in(
                Half {
                    inning,
                    batting: side,
                },
                inning_score,
            );
        }
    }
    score
}

/// Returns the team that plays as `side`, with its figures from `card`.
pub fn team_view(team: &Team, card: &Scorecard, side: Side) -> TeamView {
    let own = card.line(side);
    let opponent = card.line(!side);
    let mut view = TeamView::of_roster(team);
    for (batter, &line) in view.batters.iter_mut().zip(&own.batters) {
        batter.line = batting_line(line);
    }
    view.batting = batting_line(own.batting);
    // One pitcher throws the whole game, so his line is the other team's batting.
    view.pitching = PitchingLine {
        pitches: own.pitches,
        hits: opponent.batting.hits,
        runs: opponent.runs(),
        strikeouts: opponent.batting.strikeouts,
    };
    view
}

fn batting_line(line: BatterLine) -> BattingLine {
    BattingLine {
        appearances: line.appearances,
        hits: line.hits,
        runs_batted_in: line.runs_batted_in,
        strikeouts: line.strikeouts,
    }
}

/// Returns `play`, which is one of the plays of `game`, as the log knows it.
pub fn play_view<'a>(game: &'a Game, play: &Play, words: Words) -> PlayView<'a> {
    let outcome = play.fact.outcome;
    let credit = BattingLine {
        appearances: outcome.ends_at_bat().into(),
        hits: outcome.reaches_base().into(),
        runs_batted_in: play.fact.runs,
        strikeouts: (outcome == Outcome::Strikeout).into(),
    };
    let next_up = if play.next.is_over() {
        None
    } else {
        Some(next_up(game, &play.next))
    };
    PlayView {
        half: play.half,
        batter: batter_tag(&game.teams()[play.half.batting], play.batter),
        call: call(play.fact, words),
        credit,
        ends_at_bat: outcome.ends_at_bat(),
        ends_half: play.fact.after.is_over(),
        next_up,
    }
}

/// Returns who gets the next pitch when `game` stands at `situation`.
pub fn next_up<'a>(game: &'a Game, situation: &Situation) -> NextUp<'a> {
    let half = situation.half();
    let batter = batter_tag(&game.teams()[half.batting], situation.due_up(half.batting));
    NextUp { half, batter }
}

fn batter_tag(team: &Team, slot: Slot) -> BatterTag<'_> {
    let batter = team.batter(slot);
    BatterTag {
        number: slot.number(),
        name: &batter.name,
        average: batter.average.into(),
    }
}

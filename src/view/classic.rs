//! The classic rules, turned into the view model. Practice and the zone battle use this too.

use std::ops::Range;

use super::step::Moment;
use super::{
    Base, Bases, BatterStatus, BatterTag, BattingLine, BoardView, FieldView, GameLog, GameResult,
    LampOrder, Lamps, LineScore, NextUp, PitchingLine, PlayView, Step, TeamView, Teams, Tone,
    UmpireCall,
};
use crate::game::real::Origin;
use crate::game::{
    BatterLine, Cell, Game, Name, Outcome, Pair, PitchResult, Play, Scorecard, Side, Situation,
    Slot, Team,
};
use crate::store::GameSummary;
use crate::words::Words;

/// Returns every step of `game`.
pub fn steps(game: &Game) -> Vec<Step> {
    let step_of = |play: &Play| Step {
        half: play.half,
        ends_at_bat: play.fact.outcome.ends_at_bat(),
        ends_half: play.fact.after.is_over(),
    };
    game.plays().iter().map(step_of).collect()
}

/// Returns the board of `game` at `moment`.
pub fn board(game: &Game, moment: Moment, words: Words) -> BoardView {
    let card = game.scorecard(moment.steps);
    let last_play = game.plays()[..moment.steps].last();
    let on_lamps = last_play.filter(|_| moment.shows_last_step);

    let mut teams = Pair::by_side(|side| team_view(&game.teams()[side], &card, side));
    if let Some(half) = moment.half {
        let now = game.situation(moment.steps);
        for side in Side::BOTH {
            teams[side].batters[now.due_up(side).index()].status = BatterStatus::NextUp;
        }
        let at_bat = on_lamps.map_or(now.due_up(half.batting), |play| play.batter);
        teams[half.batting].batters[at_bat.index()].status = BatterStatus::AtBat;
    }
    let line_score = LineScore::of_scorecard(&card, names(game));
    let field = FieldView::after(on_lamps.map(|play| play.fact), words);
    let teams = Teams::Classic(Box::new(teams));
    BoardView::new(
        Origin::Dice(game.seed()),
        moment,
        line_score,
        field,
        teams,
        words,
    )
}

/// Returns the log of the first `pitches` of `game`, with the `skipped` stretches summed up.
pub fn log<'a>(
    game: &'a Game,
    pitches: usize,
    skipped: &'a [Range<usize>],
    words: Words,
) -> GameLog<'a> {
    let plays = game.plays()[..pitches].iter();
    let is_over = pitches == game.plays().len();
    GameLog {
        words,
        names: game.teams().each_ref().map(|team| &team.name),
        first_up: next_up(game, &game.situation(0)),
        plays: plays.map(|play| play_view(game, play, words)).collect(),
        skipped,
        result: is_over.then(|| GameResult {
            names: names(game),
            runs: game.final_runs(),
        }),
    }
}

fn names(game: &Game) -> Pair<Name> {
    game.teams().each_ref().map(|team| team.name.clone())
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
                order: LampOrder::StrikesFirst,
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
        let mut score = line_score(game.names.clone(), cells, game.runs, game.hits);
        for side in Side::BOTH {
            score.teams[side].errors = game.errors.map(|errors| errors[side]);
        }
        score
    }
}

fn line_score(
    names: Pair<Name>,
    cells: Pair<&[Cell]>,
    runs: Pair<u32>,
    hits: Pair<u32>,
) -> LineScore {
    let mut score = LineScore::of_cells(names, cells);
    for side in Side::BOTH {
        score.teams[side].runs = runs[side];
        score.teams[side].hits = hits[side];
    }
    score
}

/// Returns the team that plays as `side`, with its figures from `card`.
fn team_view(team: &Team, card: &Scorecard, side: Side) -> TeamView {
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
fn next_up<'a>(game: &'a Game, situation: &Situation) -> NextUp<'a> {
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

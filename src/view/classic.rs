//! The classic rules, turned into the view model. Practice and the zone battle use this too.

use std::ops::Range;

use super::step::Moment;
use super::{
    Base, Bases, BatterStatus, BatterTag, BattingLine, BoardView, FieldView, GameLog, GameResult,
    LampOrder, Lamps, LineScore, NextUp, PitchingLine, PlayPaths, PlayView, Step, TeamView, Teams,
    Tone, UmpireCall,
};
use crate::game::real::Origin;
use crate::game::{
    BatterLine, Cell, Game, Half, HalfInning, Name, Outcome, Pair, PitchResult, Play, Scorecard,
    Side, Situation, Slot, Team,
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
        teams[!half.batting].pitching_this_half = pitching_in(half, &game.plays()[..moment.steps]);
    }
    let line_score = LineScore::of_scorecard(&card, names(game));
    let field = match on_lamps {
        Some(play) => FieldView::after(play.fact, moment.steps, words),
        None => FieldView::of_half_inning(game.situation(moment.steps).half_inning()),
    };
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

/// Returns what the pitcher has thrown and allowed in `half`, which `plays` end with.
fn pitching_in(half: Half, plays: &[Play]) -> PitchingLine {
    let mut line = PitchingLine::default();
    for play in plays.iter().rev().take_while(|play| play.half == half) {
        line.pitches += 1;
        line.hits += u32::from(play.fact.outcome.reaches_base());
        line.runs += play.fact.runs;
        line.strikeouts += u32::from(play.fact.outcome == Outcome::Strikeout);
    }
    line
}

impl FieldView {
    /// Returns the field as `pitch` left it. `number` is the pitch's place in its game.
    pub fn after(pitch: PitchResult, number: usize, words: Words) -> FieldView {
        let mut field = FieldView::of_half_inning(pitch.after);
        // A third strike or a fourth ball is still lit.
        field.lamps.strikes = pitch.count.strikes();
        field.lamps.balls = pitch.count.balls();
        field.call = Some(call(pitch, words));
        field.paths = PlayPaths::of_pitch(pitch, number);
        field
    }

    /// Returns the field before the next pitch of `half_inning`.
    pub(super) fn of_half_inning(half_inning: HalfInning) -> FieldView {
        // Runners move up one base at a time, so the bases fill from first.
        let occupied = &Base::ALL[..usize::from(half_inning.runners())];
        FieldView {
            lamps: Lamps {
                strikes: half_inning.count().strikes(),
                balls: half_inning.count().balls(),
                outs: half_inning.outs(),
                order: LampOrder::StrikesFirst,
            },
            bases: Bases::with_runners_on(occupied),
            ..FieldView::default()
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
        outcome,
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

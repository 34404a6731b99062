//! A player's real season and his played one, as the cells of a table.

use super::BattingAverage;
use crate::formats::table::innings_text;
use crate::game::real::{BattingLine, PitchingLine};
use crate::game::roster::{
    BattingStats, Era, Hitter, PitchingStats, Position, Roster, RosterPosition,
};
use crate::season::{BatterTotals, Category, PitcherTotals};

/// What stands for a figure that is not known.
pub const UNKNOWN: &str = "-";

pub fn or_unknown(figure: Option<impl ToString>) -> String {
    figure.map_or(UNKNOWN.to_owned(), |figure| figure.to_string())
}

/// Returns the letters of a hitter's `position`. A roster lists its spare hitter as the designated
/// hitter even if its league had none, and then nothing is said.
pub fn usual_position(roster: &Roster, position: Option<RosterPosition>) -> &'static str {
    match position {
        Some(RosterPosition::At(Position::DesignatedHitter)) if roster.pitchers_batted() => "",
        Some(position) => position.abbreviation(),
        None => "",
    }
}

/// Returns a share as baseball writes it, such as `.625`.
pub fn thousandths(share: f64) -> String {
    BattingAverage((1000.0 * share).round() as u32).to_string()
}

/// Returns a `figure` in `category` as it is written.
pub fn in_category(category: Category, figure: f64) -> String {
    match category {
        Category::Average | Category::OnBasePlusSlugging => thousandths(figure),
        Category::Era | Category::Whip => Era {
            hundredths: (100.0 * figure).round() as u32,
        }
        .to_string(),
        Category::Innings => innings_text(figure as u32),
        _ => figure.to_string(),
    }
}

/// A batter's season, with each figure as it is written.
pub struct BatterFigures {
    pub turns: String,
    pub average: String,
    pub home_runs: String,
    pub runs_batted_in: String,
    pub steals: String,
    pub on_base_plus_slugging: String,
}

impl BatterFigures {
    pub fn played(totals: &BatterTotals) -> BatterFigures {
        let figure = |category: Category| {
            or_unknown(
                category
                    .of_batter(totals.line)
                    .map(|it| in_category(category, it)),
            )
        };
        BatterFigures {
            turns: totals.line.turns.to_string(),
            average: figure(Category::Average),
            home_runs: figure(Category::HomeRuns),
            runs_batted_in: figure(Category::RunsBattedIn),
            steals: figure(Category::Steals),
            on_base_plus_slugging: figure(Category::OnBasePlusSlugging),
        }
    }

    pub fn real(hitter: &Hitter) -> BatterFigures {
        let stats = &hitter.stats;
        let ops = real_line(stats).and_then(|line| Category::OnBasePlusSlugging.of_batter(line));
        BatterFigures {
            turns: or_unknown(real_turns(stats)),
            average: or_unknown(BattingAverage::of_hitter(hitter)),
            home_runs: or_unknown(stats.home_runs),
            runs_batted_in: or_unknown(stats.runs_batted_in),
            steals: or_unknown(stats.steals),
            on_base_plus_slugging: or_unknown(ops.map(thousandths)),
        }
    }
}

fn real_turns(stats: &BattingStats) -> Option<u32> {
    let others = [
        stats.walks,
        stats.hit_by_pitch,
        stats.sacrifice_flies,
        stats.sacrifice_bunts,
    ];
    let counted = stats
        .at_bats
        .map(|at_bats| at_bats + others.into_iter().flatten().sum::<u32>());
    stats.plate_appearances.or(counted)
}

/// Returns the counts that on-base and slugging need, if the larger ones are known.
fn real_line(stats: &BattingStats) -> Option<BattingLine> {
    Some(BattingLine {
        at_bats: stats.at_bats?,
        hits: stats.hits?,
        doubles: stats.doubles?,
        triples: stats.triples.unwrap_or(0),
        home_runs: stats.home_runs?,
        walks: stats.walks?,
        hit_by_pitch: stats.hit_by_pitch.unwrap_or(0),
        sacrifice_flies: stats.sacrifice_flies.unwrap_or(0),
        ..BattingLine::default()
    })
}

/// A pitcher's season, with each figure as it is written.
pub struct PitcherFigures {
    pub starts: String,
    pub innings: String,
    pub record: String,
    pub saves: String,
    pub strikeouts: String,
    pub era: String,
}

impl PitcherFigures {
    pub fn played(totals: &PitcherTotals) -> PitcherFigures {
        let PitchingLine {
            outs,
            strikeouts,
            earned_runs,
            ..
        } = totals.line;
        PitcherFigures::real(&PitchingStats {
            starts: Some(totals.starts),
            wins: Some(totals.wins),
            losses: Some(totals.losses),
            saves: Some(totals.saves),
            outs: Some(outs),
            strikeouts: Some(strikeouts),
            earned_runs: Some(earned_runs),
            ..PitchingStats::default()
        })
    }

    pub fn real(stats: &PitchingStats) -> PitcherFigures {
        let record = stats.wins.zip(stats.losses);
        PitcherFigures {
            starts: or_unknown(stats.starts),
            innings: or_unknown(stats.outs.map(innings_text)),
            record: or_unknown(record.map(|(wins, losses)| format!("{wins}-{losses}"))),
            saves: or_unknown(stats.saves),
            strikeouts: or_unknown(stats.strikeouts),
            era: or_unknown(stats.era()),
        }
    }
}

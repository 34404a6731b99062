//! What is usual in a league, which each player is measured against.

use super::{Line, Stealing, TurnKind, batter_line};
use crate::game::roster::{Era, League, Roster};
use crate::game::{Pair, Side};

/// A league's figures, with every gap filled.
#[derive(Clone, Copy, Debug)]
pub struct Environment {
    /// Its rates, each of which is above zero.
    pub line: Line,
    /// The chance that a ball in play which is no hit is an error.
    pub error_chance: f64,
    pub era: Era,
    pub stealing: Stealing,
}

impl Environment {
    const MAJOR_LEAGUES: Environment = Environment {
        line: Line::MAJOR_LEAGUES,
        error_chance: 0.019,
        era: Era { hundredths: 420 },
        stealing: Stealing::USUAL,
    };

    /// Returns what each [`Side`]'s players are measured against. If only one team has a league,
    /// both use it. If neither has, both use the mean of their own batting.
    pub fn of_teams(rosters: Pair<&Roster>) -> Pair<Environment> {
        let own = rosters.map(|roster| Environment::of_league(roster.league.as_ref()?));
        Pair::by_side(|side| {
            own[side].or(own[!side]).unwrap_or_else(|| {
                let both = batting_of(rosters[Side::Away]) + batting_of(rosters[Side::Home]);
                Environment {
                    line: rates_above_zero(both),
                    ..Environment::MAJOR_LEAGUES
                }
            })
        })
    }

    pub fn of_league(league: &League) -> Option<Environment> {
        /// The other errors let a runner advance, and put no batter on.
        const ERRORS_THAT_PUT_A_BATTER_ON: f64 = 0.62;
        const HIGHEST_ERROR_CHANCE: f64 = 0.25;
        let usual = Environment::MAJOR_LEAGUES;
        let counts = batter_line::counts(&league.batting, usual.line)?;
        let error_chance = league.errors.map_or(usual.error_chance, |errors| {
            ERRORS_THAT_PUT_A_BATTER_ON * f64::from(errors) / counts[TurnKind::Other].max(1.0)
        });
        Some(Environment {
            line: rates_above_zero(counts),
            error_chance: error_chance.min(HIGHEST_ERROR_CHANCE),
            era: league.era.unwrap_or(usual.era),
            stealing: Stealing::new(&league.batting, counts, usual.stealing),
        })
    }
}

/// Returns the rates of all a team's hitters together.
fn batting_of(roster: &Roster) -> Line {
    let mut counts = Line::default();
    for (_, hitter) in roster.hitters() {
        counts = counts + batter_line::counts_or_a_season(hitter, Line::MAJOR_LEAGUES);
    }
    counts.rates()
}

/// Returns the rates of `counts`. None is zero, because players' rates are divided by them.
fn rates_above_zero(counts: Line) -> Line {
    const LEAST: f64 = 0.0001;
    let mut rates = counts.rates();
    // Some tables count hit batters among the walks, and some apps write a zero for strikeouts that
    // nobody kept. Beside such a league, a pitcher who has either would be a hundred times the usual.
    rates = split_if_uncounted(rates, TurnKind::HitByPitch, TurnKind::Walk);
    rates = split_if_uncounted(rates, TurnKind::Strikeout, TurnKind::Other);
    Line::from_fn(|kind| rates[kind].max(LEAST)).rates()
}

/// If `rates` have none of `part`, gives it the major leagues' share of the kind that it was
/// `counted_in`.
fn split_if_uncounted(rates: Line, part: TurnKind, counted_in: TurnKind) -> Line {
    if rates[part] > 0.0 {
        return rates;
    }
    let usual = Line::MAJOR_LEAGUES;
    let both = [part, counted_in];
    Line::from_fn(|kind| {
        if both.contains(&kind) {
            rates[counted_in] * usual[kind] / usual.sum_of(&both)
        } else {
            rates[kind]
        }
    })
}

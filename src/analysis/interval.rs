//! How far a measured share may be from the truth.

use serde::Serialize;

/// How many standard errors a 95% interval reaches to each side.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A measured share with its 95% Wilson interval, which stays sensible at a share of 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Share {
    /// The share that was measured, from 0 to 1.
    pub share: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Share {
    /// Returns the share of `part` successes in `whole` trials. No trials count as one.
    ///
    /// With a share p of n trials, and w = z² / n, the interval is
    ///
    /// ```text
    /// (p + w/2 ± √(w p (1 − p) + w²/4)) / (1 + w)
    /// ```
    pub fn of(part: u64, whole: u64) -> Share {
        let trials = whole.max(1) as f64;
        Share::around(part as f64 / trials, trials)
    }

    /// Returns the share of the points in `games` games, where a draw is half a win.
    ///
    /// Draws make the share vary less. The interval is that of as many games without a draw as
    /// would vary as much.
    pub fn of_points(wins: u64, draws: u64, games: u64) -> Share {
        let trials = games.max(1) as f64;
        let share = (wins as f64 + draws as f64 / 2.0) / trials;
        if draws == 0 || draws == games {
            return Share::around(share, trials);
        }
        let without_draws = share * (1.0 - share);
        // One draw is not believed, so that a few games with the same result keep a wide interval.
        let variance = without_draws - (draws - 1) as f64 / (4.0 * trials);
        Share::around(share, trials * without_draws / variance)
    }

    fn around(share: f64, trials: f64) -> Share {
        let weight = Z_95 * Z_95 / trials;

        let centre = (share + weight / 2.0) / (1.0 + weight);
        let spread = weight * share * (1.0 - share) + weight * weight / 4.0;
        let half_width = spread.sqrt() / (1.0 + weight);
        Share {
            share,
            low: (centre - half_width).max(0.0),
            high: (centre + half_width).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(part: u64, whole: u64) -> String {
        let share = Share::of(part, whole);
        format!("{:.4} to {:.4}", share.low, share.high)
    }

    /// With 25 wins, 50 draws and 25 losses a game's points have a variance of 1/8, so the normal
    /// interval is 0.5 ± 1.96 × √(1/800), which is 0.431 to 0.569.
    #[test]
    fn draws_count_as_halves_and_narrow_the_interval() {
        let share = Share::of_points(25, 50, 100);
        assert_eq!(share.share, 0.5);
        assert!((share.low - 0.431).abs() < 0.001, "{share:?}");
        assert_eq!(Share::of_points(81, 0, 263), Share::of(81, 263));
    }

    #[test]
    fn it_matches_published_wilson_intervals() {
        assert_eq!(interval(81, 263), "0.2553 to 0.3662");
        assert_eq!(interval(0, 20), "0.0000 to 0.1611");
    }
}

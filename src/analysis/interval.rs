//! How far a measured share may be from the truth.

/// The normal quantile of a 95% interval.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A share with its 95% Wilson interval, which stays sensible at none and at all.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Share {
    pub share: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    pub fn of(part: u64, whole: u64) -> Share {
        let trials = whole.max(1) as f64;
        let (share, weight) = (part as f64 / trials, Z_95 * Z_95 / trials);
        let centre = (share + weight / 2.0) / (1.0 + weight);
        let reach =
            (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt() / (1.0 + weight);
        Share {
            share,
            low: (centre - reach).max(0.0),
            high: (centre + reach).min(1.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_published_wilson_intervals() {
        let rounded = |part, whole| {
            [Share::of(part, whole).low, Share::of(part, whole).high].map(|end| format!("{end:.4}"))
        };
        assert_eq!(rounded(81, 263), ["0.2553", "0.3662"]);
        assert_eq!(rounded(0, 20), ["0.0000", "0.1611"]);
    }
}

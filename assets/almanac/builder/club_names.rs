//! Corrects the few names of clubs that the database has wrong.

/// Returns what the club that the database calls `name` was called in `year`.
pub fn corrected(name: &str, year: u32) -> &str {
    match (name, year) {
        ("Los Angeles Angels of Anaheim", 2016..) => "Los Angeles Angels",
        // The Blue Jays were only a second nickname. The club never gave up the first.
        ("Philadelphia Blue Jays", _) => "Philadelphia Phillies",
        _ => name,
    }
}

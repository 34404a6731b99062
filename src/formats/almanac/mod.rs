//! The almanac: every team of the American and National Leagues since 1901, built into the app.

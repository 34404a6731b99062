//! Whom a table is about.

/// The players that are looked for in a table. `H` is a batter's own hits, but those that a pitcher
/// allowed, so most headings have no meaning until this is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableKind {
    Batting,
    Pitching,
}

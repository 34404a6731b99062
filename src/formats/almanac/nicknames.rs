//! The names that fans have given to one season or one era of a club.

/// What a nickname stands for.
pub struct Nicknamed {
    /// The season that is meant if no other is typed.
    pub year: &'static str,
    pub club: &'static str,
}

/// Each row is a year, a club's code, and the team's nicknames with no spaces or punctuation.
pub const NICKNAMES: [(&str, &str, &[&str]); 14] = [
    ("1906", "cha", &["hitlesswonders"]),
    ("1914", "bsn", &["miraclebraves"]),
    ("1919", "cha", &["blacksox", "블랙삭스"]),
    ("1927", "nya", &["murderersrow", "살인타선"]),
    ("1934", "sln", &["gashousegang", "가스하우스갱"]),
    ("1950", "phi", &["whizkids"]),
    ("1955", "bro", &["boysofsummer"]),
    ("1959", "cha", &["gogosox"]),
    ("1967", "bos", &["impossibledream"]),
    ("1969", "nyn", &["miraclemets", "미라클메츠"]),
    ("1975", "cin", &["bigredmachine", "빅레드머신"]),
    ("1979", "pit", &["wearefamily"]),
    ("1988", "oak", &["bashbrothers"]),
    ("2002", "oak", &["moneyball", "머니볼"]),
];

/// Returns the team with the nickname that `is_typed` accepts.
pub fn find(is_typed: impl Fn(&str) -> bool) -> Option<Nicknamed> {
    for (year, club, nicknames) in NICKNAMES {
        if nicknames.iter().any(|nickname| is_typed(nickname)) {
            return Some(Nicknamed { year, club });
        }
    }
    None
}

//! A list of some of the games in progress, which is made without a branch.

/// How many games are in progress at once.
pub const GAMES_AT_ONCE: usize = 64;

/// The indices of some games, each at most once.
pub struct Shortlist {
    indices: [usize; GAMES_AT_ONCE],
    length: usize,
}

impl Shortlist {
    pub fn new() -> Shortlist {
        Shortlist {
            indices: [0; GAMES_AT_ONCE],
            length: 0,
        }
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Adds `index` if it `belongs`. It is written down either way, and is written over if it does
    /// not belong, because an `if` on a roll of the dice costs more than a pitch does.
    #[inline]
    pub fn push_if(&mut self, belongs: bool, index: usize) {
        self.indices[self.length] = index;
        self.length += usize::from(belongs);
    }

    #[inline]
    pub fn indices(&self) -> &[usize] {
        &self.indices[..self.length]
    }
}

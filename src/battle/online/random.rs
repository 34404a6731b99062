//! The two things online that the other side must not be able to guess.

use crate::game::{Name, Seed};

/// The characters of a join code. None of them is easily taken for another.
const CODE_CHARACTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 8;

/// Returns a random seed of up to twelve digits. It is longer than other seeds, because an opponent
/// who could try them all could foretell every choice.
pub fn secret_seed() -> Seed {
    Seed::new(rand::random_range(1..1_000_000_000_000))
}

/// Returns a random join code.
pub fn fresh_code() -> Name {
    let mut code = String::new();
    for _ in 0..CODE_LENGTH {
        let index = rand::random_range(0..CODE_CHARACTERS.len());
        code.push(char::from(CODE_CHARACTERS[index]));
    }
    Name::salvaged(&code)
}

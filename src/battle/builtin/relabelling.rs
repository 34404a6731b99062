//! Disguising the guessing tree.
//!
//! The best tree of guesses is fixed, so an opponent who knew it could choose a secret that it
//! finds late. Renaming the digits and the places gives another tree that is just as good.

use crate::analysis::battle::guessing;
use crate::game::Dice;
use crate::game::battle::digits::Secret;

/// A renaming of the ten digits and the three places, from the tree's numbers to the game's.
#[derive(Clone, Copy)]
pub struct Relabelling {
    /// For each digit of the tree, the digit that it is in the game.
    digits: [u8; 10],
    /// For each place in the game, the place in the tree's number that fills it.
    places: [usize; 3],
}

impl Relabelling {
    /// Returns a random relabelling under which the tree's first guess is `opening`.
    pub fn opening_with(opening: Secret, dice: &mut Dice) -> Relabelling {
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        dice.shuffle(&mut digits);
        let mut places = [0, 1, 2];
        dice.shuffle(&mut places);

        // Each digit of the opening is swapped to where the tree's first guess will take it from.
        let tree_opening = tree_opening().digits();
        for (place, wanted) in places.into_iter().zip(opening.digits()) {
            if let Some(index) = digits.iter().position(|&digit| digit == wanted) {
                digits.swap(index, usize::from(tree_opening[place]));
            }
        }
        Relabelling { digits, places }
    }

    /// Returns the number in the game that a number of the tree stands for.
    pub fn apply(self, number: Secret) -> Secret {
        let tree_digits = number.digits();
        let game_digits = self
            .places
            .map(|place| self.digits[usize::from(tree_digits[place])]);
        // Digits that differ still differ when they are renamed, so this is always a valid number.
        Secret::new(game_digits).unwrap_or(number)
    }
}

/// Returns the tree's first guess, in its own numbers.
fn tree_opening() -> Secret {
    guessing::guess(&Secret::ALL)
}

//! The exhaustive branch-and-bound search that gives assets/guessing-tree.txt.

use super::*;

/// The best guess for each set of secrets met so far, and the total from there.
#[derive(Default)]
struct Search(HashMap<Vec<Secret>, (Secret, u32)>);

impl Search {
    fn total(&mut self, possible: &[Secret]) -> u32 {
        if possible.len() <= 2 {
            return least_total(possible.len() as u32);
        }
        if let Some(&(_, total)) = self.0.get(possible) {
            return total;
        }
        let mut best = (possible[0], u32::MAX);
        for (guess, mut total) in promising(possible) {
            let mut parts = std::iter::once_with(|| split(possible, guess)).flatten();
            // Each part's true total replaces its bound, until this guess cannot win.
            while total < best.1 {
                match parts.next() {
                    Some(part) => total += self.total(&part) - least_total(part.len() as u32),
                    None => best = (guess, total),
                }
            }
        }
        self.0.insert(possible.to_vec(), best);
        best.1
    }
}

#[test]
fn the_stored_tree_is_what_the_search_finds() {
    let mut search = Search::default();
    assert_eq!(search.total(&Secret::ALL), 3575);
    let mut guesses = Vec::new();
    walk(&Secret::ALL, &mut |possible| {
        Some(search.0[possible].0).inspect(|guess| guesses.push(guess.to_string()))
    });
    let text: String = guesses
        .chunks(20)
        .map(|line| line.join(" ") + "\n")
        .collect();
    assert!(
        text == include_str!("../../../../assets/guessing-tree.txt"),
        "the file should be:\n{text}"
    );
}

//! The search for the guess that wins the race most often.
//!
//! Every guess gets a quick estimate, from the sizes of the parts into which it splits the
//! candidates. The most promising few are then looked into, part by part.

use std::sync::LazyLock;

use super::pace;
use crate::game::battle::digits::{Marks, Secret};

/// How many guesses ahead a find is still worth anything.
const HORIZON: usize = 8;
/// How many indices the marks take. That of three strikes is the last.
const PARTS: usize = Marks::FOUND.index() + 1;
/// With this many candidates or fewer, only they are tried as the guess.
const FEW: usize = 3;

/// The index of the marks that each guess earns from each secret, by their places in
/// [`Secret::ALL`]. Looking them up takes a third of the time of working them out.
static MARKS: LazyLock<Vec<[u8; Secret::ALL.len()]>> = LazyLock::new(|| {
    let row = |guess: &Secret| Secret::ALL.map(|secret| secret.mark(*guess).index() as u8);
    Secret::ALL.iter().map(row).collect()
});

/// A number that may be the opponent's secret.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Its place in [`Secret::ALL`].
    place: usize,
    /// How likely it is, in proportion to the others.
    weight: f64,
    /// The part of `weight` that is won by finding it in a dead heat.
    dead_heat_weight: f64,
}

impl Candidate {
    /// Returns `number` as a candidate, for a guesser whose own secret is `own_secret`.
    pub fn new(number: Secret, weights: &[f64], own_secret: Secret) -> Candidate {
        let place = number.place();
        let weight = weights[place];
        let points = match own_secret.cmp(&number) {
            std::cmp::Ordering::Greater => 1.0,
            std::cmp::Ordering::Equal => 0.5,
            std::cmp::Ordering::Less => 0.0,
        };
        Candidate {
            place,
            weight,
            dead_heat_weight: weight * points,
        }
    }
}

/// How far the search looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many guesses are looked into. Each level further down takes a quarter as many.
    pub guesses: usize,
    /// With more candidates than this, the quick estimate alone decides.
    pub most_candidates: usize,
}

/// Returns the guess with the best chance of winning the round, or `None` without candidates.
/// `opponent_numbers` is how many numbers still fit all of the opponent's guesses.
pub fn best_guess(
    candidates: &[Candidate],
    opponent_numbers: usize,
    effort: Effort,
) -> Option<Secret> {
    if candidates.is_empty() {
        return None;
    }
    let mut width = effort.guesses;
    if candidates.len() > effort.most_candidates {
        width = 0;
    }
    let search = Search::new(candidates.len(), opponent_numbers);
    Some(Secret::ALL[search.best(candidates, 0, width).guess])
}

/// A guess, as its place in [`Secret::ALL`], and the weight of the candidates with which it wins.
#[derive(Clone, Copy)]
struct RatedGuess {
    guess: usize,
    wins: f64,
}

/// The chances of how a race ends for the guesser.
#[derive(Clone, Copy, Default)]
struct Finish {
    ahead: f64,
    dead_heat: f64,
}

/// The sums over the candidates that give a guess the same marks.
#[derive(Clone, Copy, Default)]
struct Part {
    weight: f64,
    dead_heat_weight: f64,
    squared_weight: f64,
}

impl Part {
    fn add(&mut self, candidate: &Candidate) {
        self.weight += candidate.weight;
        self.dead_heat_weight += candidate.dead_heat_weight;
        self.squared_weight += candidate.weight * candidate.weight;
    }

    /// Returns the number of equally likely candidates that would be as hard to search.
    fn effective_size(self) -> usize {
        (self.weight * self.weight / self.squared_weight + 0.5) as usize
    }

    fn wins(self, finish: Finish) -> f64 {
        self.weight * finish.ahead + self.dead_heat_weight * finish.dead_heat
    }
}

/// What is known of one race. A *delay* is a number of guesses after the next one.
struct Search {
    /// How the race is expected to end, by the size of a part and then by the delay at which its
    /// search begins.
    finishes: Vec<[Finish; HORIZON + 1]>,
}

impl Search {
    fn new(largest_part: usize, opponent_numbers: usize) -> Search {
        let looking: [f64; HORIZON + 1] =
            std::array::from_fn(|guesses| pace::chance_still_looking(opponent_numbers, guesses));
        let mut finishes = vec![[Finish::default(); HORIZON + 1]; largest_part + 1];
        for (size, by_delay) in finishes.iter_mut().enumerate() {
            for further in 0..HORIZON {
                let share = pace::share_found(size, further + 1) - pace::share_found(size, further);
                for (finish, delay) in by_delay.iter_mut().zip(further..HORIZON) {
                    finish.ahead += share * looking[delay + 1];
                    finish.dead_heat += share * (looking[delay] - looking[delay + 1]);
                }
            }
        }
        Search { finishes }
    }

    /// Returns how the race is expected to end if the search of `size` numbers begins at `delay`.
    fn finish(&self, delay: usize, size: usize) -> Finish {
        self.finishes[size][delay.min(HORIZON)]
    }

    /// Returns the best guess for `candidates`, having looked into `width` of them.
    fn best(&self, candidates: &[Candidate], delay: usize, width: usize) -> RatedGuess {
        let mut rated = Vec::new();
        for guess in guesses_to_try(candidates) {
            if let Some(wins) = self.estimate(candidates, guess, delay) {
                rated.push(RatedGuess { guess, wins });
            }
        }
        if width > 0 && candidates.len() > 2 {
            let best_first = |a: &RatedGuess, b: &RatedGuess| b.wins.total_cmp(&a.wins);
            rated.sort_by(best_first);
            // Guesses with the same estimate nearly always split the candidates in the same way.
            rated.dedup_by_key(|guess| guess.wins);
            rated.truncate(width);
            for promising in &mut rated {
                promising.wins = self.look_into(candidates, promising.guess, delay, width / 4);
            }
        }
        let mut best = rated[0];
        for other in rated {
            if other.wins > best.wins {
                best = other;
            }
        }
        best
    }

    /// Returns a quick estimate of what `guess` wins, or `None` if it would tell nothing.
    fn estimate(&self, candidates: &[Candidate], guess: usize, delay: usize) -> Option<f64> {
        let marks = &MARKS[guess];
        let mut parts = [Part::default(); PARTS];
        for candidate in candidates {
            parts[usize::from(marks[candidate.place])].add(candidate);
        }
        let [unfound @ .., found] = parts;
        let mut wins = found.wins(self.finish(delay, 1));
        let mut part_count = 0;
        for part in unfound {
            if part.weight > 0.0 {
                wins += part.wins(self.finish(delay + 1, part.effective_size()));
                part_count += 1;
            }
        }
        if part_count == 1 && found.weight == 0.0 {
            return None;
        }
        Some(wins)
    }

    /// Returns what `guess` wins if the best guess for its part follows it.
    fn look_into(&self, candidates: &[Candidate], guess: usize, delay: usize, width: usize) -> f64 {
        let mut parts: [Vec<Candidate>; PARTS] = Default::default();
        for candidate in candidates {
            parts[usize::from(MARKS[guess][candidate.place])].push(*candidate);
        }
        let [unfound @ .., found] = &parts;
        let mut wins = self.estimate(found, guess, delay).unwrap_or(0.0);
        for part in unfound {
            if !part.is_empty() {
                wins += self.best(part, delay + 1, width).wins;
            }
        }
        wins
    }
}

/// Returns the guesses that may be the best, as places in [`Secret::ALL`].
///
/// The digits that no candidate has are all alike, so only the smallest of them is tried, and a
/// second one only beside the first.
fn guesses_to_try(candidates: &[Candidate]) -> Vec<usize> {
    if candidates.len() <= FEW {
        return candidates.iter().map(|candidate| candidate.place).collect();
    }
    let mut is_used = [false; 10];
    for candidate in candidates {
        for digit in Secret::ALL[candidate.place].digits() {
            is_used[usize::from(digit)] = true;
        }
    }
    let unused: Vec<u8> = (0..10)
        .filter(|&digit| !is_used[usize::from(digit)])
        .collect();

    let mut guesses = Vec::new();
    for (place, guess) in Secret::ALL.iter().enumerate() {
        let digits = guess.digits().into_iter();
        let unused_in_guess = digits.filter(|&digit| !is_used[usize::from(digit)]);
        if unused_in_guess
            .zip(&unused)
            .all(|(digit, &next)| digit == next)
        {
            guesses.push(place);
        }
    }
    guesses
}

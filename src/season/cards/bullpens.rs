//! Who is in the bullpen each day, and which job he has.

use crate::game::Dice;
use crate::game::real::model::{Face, RatedPitcher, Ratings, Selection};
use crate::game::roster::{PlayerId, Roster};

/// The batters that a closer faces for each save, counting the games that he does not save.
const BATTERS_FOR_A_SAVE: f64 = 6.0;

/// How much each pitcher relieved.
pub struct Bullpens(Vec<Reliever>);

#[derive(Clone, Copy)]
struct Reliever {
    pitcher: PlayerId,
    /// The batters whom he faced as the closer.
    closing: f64,
    /// Those whom he faced in other relief.
    other_relief: f64,
}

impl Bullpens {
    pub fn new(roster: &Roster, ratings: &Ratings) -> Bullpens {
        /// What a pitcher is taken to have faced in relief, if he has no counts.
        const USUAL_BATTERS: f64 = 200.0;
        /// Even someone who never saved a game closes now and then.
        const LEAST_SHARE: f64 = 0.03;
        let mut relievers = Vec::new();
        for (id, pitcher) in roster.pitchers() {
            let stats = &pitcher.stats;
            let all_batters = ratings.pitcher(id).batters_faced.unwrap_or(USUAL_BATTERS);
            let batters = match (stats.likely_starts(), stats.relief_games()) {
                (None, _) if id == roster.starter_id() => 0.0,
                (None | Some(0), _) => all_batters,
                (Some(_), games) => {
                    let games = f64::from(games.unwrap_or(0));
                    all_batters.min(RatedPitcher::BATTERS_IN_A_RELIEF_GAME * games)
                }
            };
            if batters > 0.0 {
                let in_saves = BATTERS_FOR_A_SAVE * f64::from(stats.saves.unwrap_or(0));
                let closing = in_saves.clamp(LEAST_SHARE * batters, (1.0 - LEAST_SHARE) * batters);
                relievers.push(Reliever {
                    pitcher: id,
                    closing,
                    other_relief: batters - closing,
                });
            }
        }
        Bullpens(relievers)
    }

    /// Returns one day's relievers, in the order of a [`Selection`].
    pub fn draw(&self, unavailable: &[PlayerId], dice: &mut Dice) -> Vec<PlayerId> {
        /// Where the long man comes among the jobs after the closer's, from the busiest down.
        const LONG_MAN: usize = 4;
        let mut left = self.0.clone();
        left.retain(|reliever| !unavailable.contains(&reliever.pitcher));
        let Some(closer) = draw_one(&mut left, |reliever| reliever.closing, dice) else {
            return Vec::new();
        };

        // The busiest jobs are drawn first, since each draw has fewer to choose from than the last.
        let mut others = Vec::with_capacity(Selection::MOST_RELIEVERS);
        while others.len() + 1 < Selection::MOST_RELIEVERS
            && let Some(pitcher) = draw_one(&mut left, |reliever| reliever.other_relief, dice)
        {
            others.push(pitcher);
        }
        // A selection ends with the late man, who is the busiest, and then the long man.
        if others.len() >= 2 {
            let long_man = others.remove(LONG_MAN.min(others.len() - 1));
            others.rotate_left(1);
            others.push(long_man);
        }
        others.insert(0, closer);
        others
    }
}

/// Takes one of those who are `left`, each in proportion to his `weight`.
fn draw_one(
    left: &mut Vec<Reliever>,
    weight: impl Fn(&Reliever) -> f64,
    dice: &mut Dice,
) -> Option<PlayerId> {
    let last = left.len().checked_sub(1)?;
    let total: f64 = left.iter().map(&weight).sum();
    let mut rest = total * Face::roll(dice).fraction();
    let mut index = 0;
    while index < last && rest >= weight(&left[index]) {
        rest -= weight(&left[index]);
        index += 1;
    }
    Some(left.swap_remove(index).pitcher)
}

//! Each team's wins, ties and losses.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::game::{Name, Pair, Side};

/// One team's line in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamStanding {
    pub team: Name,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

/// Who played a game, and how it ended.
pub struct FinalScore<'a> {
    pub names: &'a Pair<Name>,
    pub runs: Pair<u32>,
}

/// Returns the standings after `games`: most wins first, then fewest losses, then by name.
pub fn standings<'a>(games: impl IntoIterator<Item = FinalScore<'a>>) -> Vec<TeamStanding> {
    let mut by_team = HashMap::new();
    for game in games {
        for side in Side::BOTH {
            let name = &game.names[side];
            let standing = by_team.entry(name.key()).or_insert_with(|| TeamStanding {
                team: name.clone(),
                wins: 0,
                ties: 0,
                losses: 0,
            });
            match Side::ahead(game.runs) {
                Some(winner) if winner == side => standing.wins += 1,
                Some(_) => standing.losses += 1,
                None => standing.ties += 1,
            }
        }
    }
    let mut standings: Vec<TeamStanding> = by_team.into_values().collect();
    standings.sort_by_cached_key(|standing| {
        (Reverse(standing.wins), standing.losses, standing.team.key())
    });
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_is_one_line_in_any_letter_case_and_from_either_side() {
        let pair = |away, home| Pair::new(away, home).map(|name| Name::new(name).unwrap());
        let first = pair("Ants", "Bees");
        let second = pair("BEES", "ants");
        let games = [
            FinalScore {
                names: &first,
                runs: Pair::new(1, 2),
            },
            FinalScore {
                names: &second,
                runs: Pair::new(5, 0),
            },
            FinalScore {
                names: &second,
                runs: Pair::new(3, 3),
            },
        ];
        let lines: Vec<String> = standings(games)
            .iter()
            .map(|line| format!("{} {}-{}-{}", line.team, line.wins, line.ties, line.losses))
            .collect();
        assert_eq!(lines, ["Bees 2-1-0", "Ants 0-1-2"]);
    }
}

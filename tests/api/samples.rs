//! The teams and the checks that the other files share.

use dugout::analysis::Averages;
use dugout::game::{Average, Batter, Game, Innings, Name, Pair, Seed, Team};

/// Returns a team with these averages, in thousandths.
pub fn team(averages: [u32; 9]) -> Team {
    let name = Name::new("Anybody").unwrap();
    let batters = averages.map(|average| Batter {
        name: name.clone(),
        average: Average::new(average).unwrap(),
    });
    Team::new(name.clone(), batters, name)
}

/// Returns two different teams, each with batters from both ends of the range.
pub fn uneven_teams() -> Pair<Team> {
    Pair::new(
        team([499, 101, 320, 250, 499, 180, 275, 101, 400]),
        team([300, 310, 101, 499, 222, 260, 450, 130, 290]),
    )
}

/// Returns the averages of [`uneven_teams`].
pub fn uneven_averages() -> Pair<Averages> {
    uneven_teams().each_ref().map(Team::averages)
}

/// Plays six innings between the [`uneven_teams`].
pub fn game(seed: u64) -> Game {
    Game::play(uneven_teams(), Innings::STANDARD, Seed::new(seed))
}

/// Checks a figure to eight decimals.
#[track_caller]
pub fn assert_close(found: f64, figure: f64) {
    assert!((found - figure).abs() < 1e-8, "{found} is not {figure}");
}

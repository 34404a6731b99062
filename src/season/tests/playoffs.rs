//! Standings, seeding, and series.

use crate::game::real::{Format, Game, testing::rosters};
use crate::game::roster::NinthBatter;
use crate::game::{Name, Pair, Seed, Side};
use crate::season::playoffs::Playoffs;
use crate::season::{
    BestOf, Division, Season, Series, SeriesOdds, Setup, Standings, Streak, TeamId, testing, year,
};

const HOME_WINS: Pair<u32> = Pair::new(1, 2);

#[test]
fn the_standings_have_percentage_games_behind_difference_and_streak() {
    let (ants, bees, cats) = (TeamId(0), TeamId(1), TeamId(2));
    let mut standings = Standings::new(3);
    for (away, home, runs) in [
        (ants, bees, [5, 3]),
        (bees, ants, [0, 4]),
        (ants, cats, [2, 2]),
        (cats, bees, [1, 9]),
        (cats, ants, [3, 4]),
    ] {
        standings.add(Pair::new(away, home), Pair(runs));
    }
    assert_eq!(standings.all_ranked(), [ants, bees, cats]);
    let [first, second, third] = [ants, bees, cats].map(|team| standings.record(team));
    assert_eq!(
        (first.percentage(), first.ties, first.streak),
        (Some(1.0), 1, Some(Streak::Wins(3)))
    );
    assert_eq!(
        (second.half_games_behind(first), second.run_difference()),
        (4, 2)
    );
    assert_eq!(
        (third.half_games_behind(first), third.streak),
        (5, Some(Streak::Losses(2)))
    );
}

#[test]
fn a_weak_division_winner_is_seeded_above_the_wild_cards() {
    // In each league the teams finish in the order of their ids, and the last three are one division.
    let mut teams = testing::teams(16);
    let mut standings = Standings::new(teams.len());
    for (id, team) in TeamId::all(16).zip(&mut teams) {
        team.league = Name::new(if id.0 < 8 { "A" } else { "B" }).ok();
        team.division = Some(
            [Division::East, Division::Central, Division::West][usize::from(id.0 % 8 / 3).min(2)],
        );
        for worse in (id.0 + 1..16).map(TeamId) {
            standings.add(Pair::new(worse, id), HOME_WINS);
        }
    }
    let mut playoffs = Playoffs::new(&year::playoffs(2024), &teams, standings);
    while playoffs.champion().is_none() {
        for (index, _) in playoffs.open_series() {
            playoffs.add(index, HOME_WINS);
        }
    }
    let in_the_first_league = |round: &Vec<Series>| -> Vec<[u8; 2]> {
        let all = round.iter().map(|series| series.teams.0.map(|team| team.0));
        all.filter(|teams| teams[1] < 8).collect()
    };
    let rounds: Vec<_> = playoffs.rounds().iter().map(in_the_first_league).collect();
    assert_eq!(
        rounds,
        [
            vec![[4, 6], [2, 1]],
            vec![[1, 0], [6, 3]],
            vec![[3, 0]],
            vec![[8, 0]]
        ]
    );
    let games: Vec<usize> = playoffs
        .rounds()
        .iter()
        .map(|round| round[0].games_played())
        .collect();
    assert_eq!(
        (games, playoffs.champion()),
        (vec![3, 5, 7, 7], Some(TeamId(0)))
    );
}

#[test]
fn the_first_hosts_have_the_last_game_and_one_more_than_the_others() {
    let grounds = BestOf::ALL.map(|best_of| {
        let series = Series::new(Pair::new(TeamId(0), TeamId(1)), best_of);
        let ground = |index| {
            if series.teams_in_game(index) == series.teams {
                'H'
            } else {
                'a'
            }
        };
        (0..best_of.games()).map(ground).collect::<String>()
    });
    assert_eq!(grounds, ["H", "HaH", "HHaaH", "HHaaaHH", "HHaaaHHaH"]);
}

fn series(best_of: BestOf, seed: u64) -> Season {
    let mut teams = rosters(NinthBatter::DesignatedHitter);
    teams[Side::Home].other_pitchers[4].stats.starts = Some(20);
    for batter in &mut teams[Side::Home].batters[..5] {
        batter.stats.home_runs = Some(90);
    }
    Season::new(Setup::of_series(
        teams,
        best_of,
        Format::STANDARD,
        Seed::new(seed),
    ))
}

#[test]
fn the_rotation_turns_in_a_series() {
    let mut season = series(BestOf::Seven, 1);
    season.play_days(3);
    let starter = |index: usize, side: Side| {
        season.instructions(season.games()[index].id).selections[side]
            .lineup
            .pitcher
            .0
    };
    assert_eq!(
        [
            starter(0, Side::Home),
            starter(1, Side::Home),
            starter(2, Side::Away)
        ],
        [11, 16, 11]
    );
    let names = |game: Game| game.names().map(Name::to_string);
    assert_eq!(
        names(season.game(season.games()[0].id).unwrap()).0,
        ["Night Herons", "Pine Martens"]
    );
}

#[test]
fn the_chance_of_a_series_is_how_often_it_is_won() {
    const SERIES: u32 = 1500;
    let first = series(BestOf::Three, 0);
    let odds = SeriesOdds::new(first.setup(), &first.playoff_rounds()[0][0]);
    let [one, two, three] = [0, 1, 2].map(|index| odds.of_game(index)[Side::Away]);
    let exact = odds.of_series(Pair::default())[Side::Away];
    assert!((exact - (one * two + (one * (1.0 - two) + (1.0 - one) * two) * three)).abs() < 1e-12);
    assert_eq!(odds.of_series(Pair::new(1, 1)), odds.of_game(2));

    let mut wins = 0;
    for seed in 0..SERIES {
        let mut season = series(BestOf::Three, seed.into());
        season.play_days(u16::MAX);
        wins += u32::from(season.playoff_rounds()[0][0].winner() == Some(Side::Away));
    }
    assert!(
        exact < 0.4,
        "{exact} is too near an even chance to tell the sides apart"
    );
    assert!((f64::from(wins) / f64::from(SERIES) - exact).abs() < 0.04);
}

//! Playing a season, and forecasting one.

use crate::game::Seed;
use crate::game::real::{GivenOrder, Instructions, Managers, Order};
use crate::game::roster::PlayerId;
use crate::season::testing::{season, setup};
use crate::season::{
    Category, Forecast, ForecastTotals, GameId, PitcherTotals, ScheduledGame, Season, Setup,
    TeamId, TeamTotals,
};

fn outcome(season: &Season) -> (Vec<ScheduledGame>, Vec<TeamTotals>) {
    let totals = season
        .setup()
        .team_ids()
        .map(|team| season.totals(team).clone());
    (season.games().to_vec(), totals.collect())
}

#[test]
fn a_season_ends_the_same_in_whatever_order_it_is_played() {
    let mut at_once = season(6, 10);
    at_once.play_days(u16::MAX);
    assert!(at_once.champion().is_some());

    let mut in_pieces = season(6, 10);
    in_pieces.play(&[GameId(29), GameId(4), GameId(29)]);
    while in_pieces.champion().is_none() {
        in_pieces.play_days_of_stage(3);
    }
    assert_eq!(outcome(&in_pieces), outcome(&at_once));
}

#[test]
fn the_players_add_up_to_the_standings_and_the_playoffs_add_nothing() {
    let mut season = season(5, 12);
    season.play_days(u16::MAX);
    for team in season.setup().team_ids() {
        let (record, totals) = (season.standings().record(team), season.totals(team));
        assert_eq!(
            totals.batters.iter().map(|it| it.line.runs).sum::<u32>(),
            record.runs
        );
        let pitching =
            |count: fn(&PitcherTotals) -> u32| totals.pitchers.iter().map(count).sum::<u32>();
        assert_eq!(pitching(|it| it.line.runs), record.runs_allowed);
        assert_eq!(
            (pitching(|it| it.wins), pitching(|it| it.losses)),
            (record.wins, record.losses)
        );
        assert_eq!(pitching(|it| it.starts), 12);
    }
}

#[test]
fn a_game_that_was_left_halfway_is_finished_with_its_orders() {
    let mut season = season(2, 2);
    let automatic = season.game(GameId(0)).unwrap();
    let walk = |step| GivenOrder {
        step,
        order: Order::IntentionalWalk,
    };
    let instructions = Instructions {
        managers: Some(Managers::Home),
        orders: (0..12).map(walk).collect(),
        ..season.instructions(GameId(0))
    };
    season.instruct(GameId(0), instructions);
    season.play_days(1);
    let managed = season.game(GameId(0)).unwrap();
    assert_eq!(season.games()[0].runs, Some(managed.final_runs()));
    assert!(managed.final_runs().0[0] >= 9 && automatic.final_runs().0[0] < 9);
}

#[test]
fn everyone_plays_about_his_real_share() {
    let mut setup = setup(2, 160);
    let roster = &mut setup.teams[0].roster;
    roster.league = None;
    roster.bench[0].stats = roster.bench[1].stats;
    roster.bench[0].stats.at_bats = Some(260);
    roster.bench[0].stats.walks = roster.bench[1].stats.walks.map(|walks| walks / 2);
    roster.other_pitchers[4].stats.starts = Some(10);
    let mut season = Season::new(setup);
    season.play_days(160);

    let totals = season.totals(TeamId(0));
    let turns = |player| f64::from(totals.batter(PlayerId(player)).unwrap().line.turns);
    assert!(
        (turns(9) / turns(10) - 0.5).abs() < 0.05,
        "{} and {}",
        turns(9),
        turns(10)
    );
    let starts = |player| totals.pitcher(PlayerId(player)).unwrap().starts;
    assert_eq!((starts(11), starts(16), starts(12)), (120, 40, 0));
    let most_saves = totals
        .pitchers
        .iter()
        .max_by_key(|pitcher| pitcher.saves)
        .unwrap();
    assert_eq!(most_saves.player, PlayerId(12));
}

#[test]
fn a_rate_needs_the_usual_minimum() {
    let mut season = season(2, 20);
    season.play_days(20);
    let team = TeamId(0);
    let (totals, leaders) = (season.totals(team), |category| {
        season.leaders(category, &[team])
    });
    let qualified = totals
        .batters
        .iter()
        .filter(|batter| batter.line.turns >= 62)
        .count();
    assert!(0 < qualified && qualified < totals.batters.len());
    assert_eq!(leaders(Category::Average).len(), qualified);
    assert!(leaders(Category::Average).is_sorted_by(|a, b| a.figure >= b.figure));

    let qualified = totals
        .pitchers
        .iter()
        .filter(|pitcher| pitcher.line.outs >= 60)
        .count();
    assert!(0 < qualified && qualified < totals.pitchers.len());
    assert_eq!(leaders(Category::Era).len(), qualified);
    assert!(
        season
            .leaders(Category::Era, &[team, TeamId(1)])
            .is_sorted_by(|a, b| a.figure <= b.figure)
    );
}

#[test]
fn a_forecast_comes_to_what_whole_seasons_do() {
    const SEASONS: u64 = 150;
    let forecast_setup = setup(3, 12);
    let forecast = Forecast::new(&forecast_setup);
    let ForecastTotals(sums) = (0..SEASONS)
        .map(|number| forecast.play(number))
        .fold(ForecastTotals::default(), ForecastTotals::merge);
    assert_eq!(sums.iter().map(|team| team.titles).sum::<u64>(), SEASONS);
    assert_eq!(
        sums.iter().map(|team| team.times_in_playoffs).sum::<u64>(),
        2 * SEASONS
    );

    let mut runs = [0; 3];
    for seed in 0..SEASONS {
        let mut whole = Season::new(Setup {
            seed: Seed::new(seed),
            ..forecast_setup.clone()
        });
        whole.play_days_of_stage(u16::MAX);
        for (team, runs) in TeamId::all(3).zip(&mut runs) {
            *runs += whole.standings().record(team).runs;
        }
    }
    for (team, runs) in sums.iter().zip(runs) {
        assert!(
            (team.runs as f64 / f64::from(runs) - 1.0).abs() < 0.07,
            "{} and {runs}",
            team.runs
        );
    }
}

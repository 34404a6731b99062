//! Rosters and formats for the tests of the real rules. Every name in them is invented.

use super::{Extras, Format, Game, GivenOrder, Instructions, Managers, Source};
use crate::game::roster::{
    BattingStats, Hitter, League, NinthBatter, Pitcher, PitchingStats, Position, Roster,
    RosterPosition,
};
use crate::game::{Average, Batter, Dice, Innings, Pair, Seed, Side, Team};
use crate::testing::name;

/// Returns the format of a game of so many `innings`.
pub fn format(innings: u8, extras: Extras) -> Format {
    Format::new(Innings::new(innings).unwrap(), extras)
}

/// Returns 10,000 turns at the major leagues' rates of 2023 and 2024.
pub fn league_batting() -> BattingStats {
    BattingStats {
        at_bats: Some(8958),
        hits: Some(2200),
        doubles: Some(436),
        triples: Some(38),
        home_runs: Some(309),
        walks: Some(839),
        hit_by_pitch: Some(113),
        strikeouts: Some(2265),
        steals: Some(194),
        caught_stealing: Some(50),
        sacrifice_flies: Some(67),
        sacrifice_bunts: Some(23),
        ..BattingStats::default()
    }
}

/// Returns a team that has nothing but this average for each batter, and one pitcher.
pub fn bare(team: &str, thousandths: u32) -> Roster {
    let batters = std::array::from_fn(|index| Batter {
        name: name(&format!("{team} {}", index + 1)),
        average: Average::new(thousandths).unwrap(),
    });
    Team::new(name(team), batters, name(&format!("{team} Arm"))).into()
}

/// Returns a team of 2023 and 2024 whose every player is the league's average, with a bullpen.
pub fn average(team: &str) -> Roster {
    let mut roster = bare(team, 246);
    for hitter in &mut roster.batters {
        hitter.stats = league_batting();
    }
    let reliever = |number: u32| Pitcher::named(name(&format!("{team} Reliever {number}")));
    roster.other_pitchers = (1..=8).map(reliever).collect();
    roster.league = Some(League {
        name: None,
        batting: league_batting(),
        errors: None,
        era: None,
        ninth_batter: NinthBatter::DesignatedHitter,
    });
    roster
}

/// Returns a team whose players all differ, with positions, a bench and a bullpen.
fn varied(team: &str, players: [&str; 17], ninth_batter: NinthBatter) -> Roster {
    let mut positions = Position::FIELDERS;
    positions[0] = Position::DesignatedHitter;
    positions.reverse();
    let hitter = |index: usize| {
        let step = (index * 4 % 11) as u32;
        let hits = 120 + 5 * step;
        Hitter {
            name: name(players[index]),
            average: Average::from_record(hits, 520).unwrap(),
            position: positions.get(index).copied().map(RosterPosition::At),
            number: None,
            stats: BattingStats {
                at_bats: Some(520),
                hits: Some(hits),
                doubles: Some(22 + step),
                triples: Some(step % 4),
                home_runs: Some(4 + 3 * step),
                runs_batted_in: Some(45 + 6 * step),
                walks: Some(35 + 4 * step),
                strikeouts: Some(90 + 6 * step),
                steals: Some(40 - 4 * step),
                caught_stealing: Some(10 - step),
                ..BattingStats::default()
            },
        }
    };
    let pitcher = |index: u32| {
        let (games, starts, outs) = if index == 0 {
            (30, 30, 540)
        } else {
            (60, 0, 190)
        };
        Pitcher {
            name: name(players[11 + index as usize]),
            number: None,
            stats: PitchingStats {
                games: Some(games),
                starts: Some(starts),
                wins: Some(outs / 40),
                losses: Some(outs / 60),
                saves: Some(if index == 1 { 35 } else { 0 }),
                outs: Some(outs),
                hits: Some(outs * (26 + 2 * index) / 100),
                earned_runs: Some(outs * (12 + index) / 100),
                home_runs: Some(outs * (3 + index % 3) / 100),
                walks: Some(outs * (9 + index) / 100),
                strikeouts: Some(outs * (38 - 3 * index) / 100),
                ..PitchingStats::default()
            },
        }
    };
    let mut roster = average(team);
    roster.batters = std::array::from_fn(hitter);
    roster.bench = vec![hitter(9), hitter(10)];
    roster.starter = pitcher(0);
    roster.other_pitchers = (1..=5).map(pitcher).collect();
    roster.pitchers_batting = BattingStats {
        at_bats: Some(330),
        hits: Some(45),
        strikeouts: Some(140),
        ..BattingStats::default()
    };
    if let Some(league) = &mut roster.league {
        league.ninth_batter = ninth_batter;
    }
    roster
}

/// Returns two unlike teams, from leagues that have this `ninth_batter`.
pub fn rosters(ninth_batter: NinthBatter) -> Pair<Roster> {
    #[rustfmt::skip]
    let herons = [
        "Marsh Wader", "Dusk Glider", "Pond Watcher", "Long Shanks", "Grey Plume", "Still Water",
        "Eel Catcher", "Mud Flat", "Late Riser", "Bent Rush", "Low Tide", "Reed Stalker",
        "Last Light", "Fog Bank", "Salt Spray", "Old Piling", "Slack Current",
    ];
    #[rustfmt::skip]
    let martens = [
        "Quick Paw", "Bark Runner", "Tall Timber", "Amber Resin", "Cone Tosser", "Moss Back",
        "Twig Snapper", "Root Cellar", "Night Prowler", "Dry Needle", "Fern Frond", "High Branch",
        "Final Frost", "Cold Snap", "Sap Sucker", "Hollow Log", "Deep Snow",
    ];
    let mut home = varied("Pine Martens", martens, ninth_batter);
    home.batters[..8].rotate_left(3);
    Pair::new(varied("Night Herons", herons, ninth_batter), home)
}

/// Returns a game of nine innings between the [`rosters`], with designated hitters.
pub fn game(seed: u64) -> Game {
    let rosters = rosters(NinthBatter::DesignatedHitter);
    Game::play(rosters, Format::STANDARD, Seed::new(seed))
}

/// Returns a game between the [`rosters`] in which the `managers` have given no order yet.
pub fn managed_game(
    ninth_batter: NinthBatter,
    format: Format,
    managers: Managers,
    seed: u64,
) -> Game {
    let rosters = rosters(ninth_batter);
    let instructions = Instructions {
        managers: Some(managers),
        ..Instructions::usual(rosters.each_ref())
    };
    Game::play_without_orders(rosters, format, Seed::new(seed), instructions)
}

/// Returns a game in which both managers give an order of any kind every few pitches.
pub fn game_of_random_orders(ninth_batter: NinthBatter, format: Format, seed: u64) -> Game {
    let mut game = managed_game(ninth_batter, format, Managers::Both, seed);
    let mut dice = Dice::new(Seed::new(seed + 1000));
    let mut step = 0;
    while step < game.book().steps() {
        let state = game.decision_point(step).unwrap().state;
        let options = Side::BOTH.map(|side| state.options(side)).concat();
        if let Some(order) = dice.pick(&options) {
            game = game.with_order(GivenOrder { step, order }).unwrap();
        }
        // Only the start of a half can have a pitcher who is due out, so those are not passed over.
        let mut later = step + dice.roll(24) as usize;
        while game.book().situation(later).half() != game.book().situation(step).half()
            && game.book().situation(later).half_has_begun()
        {
            later -= 1;
        }
        step = later;
    }
    game
}

/// What a test may ask of a game that it knows to be of dice.
impl Game {
    pub fn rosters(&self) -> &Pair<Roster> {
        let Source::Dice { rosters, .. } = self.source() else {
            unreachable!("the game is not of dice");
        };
        rosters
    }

    pub fn seed(&self) -> Seed {
        self.source().seed().unwrap()
    }
}

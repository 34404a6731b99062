//! Which players and which figures each table of a roster has.

use super::table::{Column, PlayerLabel, Table};
use crate::game::real::LineupRow;
use crate::game::roster::{
    BattingStats, Hitter, Pitcher, PitchingStats, Player, PlayerId, Position, Roster,
    RosterPosition,
};
use crate::view::BattingAverage;
use crate::words::Words;

impl Table {
    /// Returns the nine regulars.
    pub(super) fn regulars(roster: &Roster, words: Words) -> Table {
        let regulars = roster.batters.iter().map(Batting::of).collect();
        batting_table(words.batting_order_title(), regulars, words).numbered()
    }

    pub(super) fn bench(roster: &Roster, words: Words) -> Table {
        let bench = roster.bench.iter().map(Batting::of).collect();
        batting_table(words.table_bench(), bench, words)
    }

    /// Returns the batting order of a lineup card.
    pub fn order(roster: &Roster, order: &[LineupRow], words: Words) -> Table {
        let mut batters = Vec::new();
        for row in order {
            let mut batter = match roster.player(row.player) {
                Player::Hitter(hitter) => Batting::of(hitter),
                Player::Pitcher(pitcher) => Batting::of_pitcher(pitcher),
            };
            batter.label.position = row.position.map(RosterPosition::At);
            batters.push(batter);
        }
        batting_table(words.batting_order_title(), batters, words).numbered()
    }

    /// Returns a table of the one pitcher who starts.
    pub fn starter(roster: &Roster, starter: PlayerId, words: Words) -> Table {
        let pitchers = roster.pitchers().filter(|&(id, _)| id == starter);
        let pitchers: Vec<&Pitcher> = pitchers.map(|(_, pitcher)| pitcher).collect();
        pitching_table(words.starter_title(), &pitchers, Role::Starter, words)
    }

    /// Returns the rotation, and then the bullpen.
    pub(super) fn staff(roster: &Roster, words: Words) -> [Table; 2] {
        let (mut rotation, bullpen): (Vec<&Pitcher>, Vec<&Pitcher>) = roster
            .other_pitchers
            .iter()
            .partition(|pitcher| Role::of(&pitcher.stats) == Role::Starter);
        rotation.insert(0, &roster.starter);
        [
            pitching_table(words.sheet_rotation(), &rotation, Role::Starter, words),
            pitching_table(words.sheet_bullpen(), &bullpen, Role::Reliever, words),
        ]
    }

    fn numbered(mut self) -> Table {
        for (number, player) in (1..).zip(&mut self.players) {
            player.number = Some(number);
        }
        self
    }
}

/// One row of a table of batters.
struct Batting {
    label: PlayerLabel,
    average: Option<BattingAverage>,
    stats: BattingStats,
}

impl Batting {
    fn of(hitter: &Hitter) -> Batting {
        Batting {
            label: PlayerLabel {
                number: None,
                position: hitter.position,
                name: hitter.name.clone(),
            },
            average: BattingAverage::of_hitter(hitter),
            stats: hitter.stats,
        }
    }

    /// A roster knows how its pitchers batted only all together, so one of them has no figures.
    fn of_pitcher(pitcher: &Pitcher) -> Batting {
        Batting {
            label: pitcher_label(pitcher),
            average: None,
            stats: BattingStats::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Starter,
    Reliever,
}

impl Role {
    /// A pitcher is a starter if he is known to have started at least half of his games.
    fn of(stats: &PitchingStats) -> Role {
        let starts = stats.starts.unwrap_or(0);
        if starts > 0 && starts >= stats.relief_games().unwrap_or(0) {
            Role::Starter
        } else {
            Role::Reliever
        }
    }
}

fn batting_table(title: &'static str, batters: Vec<Batting>, words: Words) -> Table {
    let count = |heading, count_in: fn(&BattingStats) -> Option<u32>| {
        column(heading, &batters, |batter| count_in(&batter.stats))
    };
    let columns = vec![
        column(words.average_heading(), &batters, |batter| batter.average),
        count(words.table_home_runs(), |stats| stats.home_runs),
        count(words.table_runs_batted_in(), |stats| stats.runs_batted_in),
        count(words.box_steals(), |stats| stats.steals),
        count(words.box_at_bats(), |stats| stats.at_bats),
        count(words.box_runs(), |stats| stats.runs),
        count(words.box_hits(), |stats| stats.hits),
        count(words.box_walks(), |stats| stats.walks),
    ];
    Table {
        title,
        players: batters.into_iter().map(|batter| batter.label).collect(),
        columns,
    }
}

fn pitching_table(title: &'static str, pitchers: &[&Pitcher], role: Role, words: Words) -> Table {
    let seasons: Vec<PitchingStats> = pitchers.iter().map(|pitcher| pitcher.stats).collect();
    let record = |stats: &PitchingStats| Some(format!("{}-{}", stats.wins?, stats.losses?));
    let whole_innings = |stats: &PitchingStats| Some(stats.outs? / 3);
    let columns = vec![
        column(words.sheet_era(), &seasons, PitchingStats::era).with_room_for("10.00"),
        column(words.wins_and_losses_heading(), &seasons, record).with_room_for("20-10"),
        match role {
            Role::Starter => column(words.table_starts(), &seasons, |stats| stats.starts),
            Role::Reliever => column(words.short_saves_heading(), &seasons, |stats| stats.saves)
                .with_room_for(words.table_starts()),
        },
        column(words.box_innings_pitched(), &seasons, whole_innings),
        column(words.table_strikeouts(), &seasons, |stats| stats.strikeouts),
        column(words.box_walks(), &seasons, |stats| stats.walks),
        column(words.table_games(), &seasons, |stats| stats.games),
    ];
    Table {
        title,
        players: pitchers.iter().copied().map(pitcher_label).collect(),
        columns,
    }
}

fn pitcher_label(pitcher: &Pitcher) -> PlayerLabel {
    PlayerLabel {
        number: None,
        position: Some(RosterPosition::At(Position::Pitcher)),
        name: pitcher.name.clone(),
    }
}

fn column<P, F: ToString>(
    heading: &'static str,
    players: &[P],
    figure_of: impl Fn(&P) -> Option<F>,
) -> Column {
    let cell = |player| figure_of(player).map(|figure| figure.to_string());
    Column::new(heading, players.iter().map(cell).collect())
}

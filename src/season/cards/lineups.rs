//! Who bats each day.
//!
//! Each hitter has a share of the games, and the shares add up to the places in the order. They are
//! laid end to end, by position, and a day's hitters are those at one point and at each whole number
//! after it. So each plays exactly his share, and about one is picked for each position.

use crate::game::Team;
use crate::game::real::LineupRow;
use crate::game::real::model::{Face, Ratings, Table};
use crate::game::roster::{NinthBatter, PlayerId, Position, Roster, RosterPosition};

/// Shares that differ by less than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;

/// The hitters of one day.
pub struct BattingOrder {
    pub rows: Vec<LineupRow>,
    /// The ids that they have as pitchers, where the pitcher bats and so must be someone else.
    pub cannot_pitch: Vec<PlayerId>,
}

/// Every order that a team uses, each with its share of the games.
pub struct Lineups(Table<BattingOrder>);

#[derive(Clone, Copy)]
struct Share {
    hitter: PlayerId,
    position: Option<RosterPosition>,
    of_games: f64,
}

impl Lineups {
    pub fn new(roster: &Roster, ratings: &Ratings, ninth_batter: NinthBatter) -> Lineups {
        let regulars = roster.regulars(ninth_batter);
        let shares = shares(roster, ratings, &regulars, ninth_batter);

        // The pick changes only where a share ends.
        let mut cuts = vec![0.0, 1.0];
        let mut end: f64 = 0.0;
        for share in &shares {
            end += share.of_games;
            cuts.push(end.fract());
        }
        cuts.sort_by(f64::total_cmp);

        let mut orders = Vec::new();
        for stretch in cuts.windows(2) {
            let length = stretch[1] - stretch[0];
            if length > ROUNDING {
                let rows = arrange(
                    roster,
                    &regulars,
                    picked_at(&shares, stretch[0] + length / 2.0),
                );
                let mut cannot_pitch = Vec::new();
                if ninth_batter == NinthBatter::Pitcher {
                    cannot_pitch
                        .extend(rows.iter().filter_map(|row| roster.as_pitcher(row.player)));
                }
                orders.push((BattingOrder { rows, cannot_pitch }, length));
            }
        }
        Lineups(Table::new(orders))
    }

    /// Returns the order for a game that `starter` pitches.
    pub fn for_game(&self, opening: Face, earlier_games: u32, starter: PlayerId) -> &BattingOrder {
        /// Steps of this part of the way round, the golden ratio's, never bunch up. So even a short
        /// season gives everyone nearly his share.
        const STEP: u32 = 1_296_111;
        /// How many other days' orders are tried, to find one that the starter is not in as a fielder.
        const TRIES: u32 = 20;
        let of_game = |game: u32| {
            let face = opening.0.wrapping_add(game.wrapping_mul(STEP)) % Face::COUNT;
            self.0.pick(Face(face))
        };
        let mut orders = (earlier_games..earlier_games + TRIES).map(of_game);
        let without_him = orders.find(|order| !order.cannot_pitch.contains(&starter));
        without_him.unwrap_or(of_game(earlier_games))
    }
}

/// Returns each hitter's share of the games, by position.
fn shares(
    roster: &Roster,
    ratings: &Ratings,
    regulars: &[PlayerId],
    ninth_batter: NinthBatter,
) -> Vec<Share> {
    /// Each place in the order has this part of a ninth of the turns more than the next.
    const MORE_FOR_EACH_PLACE: f64 = 0.0235;
    /// A substitute who has no counts is taken to play this part of a season.
    const UNKNOWN_SUBSTITUTE: f64 = 0.25;

    let mut shares = Vec::new();
    let mut bench_turns = 0.0;
    for ((id, hitter), rated) in roster.hitters().zip(ratings.hitters()) {
        let mut turns = rated.turns;
        if let Some(place) = regulars.iter().position(|&regular| regular == id) {
            let places_above_middle = (Team::BATTERS / 2) as f64 - place as f64;
            turns /= 1.0 + MORE_FOR_EACH_PLACE * places_above_middle;
        } else {
            if hitter
                .stats
                .at_bats
                .or(hitter.stats.plate_appearances)
                .is_none()
            {
                turns *= UNKNOWN_SUBSTITUTE;
            }
            bench_turns += turns;
        }
        shares.push(Share {
            hitter: id,
            position: hitter.position,
            of_games: turns,
        });
    }
    if ninth_batter == NinthBatter::Pitcher {
        // The pitcher's place in the order already has the turns that the bench took for him.
        let share_in_the_field = (1.0 - ratings.pinch_turns() / bench_turns).max(0.1);
        for share in shares
            .iter_mut()
            .filter(|share| !regulars.contains(&share.hitter))
        {
            share.of_games *= share_in_the_field;
        }
    }
    shares.sort_by_key(|share| {
        RosterPosition::all().position(|position| Some(position) == share.position)
    });
    scale(&mut shares, regulars.len() as f64);
    keep_a_catcher(&mut shares, regulars.len() as f64);
    shares
}

/// Scales the shares so that they add up to `total`, with none above every game.
fn scale(shares: &mut [Share], total: f64) {
    let mut rest_of_total = total;
    let mut open: Vec<&mut Share> = shares.iter_mut().collect();
    open.sort_by(|a, b| a.of_games.total_cmp(&b.of_games));
    while let Some(largest) = open.pop() {
        let others: f64 = open.iter().map(|share| share.of_games).sum();
        largest.of_games =
            (rest_of_total * largest.of_games / (largest.of_games + others)).min(1.0);
        rest_of_total -= largest.of_games;
    }
}

/// Catchers bat low and are often hit for, so their turns understate their games. If they come near
/// to one catcher a game, they are given that.
fn keep_a_catcher(shares: &mut [Share], total: f64) {
    const NEAR_ENOUGH: f64 = 0.7;
    let catches = |share: &Share| share.position == Some(RosterPosition::At(Position::Catcher));
    shares.sort_by_key(|share| !catches(share));
    let (catchers, others) = shares.split_at_mut(shares.partition_point(catches));
    let games: f64 = catchers.iter().map(|share| share.of_games).sum();
    if (NEAR_ENOUGH..1.0).contains(&games) {
        scale(catchers, 1.0);
        scale(others, total - 1.0);
    }
}

/// Returns the hitters whose shares hold `point`, which is below 1, or a whole number more.
fn picked_at(shares: &[Share], mut point: f64) -> Vec<Share> {
    let mut picked = Vec::new();
    let mut end = 0.0;
    for &share in shares {
        end += share.of_games;
        if point < end {
            picked.push(share);
            point += 1.0;
        }
    }
    picked
}

/// Returns the regulars' order, with each who is not `picked` replaced by the nearest substitute.
fn arrange(roster: &Roster, regulars: &[PlayerId], picked: Vec<Share>) -> Vec<LineupRow> {
    let (playing, mut substitutes): (Vec<Share>, Vec<Share>) = picked
        .into_iter()
        .partition(|share| regulars.contains(&share.hitter));
    let mut rows = Vec::new();
    let mut open_places = Vec::new();
    for (place, &player) in regulars.iter().enumerate() {
        let position = roster
            .player(player)
            .position()
            .and_then(RosterPosition::exact);
        rows.push(LineupRow { player, position });
        if playing.iter().all(|share| share.hitter != player) {
            open_places.push(place);
        }
    }
    for fit in [Fit::SamePosition, Fit::SamePartOfField, Fit::Any] {
        open_places.retain(|&place| {
            let fits = |share: &Share| Fit::of(share.position, rows[place].position) == fit;
            let Some(index) = substitutes.iter().position(fits) else {
                return true;
            };
            rows[place].player = substitutes.remove(index).hitter;
            false
        });
    }
    rows
}

/// How well a substitute suits a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    SamePosition,
    SamePartOfField,
    Any,
}

impl Fit {
    fn of(his: Option<RosterPosition>, open: Option<Position>) -> Fit {
        let (Some(his), Some(open)) = (his, open) else {
            return Fit::Any;
        };
        if his == RosterPosition::At(open) {
            Fit::SamePosition
        } else if part_of_field(his) == part_of_field(RosterPosition::At(open)) {
            Fit::SamePartOfField
        } else {
            Fit::Any
        }
    }
}

fn part_of_field(position: RosterPosition) -> RosterPosition {
    match position.exact() {
        None | Some(Position::Catcher | Position::DesignatedHitter) => position,
        Some(exact) if exact.is_outfield() => RosterPosition::Outfield,
        Some(_) => RosterPosition::Infield,
    }
}

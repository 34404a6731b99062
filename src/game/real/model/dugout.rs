//! One team's substitutes, and bringing them into a game.

use super::{Bullpen, Card, Selection};
use crate::game::Side;
use crate::game::real::{LineupRow, Place, Situation, Substitution};
use crate::game::roster::{PlayerId, Position};

/// What a manager must remember of his team, besides its [`Card`].
#[derive(Clone, Debug)]
pub struct Dugout {
    side: Side,
    /// The hitters who have not played.
    pub bench: Vec<PlayerId>,
    /// The relievers who have not pitched.
    pub relievers: Vec<PlayerId>,
    pub outing: Outing,
    /// The position that goes with each place in the order.
    positions: Vec<Option<Position>>,
    /// `None` with a designated hitter.
    pitchers_place: Option<Place>,
}

/// The work of the pitcher who is in the game.
#[derive(Clone, Copy, Debug)]
pub struct Outing {
    /// The turns that the other team had had when he came in.
    pub turns_before: u32,
    /// The batters after whom he tires.
    pub limit: u32,
    innings_past_limit: u8,
}

impl Outing {
    fn new(turns_before: u32, limit: u32) -> Outing {
        Outing {
            turns_before,
            limit,
            innings_past_limit: 0,
        }
    }

    /// Notes that he begins another inning, against a team that has had so many `turns`. Returns
    /// how many he has now begun past his limit.
    pub(super) fn begin_inning(&mut self, turns: u32) -> u8 {
        if turns >= self.turns_before + self.limit {
            self.innings_past_limit += 1;
        }
        self.innings_past_limit
    }
}

impl Dugout {
    pub(super) fn new(side: Side, card: &Card, selection: &Selection) -> Dugout {
        let lineup = &selection.lineup;
        Dugout {
            side,
            bench: card.ratings.bench(selection),
            relievers: selection.relievers.clone(),
            outing: Outing::new(0, card.ratings.pitcher(lineup.pitcher).starter_limit),
            positions: lineup.order.iter().map(|row| row.position).collect(),
            pitchers_place: lineup.place_of(lineup.pitcher),
        }
    }

    /// Returns whether someone may bat or run for `place`. A pitcher who leaves needs a reliever.
    pub(super) fn can_replace(&self, place: Place) -> bool {
        self.pitchers_place != Some(place) || !self.relievers.is_empty()
    }

    /// Returns whether someone has batted or run for the pitcher, who is then out of the game.
    pub(super) fn has_lost_its_pitcher(&self, card: &Card) -> bool {
        self.pitchers_place.is_some() && card.lineup.place_of(card.lineup.pitcher).is_none()
    }

    /// Gives `card` the batters that it will have in later innings. Whoever stands in for a pitcher
    /// gives way to the next one.
    pub(super) fn restore_pitchers_place(&self, card: &mut Card) {
        if let Some(place) = self.pitchers_place {
            card.lineup.order[place.index()].player = card.lineup.pitcher;
        }
    }

    /// Sends `player` from the bench to bat or to run in `place`.
    pub(super) fn send_in(
        &mut self,
        card: &mut Card,
        player: PlayerId,
        place: Place,
        now: &Situation,
    ) -> Substitution {
        self.bench.retain(|&other| other != player);
        if self.pitchers_place == Some(place) {
            card.bullpen = Bullpen::new(
                card.lineup.pitcher,
                0,
                &self.relievers,
                now.format().innings,
            );
        }
        self.put_in_order(
            card,
            place,
            LineupRow {
                player,
                position: None,
            },
        )
    }

    /// Gives those who came in to bat or to run the positions of the players whom they replaced.
    pub(super) fn fill_positions(&self, card: &mut Card) -> Vec<Substitution> {
        let mut changes = Vec::new();
        for (place, &position) in (0..).map(Place).zip(&self.positions) {
            let row = card.lineup.order[place.index()];
            // The mound is filled from the bullpen, even where a roster lists a hitter as a pitcher.
            if row.position != position && position != Some(Position::Pitcher) {
                changes.push(self.put_in_order(card, place, LineupRow { position, ..row }));
            }
        }
        changes
    }

    /// Brings in `pitcher`, and leaves the plan as it is.
    pub(super) fn bring_in(
        &mut self,
        card: &mut Card,
        pitcher: PlayerId,
        now: &Situation,
    ) -> Substitution {
        self.relievers.retain(|&other| other != pitcher);
        self.outing = Outing::new(
            now.turns(!self.side),
            card.ratings.pitcher(pitcher).relief_limit,
        );
        card.lineup.pitcher = pitcher;
        card.tired_innings = 0;
        let row = LineupRow {
            player: pitcher,
            position: Some(Position::Pitcher),
        };
        match self.pitchers_place {
            Some(place) => self.put_in_order(card, place, row),
            None => self.substitution(None, row),
        }
    }

    /// Plans for the pitcher to stay until his limit, and shares the jobs among those who are left.
    pub(super) fn plan_afresh(&self, card: &mut Card, now: &Situation) {
        let limit = self.outing.turns_before + self.outing.limit;
        card.bullpen = Bullpen::new(
            card.lineup.pitcher,
            limit,
            &self.relievers,
            now.format().innings,
        );
    }

    fn put_in_order(&self, card: &mut Card, place: Place, row: LineupRow) -> Substitution {
        card.lineup.order[place.index()] = row;
        self.substitution(Some(place), row)
    }

    fn substitution(&self, place: Option<Place>, row: LineupRow) -> Substitution {
        Substitution {
            side: self.side,
            player: row.player,
            place,
            position: row.position,
        }
    }
}

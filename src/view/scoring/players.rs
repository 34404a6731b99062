//! Asking for a player, and changing who is in the game.

use super::new_sheet::{set_order_length, unnamed};
use super::scorer::{Reply, Scorer};
use crate::game::real::scoresheet::{Change, SheetPlayer, SheetTeam, Written};
use crate::game::real::{Adjustment, Event, Format, Place, Substitution};
use crate::game::roster::{PlayerId, Position};
use crate::game::{Name, Pair, Side};
use crate::words::Words;

/// Why the scorer is asked for a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameQuestion {
    /// The answer holds for the whole game, since he has been the same man all along.
    WhoIs(Side, PlayerId),
    NewPitcher(Side),
    /// Someone comes into this place in the order, which may be a new one at its end.
    Substitute(Side, Place),
}

impl NameQuestion {
    fn side(self) -> Side {
        match self {
            NameQuestion::WhoIs(side, _)
            | NameQuestion::NewPitcher(side)
            | NameQuestion::Substitute(side, _) => side,
        }
    }
}

impl Scorer {
    pub fn question_in_words(&self, question: NameQuestion, words: Words) -> String {
        let side = question.side();
        let team = &self.sheet().teams[side];
        let lineup = &self.lineups()[side];
        match question {
            NameQuestion::WhoIs(_, player) => words.who_is(&team.player(player).name),
            NameQuestion::NewPitcher(_) => words.who_pitches(&team.name),
            NameQuestion::Substitute(_, place) => match lineup.order.get(place.index()) {
                Some(row) => words.who_comes_in(&team.player(row.player).name),
                None => words.who_joins(place.number()),
            },
        }
    }

    /// Returns the names that could answer `question`, with those who are not in the game first.
    pub fn likely_answers(&self, question: NameQuestion) -> Vec<Name> {
        let side = question.side();
        let (team, lineup) = (&self.sheet().teams[side], &self.lineups()[side]);
        let wants_pitcher = match question {
            NameQuestion::WhoIs(_, player) => lineup.place_of(player).is_none(),
            NameQuestion::NewPitcher(_) => true,
            NameQuestion::Substitute(..) => false,
        };
        let mut players: Vec<PlayerId> = (0..=u8::MAX)
            .map(PlayerId)
            .take(team.players.len())
            .collect();
        players.sort_by_key(|&player| {
            let is_playing = lineup.place_of(player).is_some() || lineup.pitcher == player;
            let only_pitches = self.game().squads()[side].member(player).average.is_none();
            (is_playing, only_pitches != wants_pitcher)
        });
        players
            .into_iter()
            .filter_map(|player| team.given_name(player).cloned())
            .collect()
    }

    /// Acts on the answer to `question`. Someone can come in with no name, and be given one later.
    pub fn answer(&mut self, question: NameQuestion, name: Option<Name>, words: Words) -> Reply {
        let side = question.side();
        let mut team = self.sheet().teams[side].clone();
        let lineup = self.lineups()[side].clone();
        match (question, name) {
            (NameQuestion::WhoIs(..), None) => Reply::Done,
            (NameQuestion::WhoIs(_, player), Some(name)) => {
                self.give_name(side, player, name, words)
            }
            // Before his team's first pitch, this only says who starts.
            (NameQuestion::NewPitcher(_), Some(name))
                if !self.has_pitched(side) && lineup.place_of(lineup.pitcher).is_none() =>
            {
                self.give_name(side, lineup.pitcher, name, words)
            }
            (NameQuestion::NewPitcher(_), name) => {
                let player =
                    find_or_add(&mut team, name, |number| words.unnamed_pitcher(number + 1));
                self.bring_in(side, team, self.pitching_change(side, player), words)
            }
            (NameQuestion::Substitute(_, place), name) => {
                let replaced = lineup.order.get(place.index());
                let player = find_or_add(&mut team, name, |number| match replaced {
                    Some(_) => words.unnamed_substitute(number),
                    None => words.unnamed_batter(place.index() + number),
                });
                let base_of = |place| self.now().base_of(side, place);
                if lineup.place_of(player).and_then(base_of).is_some() {
                    return Reply::Refused(words.is_on_base(&team.player(player).name));
                }
                // He fields where the other did, until the scorer says otherwise. Pitching is asked apart.
                let position = replaced
                    .and_then(|row| row.position)
                    .filter(|&it| it != Position::Pitcher);
                let change = Substitution {
                    side,
                    player,
                    place: Some(place),
                    position,
                };
                self.bring_in(side, team, vec![change], words)
            }
        }
    }

    fn has_pitched(&self, side: Side) -> bool {
        let is_pitched = |written: &Written| {
            written.half.batting != side && matches!(written.event, Event::Play(_))
        };
        self.sheet().written.iter().any(is_pitched)
    }

    fn bring_in(
        &mut self,
        side: Side,
        team: SheetTeam,
        changes: Vec<Substitution>,
        words: Words,
    ) -> Reply {
        let mut first = Vec::new();
        if team != self.sheet().teams[side] {
            first.push(Change::Team(side, team));
        }
        self.write(
            first,
            changes.into_iter().map(Event::Substitution).collect(),
            words,
        )
    }

    /// Returns what puts `player` on the mound. If he comes from the field, he changes positions with
    /// a pitcher who bats. If he comes from the bench, he takes that pitcher's place in the order.
    fn pitching_change(&self, side: Side, player: PlayerId) -> Vec<Substitution> {
        let lineup = &self.lineups()[side];
        let (own_place, old_place) = (lineup.place_of(player), lineup.place_of(lineup.pitcher));
        let place = own_place.or(old_place);
        let mut changes = vec![Substitution {
            side,
            player,
            place,
            position: Some(Position::Pitcher),
        }];
        if let (Some(own_place), Some(_)) = (own_place, old_place)
            && player != lineup.pitcher
        {
            let position = lineup.order[own_place.index()]
                .position
                .filter(|&it| it != Position::Pitcher);
            changes.push(Substitution {
                side,
                player: lineup.pitcher,
                place: old_place,
                position,
            });
        }
        changes
    }

    /// Puts whoever bats in `place` at `position`. The first that is said of a starter is where he
    /// has been all along, unless that would give him another's pitching. After that it is a change,
    /// and whoever was there takes his old position.
    pub fn set_position(
        &mut self,
        side: Side,
        place: Place,
        position: Position,
        words: Words,
    ) -> Reply {
        let mut team = self.sheet().teams[side].clone();
        let lineup = &self.lineups()[side];
        let row = lineup.order[place.index()];
        let is_starter = team.starters.order.get(place.index()) == Some(&row);
        let is_from_the_start =
            is_starter && (row.position.is_none() || self.sheet().written.is_empty());

        if position == Position::Pitcher {
            if self.has_pitched(side) || !is_from_the_start {
                let name = team.player(row.player).name.clone();
                return match self.bring_in(
                    side,
                    team,
                    self.pitching_change(side, row.player),
                    words,
                ) {
                    Reply::Done => Reply::Explained(words.pitches_from_now_on(&name)),
                    reply => reply,
                };
            }
            team.starters.pitcher = row.player;
        }
        if is_from_the_start {
            for other in team
                .starters
                .order
                .iter_mut()
                .filter(|other| other.position == Some(position))
            {
                other.position = row.position;
            }
            team.starters.order[place.index()].position = Some(position);
            return self.make(vec![Change::Team(side, team)], words);
        }
        let mut changes = vec![Substitution {
            side,
            player: row.player,
            place: Some(place),
            position: Some(position),
        }];
        if let Some(player) = lineup
            .fielder(position)
            .filter(|&other| other != row.player)
        {
            changes.push(Substitution {
                side,
                player,
                place: lineup.place_of(player),
                position: row.position,
            });
        }
        self.bring_in(side, team, changes, words)
    }

    /// Makes `place` the next to bat for the side that is up, as when a player has had to leave.
    pub fn set_due_up(&mut self, place: Place, words: Words) -> Reply {
        self.write(
            Vec::new(),
            vec![Event::Adjustment(Adjustment::DueUp(place))],
            words,
        )
    }

    /// Changes what was said before the first pitch: the teams' `names`, the lengths of their
    /// orders, and the `format`.
    pub fn set_terms(
        &mut self,
        names: Pair<Name>,
        batters: Pair<usize>,
        format: Format,
        words: Words,
    ) -> Reply {
        let mut edit = Vec::new();
        for side in Side::BOTH {
            let mut team = self.sheet().teams[side].clone();
            team.name = names[side].clone();
            let batting_now = self.lineups()[side].order.len();
            if batters[side] != batting_now {
                if batting_now != team.starters.order.len() {
                    return Reply::Refused(words.order_has_grown(&team.name));
                }
                set_order_length(&mut team, batters[side], words);
            }
            if team != self.sheet().teams[side] {
                edit.push(Change::Team(side, team));
            }
        }
        if format != self.sheet().format {
            edit.push(Change::Format(format));
        }
        if edit.is_empty() {
            return Reply::Done;
        }
        self.make(edit, words)
    }
}

/// Returns the player called `name`, adding him if he is new. Without a name he gets the first that
/// `stand_in` makes, from 1, which nobody has yet.
fn find_or_add(
    team: &mut SheetTeam,
    name: Option<Name>,
    stand_in: impl Fn(usize) -> String,
) -> PlayerId {
    if let Some(name) = name {
        return team
            .find(&name)
            .unwrap_or_else(|| team.add(SheetPlayer::named(name)));
    }
    let mut number = 1;
    while team
        .players
        .iter()
        .any(|player| player.name.as_str() == stand_in(number))
    {
        number += 1;
    }
    team.add(unnamed(&stand_in(number)))
}

//! What a scoresheet holds.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::real::{Event, Format, Game, IllegalEvent, Lineup, Member, Source, Squad};
use crate::game::roster::{PlayerId, Roster};
use crate::game::{Half, Name, Pair, Side};

/// All that a scorer has written down of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub date: Date,
    pub format: Format,
    pub teams: Pair<SheetTeam>,
    /// The rosters of teams that have one. A player's season is found in them by his name.
    pub rosters: Pair<Option<Roster>>,
    pub written: Vec<Written>,
}

/// One team. Players are only ever added, so that their ids stay good.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetTeam {
    pub name: Name,
    pub players: Vec<SheetPlayer>,
    pub starters: Lineup,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetPlayer {
    pub name: Name,
    /// Whether `name` only stands in until the scorer learns his real one, as `Batter 3` does.
    #[serde(
        default,
        rename = "unnamed",
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub is_unnamed: bool,
}

/// An event, and the half in which it was entered. The half keeps a play with its own team when a
/// correction changes the number of outs before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub half: Half,
    pub event: Event,
}

impl Scoresheet {
    /// The most events. A game of nine innings has about 350.
    pub const MOST_EVENTS: usize = 10_000;

    /// Returns a sheet that reads as `game`.
    pub fn of_game(game: &Game) -> Scoresheet {
        let team_of = |side: Side| {
            let members = game.squads()[side].members.iter();
            SheetTeam {
                name: game.names()[side].clone(),
                players: members
                    .map(|member| SheetPlayer::named(member.name.clone()))
                    .collect(),
                starters: game.book().starters()[side].clone(),
            }
        };
        let entries = game.book().entries().iter();
        Scoresheet {
            date: game.source().date().unwrap_or_default(),
            format: game.format(),
            teams: Pair::by_side(team_of),
            rosters: match game.source() {
                Source::Scorer { rosters, .. } => Pair::clone(rosters),
                Source::Dice { .. } | Source::Retrosheet(_) => Pair::default(),
            },
            written: entries
                .map(|entry| Written {
                    half: entry.half(),
                    event: entry.event.clone(),
                })
                .collect(),
        }
    }

    /// Returns the players of `side`, each with what his roster knows of him.
    pub(super) fn squad(&self, side: Side) -> Squad {
        let team = &self.teams[side];
        let member_of = |player: &SheetPlayer| {
            let Some(roster) = &self.rosters[side] else {
                return Member::named(player.name.clone());
            };
            let hitter = roster.hitters().find(|(_, it)| it.name == player.name);
            let pitcher = roster.pitchers().find(|(_, it)| it.name == player.name);
            Member {
                pitching: pitcher.map(|(_, it)| it.stats).unwrap_or_default(),
                ..hitter.map_or_else(|| Member::named(player.name.clone()), |(_, it)| it.into())
            }
        };
        Squad {
            name: team.name.clone(),
            members: team.players.iter().map(member_of).collect(),
        }
    }
}

impl SheetTeam {
    pub(super) fn check(&self) -> Result<(), IllegalEvent> {
        if self.players.len() > Squad::MOST_MEMBERS {
            return Err(IllegalEvent::NoSuchPlayer);
        }
        self.starters.check(self.players.len())
    }

    pub fn player(&self, id: PlayerId) -> &SheetPlayer {
        &self.players[id.index()]
    }

    /// Returns a player's name, unless it only stands in for one.
    pub fn given_name(&self, id: PlayerId) -> Option<&Name> {
        let player = self.player(id);
        (!player.is_unnamed).then_some(&player.name)
    }

    /// Returns the player who has been given `name`, in any letter case.
    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        let is_he = |player: &SheetPlayer| !player.is_unnamed && player.name.key() == name.key();
        let index = self.players.iter().position(is_he)?;
        Some(PlayerId(index as u8))
    }

    /// Adds `player`, and returns his id. An edit that adds more than a squad holds is refused.
    pub fn add(&mut self, player: SheetPlayer) -> PlayerId {
        self.players.push(player);
        PlayerId((self.players.len() - 1) as u8)
    }
}

impl SheetPlayer {
    pub fn named(name: Name) -> SheetPlayer {
        SheetPlayer {
            name,
            is_unnamed: false,
        }
    }
}

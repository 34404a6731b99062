//! The list of a game's events, each checked and with its players named.

use std::sync::Arc;

use super::{
    Adjustment, Event, Format, IllegalEvent, Lineup, Play, PlayResult, Runner, Situation,
    Substitution,
};
use crate::game::roster::PlayerId;
use crate::game::{Half, Pair, Side};

/// An event in its place in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub event: Event,
    /// What it came to, if it is a play.
    result: Option<PlayResult>,
    pub before: Situation,
    pub after: Situation,
    /// Who is in the game once it has happened. Entries share these until a substitution.
    pub lineups: Arc<Pair<Lineup>>,
}

impl Entry {
    /// Returns the half in which it happened.
    pub fn half(&self) -> Half {
        self.before.half()
    }

    /// Returns the play and what it came to, if the event is one.
    pub fn play(&self) -> Option<(&Play, &PlayResult)> {
        match &self.event {
            Event::Play(play) => Some((play, self.result.as_ref()?)),
            _ => None,
        }
    }

    /// Returns who was at the plate.
    pub fn batter(&self) -> PlayerId {
        let batting = self.half().batting;
        self.lineups[batting].batter(self.before.due_up(batting))
    }

    /// Returns who was on the mound.
    pub fn pitcher(&self) -> PlayerId {
        self.lineups[!self.half().batting].pitcher
    }

    /// Returns who `runner` was, or `None` if that base was empty.
    pub fn runner(&self, runner: Runner) -> Option<PlayerId> {
        let Some(base) = runner.base() else {
            return Some(self.batter());
        };
        let place = self.before.half_inning().runners.on(base)?;
        Some(self.lineups[self.half().batting].batter(place))
    }

    /// Returns whether the half was over with this event, as it is at the end of the game.
    pub fn ends_half(&self) -> bool {
        self.after.is_over() || self.after.half() != self.half()
    }
}

/// What the end of a game adds to a pitcher's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Win,
    Loss,
    Save,
}

/// A decision, and whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decided {
    pub side: Side,
    pub pitcher: PlayerId,
    pub decision: Decision,
}

/// A game so far. It does not know where its events come from, or what its players are called.
///
/// It is watched in *steps*. A step is a play or a stoppage, together with the substitutions and
/// adjustments that follow it, so that each step of a played game is one pitch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorebook {
    start: Situation,
    starters: Arc<Pair<Lineup>>,
    /// How many players each [`Side`] has.
    players: Pair<usize>,
    entries: Vec<Entry>,
    /// The index in `entries` at which each step begins.
    step_starts: Vec<usize>,
    /// The decisions that the official scorer gave. Without them, the rules decide.
    official_decisions: Option<Vec<Decided>>,
}

impl Scorebook {
    /// Returns an empty book for two teams that have so many `players`.
    pub fn new(
        format: Format,
        starters: Pair<Lineup>,
        players: Pair<usize>,
    ) -> Result<Scorebook, IllegalEvent> {
        Pair::by_side(|side| starters[side].check(players[side])).transpose()?;
        Ok(Scorebook::with_checked_starters(format, starters, players))
    }

    pub(super) fn with_checked_starters(
        format: Format,
        starters: Pair<Lineup>,
        players: Pair<usize>,
    ) -> Scorebook {
        let batters = starters.each_ref().map(|lineup| lineup.order.len() as u8);
        Scorebook {
            start: Situation::new(format, batters),
            starters: Arc::new(starters),
            players,
            entries: Vec::new(),
            step_starts: Vec::new(),
            official_decisions: None,
        }
    }

    /// Checks `event` and writes it down. An event that is refused changes nothing.
    pub fn push(&mut self, event: Event) -> Result<(), IllegalEvent> {
        let before = self.now();
        if before.is_over() {
            return Err(IllegalEvent::GameIsOver);
        }
        let mut after = before;
        let mut result = None;
        let last_lineups = self.entries.last().map(|entry| &entry.lineups);
        let mut lineups = Arc::clone(last_lineups.unwrap_or(&self.starters));
        match &event {
            Event::Play(play) => result = Some(after.apply(play)?),
            Event::Substitution(change) => {
                let lineup = lineups[change.side].after(*change)?;
                self.check_player(change.side, change.player)?;
                check_bats_once(&lineups[change.side], *change, &before)?;
                after.set_order_length(change.side, lineup.order.len() as u8);
                Arc::make_mut(&mut lineups)[change.side] = lineup;
            }
            Event::Adjustment(adjustment) => {
                if let Adjustment::ChargedTo(_, pitcher) = *adjustment {
                    self.check_player(!before.half().batting, pitcher)?;
                }
                after.adjust(*adjustment)?;
            }
            Event::HalfCalled => after.end_half(),
            Event::GameCalled => after.end_game(),
        }

        if event.is_step() {
            self.step_starts.push(self.entries.len());
        }
        self.entries.push(Entry {
            event,
            result,
            before,
            after,
            lineups,
        });
        Ok(())
    }

    fn check_player(&self, side: Side, player: PlayerId) -> Result<(), IllegalEvent> {
        if player.index() >= self.players[side] {
            return Err(IllegalEvent::NoSuchPlayer);
        }
        Ok(())
    }

    /// Notes that `side` has gained players, and now has so many.
    pub fn set_player_count(&mut self, side: Side, players: usize) {
        self.players[side] = players;
    }

    pub fn set_official_decisions(&mut self, decisions: Vec<Decided>) {
        self.official_decisions = Some(decisions);
    }

    pub fn official_decisions(&self) -> Option<&[Decided]> {
        self.official_decisions.as_deref()
    }

    pub fn format(&self) -> Format {
        self.start.format()
    }

    /// Returns the lineups that began the game.
    pub fn starters(&self) -> &Pair<Lineup> {
        &self.starters
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns whether anyone's pitches were written down, as they were not in most old games.
    pub fn has_pitches(&self) -> bool {
        let mut plays = self.entries.iter().filter_map(Entry::play);
        plays.any(|(play, _)| play.pitch.is_some())
    }

    /// Returns how many steps there are.
    pub fn steps(&self) -> usize {
        self.step_starts.len()
    }

    /// Returns the entries of the first `steps`, or all if there are fewer.
    pub fn up_to(&self, steps: usize) -> &[Entry] {
        match self.step_starts.get(steps) {
            Some(&end) => &self.entries[..end],
            None => &self.entries,
        }
    }

    /// Returns the situation after the last event.
    pub fn now(&self) -> Situation {
        self.situation(self.steps())
    }

    /// Returns the situation after the first `steps`, or at the end if there are fewer.
    pub fn situation(&self, steps: usize) -> Situation {
        let last = self.up_to(steps).last();
        last.map_or(self.start, |entry| entry.after)
    }

    /// Returns who is in the game after the first `steps`, or at the end if there are fewer.
    pub fn lineups(&self, steps: usize) -> &Pair<Lineup> {
        let last = self.up_to(steps).last();
        last.map_or(&self.starters, |entry| &entry.lineups)
    }
}

/// Checks that `change` gives nobody a second place in the order. A courtesy runner may have one,
/// since he only runs for a teammate who then comes back.
fn check_bats_once(
    lineup: &Lineup,
    change: Substitution,
    now: &Situation,
) -> Result<(), IllegalEvent> {
    let Some(place) = change.place else {
        return Ok(());
    };
    let row = lineup.order.get(place.index());
    let keeps_his_place = row.is_some_and(|row| row.player == change.player);
    let comes_in_to_run = now.base_of(change.side, place).is_some();
    if lineup.place_of(change.player).is_some() && !keeps_his_place && !comes_in_to_run {
        return Err(IllegalEvent::AlreadyBatting);
    }
    Ok(())
}

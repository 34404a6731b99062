//! A position in a list of events. Stepping, skipping and rewinding only move it.

use crate::game::Half;

/// A move along a [`Timeline`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    /// One event on.
    Forward,
    EndOfAtBat,
    EndOfHalf,
    /// To the third out of this half.
    Through(Half),
    EndOfRound,
    End,
    /// One event back.
    Back,
    Start,
}

/// What a timeline must know of an event, to tell where a move stops.
pub trait TimelineEvent {
    fn ends_at_bat(&self) -> bool;

    /// Returns the half inning that this event ends, if it ends one.
    fn ended_half(&self) -> Option<Half>;

    /// Returns whether this event ends a round. Only battles have rounds.
    fn ends_round(&self) -> bool {
        false
    }
}

impl Seek {
    /// Returns whether a forward move stops after `event`.
    fn stops_after(self, event: &impl TimelineEvent) -> bool {
        // A shorter move never runs on into the next round. Digits has nothing shorter than one.
        match self {
            Seek::Forward | Seek::Back | Seek::Start => true,
            Seek::EndOfAtBat => event.ends_at_bat() || event.ends_round(),
            Seek::EndOfHalf => event.ended_half().is_some() || event.ends_round(),
            Seek::Through(half) => event.ended_half() == Some(half) || event.ends_round(),
            Seek::EndOfRound => event.ends_round(),
            Seek::End => false,
        }
    }
}

/// The events of a game, and how many of them have been seen.
///
/// The list may still be growing, as in a battle whose bots are thinking. A move that reaches the
/// last event then waits, and goes on as more arrive.
#[derive(Clone, Debug)]
pub struct Timeline<E> {
    events: Vec<E>,
    position: usize,
    is_complete: bool,
    /// The move that is waiting for more events.
    waiting: Option<Seek>,
    is_past_the_end: bool,
}

impl<E: TimelineEvent> Timeline<E> {
    /// Returns a timeline at the start of a game that has been played to its end.
    pub fn complete(events: Vec<E>) -> Timeline<E> {
        Timeline {
            events,
            is_complete: true,
            ..Timeline::growing()
        }
    }

    /// Returns an empty timeline, to which events will be pushed.
    pub fn growing() -> Timeline<E> {
        Timeline {
            events: Vec::new(),
            position: 0,
            is_complete: false,
            waiting: None,
            is_past_the_end: false,
        }
    }

    /// Adds an event at the end.
    pub fn push(&mut self, event: E) {
        self.events.push(event);
        self.go_on();
    }

    /// Notes that no more events will come.
    pub fn mark_complete(&mut self) {
        self.is_complete = true;
        self.go_on();
    }

    /// Returns the events before the position. They are all that may be shown.
    pub fn seen(&self) -> &[E] {
        &self.events[..self.position]
    }

    /// Returns how many events have been seen.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Returns how many events from the start, seen or not, meet `condition` before one does not.
    pub fn count_while(&self, condition: impl Fn(&E) -> bool) -> usize {
        self.events
            .iter()
            .take_while(|event| condition(event))
            .count()
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Returns whether every event that has arrived has been seen.
    pub fn is_at_latest(&self) -> bool {
        self.position == self.events.len()
    }

    /// Returns whether a move is waiting for more events.
    pub fn is_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Returns whether a move has gone on past the last event of a complete list. That is where a
    /// result is shown that no event brings, such as a forfeit.
    pub fn is_past_the_end(&self) -> bool {
        self.is_past_the_end
    }

    /// Makes a move. One that was still waiting is dropped, so that keys pressed faster than a slow
    /// bot plays are not queued.
    pub fn seek(&mut self, seek: Seek) {
        match seek {
            Seek::Start => self.go_to(0),
            Seek::Back => self.go_to(self.position.saturating_sub(1)),
            forward => {
                self.waiting = Some(forward);
                self.go_on();
            }
        }
    }

    /// Moves to just after the first `position` events, or after all if there are fewer.
    pub fn go_to(&mut self, position: usize) {
        self.position = position.min(self.events.len());
        self.waiting = None;
        self.is_past_the_end = false;
    }

    /// Shows everything that has arrived. A move that is waiting goes on waiting.
    pub fn catch_up(&mut self) {
        self.position = self.events.len();
        self.is_past_the_end = self.is_complete;
    }

    /// Carries the waiting move as far as the events reach.
    fn go_on(&mut self) {
        while let Some(seek) = self.waiting
            && let Some(event) = self.events.get(self.position)
        {
            if seek.stops_after(event) {
                self.waiting = None;
            }
            self.position += 1;
        }
        if self.is_complete && (self.is_waiting() || self.events.is_empty()) {
            self.waiting = None;
            self.is_past_the_end = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    enum Event {
        Ball,
        Hit,
    }

    impl TimelineEvent for Event {
        fn ends_at_bat(&self) -> bool {
            matches!(self, Event::Hit)
        }

        fn ended_half(&self) -> Option<Half> {
            None
        }
    }

    #[test]
    fn a_move_waits_for_the_events_that_it_needs_and_takes_no_more() {
        let mut timeline = Timeline::growing();
        timeline.push(Event::Ball);
        assert_eq!(timeline.position(), 0);

        timeline.seek(Seek::EndOfAtBat);
        assert_eq!((timeline.position(), timeline.is_waiting()), (1, true));
        timeline.push(Event::Hit);
        timeline.push(Event::Ball);
        assert_eq!((timeline.position(), timeline.is_waiting()), (2, false));
    }

    #[test]
    fn only_a_complete_list_has_an_end_to_go_past() {
        let mut timeline = Timeline::growing();
        timeline.push(Event::Ball);
        timeline.seek(Seek::End);
        assert!(!timeline.is_past_the_end());
        timeline.mark_complete();
        assert!(timeline.is_past_the_end());
        timeline.seek(Seek::Back);
        assert_eq!(
            (timeline.position(), timeline.is_past_the_end()),
            (0, false)
        );
    }
}

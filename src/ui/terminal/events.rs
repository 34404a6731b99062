//! The one queue that input, signals and jobs all feed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::Instant;

use crate::ui::jobs::Waker;
use crate::ui::keys::Key;
use crate::ui::mouse::Mouse;

/// How many events may wait, and how many are handled between two frames. Senders block when the
/// queue is full, so a flood of input takes no more memory than this.
const CAPACITY: usize = 64;

/// Something that the event loop must act on.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    /// Keys that arrived together.
    Keys(Vec<Key>),
    /// Pasted text.
    Paste(String),
    Mouse(Mouse),
    /// A job has news, a deadline has come, or the window has a new size.
    Wake,
    /// Another process has asked this one to stop for now.
    #[cfg(unix)]
    Stop,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continued,
    /// The window has closed, or a signal has asked the process to end.
    End,
}

/// The end of the queue that other threads hold.
pub type EventSender = SyncSender<Event>;

/// The events that wait for the event loop, and the timer that wakes it.
pub struct EventQueue {
    sender: EventSender,
    receiver: Receiver<Event>,
    /// Whether a [`Waker`] has been used since the last [`EventQueue::wait`].
    has_news: Arc<AtomicBool>,
    /// The earliest deadline that no wake has met yet.
    wake_at: Option<Instant>,
}

impl EventQueue {
    pub fn new() -> EventQueue {
        let (sender, receiver) = sync_channel(CAPACITY);
        EventQueue {
            sender,
            receiver,
            has_news: Arc::default(),
            wake_at: None,
        }
    }

    pub fn sender(&self) -> EventSender {
        self.sender.clone()
    }

    /// Returns a waker that never blocks, so the event loop's own thread may use it too.
    pub fn waker(&self) -> Waker {
        let sender = self.sender();
        let has_news = self.has_news.clone();
        Waker::new(move || {
            let had_news = has_news.swap(true, Ordering::SeqCst);
            if !had_news {
                // If the queue is full, the loop is not asleep and will see the flag.
                let _ = sender.try_send(Event::Wake);
            }
        })
    }

    /// Sleeps until an event or `deadline` comes, and returns the events that are waiting.
    ///
    /// They include a wake whenever one is due, so that a stream of other events cannot starve
    /// autoplay or a retry.
    pub fn wait(&mut self, deadline: Option<Instant>) -> Vec<Event> {
        // A screen may count its deadline from the present, and so put it off at every call.
        self.wake_at = [self.wake_at, deadline].into_iter().flatten().min();

        let mut events = Vec::new();
        if let Some(first) = self.first_event() {
            events.push(first);
            events.extend(self.receiver.try_iter().take(CAPACITY));
        }

        let has_news = self.has_news.swap(false, Ordering::SeqCst);
        let is_due = self.wake_at.is_some_and(|time| time <= Instant::now());
        if is_due {
            self.wake_at = None;
        }
        if (has_news || is_due) && !events.contains(&Event::Wake) {
            events.push(Event::Wake);
        }
        events
    }

    /// Waits for one event. Returns `None` if it is time to wake first.
    fn first_event(&self) -> Option<Event> {
        let Some(wake_at) = self.wake_at else {
            return self.receiver.recv().ok();
        };
        let time_left = wake_at.saturating_duration_since(Instant::now());
        self.receiver.recv_timeout(time_left).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn space() -> Event {
        Event::Keys(vec![Key::SPACE])
    }

    #[test]
    fn a_deadline_wakes_an_idle_queue() {
        let mut queue = EventQueue::new();
        let deadline = Instant::now() + Duration::from_millis(1);
        assert_eq!(queue.wait(Some(deadline)), [Event::Wake]);
    }

    #[test]
    fn a_passed_deadline_wakes_once_although_keys_are_waiting() {
        let mut queue = EventQueue::new();
        queue.sender().send(space()).unwrap();
        assert_eq!(queue.wait(Some(Instant::now())), [space(), Event::Wake]);

        queue.sender().send(space()).unwrap();
        assert_eq!(queue.wait(None), [space()]);
    }

    #[test]
    fn a_held_key_cannot_put_a_deadline_off() {
        let mut queue = EventQueue::new();
        let give_up_at = Instant::now() + Duration::from_secs(10);
        loop {
            assert!(Instant::now() < give_up_at, "no wake came");
            queue.sender().send(space()).unwrap();
            let soon = Instant::now() + Duration::from_millis(20);
            if queue.wait(Some(soon)).contains(&Event::Wake) {
                break;
            }
        }
    }

    #[test]
    fn a_busy_job_takes_one_place_in_the_queue() {
        let mut queue = EventQueue::new();
        let waker = queue.waker();
        for _ in 0..2 * CAPACITY {
            waker.wake();
        }
        queue.sender().try_send(space()).unwrap();
        assert_eq!(queue.wait(None), [Event::Wake, space()]);
    }

    #[test]
    fn a_full_queue_loses_no_news() {
        let mut queue = EventQueue::new();
        for _ in 0..CAPACITY {
            queue.sender().send(space()).unwrap();
        }
        queue.waker().wake();
        assert_eq!(queue.wait(None).last(), Some(&Event::Wake));
    }
}

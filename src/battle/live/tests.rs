//! How a live game and its reader wait for each other.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::time::Duration;

use super::{LiveGame, MOST_UNREAD_EVENTS};
use crate::battle::live_event::LiveEventSink;
use crate::battle::{BattleEvent, LiveEvent};
use crate::game::Seat;

/// How long a test waits for something that should happen at once.
const PATIENCE: Duration = Duration::from_secs(30);

fn send_events(count: usize, send: LiveEventSink) {
    for _ in 0..count {
        send(LiveEvent::Battle(BattleEvent::LogCut(Seat::First)));
    }
}

#[test]
fn a_game_runs_no_further_ahead_of_its_reader_than_the_limit() {
    const EVENTS: usize = 10 * MOST_UNREAD_EVENTS;
    let sent = Arc::new(AtomicUsize::new(0));
    let sent_by_game = Arc::clone(&sent);
    let (on_full, full) = channel();
    let live = LiveGame::start(
        || (),
        move |_, send| {
            for count in 1..=EVENTS {
                send_events(1, send);
                sent_by_game.store(count, Ordering::SeqCst);
                if count == MOST_UNREAD_EVENTS {
                    on_full.send(()).unwrap();
                }
            }
            Ok(())
        },
    );

    full.recv_timeout(PATIENCE).unwrap();
    for read in 0..EVENTS {
        assert!(sent.load(Ordering::SeqCst) <= read + MOST_UNREAD_EVENTS);
        assert!(matches!(live.wait(), LiveEvent::Battle(_)));
    }
    assert!(matches!(live.wait(), LiveEvent::Ended(Ok(()))));
}

#[test]
fn dropping_a_game_that_is_paused_for_its_reader_ends_it() {
    let (on_full, full) = channel();
    let (on_end, ended) = channel();
    let live = LiveGame::start(
        || (),
        move |runner, send| {
            send_events(MOST_UNREAD_EVENTS, send);
            on_full.send(()).unwrap();
            send_events(1, send);
            on_end.send(runner.cancel.is_cancelled()).unwrap();
            Ok(())
        },
    );

    full.recv_timeout(PATIENCE).unwrap();
    drop(live);
    let was_cancelled = ended.recv_timeout(PATIENCE).unwrap();
    assert!(was_cancelled);
}

#[test]
fn a_game_without_pauses_reaches_its_end_with_nothing_read() {
    let (on_end, ended) = channel();
    let _unread = LiveGame::start_without_pauses(
        || (),
        move |_, send| {
            send_events(2 * MOST_UNREAD_EVENTS, send);
            on_end.send(()).unwrap();
            Ok(())
        },
    );
    assert_eq!(ended.recv_timeout(PATIENCE), Ok(()));
}

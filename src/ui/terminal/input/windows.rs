//! Reading the Windows console, through crossterm.

use std::sync::mpsc::SendError;
use std::time::Duration;
use std::{io, thread};

use crossterm::event as console;
use terminput_crossterm::{to_terminput_key, to_terminput_mouse};

use super::console_keys::{Keyboard, keys_or_paste};
use super::mouse_event::mouse_of;
use crate::ui::keys::Key;
use crate::ui::mouse::Mouse;
use crate::ui::terminal::events::{Event, EventSender};

/// How long to look for more after a key. It is not zero, because crossterm's `poll` would then
/// give up at the first record that it skips, such as the Shift before a capital.
const WAIT_AFTER_KEY: Duration = Duration::from_millis(1);

/// How long to wait for the rest of a paste, which comes in pieces. A held key repeats more slowly.
const WAIT_WITHIN_PASTE: Duration = Duration::from_millis(10);

/// The most keys in one group, so that a huge paste takes little memory.
const MOST_KEYS_IN_A_GROUP: usize = 64 * 1024;

/// What the console had ready at one time.
#[derive(Default)]
struct ReadyInput {
    keys: Vec<Key>,
    gestures: Vec<Mouse>,
    was_resized: bool,
}

/// Starts sending the console's input as events, and [`Event::End`] when the window closes.
///
/// The thread is never joined, because a blocking read cannot be cancelled.
pub fn start_reading(events: EventSender) {
    thread::spawn(move || read_until_closed(&events));
}

/// Sends events until the window closes or nobody listens.
fn read_until_closed(events: &EventSender) -> Result<(), SendError<Event>> {
    let mut keyboard = Keyboard::default();
    while let Ok(input) = read_ready_input(&mut keyboard) {
        if !input.keys.is_empty() {
            events.send(keys_or_paste(input.keys))?;
        }
        for mouse in input.gestures {
            events.send(Event::Mouse(mouse))?;
        }
        if input.was_resized {
            events.send(Event::Wake)?;
        }
    }
    events.send(Event::End)
}

/// Waits for input, and returns it with whatever follows at once.
fn read_ready_input(keyboard: &mut Keyboard) -> io::Result<ReadyInput> {
    let mut input = ReadyInput::default();
    loop {
        match console::read()? {
            console::Event::Key(event) => {
                if let Ok(event) = to_terminput_key(event) {
                    input.keys.extend(keyboard.key_for(event));
                }
            }
            console::Event::Mouse(event) => {
                input.gestures.extend(mouse_of(to_terminput_mouse(event)));
            }
            console::Event::Resize(..) => input.was_resized = true,
            _ => {}
        }
        let wait = if input.keys.len() > 1 {
            WAIT_WITHIN_PASTE
        } else {
            WAIT_AFTER_KEY
        };
        if input.keys.len() >= MOST_KEYS_IN_A_GROUP || !console::poll(wait)? {
            return Ok(input);
        }
    }
}

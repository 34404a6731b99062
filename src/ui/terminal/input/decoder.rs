//! Turning the bytes that a Unix terminal sends into groups of keys and pastes.
//!
//! A read may end anywhere: inside a character, an escape sequence or a paste. The decoder keeps
//! what is unfinished, and says how long its end is worth waiting for.

use std::mem;
use std::time::Duration;

use terminput::KeyEventKind;

use super::key_event::key_of;
use super::mouse_event::mouse_of;
use super::sequence::{CTRL_C, ESC, Meaning, first_sequence};
use crate::ui::keys::Key;
use crate::ui::terminal::events::Event;

const PASTE_END: &[u8] = b"\x1b[201~";

/// How much of a paste is kept. It is far more than any field or roster takes.
const LONGEST_PASTE_BYTES: usize = 1024 * 1024;

/// How long a silence shows that an Esc was the key itself.
const ESC_TIMEOUT: Duration = Duration::from_millis(100);

/// How long a silence ends an escape sequence. It is long, because if a slow connection stalls in
/// one for longer, its last bytes are taken for keys.
const SEQUENCE_TIMEOUT: Duration = Duration::from_secs(2);

/// How long a silence ends a paste. A slow connection may stall in one.
const PASTE_TIMEOUT: Duration = Duration::from_millis(500);

/// What is left unfinished between two reads.
#[derive(Default)]
pub struct Decoder {
    /// The first bytes of a character, of an escape sequence or of the end of a paste.
    pending: Vec<u8>,
    /// The text so far, while a paste is open.
    paste: Option<Vec<u8>>,
}

impl Decoder {
    /// Returns the events that the bytes of one read complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        // A terminal writes a sequence in one piece, so an Esc that comes alone is the key itself,
        // and need not wait to see what follows.
        if bytes == [ESC] && self.pending.is_empty() && self.paste.is_none() {
            return vec![Event::Keys(vec![Key::Esc])];
        }

        let mut input = mem::take(&mut self.pending);
        input.extend_from_slice(bytes);
        let mut rest = input.as_slice();
        let mut events = Vec::new();
        loop {
            let used = match self.paste.take() {
                Some(text) => self.continue_paste(text, rest, &mut events),
                None => self.decode_sequence(rest, &mut events),
            };
            if used == 0 {
                self.pending = rest.to_vec();
                return events;
            }
            rest = &rest[used..];
        }
    }

    /// Returns how long to wait for more bytes before calling [`Decoder::time_out`], or `None` if
    /// there is no hurry.
    pub fn timeout(&self) -> Option<Duration> {
        if self.paste.is_some() {
            Some(PASTE_TIMEOUT)
        } else if self.pending == [ESC] || self.pending == [ESC, ESC] {
            Some(ESC_TIMEOUT)
        } else if self.pending.starts_with(&[ESC]) {
            Some(SEQUENCE_TIMEOUT)
        } else {
            None
        }
    }

    /// Gives up waiting, and returns what the unfinished bytes mean by themselves.
    pub fn time_out(&mut self) -> Option<Event> {
        let pending = mem::take(&mut self.pending);
        if let Some(text) = self.paste.take() {
            Some(paste_event(&text))
        } else if pending == [ESC] {
            Some(Event::Keys(vec![Key::Esc]))
        } else if pending == [ESC, ESC] {
            // Esc twice is far likelier than Alt-Esc, which is the same bytes.
            Some(Event::Keys(vec![Key::Esc, Key::Esc]))
        } else {
            None
        }
    }

    /// Decodes the first sequence of `bytes`, and returns how many bytes it used.
    fn decode_sequence(&mut self, bytes: &[u8], events: &mut Vec<Event>) -> usize {
        let Some(sequence) = first_sequence(bytes) else {
            return 0;
        };
        match sequence.meaning {
            Meaning::Key(event) if event.kind != KeyEventKind::Release => {
                if let Some(key) = key_of(event) {
                    add_to_group(events, key);
                }
            }
            Meaning::Mouse(event) => events.extend(mouse_of(event).map(Event::Mouse)),
            Meaning::PasteStart => self.paste = Some(Vec::new()),
            Meaning::Key(_) | Meaning::Nothing => {}
        }
        sequence.length
    }

    /// Adds `bytes` to the `text` of a paste as far as its end, and returns how many it used.
    fn continue_paste(
        &mut self,
        mut text: Vec<u8>,
        bytes: &[u8],
        events: &mut Vec<Event>,
    ) -> usize {
        let mut windows = bytes.windows(PASTE_END.len());
        if let Some(end) = windows.position(|window| window == PASTE_END) {
            append_within_limit(&mut text, &bytes[..end]);
            events.push(paste_event(&text));
            return end + PASTE_END.len();
        }
        // With nothing after it, a Ctrl-C is a person's way out and not part of the text.
        if bytes.ends_with(&[CTRL_C]) {
            add_to_group(events, Key::Ctrl('c'));
            return bytes.len();
        }
        let used = bytes.len() - length_of_unfinished_end(bytes);
        append_within_limit(&mut text, &bytes[..used]);
        self.paste = Some(text);
        used
    }
}

/// Adds `key` to the group that `events` end with, or starts a group.
fn add_to_group(events: &mut Vec<Event>, key: Key) {
    match events.last_mut() {
        Some(Event::Keys(keys)) => keys.push(key),
        _ => events.push(Event::Keys(vec![key])),
    }
}

fn append_within_limit(text: &mut Vec<u8>, bytes: &[u8]) {
    let room = LONGEST_PASTE_BYTES - text.len();
    text.extend(bytes.iter().take(room));
}

/// Returns how many of the last `bytes` may be the beginning of [`PASTE_END`].
fn length_of_unfinished_end(bytes: &[u8]) -> usize {
    (1..PASTE_END.len())
        .find(|&length| bytes.ends_with(&PASTE_END[..length]))
        .unwrap_or(0)
}

fn paste_event(text: &[u8]) -> Event {
    Event::Paste(String::from_utf8_lossy(text).into_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Returns the events of some reads and of the silence after them.
    fn decode(reads: &[&[u8]]) -> Vec<Event> {
        let mut decoder = Decoder::default();
        let mut events = Vec::new();
        for bytes in reads {
            events.extend(decoder.feed(bytes));
        }
        if decoder.timeout().is_some() {
            events.extend(decoder.time_out());
        }
        events
    }

    fn keys(keys: &[Key]) -> Event {
        Event::Keys(keys.to_vec())
    }

    fn typed(text: &str) -> Event {
        Event::Keys(text.chars().map(Key::Char).collect())
    }

    fn pasted(text: &str) -> Event {
        Event::Paste(text.to_owned())
    }

    #[test]
    fn each_read_is_one_group() {
        assert_eq!(decode(&[b"Addy", b"y"]), [typed("Addy"), typed("y")]);
    }

    #[test]
    fn esc_alone_does_not_wait_but_esc_after_other_keys_does() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b"), [keys(&[Key::Esc])]);
        assert_eq!(decoder.timeout(), None);

        assert_eq!(decode(&[b"a\x1b"]), [typed("a"), keys(&[Key::Esc])]);
    }

    #[test]
    fn esc_twice_in_one_read_is_two_keys() {
        assert_eq!(decode(&[b"\x1b\x1b"]), [keys(&[Key::Esc, Key::Esc])]);
    }

    #[test]
    fn half_an_arrow_waits_longer_than_a_slow_connection_stalls() {
        let mut decoder = Decoder::default();
        assert_eq!(decoder.feed(b"\x1b["), []);
        assert!(decoder.timeout() >= Some(Duration::from_secs(1)));
    }

    #[test]
    fn a_key_may_be_split_anywhere() {
        for (text, key) in [("a한", Key::Char('한')), ("a\x1b[1;2A", Key::ShiftUp)] {
            for middle in 1..text.len() {
                let (first, second) = text.as_bytes().split_at(middle);
                assert_eq!(decode(&[first, second]), [typed("a"), keys(&[key])]);
            }
        }
    }

    #[test]
    fn a_paste_may_be_split_anywhere() {
        let bytes = "a\x1b[200~한\x1b[A\r\x1b[201~".as_bytes();
        for middle in 1..bytes.len() {
            let (first, second) = bytes.split_at(middle);
            assert_eq!(decode(&[first, second]), [typed("a"), pasted("한\x1b[A\r")]);
        }
    }

    #[test]
    fn every_spelling_of_alt_left_moves_by_a_word() {
        for text in [
            "\x1bb",
            "\x1b[1;3D",
            "\x1b[1;9D",
            "\x1b\x1b[D",
            "\x1b\x1bOD",
        ] {
            let events = decode(&[text.as_bytes()]);
            assert_eq!(events, [keys(&[Key::WordLeft])], "{text:?}");
        }
    }

    #[test]
    fn alt_and_a_key_is_never_esc_or_that_key() {
        let word_keys = b"bBfFdD\x08\x7f";
        for byte in 0..=0x7f {
            if ![CTRL_C, ESC].contains(&byte) && !word_keys.contains(&byte) {
                assert_eq!(decode(&[&[ESC, byte]]), [], "{byte:#x}");
            }
        }
    }

    #[test]
    fn rubbish_does_not_take_the_next_key_with_it() {
        assert_eq!(decode(&[b"\xed\x95a\xffb\x1b[99~c"]), [typed("abc")]);
    }

    #[test]
    fn a_paste_with_no_end_is_ended_by_silence() {
        assert_eq!(decode(&[b"\x1b[200~Ada\x1b[2"]), [pasted("Ada")]);
    }

    #[test]
    fn ctrl_c_inside_a_whole_paste_is_text() {
        assert_eq!(decode(&[b"\x1b[200~a\x03\x1b[201~"]), [pasted("a\x03")]);
    }

    #[test]
    fn a_huge_paste_is_cut_and_its_end_is_still_found() {
        let huge = vec![b'x'; LONGEST_PASTE_BYTES];
        let events = decode(&[b"\x1b[200~", &huge, &huge, b"\x1b[201~q"]);
        assert!(events == [pasted(&"x".repeat(LONGEST_PASTE_BYTES)), typed("q")]);
    }

    proptest! {
        #[test]
        fn ctrl_c_works_after_anything(text in "(\x1b|\x1b\\[|\x1b\\[200~|[O1;?<\\[~a한]){0,12}") {
            let mut decoder = Decoder::default();
            decoder.feed(text.as_bytes());
            prop_assert_eq!(decoder.feed(&[CTRL_C]), [keys(&[Key::Ctrl('c')])]);
        }
    }
}

//! Finding where the bytes of one key end, and what they mean.

use terminput::{KeyEvent, KeyModifiers, MouseEvent};

/// The Esc key. It also begins the sequence of a special key, and of any key pressed with Alt.
pub const ESC: u8 = 0x1b;
pub const CTRL_C: u8 = 0x03;

const PASTE_START: &[u8] = b"\x1b[200~";

/// No key or mouse report is this long, so a sequence that is still unfinished here is rubbish.
const LONGEST_SEQUENCE: usize = 64;

/// The bytes that a terminal sends for one thing.
pub struct Sequence {
    /// How many bytes there are, which is at least one.
    pub length: usize,
    pub meaning: Meaning,
}

/// What a [`Sequence`] stands for.
pub enum Meaning {
    Key(KeyEvent),
    Mouse(MouseEvent),
    PasteStart,
    /// Rubbish, or a report that the app has no use for.
    Nothing,
}

/// Returns the sequence that `bytes` begin with, or `None` if more bytes are needed to tell.
pub fn first_sequence(bytes: &[u8]) -> Option<Sequence> {
    if !bytes.starts_with(&[ESC, ESC]) {
        return shortest_sequence(bytes);
    }
    // Some terminals send Alt and an arrow as Esc and then the arrow's own sequence.
    let mut sequence = shortest_sequence(&bytes[1..])?;
    sequence.length += 1;
    if let Meaning::Key(event) = &mut sequence.meaning {
        event.modifiers |= KeyModifiers::ALT;
    }
    Some(sequence)
}

/// Offers the parser one byte more each time, because it takes exactly one sequence.
fn shortest_sequence(bytes: &[u8]) -> Option<Sequence> {
    for length in 1..=bytes.len() {
        let meaning = match &bytes[..length] {
            [ESC] => continue,
            // These two are never inside a sequence, so whatever came before was cut short.
            [_, .., ESC | CTRL_C] => return Some(rubbish(length - 1)),
            PASTE_START => Meaning::PasteStart,
            candidate => match terminput::Event::parse_from(candidate) {
                Ok(Some(terminput::Event::Key(event))) => Meaning::Key(event),
                Ok(Some(terminput::Event::Mouse(event))) => Meaning::Mouse(event),
                Ok(None) if length < LONGEST_SEQUENCE => continue,
                // This is broken UTF-8, and the next byte may begin a good character.
                Err(_) if candidate[0] != ESC => return Some(rubbish(1)),
                _ => Meaning::Nothing,
            },
        };
        return Some(Sequence { length, meaning });
    }
    None
}

fn rubbish(length: usize) -> Sequence {
    Sequence {
        length,
        meaning: Meaning::Nothing,
    }
}

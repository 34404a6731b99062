//! What the mouse can do in the frame that is on the screen.
//!
//! A widget marks its places as it draws them. Most stand for keys, so a click takes the same way
//! through a screen's bindings as those keys would.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use ratatui::layout::{Position, Rect};

use super::keys::Key;
use crate::game::Half;
use crate::store::RosterField;

/// Something that is done with the mouse, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click,
    WheelUp,
    WheelDown,
}

/// A place that no key leads straight to. The screen says which of its actions it stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A tile of the line score.
    Half(Half),
    /// The point of a chart that follows this many steps.
    Step(usize),
    Field(RosterField),
}

/// What a gesture stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Keys(Vec<Key>),
    /// A key that a double click must press only once, such as the cell of a swing.
    KeyOnce(Key),
    Spot(Spot),
}

/// Remembers a click whose double would do harm.
#[derive(Debug, Default)]
pub struct DoubleClickGuard(Option<(Mouse, Instant)>);

impl DoubleClickGuard {
    pub fn guard(&mut self, click: Mouse, now: Instant) {
        self.0 = Some((click, now));
    }

    /// Returns whether `mouse` is the second half of that click.
    pub fn refuses(&self, mouse: Mouse, now: Instant) -> bool {
        const DOUBLE_CLICK: Duration = Duration::from_millis(400);
        self.0
            .is_some_and(|(click, time)| click == mouse && now < time + DOUBLE_CLICK)
    }
}

/// What a click on a row of a list does, besides moving the choice there.
#[derive(Clone, Copy, Debug)]
pub enum RowClick {
    /// The arrows move another list, until this key is pressed.
    AfterFocus(Key),
    OnlyChooses,
    /// A click on the row that is chosen already presses this key.
    SecondPresses(Key),
    /// Any click presses this key, as in a menu.
    Presses(Key),
}

impl RowClick {
    pub const OPENS: RowClick = RowClick::SecondPresses(Key::Enter);

    /// Returns the keys for a click on the row at `index`.
    pub fn keys(self, chosen: usize, index: usize) -> Vec<Key> {
        let mut keys = arrows_between(chosen, index, [Key::Up, Key::Down]);
        match self {
            RowClick::AfterFocus(key) => keys.insert(0, key),
            RowClick::SecondPresses(key) if index == chosen => keys.push(key),
            RowClick::Presses(key) => keys.push(key),
            RowClick::OnlyChooses | RowClick::SecondPresses(_) => {}
        }
        keys
    }
}

/// Returns the presses of one of two opposite keys that lead from one index to another.
pub fn arrows_between(from: usize, to: usize, [back, forward]: [Key; 2]) -> Vec<Key> {
    match to.cmp(&from) {
        Ordering::Less => vec![back; from - to],
        Ordering::Equal | Ordering::Greater => vec![forward; to - from],
    }
}

/// A pane that the wheel scrolls.
#[derive(Debug)]
struct Scrolling {
    area: Rect,
    up: Vec<Key>,
    down: Vec<Key>,
    /// Whether the wheel scrolls it from anywhere that has no pane of its own.
    is_main: bool,
}

/// The places of one frame. One that is marked later covers those before it.
#[derive(Debug, Default)]
pub struct Targets {
    clicks: Vec<(Rect, Response)>,
    scrolling: Vec<Scrolling>,
}

impl Targets {
    pub fn key(&mut self, area: Rect, key: Key) {
        self.keys(area, vec![key]);
    }

    pub fn key_once(&mut self, area: Rect, key: Key) {
        self.clicks.push((area, Response::KeyOnce(key)));
    }

    pub fn keys(&mut self, area: Rect, keys: Vec<Key>) {
        self.clicks.push((area, Response::Keys(keys)));
    }

    pub fn spot(&mut self, area: Rect, spot: Spot) {
        self.clicks.push((area, Response::Spot(spot)));
    }

    /// Marks a pane in which the wheel presses one of two keys.
    pub fn wheel(&mut self, area: Rect, [up, down]: [Key; 2]) {
        self.scrolling.push(Scrolling {
            area,
            up: vec![up],
            down: vec![down],
            is_main: true,
        });
    }

    /// Marks a list in which the wheel moves the choice. Unlike the arrows, it stops at each end.
    pub fn wheel_of_list(&mut self, area: Rect, chosen: usize, length: usize, click: RowClick) {
        let (click, is_main) = match click {
            RowClick::AfterFocus(_) => (click, false),
            _ => (RowClick::OnlyChooses, true),
        };
        let last = length.saturating_sub(1).max(chosen);
        self.scrolling.push(Scrolling {
            area,
            up: click.keys(chosen, chosen.saturating_sub(1)),
            down: click.keys(chosen, last.min(chosen + 1)),
            is_main,
        });
    }

    /// Returns what `mouse` stands for, if anything.
    pub fn response_to(&self, mouse: Mouse) -> Option<Response> {
        if mouse.gesture == Gesture::Click {
            let (_, response) = self
                .clicks
                .iter()
                .rfind(|(area, _)| area.contains(mouse.position))?;
            return Some(response.clone());
        }
        let beneath = self
            .scrolling
            .iter()
            .rfind(|pane| pane.area.contains(mouse.position));
        let pane = beneath.or(self.scrolling.iter().find(|pane| pane.is_main))?;
        let keys = if mouse.gesture == Gesture::WheelUp {
            &pane.up
        } else {
            &pane.down
        };
        Some(Response::Keys(keys.clone()))
    }
}

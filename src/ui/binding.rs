//! Key bindings. One list of them drives dispatch, the footer and the help.

use std::ops::RangeInclusive;

use super::keys::Key;

/// Where a binding stands in the footer and the help. The footer drops what does not fit from the
/// end. Bindings with the same placement keep the order of their list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Placement {
    /// What the user most likely wants just now, such as a rematch or the way back to the board.
    First,
    /// The key that the screen is played with.
    Main,
    AfterMain,
    #[default]
    Usual,
    Late,
    Last,
}

/// One entry of the help: some keys, the action of each, and a few words for all of them.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    pub keys: Vec<(Key, A)>,
    /// How the keys are written, such as `↑↓`.
    pub caption: String,
    /// How many of the first keys the caption names one by one. Only those can be clicked.
    pub named_keys: usize,
    /// What they do, in a word or two.
    pub label: &'static str,
    /// The same for the help, where the label alone would be too terse.
    pub explanation: Option<&'static str>,
    pub placement: Placement,
    pub is_in_footer: bool,
}

impl<A: Copy> Binding<A> {
    /// Binds one key.
    pub fn new(key: Key, action: A, label: &'static str) -> Self {
        Binding {
            named_keys: 1,
            ..Binding::of_keys(vec![(key, action)], key.to_string(), label)
        }
    }

    /// Binds one letter.
    pub fn letter(letter: char, action: A, label: &'static str) -> Self {
        Binding::new(Key::Char(letter), action, label)
    }

    /// Binds two keys that are opposites, such as up and down.
    pub fn pair(first: (Key, A), second: (Key, A), label: &'static str) -> Self {
        let (first_key, _) = first;
        let (second_key, _) = second;
        let caption = match first_key {
            Key::Up | Key::Left => format!("{first_key}{second_key}"),
            Key::ShiftUp => format!("{first_key}{}", Key::Down),
            _ => format!("{first_key}/{second_key}"),
        };
        Binding {
            named_keys: 2,
            ..Binding::of_keys(vec![first, second], caption, label)
        }
    }

    /// Binds each of `digits` to the action that `action` makes of it.
    pub fn digits(
        digits: RangeInclusive<u8>,
        action: impl Fn(u8) -> A,
        label: &'static str,
    ) -> Self {
        let caption = format!("{}-{}", digits.start(), digits.end());
        let keys = digits
            .map(|digit| (Key::digit(digit), action(digit)))
            .collect();
        Binding::of_keys(keys, caption, label)
    }

    fn of_keys(keys: Vec<(Key, A)>, caption: String, label: &'static str) -> Self {
        Binding {
            keys,
            caption,
            named_keys: 0,
            label,
            explanation: None,
            placement: Placement::Usual,
            is_in_footer: true,
        }
    }

    /// Adds another key, which works without being shown.
    pub fn or(mut self, key: Key, action: A) -> Self {
        self.keys.push((key, action));
        self
    }

    pub fn captioned(self, caption: impl Into<String>) -> Self {
        Binding {
            caption: caption.into(),
            ..self
        }
    }

    pub fn explained(self, explanation: &'static str) -> Self {
        Binding {
            explanation: Some(explanation),
            ..self
        }
    }

    pub fn placed(self, placement: Placement) -> Self {
        Binding { placement, ..self }
    }

    /// Leaves the binding out of the footer.
    pub fn help_only(self) -> Self {
        self.in_footer_if(false)
    }

    /// Leaves the binding out of the footer unless `condition` holds.
    pub fn in_footer_if(self, condition: bool) -> Self {
        Binding {
            is_in_footer: condition,
            ..self
        }
    }

    /// Returns the same keys with each action changed, as when a screen wraps a widget's actions.
    pub fn map<B>(self, change: impl Fn(A) -> B) -> Binding<B> {
        let keys = self
            .keys
            .into_iter()
            .map(|(key, action)| (key, change(action)));
        Binding {
            keys: keys.collect(),
            caption: self.caption,
            named_keys: self.named_keys,
            label: self.label,
            explanation: self.explanation,
            placement: self.placement,
            is_in_footer: self.is_in_footer,
        }
    }
}

/// A binding without its actions, which is all that the footer and the help need.
pub type KeyHint = Binding<()>;

/// Returns the hints for `bindings`, in the order of their placements.
pub fn hints<A: Copy>(bindings: Vec<Binding<A>>) -> Vec<KeyHint> {
    let mut hints: Vec<KeyHint> = bindings
        .into_iter()
        .map(|binding| binding.map(|_| ()))
        .collect();
    hints.sort_by_key(|hint| hint.placement);
    hints
}

/// Returns the action of the first binding that has `key`.
pub fn action_for<A: Copy>(bindings: &[Binding<A>], key: Key) -> Option<A> {
    for binding in bindings {
        for &(bound_key, action) in &binding.keys {
            if bound_key == key {
                return Some(action);
            }
        }
    }
    None
}

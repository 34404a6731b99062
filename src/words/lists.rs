//! Lists that stay readable however long they are.

use std::fmt::Display;

use super::{Words, text};

sentences! {
    and_more(more: usize) => "and {more} more", "외 {more}개";
}

/// Returns each different text of `items` once, in order, with the items that have it.
pub(super) fn grouped<T>(
    items: impl IntoIterator<Item = T>,
    text_of: impl Fn(&T) -> String,
) -> Vec<(String, Vec<T>)> {
    let mut groups: Vec<(String, Vec<T>)> = Vec::new();
    for item in items {
        let text = text_of(&item);
        match groups.iter_mut().find(|(earlier, _)| *earlier == text) {
            Some((_, alike)) => alike.push(item),
            None => groups.push((text, vec![item])),
        }
    }
    groups
}

impl Words {
    /// Returns each text once, in order. One that came more than once says how often.
    pub fn without_repeats(self, texts: impl Iterator<Item = String>) -> Vec<String> {
        grouped(texts, String::clone)
            .into_iter()
            .map(|(text, alike)| self.with_times(text, alike.len()))
            .collect()
    }

    /// Returns `text` with how often it came at the end of its first line.
    pub(super) fn with_times(self, mut text: String, times: usize) -> String {
        if times > 1 {
            let end_of_first_line = text.find('\n').unwrap_or(text.len());
            text.insert_str(end_of_first_line, &format!(" {}", self.times(times)));
        }
        text
    }

    /// Returns the first items on one line, as in `a, b, c and 4 more`.
    pub(super) fn some_of(self, items: &[impl Display]) -> String {
        const MOST_ITEMS: usize = 40;
        self.first_of(items, MOST_ITEMS)
    }

    /// Returns at most so many items on one line, and how many more there are.
    pub(super) fn first_of(self, items: &[impl Display], most_items: usize) -> String {
        const ITEM_WIDTH: usize = 80;

        let mut shown = Vec::new();
        for item in items.iter().take(most_items) {
            shown.push(text::cut(&text::one_line(&item.to_string()), ITEM_WIDTH));
        }
        let shown = shown.join(", ");
        if items.len() <= most_items {
            return shown;
        }
        format!("{shown} {}", self.and_more(items.len() - most_items))
    }
}

//! Lists that stay readable however long they are.

use std::fmt::Display;

use super::{Words, text};

sentences! {
    and_more(more: usize) => "and {more} more", "외 {more}개";
}

/// A text, and how often it came.
struct CountedText {
    text: String,
    times: usize,
}

impl Words {
    /// Returns each text once, in order. One that came more than once says how often.
    pub fn without_repeats(self, texts: impl Iterator<Item = String>) -> Vec<String> {
        let mut counted: Vec<CountedText> = Vec::new();
        for text in texts {
            match counted.iter_mut().find(|earlier| earlier.text == text) {
                Some(earlier) => earlier.times += 1,
                None => counted.push(CountedText { text, times: 1 }),
            }
        }
        counted
            .into_iter()
            .map(|counted| self.with_times(counted))
            .collect()
    }

    /// Returns the text with its count at the end of its first line.
    fn with_times(self, CountedText { mut text, times }: CountedText) -> String {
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

//! A progress bar on standard error.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::streams::Console;

/// The bar and its count, and beneath them whatever message the command sets.
const TEMPLATE: &str = "{bar:32} {human_pos}/{human_len}\n{msg}";

impl Console {
    /// Returns a bar that counts up to `total`, and clears itself when it is dropped. It is drawn
    /// only on a terminal, and never with `--plain`.
    pub fn progress(&self, total: u64) -> ProgressBar {
        if self.forbids_escapes {
            return ProgressBar::hidden();
        }
        let full_and_empty = if self.is_ascii() { "#-" } else { "█░" };
        let style = ProgressStyle::with_template(TEMPLATE)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars(full_and_empty);
        ProgressBar::new(total)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }
}

//! A progress bar on standard error. It is drawn only on a terminal, and never with `--plain`.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::console::Console;

impl Console {
    pub fn progress(&self, total: u64) -> ProgressBar {
        if self.forbids_escapes {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template("{bar:32} {human_pos}/{human_len}\n{msg}")
            .unwrap_or(ProgressStyle::default_bar());
        let style = style.progress_chars(if self.is_ascii() { "#-" } else { "█░" });
        ProgressBar::new(total)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear)
    }
}

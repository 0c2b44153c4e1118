//! The progress bar that every tool shows.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error that counts `total` of `unit`. It is hidden when that is not a terminal.
pub fn bar(total: u64, unit: &str) -> ProgressBar {
    let template = format!("{{bar:30}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left  {{msg}}");
    ProgressBar::new(total)
        .with_style(ProgressStyle::with_template(&template).expect("the template is valid"))
}

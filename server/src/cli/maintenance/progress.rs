//! Progress on standard error. It shows on a terminal only, and leaves no trace when dropped.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn spinner(message: &'static str) -> ProgressBar {
    start(ProgressBar::new_spinner(), message)
}

pub fn bar(message: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {human_pos}/{human_len}, {eta} left");
    start(ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())), message)
}

fn start(bar: ProgressBar, message: &'static str) -> ProgressBar {
    let bar = bar.with_message(message).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(100));
    bar
}

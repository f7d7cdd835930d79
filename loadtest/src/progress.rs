//! The progress bar, on standard error and only in a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Clone)]
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix}{msg:30} {bar:40.cyan/blue} {percent:>3}%")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// Stays in front of the stages that follow.
    pub fn title(&self, title: String) {
        self.0.set_prefix(title);
    }

    /// Prints above the bar, and also where there is no terminal to show one.
    pub fn note(&self, line: &str) {
        self.0.suspend(|| eprintln!("{line}"));
    }

    pub fn begin(&self, stage: &'static str, steps: usize) {
        self.0.set_position(0);
        self.0.set_length(steps as u64);
        self.0.set_message(stage);
    }

    pub fn reach(&self, step: usize) {
        self.0.set_position(step as u64);
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}

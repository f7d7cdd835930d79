//! Where results go, and how figures are written.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::Serialize;

#[derive(clap::Args)]
pub struct JsonOption {
    /// Write the results as JSON, to FILE or else in place of the table
    #[arg(long, value_name = "FILE", help_heading = "Results")]
    json: Option<Option<PathBuf>>,
}

impl JsonOption {
    pub fn file(&self) -> Option<&Path> {
        self.json.as_ref()?.as_deref()
    }

    pub fn publish(&self, results: &impl Serialize, table: &str) -> Result<()> {
        let json = serde_json::to_string_pretty(results)? + "\n";
        let shown = if self.json == Some(None) { &json } else { table };
        io::stdout().write_all(shown.as_bytes()).context("cannot print the results")?;
        self.file().map_or(Ok(()), |path| write(path, &json))
    }
}

/// Finds a bad path before a long run instead of after it, and leaves an earlier result as it is.
pub fn ensure_writable(path: &Path) -> Result<()> {
    let existed = path.exists();
    let opened = File::options().create(true).append(true).open(path);
    opened.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(if existed { Ok(()) } else { std::fs::remove_file(path) }?)
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Three significant digits, or the whole number if that has more.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$}")
}

/// Lines of aligned columns: the first to the left, the others to the right.
pub fn columns<const N: usize>(rows: &[[String; N]]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &[String; N]| {
        let cells = row.iter().enumerate().map(|(column, cell)| match column {
            0 => format!("{cell:<0$}", width(column)),
            _ => format!("{cell:>0$}", width(column) + 3),
        });
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_keeps_three_digits() {
        assert_eq!(
            [0.072, 9.996, 12.34, 99.96, 14_230.4].map(figure),
            ["0.07", "10.0", "12.3", "100", "14230"]
        );
    }
}

//! `encan import`

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail};
use encan_sheets::{Encoding, MAX_FILE_BYTES};
use encan_store::{Clock, Database};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::value::RawValue;

use crate::accounts::sellers::{self, SellerId};
use crate::platform::files::Files;
use crate::platform::settings::Settings;
use crate::selling::import::{
    DateOrder, DecimalMark, Importer, Notice, Options, Order, Problem, ProblemCode, Reading, encoding_named,
};

const ERRORS_SHOWN: usize = 50;

#[derive(clap::Args)]
pub struct Import {
    /// A CSV, XLSX, XLS or ODS file, of 50,000 rows and 50 MB at most
    file: PathBuf,
    /// The seller whose lots they are
    #[arg(long, value_name = "ID")]
    seller: i64,
    /// Feed a field from a column, named by its header or as #3; with no column, leave the field unfed
    #[arg(long, value_name = "FIELD=COLUMN", value_parser = pair)]
    map: Vec<(String, String)>,
    /// Give a field this value wherever the file has none
    #[arg(long, value_name = "FIELD=VALUE", value_parser = pair)]
    set: Vec<(String, String)>,
    /// The sheet to read, when several may hold lots
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// With comma, 1.250 is 1250; with point, 1,250 is
    #[arg(long, value_name = "MARK")]
    decimal_mark: Option<DecimalMark>,
    /// Whether the day or the month comes first in 04/01/2027
    #[arg(long, value_name = "ORDER")]
    date_order: Option<DateOrder>,
    /// That of a text file, such as windows-1250 or macintosh [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    /// Create a lot for a row with no reference even if the seller has the same
    #[arg(long)]
    allow_duplicates: bool,
    /// Publish the lots, without moderation; otherwise they are drafts
    #[arg(long)]
    publish: bool,
    /// Check the file, and create nothing
    #[arg(long)]
    dry_run: bool,
    /// Print the lots and the errors as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Report<'a> {
    lots: Vec<&'a RawValue>,
    errors: &'a [Problem],
    error_count: usize,
    notices: &'a [Notice],
    created: usize,
    skipped: usize,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (field, value) = text.split_once('=').ok_or("expected a field, then =")?;
    Ok((field.trim().to_owned(), value.to_owned()))
}

impl Import {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let database = Database::open(&settings.storage).await?;
        let (files, clock) = (Files::open(&settings.storage)?, Clock::default());
        let importer =
            Importer { database: &database, files: &files, settings: &settings.sales, clock: &clock };
        // It draws on a terminal only.
        let bar = ProgressBar::new_spinner().with_message("Reading the file");
        bar.enable_steady_tick(Duration::from_millis(100));
        let outcome = self.import(&importer, &bar).await;
        bar.finish_and_clear();
        database.close().await;

        let (reading, created, skipped) = outcome?;
        if self.json {
            print_json(&reading, created, skipped)?;
        } else {
            self.print_text(&reading, created, skipped)?;
        }
        match (reading.findings.error_count, reading.findings.errors.first()) {
            (_, None) => Ok(()),
            (1, Some(only)) => bail!("nothing was imported: {only}"),
            (count, Some(first)) => bail!("nothing was imported, for {count} errors. The first: {first}"),
        }
    }

    /// With how many lots were created, and how many rows were skipped.
    async fn import(
        &self,
        importer: &Importer<'_>,
        bar: &ProgressBar,
    ) -> anyhow::Result<(Reading, usize, usize)> {
        let seller = SellerId(self.seller);
        sellers::get(importer.database.reader(), seller)
            .await
            .with_context(|| format!("--seller {}", seller.0))?;
        let (in_use, read_at) = (importer.in_use(seller).await?, importer.clock.now());
        let reading = match self.content() {
            Ok(content) => Reading::of(&content, &self.options(), &in_use, importer.settings, read_at),
            Err(error) => {
                let message = format!("cannot read {}: {error}", self.file.display());
                Reading::refused(ProblemCode::UnreadableFile.because(message))
            }
        };
        if self.dry_run || reading.findings.error_count > 0 {
            let existing = reading.existing_count();
            return Ok((reading, 0, existing));
        }

        let file_name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let order = Order { seller, file_name: &file_name, read_at };
        let import = importer.start_as_operator(&reading, order, self.publish).await?;
        bar.set_length(reading.lots.len() as u64);
        bar.set_style(ProgressStyle::with_template("Creating lots {wide_bar} {pos}/{len}, {eta} left")?);
        let advance = importer.advance(import, |progress| {
            bar.set_position(progress.done as u64);
            true
        });
        let progress =
            advance.await.context("the import is recorded, and a running server will finish it")?;
        Ok((reading, progress.created, progress.skipped))
    }

    /// One byte over the limit is enough to refuse it.
    fn content(&self) -> std::io::Result<Vec<u8>> {
        let mut content = Vec::new();
        File::open(&self.file)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut content)?;
        Ok(content)
    }

    fn options(&self) -> Options {
        Options {
            mapping: self.map.clone(),
            defaults: self.set.clone(),
            sheet: self.sheet.clone(),
            decimal_mark: self.decimal_mark,
            date_order: self.date_order,
            encoding: self.encoding,
            publish: self.publish,
            allow_duplicates: self.allow_duplicates,
        }
    }

    fn print_text(&self, reading: &Reading, created: usize, skipped: usize) -> std::io::Result<()> {
        let (mut out, findings) = (std::io::stdout().lock(), &reading.findings);
        findings.notices.iter().try_for_each(|notice| writeln!(out, "Note: {notice}"))?;
        let rows = reading.row_count;
        match findings.error_count {
            0 if self.dry_run => {
                writeln!(out, "Would create {} of {rows} lots; {skipped} already there", rows - skipped)
            }
            0 => {
                let state = if self.publish { "published" } else { "as drafts" };
                writeln!(out, "Created {created} of {rows} lots, {state}; {skipped} already there")
            }
            // The command's own failure tells it.
            1 => Ok(()),
            _ => findings
                .errors
                .iter()
                .take(ERRORS_SHOWN)
                .try_for_each(|error| writeln!(out, "Error: {error}")),
        }
    }
}

fn print_json(reading: &Reading, created: usize, skipped: usize) -> anyhow::Result<()> {
    let findings = &reading.findings;
    let lots = reading.lots.iter().filter(|_| findings.error_count == 0);
    let report = Report {
        lots: lots.map(|lot| serde_json::from_slice(&lot.body)).collect::<Result<_, _>>()?,
        errors: &findings.errors,
        error_count: findings.error_count,
        notices: &findings.notices,
        created,
        skipped,
    };
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&report)?)?)
}

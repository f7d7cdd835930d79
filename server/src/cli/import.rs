//! `encan import`

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use encan_sheets::{Encoding, MAX_FILE_BYTES};
use encan_store::Dialect;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::value::RawValue;

use crate::accounts::sellers::{self, SellerId};
use crate::platform::settings::Settings;
use crate::selling::batch::{self, Batches, Forecast, LotFailure};
use crate::selling::import::{
    DateOrder, DecimalMark, ImportProgress, Importer, Notice, Options, Order, Problem, ProblemCode, Reading,
    encoding_named,
};
use crate::services::Services;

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
    /// Have each row change the lot that has its reference, in the cells that it fills. Only the reference is required
    #[arg(long)]
    update: bool,
    /// Publish the new lots, without moderation; otherwise they are drafts
    #[arg(long)]
    publish: bool,
    /// Check the file, and change nothing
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
    updated: usize,
    /// What an update found to change, and what it could not.
    update: Option<&'a Forecast>,
    /// The lots that changed between that and their turn.
    left_alone: &'a [LotFailure],
}

#[derive(Default)]
struct Outcome {
    created: usize,
    skipped: usize,
    updated: usize,
    left_alone: Vec<LotFailure>,
}

fn pair(text: &str) -> Result<(String, String), &'static str> {
    let (field, value) = text.split_once('=').ok_or("expected a field, then =")?;
    Ok((field.trim().to_owned(), value.to_owned()))
}

impl Import {
    pub async fn run(self, settings: &Settings) -> anyhow::Result<()> {
        let services = Services::for_command(settings).await?;
        // It draws on a terminal only.
        let bar = ProgressBar::new_spinner().with_message("Reading the file");
        bar.enable_steady_tick(Duration::from_millis(100));
        let outcome = self.import(&services, settings, &bar).await;
        bar.finish_and_clear();
        services.database.close().await;

        let (reading, outcome) = outcome?;
        if self.json {
            print_json(&reading, &outcome)?;
        } else {
            self.print_text(&reading, &outcome)?;
        }
        match (reading.findings.error_count, reading.findings.errors.first()) {
            (_, None) => Ok(()),
            (1, Some(only)) => bail!("nothing was imported: {only}"),
            (count, Some(first)) => bail!("nothing was imported, for {count} errors. The first: {first}"),
        }
    }

    async fn import(
        &self,
        services: &Services,
        settings: &Settings,
        bar: &ProgressBar,
    ) -> anyhow::Result<(Reading, Outcome)> {
        let Services { database, files, clock, .. } = services;
        let (importer, batches) = (
            Importer { database, files, settings: &settings.sales, clock },
            Batches::new(services, &settings.sales),
        );
        let seller = SellerId(self.seller);
        sellers::get(importer.database.reader(), seller)
            .await
            .with_context(|| format!("--seller {}", seller.0))?;
        let (in_use, read_at) = (importer.in_use(seller).await?, importer.clock.now());
        let mut reading = match self.content() {
            Ok(content) => Reading::of(&content, &self.options(), &in_use, importer.settings, read_at),
            Err(error) => {
                let message = format!("cannot read {}: {error}", self.file.display());
                Reading::refused(ProblemCode::UnreadableFile.because(message))
            }
        };
        reading.compare(&batches, seller, settings.sales.time_zone).await?;
        if self.dry_run || reading.findings.error_count > 0 {
            let skipped = reading.existing_count();
            return Ok((reading, Outcome { skipped, ..Outcome::default() }));
        }

        let file_name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let order = Order { seller, file_name: &file_name, read_at };
        let import =
            importer.start_as_operator(&services.accounts, &mut reading, order, self.publish).await?;
        bar.set_length(reading.lots.len() as u64);
        bar.set_style(ProgressStyle::with_template("Creating lots {wide_bar} {pos}/{len}, {eta} left")?);
        let advance = importer.advance(import, |progress| {
            bar.set_position(progress.done as u64);
            true
        });
        let finish = async {
            let ImportProgress { created, skipped, action_id, .. } = advance.await?;
            let mut outcome = Outcome { created, skipped, ..Outcome::default() };
            if let Some(action) = action_id {
                (outcome.updated, outcome.left_alone) = update(&batches, services, action, bar).await?;
            }
            anyhow::Ok(outcome)
        };
        let outcome = finish.await.context("the import is recorded, and a running server will finish it")?;
        Ok((reading, outcome))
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
            update: self.update,
            allow_duplicates: self.allow_duplicates,
        }
    }

    fn print_text(&self, reading: &Reading, outcome: &Outcome) -> std::io::Result<()> {
        let Outcome { created, skipped, .. } = outcome;
        let (mut out, findings) = (std::io::stdout().lock(), &reading.findings);
        findings.notices.iter().try_for_each(|notice| writeln!(out, "Note: {notice}"))?;
        let rows = reading.row_count;
        match findings.error_count {
            0 if let Some(forecast) = &reading.forecast => {
                self.print_update(&mut out, forecast, reading.lots.len(), outcome)
            }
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

    fn print_update(
        &self,
        out: &mut impl Write,
        forecast: &Forecast,
        new: usize,
        outcome: &Outcome,
    ) -> std::io::Result<()> {
        for lot in forecast.changes.iter().chain(&forecast.refusals) {
            let (row, reference) =
                (lot.row.unwrap_or_default(), lot.lot.reference.as_deref().unwrap_or(&lot.lot.product_name));
            let changes =
                lot.changes.iter().map(|change| format!("{} {} -> {}", change.field, change.from, change.to));
            let refusal =
                lot.objection.iter().map(|objection| format!("left alone: {}", objection.error_message));
            writeln!(
                out,
                "Row {row}, {reference}: {}",
                changes.chain(refusal).collect::<Vec<_>>().join("; ")
            )?;
        }
        for failure in &outcome.left_alone {
            writeln!(out, "Lot {}: left alone: {}", failure.product_id, failure.objection.error_message)?;
        }
        let (same, refused) = (forecast.unchanged_count, forecast.refused_count + outcome.left_alone.len());
        if self.dry_run {
            write!(out, "Would update {} lots and create {new}", forecast.change_count)?;
        } else {
            write!(out, "Updated {} lots and created {}", outcome.updated, outcome.created)?;
        }
        writeln!(
            out,
            "; {same} unchanged, {refused} left alone, {} for a moderator to approve",
            forecast.review_count
        )
    }
}

/// Gives how many lots were changed, and those that were not after all.
async fn update(
    batches: &Batches,
    services: &Services,
    action: i64,
    bar: &ProgressBar,
) -> anyhow::Result<(usize, Vec<LotFailure>)> {
    let database = &services.database;
    let plan = batch::table::plan(database, action).await?.context("the update is gone")?;
    bar.set_style(ProgressStyle::with_template("Updating lots {wide_bar} {pos}/{len}")?);
    bar.set_length(plan.lots.len() as u64);
    bar.set_position(0);
    let mut started = Instant::now();
    while batches.advance(action, &plan).await? {
        bar.inc(batch::LOTS_PER_COMMIT as u64);
        if database.dialect() == Dialect::Sqlite {
            // A server only tries the lock now and then, and would never find it free.
            tokio::time::sleep(started.elapsed() / 2).await;
        }
        started = Instant::now();
    }
    let failures = batch::table::failures(database.reader(), action).await?;
    Ok((plan.lots.len() - failures.len(), failures))
}

fn print_json(reading: &Reading, outcome: &Outcome) -> anyhow::Result<()> {
    let findings = &reading.findings;
    let lots = reading.lots.iter().filter(|_| findings.error_count == 0);
    let report = Report {
        lots: lots.map(|lot| serde_json::from_slice(&lot.body)).collect::<Result<_, _>>()?,
        errors: &findings.errors,
        error_count: findings.error_count,
        notices: &findings.notices,
        created: outcome.created,
        skipped: outcome.skipped,
        updated: outcome.updated,
        update: reading.forecast.as_ref(),
        left_alone: &outcome.left_alone,
    };
    Ok(writeln!(std::io::stdout(), "{}", serde_json::to_string(&report)?)?)
}

//! Importing lots from a spreadsheet.
//!
//! A file becomes `sheet`s, whose `header` and `columns` feed `fields`. Each `row` becomes the body that
//! creates one lot. Only a `reading` without errors goes on to `creation`. In an `update`, a row that stands for a lot
//! becomes a patch instead, and `export` writes the file that such an import reads back.

mod cells;
mod columns;
mod creation;
mod duplicates;
mod export;
mod fields;
mod header;
mod options;
mod preview;
mod problem;
mod reading;
mod routes;
mod row;
mod template;
#[cfg(test)]
mod tests;
mod update;

use std::sync::Arc;

use encan_store::jobs::Runner;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use self::creation::{ImportProgress, Importer, Order};
pub use self::options::{DateOrder, DecimalMark, Options, encoding_named};
pub use self::problem::{Notice, Problem, ProblemCode};
pub use self::reading::Reading;
use super::Selling;

pub fn routes() -> OpenApiRouter<Arc<Selling>> {
    OpenApiRouter::new()
        .routes(routes!(export::export_lots))
        .routes(routes!(template::import_template))
        .routes(routes!(routes::list_import_fields))
        .routes(routes!(routes::preview_import))
        .routes(routes!(routes::start_import))
        .routes(routes!(routes::import_progress))
}

pub fn start(selling: &Arc<Selling>, jobs: &Runner) {
    jobs.start::<creation::CreateLots>(selling);
    jobs.prune(&[creation::RETENTION]);
}

//! Importing from the seller's console.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use encan_rules::{Millis, Timestamp};
use encan_sheets::MAX_FILE_BYTES;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::creation::{ImportProgress, Order};
use super::fields::{FIELDS, Field, Kind};
use super::options::{DateOrder, DecimalMark, Options, encoding_named};
use super::preview::ImportPreview;
use super::reading::Reading;
use crate::accounts::duty::EditLots;
use crate::accounts::sellers;
use crate::accounts::{Action, SellerStaff, Staff};
use crate::platform::brand;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Culture, CultureQuery, Path, Query, Reply};
use crate::platform::text;
use crate::platform::workers::large_memory;
use crate::selling::Selling;
use crate::selling::batch::{self, Plan};
use crate::selling::lot_form::Publication;

const MAX_PAIRS: usize = 200;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ImportQuery {
    /// A JSON object from fields to columns, such as `{"name":"Désignation","details.Couleur":"#7","brand":""}`.
    /// An empty column leaves the field unfed. The other fields go by the headers.
    mapping: Option<String>,
    /// A JSON object from fields to texts, such as `{"endDate":"26/10/2027 18h00"}`. They fill empty cells too.
    defaults: Option<String>,
    /// Needed when several sheets may hold lots.
    sheet: Option<String>,
    /// With `comma`, `1.250` is 1250; with `point`, `1,250` is.
    #[param(inline)]
    decimal_mark: Option<DecimalMark>,
    #[param(inline)]
    date_order: Option<DateOrder>,
    /// That of a text file, such as `windows-1250` or `macintosh`. By default it is detected.
    encoding: Option<String>,
    /// Otherwise a row with no reference is skipped if the seller has the same lot.
    allow_duplicates: Option<bool>,
    /// 255 characters at most.
    file_name: Option<String>,
    /// Otherwise the lots are drafts. Those of a moderated seller are submitted.
    publish: Option<bool>,
    /// A row then changes the lot that has its reference, in the cells that it fills. Defaults are for new lots only.
    update: Option<bool>,
    /// That of the preview's `update`. If other lots would change now, or they have been edited since: 409 `stale_revision`.
    preview_token: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct ImportField {
    name: &'static str,
    /// The header that stands for it: in French, or in English for any other culture.
    label: &'static str,
    kind: ImportFieldKind,
    required: bool,
    /// The values of a `choice`.
    choices: Vec<&'static str>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum ImportFieldKind {
    Text,
    List,
    Amount,
    Number,
    Date,
    DateTime,
    Time,
    Boolean,
    Choice,
    Category,
}

impl ImportQuery {
    fn options(&self) -> Result<Options, Error> {
        let pairs = |name, json: &Option<String>| {
            let pairs: BTreeMap<String, String> = serde_json::from_str(json.as_deref().unwrap_or("{}"))
                .map_err(|_| Error::invalid(name, "must be a JSON object whose values are texts"))?;
            if pairs.len() > MAX_PAIRS {
                return Err(Error::invalid(name, format_args!("has over {MAX_PAIRS} items")));
            }
            Ok(pairs.into_iter().collect())
        };
        let encoding = self.encoding.as_deref().map(encoding_named);
        Ok(Options {
            mapping: pairs("mapping", &self.mapping)?,
            defaults: pairs("defaults", &self.defaults)?,
            sheet: self.sheet.clone(),
            decimal_mark: self.decimal_mark,
            date_order: self.date_order,
            encoding: encoding.transpose().map_err(|cause| Error::invalid("encoding", cause))?,
            publish: self.publish == Some(true),
            update: self.update == Some(true),
            allow_duplicates: self.allow_duplicates == Some(true),
        })
    }
}

impl Selling {
    async fn read_file(
        &self,
        staff: &Staff,
        query: &ImportQuery,
        body: Body,
    ) -> Result<(Reading, Timestamp), Error> {
        let options = query.options()?;
        let upload = self.accounts.uploads.receive(staff.account.id, body, MAX_FILE_BYTES).await?;
        let in_use = self.importer().in_use(staff.seller).await?;
        let (settings, now) = (self.settings.clone(), self.clock.now());
        let read = move || {
            // All of it, so that its turn is kept for as long as its content is.
            let (upload, _alone) = (upload, large_memory());
            (Reading::of(&upload.content, &options, &in_use, &settings, now), upload)
        };
        let (mut reading, _upload) = self.workers.run(read).await?;
        reading.compare(&self.batches, staff.seller, self.settings.time_zone).await?;
        Ok((reading, now))
    }
}

/// The fields that a column or a default can feed. Besides them, `details.LABEL` is a free labelled fact.
#[utoipa::path(get, path = "/api/seller/imports/fields", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(CultureQuery), responses((status = OK, body = Reply<Vec<ImportField>>)))]
pub async fn list_import_fields(
    _: SellerStaff<EditLots>,
    Culture(language): Culture,
) -> Reply<Vec<ImportField>> {
    let describe = |field: &Field| ImportField {
        name: field.name(),
        label: field.label(language),
        kind: match field.kind {
            Kind::Line | Kind::Reference | Kind::Paragraphs => ImportFieldKind::Text,
            Kind::PlaceCode | Kind::Department | Kind::Goods => ImportFieldKind::Text,
            Kind::List | Kind::Ladder | Kind::Documents | Kind::Papers | Kind::Defects => {
                ImportFieldKind::List
            }
            Kind::Amount => ImportFieldKind::Amount,
            Kind::Count(_) | Kind::Year => ImportFieldKind::Number,
            Kind::Day => ImportFieldKind::Date,
            Kind::Moment => ImportFieldKind::DateTime,
            Kind::Time => ImportFieldKind::Time,
            Kind::Flag => ImportFieldKind::Boolean,
            Kind::Choice(_) => ImportFieldKind::Choice,
            Kind::Category => ImportFieldKind::Category,
        },
        required: field.is_required(),
        choices: match field.kind {
            Kind::Choice(choices) => choices.iter().map(|(value, _)| *value).collect(),
            _ => Vec::new(),
        },
    };
    FIELDS.iter().map(describe).collect::<Vec<_>>().into()
}

/// Reads a CSV, XLSX, XLS or ODS file of 50 MB at most, and changes nothing. What is wrong with the file is in the answer.
#[utoipa::path(post, path = "/api/seller/imports/preview", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(ImportQuery), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<ImportPreview>)))]
pub async fn preview_import(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> ApiResult<ImportPreview> {
    let (reading, _) = selling.read_file(&staff, &query, body).await?;
    Ok(ImportPreview::from(reading).into())
}

/// Starts creating the file's lots, and updating them if asked. With any error it does nothing, and answers 400 with the field `file`.
#[utoipa::path(post, path = "/api/seller/imports", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(ImportQuery), request_body(content_type = "application/octet-stream"),
    responses((status = OK, body = Reply<ImportProgress>)))]
pub async fn start_import(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Query(query): Query<ImportQuery>,
    body: Body,
) -> ApiResult<ImportProgress> {
    let file_name = text::optional_line("fileName", query.file_name.as_deref(), 255)?.unwrap_or_default();
    let (mut reading, read_at) = selling.read_file(&staff, &query, body).await?;
    if let Some(first) = reading.findings.errors.first() {
        let count = reading.findings.error_count;
        return Err(Error::invalid(
            "file",
            format_args!("nothing was imported. Error 1 of {count}: {first}"),
        ));
    }
    let changed = std::mem::take(&mut reading.changed);
    let changed_count = changed.len();
    batch::check_preview_token(query.preview_token.as_deref(), &changed)?;
    reading.check_universes(brand::stored(selling.database.reader()).await?.universes)?;
    let seller = sellers::get(selling.database.reader(), staff.seller).await?;
    let publication = Publication::asked_by(&seller, query.publish == Some(true));
    let order = Order { seller: seller.id, file_name: &file_name, read_at };
    if publication != Publication::Draft {
        selling.importer().check_identities(&reading, &order).await?;
    }
    let staged = selling.importer().stage(&reading, order).await?;

    let mut work = selling.accounts.begin_work().await?;
    let update = Plan::of_staff(&staff, batch::Order::Update, changed);
    let import = staged.record(&mut work, publication, update, Millis::ZERO).await?;
    let detail = format!("{file_name} ({})", reading.lots.len() - reading.existing_count() + changed_count);
    work.log(staff.account.id, Action::LotsImported).seller(seller.id).detail(detail.trim_start());
    let progress = ImportProgress::find(&mut *work.tx, import).await?.ok_or(sqlx::Error::RowNotFound)?;
    work.reply(progress).await
}

/// How far one of the seller's imports has got.
#[utoipa::path(get, path = "/api/seller/imports/{importId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("importId" = i64, Path)), responses((status = OK, body = Reply<ImportProgress>)))]
pub async fn import_progress(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(import): Path<i64>,
) -> ApiResult<ImportProgress> {
    let progress = ImportProgress::find(selling.database.reader(), import).await?;
    let own = progress.filter(|progress| progress.seller == staff.seller);
    Ok(own.ok_or_else(|| ErrorCode::NotFound.because("there is no such import"))?.into())
}

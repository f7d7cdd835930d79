//! The DAC7 report, to read and to download.

use std::sync::Arc;

use axum::extract::State;
use encan_store::{StoreKind, store_row};

use crate::accounts::{Action, Admin, Confirmed};
use crate::payments::Payments;
use crate::payments::dac7::{Declaration, TaxReport, TaxStatus};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Download, Path, Reply};

/// Each seller's sales by quarter, and whether the tax office must be told of them.
#[utoipa::path(get, path = "/api/admin/dac7/{year}", tag = "administration", security(("bearer" = [])),
    params(("year" = i32, Path)), responses((status = OK, body = Reply<TaxReport>)))]
pub async fn read_tax_report(
    State(payments): State<Arc<Payments>>,
    _: Admin,
    Path(year): Path<i32>,
) -> ApiResult<TaxReport> {
    Ok(payments.tax_report(year).await?.into())
}

/// The file for the tax office. While an identity that it needs is missing, it is refused with `profile_incomplete`.
#[utoipa::path(get, path = "/api/admin/dac7/{year}/file", tag = "administration", security(("bearer" = [])),
    params(("year" = i32, Path)), responses((status = OK, content_type = "application/xml")))]
pub async fn download_tax_report(
    State(payments): State<Arc<Payments>>,
    Admin(admin): Admin,
    _: Confirmed,
    Path(year): Path<i32>,
) -> Result<Download, Error> {
    let TaxReport { year, operator, sellers } = payments.tax_report(year).await?;
    let incomplete = |cause: String| ErrorCode::ProfileIncomplete.because(cause);
    let operator = operator.ok_or_else(|| {
        incomplete("the French legal notice needs a publisher, an office and a SIRET".into())
    })?;
    if let Some(seller) = sellers.iter().find(|seller| seller.status == TaxStatus::LacksSiret) {
        return Err(incomplete(format!("the seller {} has no SIRET", seller.name)));
    }
    let declaration = Declaration {
        year,
        operator: &operator,
        marketplace: &payments.branding.read().await?.name,
        sellers: &sellers,
        is_fictional: store_row::kind(payments.database.reader()).await? != StoreKind::Real,
        made_at: payments.clock.now().to_utc().with_timezone(&payments.time_zone).naive_local(),
    };
    let mut work = payments.accounts.begin_work().await?;
    work.log(admin.id, Action::TaxReportExported).detail(year.to_string());
    work.commit().await?;
    Ok(Download {
        name: declaration.file_name(),
        media_type: "application/xml",
        content: declaration.xml().into(),
    })
}

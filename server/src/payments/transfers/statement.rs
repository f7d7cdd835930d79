//! Reads a seller's bank statement into transfers that wait to be matched.

use axum::body::Body;
use encan_store::Paging;
use serde::Serialize;
use utoipa::ToSchema;

use super::table::{self, TransferStatus};
use crate::accounts::{Action, Staff, sellers};
use crate::payments::Payments;
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::ApiResult;
use crate::platform::workers::large_memory;

const MAX_UNMATCHED: usize = 20_000;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StatementRead {
    /// The transfers that were new.
    added: usize,
    /// Those that an earlier statement had.
    known: usize,
    /// Debits, entries that are pending or reversed, and other currencies.
    left_out: usize,
    /// Set when the file names an account that is not the seller's.
    #[schema(required)]
    other_account: Option<String>,
}

impl Payments {
    pub(in crate::payments) async fn import_statement(
        &self,
        staff: &Staff,
        body: Body,
    ) -> ApiResult<StatementRead> {
        self.accounts.count_write(&staff.account)?;
        let upload =
            self.accounts.uploads.receive(staff.account.id, body, encan_bank::MAX_FILE_BYTES).await?;
        let read = move || {
            let _alone = large_memory();
            encan_bank::read(&{ upload }.content)
        };
        let statement = self.workers.run(read).await?.map_err(|unreadable| {
            let cause: &str = unreadable.cause.into();
            let field = unreadable.line.map_or(cause.to_owned(), |line| format!("{cause}:{line}"));
            ErrorCode::UnusableFile.because(unreadable.to_string()).about_field(&field)
        })?;
        let waiting =
            table::page(&self.database, staff.seller, Some(TransferStatus::Unmatched), Paging::FIRST)
                .await?
                .total;

        let mut work = self.accounts.begin_work().await?;
        let own_account = sellers::lock(&mut work.tx, staff.seller).await?.business.iban;
        let added = table::add(&mut work.tx, staff.seller, &statement.credits, work.now).await?.len();
        if added > 0 && waiting + added > MAX_UNMATCHED {
            let message = format!(
                "{MAX_UNMATCHED} transfers at most can wait to be matched; set the others aside first"
            );
            return Err::<_, Error>(ErrorCode::LimitReached.because(message));
        }
        work.log(staff.account.id, Action::BankStatementRead).seller(staff.seller).detail(added.to_string());
        let other_account =
            statement.account.filter(|account| own_account.is_some_and(|own| own != *account));
        work.reply(StatementRead {
            added,
            known: statement.credits.len() - added,
            left_out: statement.left_out,
            other_account,
        })
        .await
    }
}

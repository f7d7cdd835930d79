//! Recording a transfer against baskets, and taking that back.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate, NaiveTime};
use encan_rules::wire::EurosInput;
use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_settlement::{Event, Refusal, spread};
use serde::Deserialize;
use utoipa::ToSchema;

use super::table::{self, TransferRow, TransferStatus};
use crate::accounts::{Action, Staff};
use crate::payments::Payments;
use crate::payments::baskets::no_such_basket;
use crate::payments::lot_transaction::LotTransaction;
use crate::payments::tables::{awards, baskets, receipts};
use crate::platform::error::{Error, ErrorCode, conflict};

const MAX_BASKETS: usize = 1000;
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).unwrap();

/// What a transfer is for.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Destination {
    /// Of one buyer; 1,000 at most. A short payment pays their lots in this order, and the seller sends back what is over.
    basket_ids: Vec<i64>,
    /// Only these lots of those baskets.
    product_ids: Option<Vec<ProductId>>,
    /// What the caller saw as due on them. If that has changed, nothing is recorded: 409 `conflict`.
    expected_due: Option<EurosInput>,
}

pub fn no_such_transfer() -> Error {
    ErrorCode::NotFound.because("there is no such transfer")
}

/// A buyer who pays only some of his lots names them. That counts if they owe just what he has sent.
fn keep_those_named(label: &str, amount: Cents, lots: &[ProductId], dues: &mut [Cents]) {
    let label = label.to_uppercase();
    let before_client = label.split("CLIENT").next().unwrap_or_default();
    let named: BTreeSet<i64> =
        before_client.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    let kept = Vec::from_iter(
        lots.iter().zip(&*dues).map(|(lot, due)| if named.contains(&lot.0) { *due } else { Cents::ZERO }),
    );
    if before_client.contains("LOT") && kept.iter().copied().sum::<Cents>() == amount {
        dues.copy_from_slice(&kept);
    }
}

impl Payments {
    pub(in crate::payments) fn check_transfer_date(&self, date: NaiveDate) -> Result<(), Error> {
        let today = self.clock.now().to_utc().with_timezone(&self.time_zone).date_naive();
        let is_likely = (today - Days::new(2 * 366)..=today).contains(&date);
        is_likely
            .then_some(())
            .ok_or_else(|| Error::invalid("date", "must be today, or within the last two years"))
    }

    /// Locks the lots that it names, and gives them with their buyer.
    pub(in crate::payments) async fn begin_transfer(
        &self,
        staff: &Staff,
        destination: &Destination,
    ) -> Result<(LotTransaction<'_>, ClientId, Vec<ProductId>), Error> {
        if !(1..=MAX_BASKETS).contains(&destination.basket_ids.len()) {
            return Err(Error::invalid("basketIds", format_args!("has 1 to {MAX_BASKETS} ids")));
        }
        let (mut rows, mut seen) = (Vec::new(), BTreeSet::new());
        for id in destination.basket_ids.iter().filter(|id| seen.insert(**id)) {
            let basket = baskets::find(self.database.reader(), *id)
                .await?
                .filter(|basket| basket.seller_id == staff.seller);
            rows.extend(
                awards::of_basket(self.database.reader(), basket.ok_or_else(no_such_basket)?.id).await?,
            );
        }
        let is_chosen =
            |product| destination.product_ids.as_ref().is_none_or(|chosen| chosen.contains(&product));
        rows.retain(|row| row.award.takes_transfers() && is_chosen(row.product));
        let client =
            rows.first().ok_or_else(|| conflict("none of these lots has been invoiced"))?.award.client;
        if rows.iter().any(|row| row.award.client != client) {
            return Err(Error::invalid("basketIds", "are those of several buyers"));
        }
        let lots = Vec::from_iter(rows.iter().map(|row| row.product));
        Ok((self.lock(&lots).await?, client, lots))
    }

    /// For a line of a statement, or a transfer that was typed in. A line goes back to those that wait.
    pub(in crate::payments) async fn undo_transfer(
        &self,
        staff: &Staff,
        id: i64,
    ) -> Result<LotTransaction<'_>, Error> {
        let row =
            table::find(self.database.reader(), staff.seller, id).await?.ok_or_else(no_such_transfer)?;
        let (shares, not_recorded) = (receipts::shares_of(self.database.reader(), id).await?, || {
            conflict("this transfer is not recorded")
        });
        let client = row.client.filter(|_| !shares.is_empty()).ok_or_else(not_recorded)?;
        let mut transaction = self.lock(&Vec::from_iter(shares.iter().map(|share| share.product_id))).await?;
        let status =
            if row.fingerprint.is_some() { TransferStatus::Unmatched } else { TransferStatus::Ignored };
        let tx = &mut transaction.work.tx;
        if !table::change(tx, (staff.seller, id), (TransferStatus::Recorded, status), None).await?
            || receipts::shares_of(&mut **tx, id).await? != shares
        {
            return Err(not_recorded());
        }
        transaction.outbox.transfer = Some((id, transaction.work.now));
        for share in shares {
            transaction.turn_to(share.product_id, Some(client)).await?;
            transaction.step(Event::TransferUndone { client, amount: share.amount }).await?;
        }
        transaction.flush().await?;
        transaction
            .work
            .log(staff.account.id, Action::TransferUndone)
            .seller(staff.seller)
            .client(client)
            .amount(row.amount);
        Ok(transaction)
    }
}

impl LotTransaction<'_> {
    /// For an unmatched transfer. After an error, the transaction must not be committed.
    pub(in crate::payments) async fn record_transfer(
        &mut self,
        staff: &Staff,
        row: &TransferRow,
        (client, lots): (ClientId, &[ProductId]),
        destination: Destination,
    ) -> Result<(), Error> {
        let (tx, mut dues) = (&mut self.work.tx, Vec::new());
        if !table::change(
            tx,
            (staff.seller, row.id),
            (TransferStatus::Unmatched, TransferStatus::Recorded),
            Some(client),
        )
        .await?
        {
            return Err(conflict("this transfer has been recorded or set aside already"));
        }
        for product in lots {
            dues.push(awards::get(&mut **tx, *product, client).await?.due);
        }
        let expected = destination.expected_due.map(|due| due.zero_or_more()).transpose();
        if expected
            .map_err(|cause| Error::invalid_amount("expectedDue", cause))?
            .is_some_and(|due| due != dues.iter().copied().sum())
        {
            return Err(conflict("another amount is due now"));
        }
        keep_those_named(&row.label, row.amount, lots, &mut dues);
        let noon = row
            .date
            .and_time(NOON)
            .and_local_timezone(self.payments.time_zone)
            .earliest()
            .ok_or(Refusal::NotFound)?;
        self.outbox.transfer = Some((row.id, Timestamp(noon.timestamp_millis())));
        for (product, amount) in
            lots.iter().zip(spread(row.amount, &dues)).filter(|(_, amount)| *amount > Cents::ZERO)
        {
            self.turn_to(*product, Some(client)).await?;
            self.step(Event::TransferReceived { client, amount }).await?;
            self.work
                .log(staff.account.id, Action::TransferReceived)
                .lot(*product)
                .client(client)
                .amount(amount);
        }
        self.flush().await
    }
}

//! A seller's transfers as its staff see them: with what each has paid, or with the baskets that it may be for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use chrono::NaiveDate;
use encan_bank::{Credit, Debt, Debts, Ground};
use encan_rules::wire::Euros;
use encan_rules::{ClientId, Millis, ProductId};
use encan_store::{Page, Paging};
use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;

use super::table::{self, TransferRow, TransferStatus};
use crate::accounts::Contact;
use crate::accounts::sellers::SellerId;
use crate::payments::Payments;
use crate::payments::baskets::BasketSummary;
use crate::payments::invoicing::table as invoices;
use crate::payments::tables::{baskets, receipts};
use crate::platform::error::Error;

/// A basket that was settled or cancelled longer ago is no longer proposed.
const REMEMBERED_FOR: Millis = Millis::days(90);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Transfer {
    id: i64,
    status: TransferStatus,
    #[schema(value_type = String, format = Date)]
    date: NaiveDate,
    amount: Euros,
    #[schema(required)]
    payer: Option<String>,
    label: String,
    is_from_statement: bool,
    /// Once it is recorded: the baskets that it went to, and each lot's part.
    baskets: Vec<BasketSummary>,
    shares: Vec<TransferShare>,
    /// While it is unmatched: 5 at most, the best first.
    proposals: Vec<TransferProposal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TransferShare {
    product_id: ProductId,
    amount: Euros,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TransferProposal {
    /// Of one buyer.
    baskets: Vec<BasketSummary>,
    amount_due: Euros,
    /// What the transfer and those baskets have in common.
    grounds: Vec<MatchGround>,
    /// Whether the same amount is recorded for that buyer already, from about the same day.
    may_be_duplicate: bool,
    /// It names them, pays them to the cent, and is no duplicate. Only the first can be.
    is_sure: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum MatchGround {
    Reference,
    InvoiceNumber,
    Name,
    Amount,
}

impl From<Ground> for MatchGround {
    fn from(ground: Ground) -> Self {
        match ground {
            Ground::Reference => Self::Reference,
            Ground::InvoiceNumber => Self::InvoiceNumber,
            Ground::Name => Self::Name,
            Ground::Amount => Self::Amount,
        }
    }
}

fn credit(row: &TransferRow) -> Credit {
    let (payer, label) = (row.payer.clone(), row.label.clone());
    Credit { date: row.date, amount: row.amount, payer, label, fingerprint: String::new() }
}

impl Payments {
    async fn debts(&self, seller: SellerId) -> Result<Vec<Debt>, Error> {
        let all = baskets::recent_or_due(&self.database, seller, self.clock.now() - REMEMBERED_FOR).await?;
        let mut numbers =
            invoices::numbers_of(&self.database, &Vec::from_iter(all.iter().map(|sums| sums.basket.id)))
                .await?;
        let (mut lots, mut names, mut debts) =
            (baskets::lots_of_days(&self.database, seller).await?, HashMap::new(), Vec::new());
        for sums in all.iter().filter(|sums| sums.lots == 0 || sums.to_invoice < sums.lots) {
            let (basket, client) = (sums.basket.id, sums.basket.client_id);
            let names = match names.entry(client) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(place) => {
                    let contact = Contact::read(self.database.reader(), client).await?;
                    place.insert(Vec::from_iter(
                        [contact.name(), contact.person()].into_iter().chain(contact.profile.latin_name),
                    ))
                }
            };
            debts.push(Debt {
                basket,
                client: client.0,
                names: names.clone(),
                day: sums.basket.sale_day_id,
                lots: lots.remove(&basket).unwrap_or(vec![sums.first_lot.0]),
                invoice_numbers: numbers.remove(&basket).unwrap_or_default(),
                due: sums.due,
            });
        }
        Ok(debts)
    }

    async fn summaries(
        &self,
        connection: &mut AnyConnection,
        ids: &[i64],
    ) -> Result<Vec<BasketSummary>, Error> {
        let mut summaries = Vec::new();
        for id in ids {
            summaries.push(self.basket_summary(connection, *id).await?);
        }
        Ok(summaries)
    }

    /// Without proposals.
    pub(in crate::payments) async fn transfer(
        &self,
        connection: &mut AnyConnection,
        row: &TransferRow,
    ) -> Result<Transfer, Error> {
        let shares = receipts::shares_of(&mut *connection, row.id).await?;
        let mut baskets = Vec::from_iter(shares.iter().map(|share| share.basket_id));
        baskets.sort_unstable();
        baskets.dedup();
        Ok(Transfer {
            id: row.id,
            status: row.status,
            date: row.date,
            amount: Euros(row.amount),
            payer: row.payer.clone(),
            label: row.label.clone(),
            is_from_statement: row.fingerprint.is_some(),
            baskets: self.summaries(connection, &baskets).await?,
            shares: shares
                .iter()
                .map(|share| TransferShare { product_id: share.product_id, amount: Euros(share.amount) })
                .collect(),
            proposals: Vec::new(),
        })
    }

    pub(in crate::payments) async fn transfer_page(
        &self,
        seller: SellerId,
        status: Option<TransferStatus>,
        paging: Paging,
    ) -> Result<Page<Transfer>, Error> {
        let page = table::page(&self.database, seller, status, paging).await?;
        let is_unmatched = |row: &TransferRow| row.status == TransferStatus::Unmatched;
        let credits = Vec::from_iter(page.value.iter().filter(|row| is_unmatched(row)).map(credit));
        let debts = if credits.is_empty() { Vec::new() } else { self.debts(seller).await? };
        let mut proposed = self.workers.run(move || Debts::new(debts).propose(&credits)).await?.into_iter();

        let (mut connection, mut shown) = (self.database.reader().acquire().await?, Vec::new());
        for row in &page.value {
            let mut transfer = self.transfer(&mut connection, row).await?;
            for proposal in is_unmatched(row).then(|| proposed.next()).flatten().unwrap_or_default() {
                let may_be_duplicate =
                    table::has_twin(&mut connection, seller, row, ClientId(proposal.client)).await?;
                transfer.proposals.push(TransferProposal {
                    baskets: self.summaries(&mut connection, &proposal.baskets).await?,
                    amount_due: Euros(proposal.due),
                    grounds: proposal.grounds.into_iter().map(MatchGround::from).collect(),
                    may_be_duplicate,
                    is_sure: proposal.is_sure && !may_be_duplicate,
                });
            }
            shown.push(transfer);
        }
        Ok(page.with(shown))
    }
}

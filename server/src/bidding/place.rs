//! Placing a bid, and looking one up.

use std::sync::Arc;

use axum::extract::State;
use encan_engine::{Arrival, Failure, Receipt, SaleState, Snapshot};
use encan_rules::wire::{Date, Euros, EurosInput};
use encan_rules::{Alias, Bid, BidConditions, BidKind, BidOutcome, ClientId, ProductId, Refusal, RequestId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Bidding;
use super::arrival::IncomingBid;
use crate::accounts::{Account, Caller};
use crate::platform::error::{Error, ErrorCode};
use crate::platform::http::{ApiResult, Path, Reply};

/// A first bid is checked again each time that its lot turns out to have changed, as it may through another node.
const ATTEMPTS: usize = 10;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BidRequest {
    amount: EurosInput,
    kind: BidKind,
    /// 1 to 64 characters, unique for this bidder and sale. Repeating a request places nothing.
    #[schema(value_type = String)]
    request_id: RequestId,
    /// A bid that reaches the server later is never placed.
    not_after: Option<Date>,
    /// The bid is refused if the caller leads with another maximum.
    expected_maximum: Option<EurosInput>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BidReply {
    /// How the bid fared when it was placed. `state` tells who leads now.
    outcome: BidOutcome,
    bidder_alias: Alias,
    maximum: Euros,
    state: SaleState,
}

impl BidReply {
    fn new(bidder: ClientId, (receipt, sale): (Receipt, Snapshot)) -> Self {
        Self {
            outcome: receipt.outcome,
            bidder_alias: receipt.alias,
            maximum: Euros(receipt.amount),
            state: sale.seen_by(Some(bidder)),
        }
    }
}

/// Places a bid, and answers once it is on disk.
#[utoipa::path(post, path = "/api/sales/{productId}/bids", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path)), request_body = BidRequest, responses((status = OK, body = Reply<BidReply>)))]
pub async fn place_bid(
    State(bidding): State<Arc<Bidding>>,
    Path(product): Path<ProductId>,
    IncomingBid { arrival, is_time_exact, caller: Caller { account, .. }, body }: IncomingBid,
) -> ApiResult<BidReply> {
    let request: BidRequest = body.read()?;
    let amount = request.amount.price().map_err(|cause| Error::invalid_amount("amount", cause))?;
    let bid = Bid {
        bidder: account.id,
        request_id: request.request_id,
        kind: request.kind,
        amount,
        is_by_plan: false,
        is_covered: false,
    };
    let expected = request.expected_maximum.map(|maximum| maximum.zero_or_more()).transpose();
    let conditions = BidConditions {
        not_after: request.not_after.map(|date| date.0),
        expected_maximum: expected.map_err(|cause| Error::invalid_amount("expectedMaximum", cause))?,
        ..BidConditions::default()
    };
    if !is_time_exact {
        bidding.allow_for_pause(product, &arrival).await?;
    }
    Ok(bidding.place(&account, product, bid, conditions, arrival).await?.into())
}

/// Answers as the bid itself was answered, or 404 if it was never placed. It places nothing.
#[utoipa::path(get, path = "/api/sales/{productId}/bids/{requestId}", tag = "bidding", security(("bearer" = [])),
    params(("productId" = i64, Path), ("requestId" = String, Path)), responses((status = OK, body = Reply<BidReply>)))]
pub async fn find_bid(
    State(bidding): State<Arc<Bidding>>,
    Caller { account, .. }: Caller,
    Path((product, request)): Path<(ProductId, RequestId)>,
) -> ApiResult<BidReply> {
    bidding.bids_by_account.check(&account.id)?;
    bidding.catalogue.lot(product, Some(&account)).await?;
    let found = bidding.engine.find_bid(product, account.id, &request).await?;
    let found =
        found.ok_or_else(|| ErrorCode::BidNotFound.because("no bid was placed with this request id"))?;
    Ok(BidReply::new(account.id, found).into())
}

impl Bidding {
    /// The one path of every bid.
    pub async fn place(
        &self,
        bidder: &Account,
        product: ProductId,
        bid: Bid,
        conditions: BidConditions,
        arrival: Arrival,
    ) -> Result<BidReply, Error> {
        let placed = self
            .try_place(bidder, product, bid, conditions, arrival)
            .await
            .map(|placed| BidReply::new(bidder.id, placed));
        self.metrics.bids.count(match placed.as_ref().map(|reply| reply.outcome) {
            Ok(BidOutcome::Leading) => "leading",
            Ok(BidOutcome::Outbid) => "outbid",
            Ok(BidOutcome::MaximumChanged) => "maximum_changed",
            Err(error) => error.code.into(),
        });
        placed
    }

    async fn try_place(
        &self,
        bidder: &Account,
        product: ProductId,
        mut bid: Bid,
        mut conditions: BidConditions,
        arrival: Arrival,
    ) -> Result<(Receipt, Snapshot), Error> {
        // A plan's bids are bounded by its lots and by the limit on its changes, and must not use up its owner's own allowance.
        if !bid.is_by_plan {
            self.bids_by_account.check(&bidder.id)?;
        }
        let mut placed = Err(Failure::ListingMoved);
        for attempt in 0..ATTEMPTS {
            let check = async {
                if attempt > 0 {
                    self.engine.bring_up_to_date(&[product]).await.map_err(|_| Failure::Unavailable)?;
                }
                self.check_bidder(bidder, product, &bid, &mut conditions).await
            };
            if let Some(placed) = self.before_the_queue(&arrival, check).await? {
                return Ok(placed);
            }
            bid.is_covered = conditions.cover.is_some();
            placed = self.submit(product, bid.clone(), conditions, arrival.clone()).await?;
            if !matches!(placed, Err(Failure::ListingMoved)) {
                break;
            }
        }
        if let Err(Failure::Refused(Refusal::OvertakenByClose)) = placed {
            self.metrics.bids_overtaken_by_close.inc();
        }
        Ok(placed?)
    }

    /// Adds to `conditions` what the bidder's rights rest on. If he may no longer bid, what he placed before still gets its answer.
    async fn check_bidder(
        &self,
        bidder: &Account,
        product: ProductId,
        bid: &Bid,
        conditions: &mut BidConditions,
    ) -> Result<Option<(Receipt, Snapshot)>, Error> {
        let lot = self.catalogue.lot(product, Some(bidder)).await?;
        let Some(obstacle) = self.obstacle(bidder, &lot).await? else {
            conditions.cover = self.payments.backing(bidder, &lot).await?.cover();
            conditions.listing_version = lot.sale.leader.is_none().then_some(lot.sale.listing_version);
            return Ok(None);
        };
        match self.engine.find_bid(product, bidder.id, &bid.request_id).await? {
            Some(placed) if placed.0.is_for(bid) => Ok(Some(placed)),
            Some(_) => Err(Failure::RequestIdReused.into()),
            None => Err(obstacle.into()),
        }
    }
}

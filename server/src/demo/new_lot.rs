//! Makes a demo lot into a real one, with the bids that it has had so far.

use encan_rules::{
    AwardMode, Bid, BidKind, Cents, ClientId, Command, Conditions, LegalMode, Millis, ProductId, Terms,
    Timestamp, VatRegime,
};
use encan_store::Transaction;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::cast::{CAST, Cast};
use super::lots::LOTS;
use super::{fleet, pictures};
use crate::accounts::DocumentType;
use crate::accounts::sellers::SellerKind;
use crate::catalogue::categories::CategoryId;
use crate::catalogue::media::{self, NewPicture};
use crate::catalogue::particulars::Particulars;
use crate::catalogue::products::{self, NewLot};
use crate::catalogue::{Description, geography};
use crate::platform::settings::SaleSettings;
use crate::selling::visits;

/// Short enough to see a late bid move the end, and then the close.
const SLIDING_WINDOW: Millis = Millis::seconds(30);
const DISCLAIMER: &str = "Lot fictif de démonstration : rien n’est à vendre.";
/// Those that a newcomer meets first ask for no deposit.
const FIRST_OPEN_LOTS: usize = 8;
const MAX_PAST_BIDS: i64 = 12;

pub struct Plan {
    /// A place in `LOTS`.
    pub lot: usize,
    pub start: Timestamp,
    pub end: Timestamp,
    /// With its number in that day.
    pub sale_day: Option<(i64, i64)>,
}

pub fn reference(lot: usize) -> String {
    format!("DEMO-{:03}", lot + 1)
}

impl Plan {
    pub async fn create(
        self,
        tx: &mut Transaction,
        cast: &Cast,
        settings: &SaleSettings,
        now: Timestamp,
    ) -> anyhow::Result<ProductId> {
        let lot = &LOTS[self.lot];
        let terms = Terms {
            opening_price: Cents::euros(lot.start_price),
            ladder: settings.ladder.clone(),
            reserve: lot.reserve_price.map(Cents::euros),
            show_reserve: false,
            start: self.start,
            end: self.end,
            sliding_window: SLIDING_WINDOW,
            conditions: self.conditions(),
        };
        let published_at = self.start.min(now);
        let mut commands = vec![(published_at, Command::Publish)];
        commands.extend(past_bids(&terms, &cast.rivals, now)?);
        commands.extend((self.end < now).then_some((self.end, Command::Close { grace: Millis::ZERO })));
        let new = NewLot {
            seller: cast.sellers[lot.seller],
            description: self.description(),
            is_private: false,
            is_flagship: lot.flagship,
            fees: settings.into(),
            terms,
            commands,
        };
        let product = products::create(tx, new, published_at).await??;
        products::set_sale_day(tx, product, self.sale_day).await?;
        for url in pictures::urls(self.lot) {
            media::add_picture(tx, product, &NewPicture::Drawn(url)).await?;
        }
        if self.is_property() {
            self.offer_visits(tx, product, now).await?;
        }
        Ok(product)
    }

    fn is_property(&self) -> bool {
        LOTS[self.lot].category_id.is_within(CategoryId::REAL_ESTATE)
    }

    /// Most lots ask for nothing. Only the seller whom the demo lets one play asks to accept its bidders.
    fn conditions(&self) -> Conditions {
        let (lot, is_property) = (&LOTS[self.lot], self.is_property());
        let kind = CAST.sellers[lot.seller].kind;
        let is_guarded = (FIRST_OPEN_LOTS..fleet::places().start).contains(&self.lot) && self.lot % 7 == 3;
        Conditions {
            professionals_only: lot.professionals_only,
            deposit: (is_guarded && !is_property && lot.start_price >= 3000).then_some(Cents::euros(500)),
            authorization: (is_property && lot.seller == 0 && !lot.flagship)
                .then(|| [DocumentType::IDENTITY_CARD.id()].into_iter().collect()),
            vat: if kind == SellerKind::Company && !is_property {
                VatRegime::Standard
            } else {
                VatRegime::None
            },
            award: if is_property { AwardMode::Seller } else { AwardMode::Automatic },
            legal_mode: if kind == SellerKind::Bailiff {
                LegalMode::PublicAuction
            } else {
                LegalMode::Brokerage
            },
        }
    }

    /// Two slots in the morning, on each of the last three days.
    async fn offer_visits(
        &self,
        tx: &mut Transaction,
        product: ProductId,
        now: Timestamp,
    ) -> sqlx::Result<()> {
        let (hour, day) = (Millis::seconds(3600), Millis::days(1));
        let starts = (1..=3)
            .flat_map(|days| [9, 10].map(|at| Timestamp((self.end.0 / day.0 - days) * day.0 + at * hour.0)));
        for start in starts.filter(|start| *start > now) {
            visits::table::add_slot(tx, &visits::SlotFor::Lot(product), start, start + hour, 3).await?;
        }
        Ok(())
    }

    fn description(&self) -> Description {
        let lot = LOTS[self.lot].clone();
        Description {
            name: lot.name,
            category: lot.category_id,
            reference: Some(reference(self.lot)),
            text: format!("{}\n\n{DISCLAIMER}", lot.description),
            city: geography::commune(&lot.insee).map(|commune| commune.name.to_owned()),
            details: lot.details,
            particulars: Particulars {
                insee_code: Some(lot.insee),
                brand: lot.brand,
                model: lot.model,
                attributes: lot.attributes,
                vehicle_details: super::fleet::vehicle_details(self.lot).unwrap_or_default(),
                key_points: lot.key_points,
                zoning: lot.zoning,
                supervisor: Some(CAST.sellers[lot.seller].supervisor.clone()),
                ..Particulars::default()
            },
        }
    }
}

/// Rivals in turn, each a step or two above the last, spread over the time that the sale has run.
fn past_bids(
    terms: &Terms,
    rivals: &[ClientId],
    now: Timestamp,
) -> anyhow::Result<Vec<(Timestamp, Command)>> {
    let span = (now.min(terms.end - SLIDING_WINDOW) - terms.start).0;
    let mut random = rand::rng();
    let count = if span > 0 { random.random_range(0..=MAX_PAST_BIDS) } else { 0 };
    let mut times: Vec<_> = (0..count).map(|_| terms.start + Millis(random.random_range(0..span))).collect();
    times.sort();

    let (mut bids, mut amount, mut leader) = (Vec::new(), terms.opening_price, None);
    for (number, time) in times.into_iter().enumerate() {
        let others: Vec<_> = rivals.iter().copied().filter(|rival| Some(*rival) != leader).collect();
        let Some(&bidder) = others.choose(&mut random) else { break };
        let request_id = format!("past-{number}").try_into()?;
        bids.push((
            time,
            Command::Bid(Bid {
                bidder,
                request_id,
                kind: BidKind::Fixed,
                amount,
                is_by_plan: false,
                is_covered: false,
            }),
        ));
        amount = (0..random.random_range(1..=2)).fold(amount, |price, _| terms.ladder.next_after(price));
        leader = Some(bidder);
    }
    Ok(bids)
}

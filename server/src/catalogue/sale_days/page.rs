//! A sale day as the public sees it, and its lots in order.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::wire::{Date, Euros};
use encan_rules::{LinkId, ProductId};
use encan_store::{Page, Paging};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{DayParticulars, Member, Registration, SaleDay, no_such_day, page_path};
use crate::accounts::{Account, Viewer, sellers};
use crate::catalogue::inventory::Stage;
use crate::catalogue::vehicle_details::VehicleDetails;
use crate::catalogue::{Catalogue, Lot, SaleCard};
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Paged, Path, Query, Reply};

/// Its counts and dates are those of the lots that the caller may see.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaleDayPage {
    id: i64,
    title: String,
    sub_title: String,
    marketing_label: String,
    page_url: String,
    /// These two are null for a day that several sellers share.
    #[schema(required)]
    seller_name: Option<String>,
    #[schema(required)]
    seller_slug: Option<String>,
    /// False in the preview that its seller gets while all its lots are drafts.
    is_published: bool,
    first_end_date: Date,
    end_date: Date,
    interval_seconds: i64,
    lots_count: usize,
    /// Those that are coming or running.
    open_lots_count: usize,
    towns: Vec<DayTown>,
    #[serde(flatten)]
    particulars: DayParticulars,
    registration: RegistrationTerms,
    /// The lot to name in the routes of authorisation and deposit, to register for the whole day. Null if the day asks for
    /// no registration, or is over.
    #[schema(required)]
    registration_product_id: Option<ProductId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayTown {
    name: String,
    lots_count: usize,
}

/// What a bidder does once for all the day's lots.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RegistrationTerms {
    requires_authorization: bool,
    required_documents: Vec<i64>,
    #[schema(required)]
    deposit_amount: Option<Euros>,
    /// How many lots the deposit lets him lead or win.
    #[schema(required)]
    deposit_lots: Option<u32>,
}

impl From<Registration> for RegistrationTerms {
    fn from(Registration { authorization, deposit }: Registration) -> Self {
        Self {
            requires_authorization: authorization.is_some(),
            required_documents: authorization.unwrap_or_default().ids().collect(),
            deposit_amount: deposit.map(|deposit| Euros(deposit.amount)),
            deposit_lots: deposit.map(|deposit| deposit.lots),
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DayLot {
    /// In the day's catalogue.
    number: i64,
    card: SaleCard,
    #[schema(required)]
    reference: Option<String>,
    start_price: Euros,
    /// Lots that share it extend each other.
    #[schema(required)]
    link_id: Option<LinkId>,
    /// As the public sees them.
    #[schema(required)]
    vehicle_details: Option<VehicleDetails>,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct DayLotsFilter {
    /// With `true`, the lots that are coming or running, soonest end first. With `false`, those that are over, latest first.
    is_open: Option<bool>,
    town: Option<String>,
}

impl Catalogue {
    /// The day with those of its lots that the viewer may see. With none, there is no such day for him.
    pub async fn day_seen_by(
        &self,
        id: i64,
        viewer: Option<&Account>,
    ) -> Result<(SaleDay, Vec<Member>), Error> {
        let day = super::get(self.database.reader(), id).await?.ok_or_else(no_such_day)?;
        let host = viewer.zip(day.seller_id);
        let (oversees, is_guest) = host
            .map_or((false, false), |(viewer, seller)| (viewer.oversees(seller), viewer.may_enter(seller)));
        let mut members = super::members(self.database.reader(), id).await?;
        members.retain(|lot| oversees || (lot.stage != Stage::Draft && (is_guest || !lot.is_private)));
        if members.is_empty() && !oversees { Err(no_such_day()) } else { Ok((day, members)) }
    }

    /// Of the lots that ask for just what the day does, the one that stays open longest.
    async fn registration_lot(&self, day: &SaleDay, members: &[Member]) -> sqlx::Result<Option<ProductId>> {
        if day.registration == Registration::default() {
            return Ok(None);
        }
        let mut open: Vec<_> = members.iter().filter(|lot| lot.is_open()).collect();
        open.sort_by_key(|lot| lot.end);
        for member in open.into_iter().rev() {
            let conditions = self.engine.read(member.product, |book| book.sale().terms().conditions).await?;
            if conditions.is_some_and(|own| day.registration.imposed_on(own, Registration::default()) == own)
            {
                return Ok(Some(member.product));
            }
        }
        Ok(None)
    }

    async fn day_lot(&self, lot: &Lot, viewer: &Viewer) -> Result<DayLot, Error> {
        let description = &lot.listing.description;
        let details = Some(&description.particulars.vehicle_details).filter(|details| !details.is_empty());
        Ok(DayLot {
            number: lot.listing.day_number.unwrap_or_default(),
            card: self.card(lot, viewer.id()),
            reference: description.public_reference().cloned(),
            start_price: Euros(self.read(lot, |book| book.sale().terms().opening_price).await?),
            link_id: lot.sale.link,
            vehicle_details: details.map(VehicleDetails::public),
        })
    }
}

/// A sale day's schedule, terms and registration.
#[utoipa::path(get, path = "/api/sale-days/{saleDayId}", tag = "catalogue", params(("saleDayId" = i64, Path)),
    responses((status = OK, body = Reply<SaleDayPage>)))]
pub async fn sale_day_page(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(id): Path<i64>,
) -> ApiResult<SaleDayPage> {
    let (day, members) = catalogue.day_seen_by(id, viewer.account()).await?;
    let seller = match day.seller_id {
        Some(seller) => Some(sellers::get(catalogue.database.reader(), seller).await?),
        None => None,
    };
    let (seller_name, seller_slug) = seller.map(|seller| (seller.name, seller.slug)).unzip();
    let mut towns = BTreeMap::<_, usize>::new();
    members.iter().filter_map(|lot| lot.town.clone()).for_each(|town| *towns.entry(town).or_default() += 1);
    let ends = || members.iter().map(|lot| lot.end);
    let page = SaleDayPage {
        registration_product_id: catalogue.registration_lot(&day, &members).await?,
        id,
        title: day.title,
        sub_title: day.subtitle,
        marketing_label: day.marketing_label,
        page_url: page_path(id),
        seller_name,
        seller_slug,
        is_published: members.iter().any(|lot| lot.stage != Stage::Draft),
        first_end_date: Date(ends().min().unwrap_or(day.first_end)),
        end_date: Date(ends().max().unwrap_or(day.first_end)),
        interval_seconds: day.interval.whole_seconds(),
        lots_count: members.len(),
        open_lots_count: members.iter().filter(|lot| lot.is_open()).count(),
        towns: towns.into_iter().map(|(name, lots_count)| DayTown { name, lots_count }).collect(),
        particulars: day.particulars,
        registration: day.registration.into(),
    };
    Ok(page.into())
}

/// A sale day's lots, in the order of its catalogue.
#[utoipa::path(get, path = "/api/sale-days/{saleDayId}/lots", tag = "catalogue",
    params(("saleDayId" = i64, Path), DayLotsFilter, Paging), responses((status = OK, body = Reply<Page<DayLot>>)))]
pub async fn sale_day_lots(
    State(catalogue): State<Arc<Catalogue>>,
    viewer: Viewer,
    Path(id): Path<i64>,
    Query(DayLotsFilter { is_open, town }): Query<DayLotsFilter>,
    Paged(paging): Paged,
) -> ApiResult<Page<DayLot>> {
    let (_, mut members) = catalogue.day_seen_by(id, viewer.account()).await?;
    members.retain(|lot| town.is_none() || lot.town == town);
    if let Some(is_open) = is_open {
        members.retain(|lot| if is_open { lot.is_open() } else { lot.stage == Stage::Finished });
        members.sort_by_key(|lot| if is_open { lot.end.0 } else { -lot.end.0 });
    }
    let products: Vec<_> = paging.select(members.iter().map(|lot| lot.product)).collect();
    let mut shown = Vec::new();
    for lot in catalogue.lots(&products, viewer.account()).await? {
        shown.push(catalogue.day_lot(&lot, &viewer).await?);
    }
    Ok(paging.page(shown, members.len()).into())
}

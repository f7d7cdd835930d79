//! Changing a sale day. Its lots then follow it, as one batch.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::State;
use encan_rules::Millis;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{SaleDayForm, lock_own};
use crate::accounts::duty::EditLots;
use crate::accounts::{Action, SellerStaff};
use crate::catalogue::inventory::Stage;
use crate::catalogue::sale_days::{self, Member, Registration};
use crate::payments::has_day_deposits;
use crate::platform::error::Error;
use crate::platform::http::{ApiResult, Json, Path, Reply};
use crate::platform::revision;
use crate::selling::batch::{ActionKind, ActionProgress, Chosen, Order, Plan};
use crate::selling::{Selling, visits};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SaleDayChange {
    /// What it leaves out is removed.
    day: SaleDayForm,
    /// Closes the gaps that lots have left, in the numbers and in the schedule.
    renumber: Option<bool>,
    /// The one that the change was made from.
    revision: Option<i64>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChangedDay {
    revision: i64,
    /// Null if its lots have nothing to follow.
    #[schema(required)]
    action: Option<ActionProgress>,
}

/// The unfinished lots, each with how many close before it. Linked lots close together, with the last of them.
fn schedule(members: &[Member]) -> Vec<Chosen> {
    let unfinished = || members.iter().filter(|lot| lot.stage != Stage::Finished).enumerate();
    let links: HashMap<_, _> = unfinished().filter_map(|(place, lot)| Some((lot.link?, place))).collect();
    let placed = |(place, lot): (usize, &Member)| Chosen {
        place: Some(lot.link.map_or(place, |link| links[&link])),
        ..Chosen::new(lot.product, None)
    };
    unfinished().map(placed).collect()
}

/// Those who have left a deposit keep what they were promised.
fn check_deposit(former: Registration, new: Registration) -> Result<(), Error> {
    match former.deposit.zip(new.deposit) {
        Some((former, new)) if former.amount == new.amount && former.lots <= new.lots => Ok(()),
        _ => Err(Error::invalid(
            "registration.depositAmount",
            "has been left by a bidder, so only the number of lots that it covers can rise",
        )),
    }
}

/// Replaces a sale day. A new first end or interval moves its lots, but for those that have a bid.
#[utoipa::path(put, path = "/api/seller/sale-days/{saleDayId}", tag = "selling", security(("bearer" = []), ("key" = ["lots"])),
    params(("saleDayId" = i64, Path)), request_body = SaleDayChange, responses((status = OK, body = Reply<ChangedDay>)))]
pub async fn change_sale_day(
    State(selling): State<Arc<Selling>>,
    staff: SellerStaff<EditLots>,
    Path(id): Path<i64>,
    Json(change): Json<SaleDayChange>,
) -> ApiResult<ChangedDay> {
    selling.accounts.count_write(&staff.account)?;
    let mut work = selling.accounts.begin_work().await?;
    let former = lock_own(&mut work, &staff, id).await?;
    revision::check(change.revision, former.revision)?;
    let mut day = change.day.into_day(staff.seller, Some(&former), &selling.settings, work.now)?;
    if day.registration.deposit != former.registration.deposit && has_day_deposits(&mut work.tx, id).await? {
        check_deposit(former.registration, day.registration)?;
    }
    let renumbers = change.renumber == Some(true);
    if renumbers {
        sale_days::renumber(&mut work.tx, &mut day, work.now).await?;
    }
    let members = sale_days::members(&mut *work.tx, id).await?;
    let mut lots = schedule(&members);
    let is_moved = (day.first_end, day.interval) != (former.first_end, former.interval)
        || (renumbers && day.first_end > work.now);
    if is_moved {
        day.ends_at = day.end_at_place(lots.len().saturating_sub(1));
        let stay = members.iter().filter(|lot| lot.has_bids && lot.is_open()).map(|lot| lot.end);
        visits::call_off_day_from(&mut work, &day, stay.fold(day.ends_at, Ord::max)).await?;
    } else {
        lots.iter_mut().for_each(|lot| lot.place = None);
    }
    day.revision += 1;
    sale_days::save(&mut work.tx, &day).await?;
    work.log(staff.account.id, Action::SaleDayChanged).seller(staff.seller).detail(&day.title);
    selling.catalogue.announce_after(&mut work, lots.iter().map(|lot| lot.product).collect()).await?;

    let conditions = |of: Registration| (of.authorization, of.deposit.map(|deposit| deposit.amount));
    let mut action = None;
    if !lots.is_empty() && (is_moved || conditions(day.registration) != conditions(former.registration)) {
        let plan = Plan::of_staff(&staff, Order::AlignWithDay { day: id, former: former.registration }, lots);
        action = Some(plan.store(&mut work, Some(ActionKind::ChangeDay), Millis::ZERO).await?);
    }
    work.reply(ChangedDay { revision: day.revision, action }).await
}

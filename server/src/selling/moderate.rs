//! An administrator's verdict on one lot that waits: a draft, a change or a correction.

use std::collections::BTreeMap;

use encan_rules::{ClientId, Command, ProductId, Sale};

use super::batch::Hindrance;
use super::{edit, publish};
use crate::accounts::sellers;
use crate::accounts::{Action, Audience, MailKind, MailRequest, UnitOfWork};
use crate::catalogue::revisions::{self, Content, LotRecord, Review};
use crate::catalogue::{inventory, products};
use crate::platform::error::Error;
use crate::platform::revision;

pub fn awaited(sale: &Sale, lot: &LotRecord) -> Result<Review, Hindrance> {
    match (lot.review, sale.is_published()) {
        _ if sale.outcome().is_some() => None,
        (Some(review @ Review::Publication), false) => Some(review),
        (Some(review @ (Review::Change | Review::Correction)), true) => Some(review),
        _ => None,
    }
    .ok_or(Hindrance::NotInReview)
}

/// An approval is for one revision: the one that it names, or else the one that an administrator last fetched.
pub async fn approve(
    work: &mut UnitOfWork,
    by: ClientId,
    lot: &LotRecord,
    named: Option<i64>,
) -> Result<(), Error> {
    let review = awaited(work.sale(lot.product)?, lot)?;
    revision::check(named.or(lot.read_revision), lot.revision)?;
    if review == Review::Publication {
        let seller = sellers::get(&mut *work.tx, lot.seller).await?;
        publish::check_identities_of(work, lot, &seller).await?;
        work.decide(lot.product, Command::Publish)?;
        publish::announce(&mut work.tx, lot.seller, lot.product, work.now).await?;
    } else {
        let shown = Content::shown_in(&products::read(&mut work.tx, lot.product).await?);
        let approved = lot.proposal(work.sale(lot.product)?).unwrap_or_else(|| shown.clone());
        if approved.description.reference != shown.description.reference {
            inventory::claim_reference(&mut work.tx, lot.seller, approved.description.reference.as_deref())
                .await?;
        }
        edit::show(work, by, lot.product, &shown, &approved, None).await?;
        edit::keep_files(work, lot.product, &approved, None).await?;
    }
    revisions::end_review(&mut work.tx, lot.product, None).await?;
    work.log(by, Action::LotApproved).lot(lot.product).seller(lot.seller);
    Ok(())
}

/// A draft goes back to its seller, a change is dropped, and a correction is undone.
pub async fn refuse(work: &mut UnitOfWork, by: ClientId, lot: &LotRecord, reason: &str) -> Result<(), Error> {
    if awaited(work.sale(lot.product)?, lot)? != Review::Publication {
        let shown = Content::shown_in(&products::read(&mut work.tx, lot.product).await?);
        let approved = lot.approved().unwrap_or_else(|| shown.clone());
        edit::show(work, by, lot.product, &shown, &approved, None).await?;
        edit::keep_files(work, lot.product, &approved, None).await?;
        revisions::raise(&mut work.tx, lot.product).await?;
    }
    revisions::end_review(&mut work.tx, lot.product, Some(reason)).await?;
    work.log(by, Action::LotRefused).lot(lot.product).seller(lot.seller).detail(reason);
    Ok(())
}

/// Each seller gets one mail for all its lots.
pub async fn tell_sellers(
    work: &mut UnitOfWork,
    lots: &[ProductId],
    kind: MailKind,
    reason: Option<&str>,
) -> sqlx::Result<()> {
    let mut by_seller = BTreeMap::<_, Vec<_>>::new();
    for (seller, name) in products::names(&mut work.tx, lots).await? {
        by_seller.entry(seller).or_default().push(name);
    }
    for (seller, names) in by_seller {
        let more = if names.len() > 1 { format!(" (+{})", names.len() - 1) } else { String::new() };
        let name = format!("{}{more}", names[0]);
        work.mail(MailRequest::new(Audience::Staff(seller), kind).naming(&name).noting(reason));
    }
    Ok(())
}

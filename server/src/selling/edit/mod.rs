//! A seller's edit of one lot. It is merged under the lot's lock, and commits with all that depends on it.
//!
//! An edit shows at once, unless its seller is moderated and the lot is published. Then, before the first bid,
//! it waits for review as a *change*. After it, it shows at once as a *correction*, and is reviewed afterwards.

mod patch;
mod show;

use encan_engine::SaleState;
use encan_rules::{ClientId, Command, ProductId, Refusal, Sale, Terms};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::patch::Patch;
pub use self::show::{FilesCorrected, change_terms, keep_files, show};
use super::{Selling, publish};
use crate::accounts::{Action, Staff, UnitOfWork, sellers};
use crate::catalogue::products::{self, Setting};
use crate::catalogue::revisions::{self, Content, LotRecord, Review};
use crate::catalogue::{Listing, inventory};
use crate::platform::error::Error;
use crate::platform::http::ApiResult;
use crate::platform::revision;

/// The sale's state, and what became of the edit.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EditedLot {
    #[serde(flatten)]
    state: SaleState,
    revision: i64,
    /// Whether an administrator has yet to approve the lot as its seller now sees it.
    awaits_review: bool,
    /// For an upload: whether the lot had this file already, and was left as it was.
    is_duplicate: bool,
}

pub struct LotEdit {
    pub work: UnitOfWork,
    /// The lot as its seller sees it. The route changes this.
    pub content: Content,
    /// As the public sees it, with the files of its review too.
    pub listing: Listing,
    pub is_private: bool,
    pub is_duplicate: bool,
    lot: LotRecord,
    before: Content,
    editor: ClientId,
}

/// The terms as a form shows them. An extension moves the end, and saving them must not move it back.
pub fn terms_of(sale: &Sale) -> Terms {
    let terms = sale.terms().clone();
    if sale.has_bidders() { terms } else { Terms { end: sale.end(), ..terms } }
}

impl Selling {
    /// `revision` is the one that the request was made from, if it says.
    pub(super) async fn edit(
        &self,
        staff: &Staff,
        product: ProductId,
        revision: Option<i64>,
    ) -> Result<LotEdit, Error> {
        self.catalogue.own_lot(staff, product).await?;
        let (mut work, lot) = self.catalogue.begin_change(product).await?;
        if work.sale(product)?.outcome().is_some() {
            return Err(Refusal::Ended.into());
        }
        revision::check(revision, lot.revision)?;
        let listing = products::read(&mut work.tx, product).await?;
        let content = lot.proposal(work.sale(product)?).unwrap_or_else(|| Content::shown_in(&listing));
        let (before, is_private, editor) = (content.clone(), lot.is_private, staff.account.id);
        Ok(LotEdit { work, content, listing, is_private, is_duplicate: false, lot, before, editor })
    }
}

impl LotEdit {
    pub fn set_terms(&mut self, terms: Terms) -> Result<(), Error> {
        let sale = self.work.sale(self.lot.product)?;
        sale.decide(&Command::ChangeTerms(terms.clone()), self.work.now)?;
        self.content.terms = Some(terms).filter(|terms| *terms != terms_of(sale));
        Ok(())
    }

    /// `note` is the seller's word to those who have bid.
    pub async fn commit(self, note: Option<&str>) -> ApiResult<EditedLot> {
        let Self { mut work, content, listing, is_private, is_duplicate, lot, before, editor } = self;
        let (mut awaits_review, mut revision) =
            (lot.review.is_some_and(|review| review != Review::Refused), lot.revision);
        if is_private != lot.is_private || content != before {
            let edit = Edit { content, is_private };
            edit.check(&lot, &listing, work.sale(lot.product)?)?;
            (awaits_review, revision) = edit.save(&mut work, editor, &lot, &listing, note).await?;
        }
        let state = work.snapshot(lot.product)?.state;
        work.reply(EditedLot { state, revision, awaits_review, is_duplicate }).await
    }
}

/// A lot as its seller now wants it.
pub struct Edit {
    pub content: Content,
    pub is_private: bool,
}

impl Edit {
    /// What can be refused without the database, but for its terms.
    pub fn check(&self, lot: &LotRecord, listing: &Listing, sale: &Sale) -> Result<(), Error> {
        if self.is_private != lot.is_private && sale.is_published() {
            return Err(Error::invalid("isPrivate", "cannot change once the lot is published"));
        }
        show::check_universe(sale, &listing.description, &self.content.description)
    }

    /// For a locked lot. A refusal comes before any write. Gives whether the lot now waits for review, and its revision.
    pub async fn save(
        &self,
        work: &mut UnitOfWork,
        editor: ClientId,
        lot: &LotRecord,
        listing: &Listing,
        note: Option<&str>,
    ) -> Result<(bool, i64), Error> {
        let reference = &self.content.description.reference;
        if *reference != listing.description.reference {
            inventory::claim_reference(&mut work.tx, lot.seller, reference.as_deref()).await?;
        }
        let awaits_review = self.save_content(work, editor, lot, listing, note).await?;
        if self.is_private != lot.is_private {
            products::set(&mut work.tx, lot.product, Setting::Private(self.is_private)).await?;
            work.note_listing_change(lot.product)?;
        }
        Ok((awaits_review, revisions::raise(&mut work.tx, lot.product).await?))
    }

    async fn save_content(
        &self,
        work: &mut UnitOfWork,
        editor: ClientId,
        lot: &LotRecord,
        listing: &Listing,
        note: Option<&str>,
    ) -> Result<bool, Error> {
        let (product, content, shown) = (lot.product, &self.content, Content::shown_in(listing));
        let seller = sellers::get(&mut *work.tx, lot.seller).await?;
        let sale = work.sale(product)?;
        let is_published = sale.is_published();

        // `kept` is the content that the review holds, and that the public does not see.
        let (review, kept) = match (seller.is_moderated && is_published, sale.has_bidders()) {
            (false, _) => (None, None),
            (true, false) => {
                (Some(Review::Change), Some(content.clone()).filter(|proposal| *proposal != shown))
            }
            (true, true) => {
                let approved = lot.approved().unwrap_or_else(|| shown.clone());
                (Some(Review::Correction), Some(approved).filter(|approved| approved != content))
            }
        };
        let now_shown = if review == Some(Review::Change) { &shown } else { content };
        show(work, editor, product, &shown, now_shown, note).await?;
        if listing.has_hidden_files()
            || (&content.pictures, &content.attachments) != (&shown.pictures, &shown.attachments)
        {
            keep_files(work, product, now_shown, kept.as_ref()).await?;
        }

        match review.zip(kept) {
            Some((review, kept)) => {
                publish::alert_moderators(&mut work.tx, &seller, work.now).await?;
                revisions::await_review(&mut work.tx, product, review, Some(&kept)).await?;
                if lot.review != Some(review) {
                    work.log(editor, Action::ChangeSubmitted).lot(product).seller(seller.id);
                }
                Ok(true)
            }
            None if is_published && lot.review.is_some() => {
                Ok(revisions::end_review(&mut work.tx, product, None).await.map(|()| false)?)
            }
            None => Ok(lot.review == Some(Review::Publication)),
        }
    }
}

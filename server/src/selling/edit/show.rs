//! Making a lot's new content public, with everything that depends on it.

use encan_engine::Book;
use encan_rules::{ClientId, Command, Millis, ProductId, Sale, Terms};
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};
use encan_store::name_of;
use serde::{Deserialize, Serialize};

use crate::accounts::{Action, Audience, MailRequest, News, UnitOfWork, sellers};
use crate::catalogue::Description;
use crate::catalogue::corrections::{self, ListingPart};
use crate::catalogue::media::{self, DiscardLotFile};
use crate::catalogue::products::{self, Setting};
use crate::catalogue::revisions::Content;
use crate::payments::IdentityCheck;
use crate::platform::error::Error;
use crate::selling::publish::check_identities;
use crate::selling::{Selling, visits};

/// Files come one to a request. The mail about them waits this long for the next one.
const NEXT_FILE_WITHIN: Millis = Millis::seconds(10);

/// Replaces what the public sees of a locked lot, but for its files. A refusal comes before any write.
pub async fn show(
    work: &mut UnitOfWork,
    editor: ClientId,
    product: ProductId,
    former: &Content,
    new: &Content,
    note: Option<&str>,
) -> Result<(), Error> {
    let sale = work.sale(product)?;
    let (is_published, bidders) = (sale.is_published(), sale.bidders().collect::<Vec<_>>());
    check_universe(sale, &former.description, &new.description)?;
    let (former_regime, regime) =
        (sale.terms().conditions.vat, new.terms.as_ref().map(|terms| terms.conditions.vat));
    if let Some(regime) = regime.filter(|regime| is_published && *regime != former_regime) {
        let listing = products::read(&mut work.tx, product).await?;
        let seller = sellers::get(&mut *work.tx, listing.seller).await?;
        let known = IdentityCheck::of(&mut work.tx, &seller).await?;
        check_identities(&known, new.description.category, regime, listing.fees)?;
    }
    if let Some(terms) = &new.terms {
        change_terms(work, product, terms.clone()).await?;
        if is_published {
            work.log(editor, Action::TermsChanged).lot(product);
        }
    }
    if new.description != former.description {
        products::correct(&mut work.tx, product, &new.description).await?;
    }
    if (&new.description, &new.pictures, &new.attachments)
        != (&former.description, &former.pictures, &former.attachments)
    {
        work.note_listing_change(product)?;
    }
    if !bidders.is_empty() {
        record(work, editor, product, &corrections::parts_that_differ(former, new), note, &bidders).await?;
    }
    Ok(())
}

/// A property is not paid online, so its bidders would be committed to something else.
pub(super) fn check_universe(sale: &Sale, former: &Description, new: &Description) -> Result<(), Error> {
    if new.category.universe() != former.category.universe() && sale.has_bidders() {
        return Err(Error::invalid(
            "categoryId",
            "cannot move between property and equipment after the first bid",
        ));
    }
    Ok(())
}

/// For a locked lot. A refusal comes before any write.
pub async fn change_terms(work: &mut UnitOfWork, product: ProductId, terms: Terms) -> Result<(), Error> {
    let (end, professionals_only) = (terms.end, terms.conditions.professionals_only);
    let former = work.sale(product)?.terms().conditions;
    work.decide(product, Command::ChangeTerms(terms))?;
    if professionals_only != former.professionals_only {
        products::set(&mut work.tx, product, Setting::ProfessionalsOnly(professionals_only)).await?;
    }
    Ok(visits::call_off_from(work, product, end).await?)
}

/// Shows the files of `shown`, keeps those of the review, and deletes the others.
pub async fn keep_files(
    work: &mut UnitOfWork,
    product: ProductId,
    shown: &Content,
    review: Option<&Content>,
) -> sqlx::Result<()> {
    for key in media::arrange(&mut work.tx, product, shown, review).await? {
        work.then(&DiscardLotFile(key));
    }
    Ok(())
}

/// Dates the correction on the lot's page, and tells the bidders.
async fn record(
    work: &mut UnitOfWork,
    editor: ClientId,
    product: ProductId,
    parts: &[ListingPart],
    note: Option<&str>,
    bidders: &[ClientId],
) -> sqlx::Result<()> {
    let mut last = None;
    for (index, part) in parts.iter().enumerate() {
        last = Some(
            corrections::record(&mut work.tx, product, *part, note.filter(|_| index == 0), work.now).await?,
        );
        work.log(editor, Action::LotCorrected).lot(product).detail(name_of(part)?);
    }
    let Some(correction) = last else { return Ok(()) };
    if matches!(parts, [ListingPart::Pictures | ListingPart::Attachments]) {
        bidders.iter().for_each(|bidder| work.tell_without_mail(*bidder, product, News::ListingCorrected));
        work.then_at(&FilesCorrected { product, correction }, work.now + NEXT_FILE_WITHIN);
    } else {
        for bidder in bidders {
            work.tell_with(*bidder, product, News::ListingCorrected, |mail| mail.noting(note));
        }
    }
    Ok(())
}

/// Mails the bidders once for twenty photos added in a row: a later correction brings a mail of its own.
#[derive(Serialize, Deserialize)]
pub struct FilesCorrected {
    product: ProductId,
    correction: i64,
}

impl Job for FilesCorrected {
    const KIND: &str = "files_corrected";
}

impl Handler<FilesCorrected> for Selling {
    async fn handle(
        &self,
        FilesCorrected { product, correction }: FilesCorrected,
        _: JobIdentity,
    ) -> JobResult {
        if !corrections::is_latest(&self.database, product, correction).await? {
            return Ok(Vec::new());
        }
        let mail = |bidder| {
            MailRequest::new(Audience::Client(bidder), News::ListingCorrected)
                .about(product)
                .due_at(self.clock.now())
        };
        Ok(self.engine.read_current(product, |book: &Book| book.bidders().map(mail).collect()).await?)
    }
}

//! Who the issuers are, and what is done while one of them has not said. It has the `marketplace` and `identity_requests`
//! tables.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use encan_rules::{Millis, Timestamp, VatRegime};
use encan_settlement::LotTerms;
use encan_store::{StoreKind, Transaction, from_json, store_row, to_json};
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;
use utoipa::ToSchema;

use crate::accounts::sellers::{self, Seller, SellerId};
use crate::accounts::{Audience, Business, MailKind, MailRequest, UnitOfWork};
use crate::catalogue::{Fees, Lot};
use crate::payments::Payments;
use crate::platform::error::{Error, ErrorCode};

const MARKETPLACE: i64 = 0;
const ASK_AGAIN_AFTER: Millis = Millis::days(3);

/// The marketplace, as its invoices name it. Stored as JSON, so it can only be added to.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = MarketplaceIdentity)]
pub struct Identity {
    /// Its legal name.
    pub name: String,
    pub business: Business,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum MissingIdentity {
    #[error("the seller's profile needs an address and a SIRET, which its invoices must show")]
    SellerSiret,
    #[error("the seller's profile needs a VAT number, which the invoice of a lot with VAT must show")]
    SellerVatNumber,
    #[error(
        "an administrator must enter the marketplace's identity, with its SIRET and VAT number, for the invoices of its fees"
    )]
    Marketplace,
}

impl From<MissingIdentity> for Error {
    fn from(missing: MissingIdentity) -> Self {
        ErrorCode::IdentityMissing.because(missing.to_string()).about_field(match missing {
            MissingIdentity::SellerSiret => "siret",
            MissingIdentity::SellerVatNumber => "vatNumber",
            MissingIdentity::Marketplace => "marketplace",
        })
    }
}

/// The identities that a lot's invoices will need.
#[derive(Clone)]
pub struct IdentityCheck {
    seller: Business,
    marketplace: Option<Business>,
}

fn missing(
    seller: &Business,
    marketplace: Option<&Business>,
    regime: VatRegime,
    fees: Fees,
) -> Option<MissingIdentity> {
    let is_known = |business: &Business| business.siret.is_some() && !business.street.is_empty();
    let has_vat = regime != VatRegime::None && fees.lot_vat_basis_points > 0;
    let can_invoice_fees = |business: &Business| {
        is_known(business) && (business.vat_number.is_some() || fees.fee_vat_basis_points == 0)
    };
    if !is_known(seller) {
        Some(MissingIdentity::SellerSiret)
    } else if has_vat && seller.vat_number.is_none() {
        Some(MissingIdentity::SellerVatNumber)
    } else {
        (fees.buyer_fee_basis_points > 0 && !marketplace.is_some_and(can_invoice_fees))
            .then_some(MissingIdentity::Marketplace)
    }
}

/// A property has no invoice.
pub fn missing_identity(
    seller: &Seller,
    marketplace: Option<&Identity>,
    lot: &LotTerms,
) -> Option<MissingIdentity> {
    let encan_settlement::Rates {
        vat_regime,
        lot_vat_basis_points,
        buyer_fee_basis_points,
        fee_vat_basis_points,
    } = lot.rates;
    let fees = Fees { buyer_fee_basis_points, fee_vat_basis_points, lot_vat_basis_points };
    missing(&seller.business, marketplace.map(|identity| &identity.business), vat_regime, fees)
        .filter(|_| !lot.is_property)
}

impl IdentityCheck {
    pub async fn of(connection: &mut AnyConnection, seller: &Seller) -> sqlx::Result<Self> {
        let marketplace = marketplace_identity(connection).await?.0.map(|identity| identity.business);
        Ok(Self { seller: seller.business.clone(), marketplace })
    }

    /// For a lot that is not a property.
    pub fn missing(&self, regime: VatRegime, fees: Fees) -> Option<MissingIdentity> {
        missing(&self.seller, self.marketplace.as_ref(), regime, fees)
    }
}

/// With its revision. A test or demo store has a fictional one until an administrator enters another.
pub async fn marketplace_identity(connection: &mut AnyConnection) -> sqlx::Result<(Option<Identity>, i64)> {
    let query = sqlx::query_as("SELECT identity, revision FROM marketplace");
    let (stored, revision): (Option<String>, i64) = query.fetch_one(&mut *connection).await?;
    let identity = match stored {
        Some(json) => Some(from_json(&json)?),
        None if store_row::kind(connection).await? == StoreKind::Real => None,
        None => Some(Identity {
            name: "Place de marché fictive".to_owned(),
            business: Business {
                street: "2 rue Fictive".to_owned(),
                siret: Some("99999900600011".to_owned()),
                vat_number: Some("FR42999999006".to_owned()),
                iban: None,
                ..Business::fictional()
            },
        }),
    };
    Ok((identity, revision))
}

/// Gives the new revision, which is one more than that of what it replaces.
pub async fn save_marketplace_identity(tx: &mut Transaction, identity: &Identity) -> sqlx::Result<i64> {
    let update = sqlx::query_scalar(
        "UPDATE marketplace SET identity = $1, revision = revision + 1 RETURNING revision",
    );
    update.bind(to_json(identity)?).fetch_one(&mut **tx).await
}

/// Keeps others who number invoices waiting until the transaction ends.
pub(super) async fn lock_numbering(tx: &mut Transaction) -> sqlx::Result<()> {
    sqlx::query("UPDATE marketplace SET revision = revision").execute(&mut **tx).await.map(drop)
}

/// The issuers that one transaction has read.
#[derive(Default)]
pub struct Issuers {
    sellers: HashMap<SellerId, Seller>,
    marketplace: Option<Option<Identity>>,
}

impl Issuers {
    pub async fn of(
        &mut self,
        connection: &mut AnyConnection,
        seller: SellerId,
    ) -> Result<(&Seller, Option<&Identity>), Error> {
        if self.marketplace.is_none() {
            self.marketplace = Some(marketplace_identity(connection).await?.0);
        }
        let seller = match self.sellers.entry(seller) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(sellers::get(connection, seller).await?),
        };
        Ok((seller, self.marketplace.as_ref().and_then(Option::as_ref)))
    }
}

/// Mails those who can enter it, unless they were asked lately. If it did, gives the time at which to ask again.
pub async fn ask_for_identity(
    work: &mut UnitOfWork,
    seller: &Seller,
    missing: MissingIdentity,
) -> sqlx::Result<Option<Timestamp>> {
    let (issuer, mail) = match missing {
        MissingIdentity::Marketplace => {
            (MARKETPLACE, MailRequest::new(Audience::Administrators, MailKind::MarketplaceIdentityNeeded))
        }
        _ => (seller.id.0, MailRequest::new(Audience::Staff(seller.id), MailKind::SellerIdentityNeeded)),
    };
    let note = sqlx::query(
        "INSERT INTO identity_requests (issuer_id, asked_at) VALUES ($1, $2) ON CONFLICT (issuer_id) \
         DO UPDATE SET asked_at = excluded.asked_at WHERE identity_requests.asked_at <= $3",
    );
    let note = note.bind(issuer).bind(work.now).bind(work.now - ASK_AGAIN_AFTER);
    if note.execute(&mut *work.tx).await?.rows_affected() == 0 {
        return Ok(None);
    }
    work.mail(mail.naming(&seller.name));
    Ok(Some(work.now + ASK_AGAIN_AFTER))
}

/// So that what is still missing after a change is asked for at once. `None` is the marketplace.
pub async fn forget_request(work: &mut UnitOfWork, seller: Option<SellerId>) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM identity_requests WHERE issuer_id = $1");
    delete.bind(seller.map_or(MARKETPLACE, |seller| seller.0)).execute(&mut *work.tx).await.map(drop)
}

impl Payments {
    /// The lot's rate follows its seller overseas, whatever it was when the lot was created.
    pub(in crate::payments) fn terms_for(&self, seller: &Seller, mut terms: LotTerms) -> LotTerms {
        let rate = &mut terms.rates.lot_vat_basis_points;
        *rate = self.sales.overseas_vat_at(&seller.business.postal_code).unwrap_or(*rate);
        terms
    }

    pub(in crate::payments) async fn missing_identity_of(
        &self,
        lot: &Lot,
    ) -> Result<Option<MissingIdentity>, Error> {
        let (mut issuers, mut connection) = (Issuers::default(), self.database.reader().acquire().await?);
        let (seller, marketplace) = issuers.of(&mut connection, lot.listing.seller).await?;
        Ok(missing_identity(seller, marketplace, &self.terms_for(seller, lot.money_terms())))
    }

    /// What keeps this seller from publishing a lot with no VAT, or else one with VAT.
    pub async fn identity_to_enter(&self, seller: &Seller) -> sqlx::Result<Option<MissingIdentity>> {
        let check = IdentityCheck::of(&mut *self.database.reader().acquire().await?, seller).await?;
        let fees = Fees::of(seller, &self.sales);
        Ok(check.missing(VatRegime::None, fees).or(check.missing(VatRegime::Standard, fees)))
    }

    /// Whether the marketplace has said enough to invoice its fees at its own rates.
    pub async fn can_invoice_fees(&self) -> sqlx::Result<bool> {
        let identity = marketplace_identity(&mut *self.database.reader().acquire().await?).await?.0;
        let marketplace = identity.as_ref().map(|identity| &identity.business);
        Ok(missing(&Business::fictional(), marketplace, VatRegime::None, Fees::from(&self.sales)).is_none())
    }
}

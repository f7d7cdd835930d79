//! What a seller says of a lot, as opposed to the terms and state of its sale.

use std::sync::Arc;

use encan_rules::ProductId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::categories::CategoryId;
use super::corrections::Correction;
use super::goods::{self, Kind, capitals};
use super::media::{Attachment, Picture};
use super::particulars::Particulars;
use super::revisions::Content;
use super::sale_days::SaleDay;
use crate::accounts::sellers::{Seller, SellerId};
use crate::platform::language::Language;
use crate::platform::pictures::Size;
use crate::platform::settings::SaleSettings;
use crate::platform::slug::{slug, words};
use crate::platform::vehicle::Vehicle;

#[derive(Clone)]
pub struct Listing {
    pub id: ProductId,
    pub seller: SellerId,
    pub seller_name: String,
    pub seller_slug: String,
    pub seller_kind: i64,
    /// Whether its seller admits only verified companies to its lots for professionals.
    pub requires_verified_company: bool,
    pub description: Description,
    /// For search. The sale's conditions are what counts.
    pub professionals_only: bool,
    /// Whether only the seller's extranet shows it.
    pub is_private: bool,
    /// Whether a moderator has taken it off the site.
    pub is_removed: bool,
    pub is_flagship: bool,
    pub sale_day: Option<i64>,
    /// That day, as it was planned. Search reads listings without it.
    pub day: Option<Arc<SaleDay>>,
    /// In the day's catalogue.
    pub day_number: Option<i64>,
    pub fees: Fees,
    /// The main one first.
    pub images: Vec<Picture>,
    pub attachments: Vec<Attachment>,
    pub corrections: Vec<Correction>,
    pub page_path: String,
}

/// The part that may be corrected while the sale runs. A review stores it as JSON, so only add to it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub name: String,
    pub category: CategoryId,
    pub reference: Option<String>,
    pub text: String,
    pub city: Option<String>,
    pub details: Vec<Detail>,
    pub particulars: Particulars,
}

/// A labelled fact, such as the mileage.
#[derive(Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Detail {
    pub libelle: String,
    pub value: String,
}

/// In hundredths of a percent. A lot keeps the rates that were in force when it was created.
#[derive(Clone, Copy)]
pub struct Fees {
    pub buyer_fee_basis_points: i64,
    pub fee_vat_basis_points: i64,
    /// Under the standard regime.
    pub lot_vat_basis_points: i64,
}

impl Description {
    /// The one that its seller named, or else the one that its name shows.
    pub fn kind(&self) -> Option<Kind> {
        let Particulars { kind, brand, model, .. } = &self.particulars;
        let guess = || goods::guess(self.category, &self.name, brand.as_deref(), model.as_deref());
        kind.as_deref().and_then(Kind::of_id).or_else(guess)
    }

    /// `None` for a lot with none of these facts, and for property.
    pub fn vehicle(&self) -> Option<Vehicle> {
        let Particulars { model, version, attributes, .. } = &self.particulars;
        let (year, mileage) = (attributes.year, attributes.mileage);
        let is_vehicle = self.category.is_within(CategoryId::VEHICLES) || year.is_some() || mileage.is_some();
        let in_model = model.as_deref().filter(|_| is_vehicle).and_then(|model| {
            let named = words(&self.name);
            let is_new = |part: &&str| words(part).iter().any(|word| !named.contains(word));
            let parts: Vec<_> = model.split_whitespace().skip_while(|part| !is_new(part)).collect();
            (!parts.is_empty()).then(|| parts.join(" "))
        });
        let version = version.clone().or(in_model);
        (version.is_some() || year.is_some() || mileage.is_some()).then_some(Vehicle {
            version,
            year,
            mileage,
        })
    }

    /// As pages, mails and papers show it. Its seller edits and exports it as he typed it.
    pub fn make_readable(&mut self) {
        let Particulars { model, version, .. } = &mut self.particulars;
        for text in [&mut self.name].into_iter().chain(model).chain(version) {
            *text = capitals::readable(text);
        }
    }

    /// `None` if it would give away a plate or a VIN that the public does not see.
    pub fn public_reference(&self) -> Option<&String> {
        self.reference
            .as_ref()
            .filter(|reference| !self.particulars.vehicle_details.is_given_away_by(reference))
    }

    /// Its name, with what tells it from like lots.
    pub fn full_name(&self, language: Language) -> String {
        match self.vehicle() {
            Some(vehicle) => format!("{} ({})", self.name, vehicle.describe(language)),
            None => self.name.clone(),
        }
    }

    /// Its address and its town, as far as they are known.
    pub fn place(&self) -> Option<String> {
        let parts: Vec<_> = [&self.particulars.address, &self.city].into_iter().flatten().cloned().collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

impl Listing {
    pub fn main_image(&self, size: Size) -> Option<String> {
        self.images.first().map(|picture| size.of(&picture.url))
    }

    pub fn has_hidden_files(&self) -> bool {
        self.images.iter().any(|file| !file.is_shown) || self.attachments.iter().any(|file| !file.is_shown)
    }

    /// The listing as it would be with this content. `self` must have its hidden files.
    pub fn with(&self, content: &Content) -> Self {
        let picture = |id: &i64| self.images.iter().find(|file| file.id == *id).cloned();
        let attachment = |id: &i64| self.attachments.iter().find(|file| file.id == *id).cloned();
        Self {
            description: content.description.clone(),
            images: content.pictures.iter().filter_map(picture).collect(),
            attachments: content.attachments.iter().filter_map(attachment).collect(),
            ..self.clone()
        }
    }

    /// Its own, or else its day's.
    pub fn viewing_details(&self) -> Option<String> {
        let own = self.description.particulars.viewing_details.clone();
        own.or_else(|| self.day.as_ref()?.particulars.viewing_details.clone())
    }

    pub fn pick_up_details(&self) -> Option<String> {
        let own = self.description.particulars.pick_up_details.clone();
        own.or_else(|| self.day.as_ref()?.particulars.pick_up_details.clone())
    }

    /// The reference of the council's or the court's decision to sell it: its own, or else its day's.
    pub fn decision(&self) -> Option<String> {
        let own = self.description.particulars.decision.clone();
        own.or_else(|| self.day.as_ref()?.particulars.decision.clone())
    }

    /// Whether it is registered, so that its transfer must be declared.
    pub fn is_vehicle(&self) -> bool {
        let Description { category, particulars, .. } = &self.description;
        category.is_within(CategoryId::VEHICLES) || particulars.vehicle_details.plate.is_some()
    }

    pub fn is_property(&self) -> bool {
        self.description.category.is_within(CategoryId::REAL_ESTATE)
    }
}

pub fn page_path(product: ProductId, name: &str) -> String {
    let slug = slug(name);
    format!("/vente-occasion/{product}/{}", if slug.is_empty() { "lot" } else { &slug })
}

impl From<&SaleSettings> for Fees {
    fn from(settings: &SaleSettings) -> Self {
        Self {
            buyer_fee_basis_points: settings.buyer_fee_basis_points,
            fee_vat_basis_points: settings.fee_vat_basis_points,
            lot_vat_basis_points: settings.lot_vat_basis_points,
        }
    }
}

impl Fees {
    /// For a lot that this seller creates now.
    pub fn of(seller: &Seller, settings: &SaleSettings) -> Self {
        let overseas = settings.overseas_vat_at(&seller.business.postal_code);
        Self {
            buyer_fee_basis_points: seller.buyer_fee_basis_points.unwrap_or(settings.buyer_fee_basis_points),
            lot_vat_basis_points: overseas.unwrap_or(settings.lot_vat_basis_points),
            ..settings.into()
        }
    }
}

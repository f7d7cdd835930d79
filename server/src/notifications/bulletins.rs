//! Sends the mails that features ask for. One to many people becomes a job for each.

use super::layout::{Letter, Recipient};
use super::texts::Wording;
use super::{Notifications, calendar, texts};
use crate::accounts::{Audience, Bulletin, Memo, Topic};
use crate::catalogue::Lot;
use crate::platform::jobs::{Handler, Job, JobResult, Ticket};
use crate::platform::language::Language;
use crate::push::News;

/// The page on which its reader can act.
pub(super) fn page_of(topic: Topic, lot: Option<&Lot>) -> Option<String> {
    use {Memo::*, News::*};
    let fixed = match topic {
        Topic::News(
            OfferAccepted | OfferRefused | SecondChance | PaymentDue | PaymentReminder | PaymentReceived
            | Defaulted | SaleCancelled | Collected,
        ) => {
            return lot.map(|lot| {
                format!("/mon-compte/paiement/sites/{}/produits/{}", lot.listing.seller.0, lot.listing.id)
            });
        }
        Topic::News(_) | Topic::Memo(StaffInvitation | ExtranetInvitation | VisitBooked | VisitGivenUp) => {
            return lot.map(|lot| lot.listing.page_path.clone());
        }
        Topic::Memo(LotsApproved | LotsRefused) => "/espace-vendeur/lots",
        Topic::Memo(QuestionAsked) => "/espace-vendeur/questions",
        Topic::Memo(AuthorizationRequested) => "/espace-vendeur/autorisations",
        Topic::Memo(VisitorComing | VisitorNotComing) => "/espace-vendeur/visites",
        Topic::Memo(DecisionAwaited | LotSold | LotPaid | PaymentOverdue | SecondChanceDeclined) => {
            "/espace-vendeur/ventes"
        }
        Topic::Memo(DepositToRefund) => "/espace-vendeur/cautions",
        Topic::Memo(SellerRequested) => "/administration/demandes",
        Topic::Memo(LotsSubmitted) => "/administration/moderation",
        Topic::Memo(CardReviewNeeded) => "/administration/paiements",
    };
    Some(fixed.to_owned())
}

impl Notifications {
    /// With its amount and its date filled in.
    pub(super) fn worded(&self, language: Language, bulletin: &Bulletin) -> anyhow::Result<Wording> {
        let (texts, mut wording) =
            (texts::of(language), texts::of_bulletin(language, bulletin.topic)?.clone());
        if let Some(amount) = bulletin.amount {
            wording.body = wording.body.replace("{amount}", &language.short_euros(amount));
        }
        if let Some(date) = bulletin.date {
            wording.body = wording.body.replace("{date}", &texts.date(date, self.time_zone));
        }
        Ok(wording)
    }
}

impl Handler<Bulletin> for Notifications {
    async fn handle(&self, bulletin: Bulletin, ticket: Ticket) -> JobResult {
        let accounts = &self.catalogue.accounts;
        let to_each = |clients: Vec<_>| {
            let copy = |client| {
                Bulletin { to: Audience::Client(client), ..bulletin.clone() }.due_at(self.clock.now())
            };
            Ok(clients.into_iter().map(copy).collect())
        };
        let to = match &bulletin.to {
            Audience::Administrators => return to_each(accounts.administrators().await?),
            Audience::Staff(seller) => {
                return to_each(
                    accounts.staff_of(*seller).await?.iter().map(|staff| staff.client_id).collect(),
                );
            }
            Audience::Address { email, language } => {
                Recipient { address: email.clone(), name: None, language: *language }
            }
            Audience::Client(client) => {
                match accounts.find(*client).await?.filter(|account| account.is_person) {
                    Some(account) => Recipient::from(&*account),
                    None => return Ok(Vec::new()),
                }
            }
        };
        let lot = match bulletin.product {
            Some(product) => Some(self.catalogue.any_lot(product).await?),
            None => None,
        };
        let texts = texts::of(to.language);
        let wording = self.worded(to.language, &bulletin)?;
        let name = bulletin.name.as_ref().or(lot.as_ref().map(|lot| &lot.listing.description.name));
        let invitation = bulletin.appointment.as_ref().zip(lot.as_ref());
        let calendar = invitation
            .map(|(appointment, lot)| calendar::file(appointment, lot, texts, &self.public_url, ticket));
        let letter = Letter {
            to,
            wording: &wording,
            topic: name.map_or("", String::as_str),
            quote: bulletin.note.as_deref(),
            // The wording names the lot and its amount, which may not be the sale's price.
            lots: &[],
            path: bulletin.path.clone().or_else(|| page_of(bulletin.topic, lot.as_ref())),
            way_out: None,
        };
        let mut mail = self.lay_out(letter);
        mail.calendar = calendar;
        self.mailer.send(mail, ticket).await?;
        Ok(Vec::new())
    }
}

//! Sends the mails that features ask for. One to many people becomes a job for each.

use encan_rules::ProductId;
use encan_store::jobs::{Handler, Job, JobIdentity, JobResult};

use super::layout::{Letter, Recipient};
use super::texts::{self, Wording};
use super::{Notifications, calendar};
use crate::accounts::{Audience, MailKind, MailRequest, News, StaffContact, Tally, Topic};
use crate::catalogue::Lot;
use crate::platform::language::Language;

/// A mail lists this many, and counts the others.
const LISTED_LOTS: usize = 50;
const MAX_FINGERPRINTS: usize = 500;

/// For a day's lots, the bill is the only mail that tells a buyer what he has won.
fn lots_won(request: &MailRequest) -> Vec<ProductId> {
    match request.topic {
        Topic::MailKind(MailKind::BasketDue) => {
            request.lots.iter().map(|lot| lot.0).take(MAX_FINGERPRINTS).collect()
        }
        Topic::News(News::PaymentDue) => Vec::from_iter(request.product),
        _ => Vec::new(),
    }
}

/// The page on which its reader can act.
pub(super) fn page_of(topic: Topic, lot: Option<&Lot>) -> Option<String> {
    use {MailKind::*, News::*};
    let fixed = match topic {
        Topic::News(
            OfferAccepted | OfferRefused | SecondChance | PaymentDue | PaymentReminder | PaymentReceived
            | PaymentNotOwed | PaymentRefunded | InvoiceReissued | DepositCaptureFailed | Defaulted
            | SaleCancelled | Collected | WithdrawalReceived | ReturnDue | ReturnReceived | ReturnMissed
            | TransferRefunded | PaymentShort | Overpaid | TransferUndone | InvoicedWithoutVat
            | CollectionReminder | CollectionCancelled,
        ) => {
            return lot.map(|lot| {
                format!("/mon-compte/paiement/sites/{}/produits/{}", lot.listing.seller.0, lot.listing.id)
            });
        }
        Topic::News(_)
        | Topic::MailKind(
            StaffInvitation | ExtranetInvitation | NewPrivateLots | VisitBooked | VisitGivenUp,
        ) => {
            return lot.map(|lot| lot.listing.page_path.clone());
        }
        Topic::MailKind(BoughtLotRemoved | BasketDue | BasketPaid | CollectionBooked | CollectionGivenUp) => {
            "/mon-compte/paiement"
        }
        Topic::MailKind(PlanExhausted) => "/mon-compte/mes-plans",
        Topic::MailKind(DocumentRefused) => "/mon-compte/mes-documents",
        Topic::MailKind(LotsApproved | LotsRefused | LotWithdrawnByMarketplace | LotRemoved) => {
            "/espace-vendeur/lots"
        }
        Topic::MailKind(AfterSaleOfferReceived) => "/espace-vendeur/offres",
        Topic::MailKind(QuestionAsked) => "/espace-vendeur/questions",
        Topic::MailKind(AuthorizationRequested) => "/espace-vendeur/autorisations",
        Topic::MailKind(VisitorComing | VisitorNotComing) => "/espace-vendeur/visites",
        Topic::MailKind(
            DecisionAwaited | DecisionReminder | DecisionLapsed | AdministratorStepsIn | LotSold | LotPaid
            | PaymentOverdue | PaymentToRefund | SecondChanceDeclined | DepositNotCollected | BuyerWithdrew
            | ReturnAwaited | SalesSummary,
        ) => "/espace-vendeur/ventes",
        Topic::MailKind(LotUncollected | TransferToDeclare) => "/espace-vendeur/retraits",
        Topic::MailKind(SellerIdentityNeeded) => "/espace-vendeur/profil",
        Topic::MailKind(MarketplaceIdentityNeeded) => "/administration/identite",
        Topic::MailKind(DepositAnnounced | DepositStillHeld | DepositToRefund) => "/espace-vendeur/cautions",
        Topic::MailKind(SellerRequested) => "/administration/demandes",
        Topic::MailKind(LotsSubmitted) => "/administration/moderation",
        Topic::MailKind(CardReviewNeeded) => "/administration/paiements",
        Topic::MailKind(CertificateExpiring | TestMail) => "/administration",
        Topic::MailKind(ListingReported) => "/administration/signalements",
        Topic::MailKind(BiddersFlagged) => "/administration/vigilance",
        Topic::MailKind(SigningKeyReplaced) => "/administration/signature",
        Topic::MailKind(StaffRoleChanged) => "/espace-vendeur",
        Topic::MailKind(BankChangeRequested | BankChangeConfirmed | BankChangeRefused) => {
            "/espace-vendeur/banque"
        }
        Topic::MailKind(ApiKeyCreated | WebhookFailing) => "/espace-vendeur/integrations",
        Topic::MailKind(SecondFactorAdded | SecondFactorRemoved | RecoveryCodeUsed | WrongCodes) => {
            "/mon-compte/securite"
        }
        Topic::MailKind(InactiveAccount) => "/connexion",
        Topic::MailKind(
            Blacklisted | AccountErased | NewsletterRenewal | ReportReceived | ReportUpheld | ReportDismissed
            | TeamMemberAdded | TeamMemberRemoved,
        ) => return None,
    };
    Some(fixed.to_owned())
}

impl Notifications {
    pub fn sender_domain(&self) -> &str {
        self.mailer.sender_domain()
    }

    /// With its amount and its date filled in.
    pub(super) fn worded(&self, language: Language, request: &MailRequest) -> anyhow::Result<Wording> {
        let (texts, mut wording) = (texts::of(language), texts::of_topic(language, request.topic)?.clone());
        if let Some(amount) = request.amount {
            wording.body = wording.body.replace("{amount}", &language.short_euros(amount));
        }
        if let Some(date) = request.date {
            wording.body = wording.body.replace("{date}", &texts.date(date, self.time_zone));
        }
        Ok(wording)
    }

    /// Its note, then its lots or what it sums up, one to a line.
    async fn quote(&self, language: Language, request: &MailRequest) -> anyhow::Result<String> {
        let mut lines = Vec::from_iter(request.note.clone());
        let listed = &request.lots[..request.lots.len().min(LISTED_LOTS)];
        let lots = self.catalogue.any_lots(&Vec::from_iter(listed.iter().map(|lot| lot.0))).await?;
        for (lot, (_, amount)) in lots.iter().zip(listed) {
            let amount =
                amount.map(|amount| format!(" · {}", language.short_euros(amount))).unwrap_or_default();
            lines.push(format!("• {}{amount}", lot.listing.description.full_name(language)));
        }
        lines.extend(
            (request.lots.len() > listed.len()).then(|| format!("(+{})", request.lots.len() - listed.len())),
        );
        for Tally { topic, count, amount } in &request.tally {
            let amount = Some(*amount)
                .filter(|amount| amount.0 > 0)
                .map(|amount| format!(" ({})", language.short_euros(amount)));
            let figures = language.number(*count) + &amount.unwrap_or_default();
            lines.push(format!(
                "• {}",
                texts::of_topic(language, *topic)?.subject.replace("{topic}", &figures)
            ));
        }
        Ok(lines.join("\n"))
    }
}

impl Handler<MailRequest> for Notifications {
    async fn handle(&self, request: MailRequest, identity: JobIdentity) -> JobResult {
        let accounts = &self.accounts;
        let to_each = |clients: Vec<_>| {
            let copy = |client| {
                MailRequest { to: Audience::Client(client), ..request.clone() }.due_at(self.clock.now())
            };
            Ok(clients.into_iter().map(copy).collect())
        };
        let to = match &request.to {
            Audience::Administrators if request.topic.is_for_moderators() => {
                return to_each(accounts.marketplace_team().await?.iter().map(|member| member.id).collect());
            }
            Audience::Administrators => return to_each(accounts.administrators().await?),
            Audience::Staff(seller) => {
                let mut staff = StaffContact::all(self.database.reader(), *seller).await?;
                let topics = request
                    .tally
                    .iter()
                    .map(|line| line.topic)
                    .chain(request.tally.is_empty().then_some(request.topic));
                let roles = Vec::from_iter(topics.flat_map(Topic::seller_roles));
                staff.retain(|member| !member.blacklisted && roles.contains(&&member.role));
                // Each is told only of what he can act on.
                let copy = |member: &StaffContact| {
                    let mut own =
                        MailRequest { to: Audience::Client(member.contact.client_id), ..request.clone() };
                    own.tally.retain(|line| line.topic.seller_roles().contains(&member.role));
                    own.due_at(self.clock.now())
                };
                return Ok(staff.iter().map(copy).collect());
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
        let lot = match request.product {
            Some(product) => Some(self.catalogue.any_lot(product).await?),
            None => None,
        };
        let texts = texts::of(to.language);
        let wording = self.worded(to.language, &request)?;
        let more =
            if request.lots.len() > 1 { format!(" (+{})", request.lots.len() - 1) } else { String::new() };
        let name = request
            .name
            .clone()
            .or(lot.as_ref().map(|lot| lot.listing.description.full_name(to.language) + &more));
        let quote = self.quote(to.language, &request).await?;
        let invitation = request.appointment.as_ref().zip(lot.as_ref());
        let calendar = invitation.map(|(appointment, lot)| {
            calendar::file(appointment, request.name.as_deref(), lot, texts, &self.public_url, identity)
        });
        let won = self.catalogue.any_lots(&lots_won(&request)).await?;
        let letter = Letter {
            to,
            wording: &wording,
            topic: name.as_deref().unwrap_or_default(),
            quote: Some(quote.as_str()).filter(|quote| !quote.is_empty()),
            // The wording names the lot and its amount, which may not be the sale's price.
            lots: &[],
            vouches_for: &won,
            path: request.path.clone().or_else(|| page_of(request.topic, lot.as_ref())),
            unsubscribe: None,
        };
        let mut mail = self.lay_out(letter).await?;
        mail.calendar = calendar;
        self.mailer.send(mail, identity).await?;
        Ok(Vec::new())
    }
}

//! A mail that a feature asks for, before it has words. It is a job, so its JSON can only be added to.

use encan_rules::{Cents, ClientId, ProductId, Timestamp};
use encan_store::jobs::Job;
use serde::{Deserialize, Serialize};

use super::roles::{Duty, SellerRole, duty};
use super::sellers::SellerId;
use crate::accounts::News;
use crate::platform::language::Language;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct MailRequest {
    pub to: Audience,
    pub topic: Topic,
    pub product: Option<ProductId>,
    /// What the subject names, in place of the lot.
    pub name: Option<String>,
    /// Somebody's own words, such as a reason.
    pub note: Option<String>,
    pub date: Option<Timestamp>,
    pub amount: Option<Cents>,
    /// The page that its button opens, in place of the topic's own.
    pub path: Option<String>,
    pub appointment: Option<Appointment>,
    /// For a mail about several lots, which it lists, each with its amount if it has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lots: Vec<(ProductId, Option<Cents>)>,
    /// For a summary.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tally: Vec<Tally>,
}

/// The mails on one topic that a summary stands for.
#[derive(Clone, Serialize, Deserialize)]
pub struct Tally {
    pub topic: Topic,
    pub count: u64,
    pub amount: Cents,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Audience {
    Client(ClientId),
    Staff(SellerId),
    Administrators,
    Address { email: String, language: Language },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Topic {
    News(News),
    MailKind(MailKind),
}

/// What is mailed and never pushed.
#[derive(Clone, Copy, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum MailKind {
    StaffInvitation,
    ExtranetInvitation,
    VisitBooked,
    VisitGivenUp,
    DocumentRefused,
    SecondFactorAdded,
    SecondFactorRemoved,
    RecoveryCodeUsed,
    WrongCodes,
    Blacklisted,
    InactiveAccount,
    AccountErased,
    NewsletterRenewal,
    ReportReceived,
    ReportUpheld,
    ReportDismissed,
    StaffRoleChanged,
    PlanExhausted,
    NewPrivateLots,
    BasketDue,
    BasketPaid,
    CollectionBooked,
    CollectionGivenUp,
    // To a seller's staff.
    AfterSaleOfferReceived,
    LotsApproved,
    LotsRefused,
    QuestionAsked,
    AuthorizationRequested,
    VisitorComing,
    VisitorNotComing,
    DecisionAwaited,
    DecisionReminder,
    DecisionLapsed,
    AdministratorStepsIn,
    LotSold,
    LotPaid,
    PaymentOverdue,
    PaymentToRefund,
    SecondChanceDeclined,
    DepositAnnounced,
    DepositNotCollected,
    DepositStillHeld,
    DepositToRefund,
    BuyerWithdrew,
    ReturnAwaited,
    LotWithdrawnByMarketplace,
    LotRemoved,
    BoughtLotRemoved,
    ApiKeyCreated,
    WebhookFailing,
    SalesSummary,
    LotUncollected,
    TransferToDeclare,
    SellerIdentityNeeded,
    // To a seller's staff and to the administrators.
    BankChangeRequested,
    BankChangeConfirmed,
    BankChangeRefused,
    // To the administrators.
    SellerRequested,
    LotsSubmitted,
    CardReviewNeeded,
    CertificateExpiring,
    ListingReported,
    TeamMemberAdded,
    TeamMemberRemoved,
    TestMail,
    MarketplaceIdentityNeeded,
    BiddersFlagged,
    SigningKeyReplaced,
}

impl Topic {
    /// Those of a seller's staff who get it: the ones who can act on it.
    pub fn seller_roles(self) -> &'static [SellerRole] {
        use MailKind::*;
        match self {
            Self::MailKind(
                LotsApproved
                | LotsRefused
                | QuestionAsked
                | AuthorizationRequested
                | LotWithdrawnByMarketplace
                | LotRemoved,
            ) => duty::EditLots::ROLES,
            Self::MailKind(VisitorComing | VisitorNotComing) => duty::ReceiveVisitors::ROLES,
            Self::MailKind(ApiKeyCreated | WebhookFailing | SellerIdentityNeeded) => duty::Manage::ROLES,
            Self::MailKind(LotUncollected | TransferToDeclare) => duty::HandOver::ROLES,
            _ => duty::SettleSales::ROLES,
        }
    }

    /// Whether the moderators get it along with the administrators.
    pub fn is_for_moderators(self) -> bool {
        matches!(self, Self::MailKind(MailKind::LotsSubmitted | MailKind::ListingReported))
    }
}

/// Becomes a calendar file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Appointment {
    /// The same in each mail about it, so that a calendar moves or cancels its entry.
    pub key: String,
    pub start: Timestamp,
    pub end: Timestamp,
    pub is_cancelled: bool,
    /// Where it is, if not at the lot's own place.
    pub place: Option<String>,
    /// Or else it is a visit.
    #[serde(default)]
    pub is_collection: bool,
}

impl Job for MailRequest {
    const KIND: &str = "bulletin";
    const AT_ONCE: u32 = 4;
}

impl From<News> for Topic {
    fn from(news: News) -> Self {
        Self::News(news)
    }
}

impl From<MailKind> for Topic {
    fn from(kind: MailKind) -> Self {
        Self::MailKind(kind)
    }
}

impl MailRequest {
    pub fn new(to: Audience, topic: impl Into<Topic>) -> Self {
        Self {
            to,
            topic: topic.into(),
            product: None,
            name: None,
            note: None,
            date: None,
            amount: None,
            path: None,
            appointment: None,
            lots: Vec::new(),
            tally: Vec::new(),
        }
    }

    pub fn about(self, product: ProductId) -> Self {
        Self { product: Some(product), ..self }
    }

    pub fn naming(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    pub fn noting(self, note: Option<&str>) -> Self {
        Self { note: note.filter(|note| !note.is_empty()).map(str::to_owned), ..self }
    }

    pub fn dated(self, date: Timestamp) -> Self {
        Self { date: Some(date), ..self }
    }

    pub fn amounting_to(self, amount: Cents) -> Self {
        Self { amount: Some(amount), ..self }
    }

    pub fn leading_to(self, path: String) -> Self {
        Self { path: Some(path), ..self }
    }

    pub fn with_appointment(self, appointment: Appointment) -> Self {
        Self { date: Some(appointment.start), appointment: Some(appointment), ..self }
    }
}

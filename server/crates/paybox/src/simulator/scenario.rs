//! What can happen on the hosted page. A browser or a test picks one by the form field `scenario`.

use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Scenario {
    Pay,
    Refuse,
    Cancel,
    NotifyLate,
    NoReturn,
    NotifyTwice,
    NoNotification,
    RefuseThenPay,
    PayThenRefuse,
    PayTwice,
    Pending,
    PendingThenPay,
    PendingThenRefuse,
    SoftDecline,
    TimeOut,
    WrongAmount,
    TestAuthorization,
    UnknownToDirect,
}

pub const ACCEPTED: &str = "00000";
pub const PENDING: &str = "99999";
pub const REFUSED: &str = "00151";
const ALREADY_PAID: &str = "00015";

impl Scenario {
    pub const MAIN: [Self; 3] = [Self::Pay, Self::Refuse, Self::Cancel];

    /// The result of each attempt that the buyer makes.
    pub fn codes(self, is_paid: bool) -> &'static [&'static str] {
        match self {
            Self::Refuse => &[REFUSED],
            Self::Cancel => &["00001"],
            Self::SoftDecline => &["001A1"],
            Self::TimeOut => &["00030"],
            Self::PayTwice if is_paid => &[ACCEPTED],
            Self::PayTwice => &[ACCEPTED, ACCEPTED],
            _ if is_paid => &[ALREADY_PAID],
            Self::RefuseThenPay => &[REFUSED, ACCEPTED],
            Self::PayThenRefuse => &[ACCEPTED, REFUSED],
            Self::Pending | Self::PendingThenPay | Self::PendingThenRefuse => &[PENDING],
            _ => &[ACCEPTED],
        }
    }

    /// How many times each attempt is notified before the browser returns.
    pub fn notifications(self) -> usize {
        match self {
            Self::NotifyLate | Self::NoNotification => 0,
            Self::NotifyTwice => 2,
            _ => 1,
        }
    }
}

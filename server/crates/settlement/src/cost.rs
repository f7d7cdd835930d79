//! What a buyer pays for a bid. Every amount of a quote, an invoice or a statement comes from here.

use encan_rules::{Cents, VatRegime};
use serde::{Deserialize, Serialize};

const WHOLE: i64 = 10_000;

/// A lot's rates, in hundredths of a percent.
#[derive(Clone, Copy, Debug)]
pub struct Rates {
    pub vat_regime: VatRegime,
    pub lot_vat_basis_points: i64,
    pub buyer_fee_basis_points: i64,
    pub fee_vat_basis_points: i64,
}

/// Stored in invoices, so it can only be added to. Rates are in hundredths of a percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Cost {
    /// The bid, which includes the lot's VAT; or, for a sale that is exempt, the bid less that VAT.
    pub price: Cents,
    pub vat_regime: VatRegime,
    /// Both 0 unless the regime is the standard one.
    pub lot_vat_basis_points: i64,
    pub lot_vat: Cents,
    pub fee_basis_points: i64,
    /// Before its VAT.
    pub fee: Cents,
    pub fee_vat_basis_points: i64,
    pub fee_vat: Cents,
    pub total: Cents,
}

/// Half a cent rounds up.
fn share(amount: Cents, numerator: i64, denominator: i64) -> Cents {
    let (product, denominator) = (i128::from(amount.0) * i128::from(numerator), i128::from(denominator));
    Cents(((2 * product + denominator) / (2 * denominator)) as i64)
}

impl Cost {
    pub fn of(price: Cents, rates: Rates) -> Self {
        let vat_regime = rates.vat_regime;
        let lot_vat_basis_points =
            if vat_regime == VatRegime::Standard { rates.lot_vat_basis_points } else { 0 };
        let fee = share(price, rates.buyer_fee_basis_points, WHOLE);
        let fee_vat = share(fee, rates.fee_vat_basis_points, WHOLE);
        Self {
            price,
            vat_regime,
            lot_vat_basis_points,
            lot_vat: share(price, lot_vat_basis_points, WHOLE + lot_vat_basis_points),
            fee_basis_points: rates.buyer_fee_basis_points,
            fee,
            fee_vat_basis_points: rates.fee_vat_basis_points,
            fee_vat,
            total: price + fee + fee_vat,
        }
    }

    /// For a lot that leaves France. The fee stays a share of the bid.
    pub(crate) fn without_vat(self) -> Self {
        let price = self.price - self.lot_vat;
        Self {
            price,
            lot_vat_basis_points: 0,
            lot_vat: Cents::ZERO,
            fee_vat_basis_points: 0,
            fee_vat: Cents::ZERO,
            total: price + self.fee,
            ..self
        }
    }
}

//! The QR code that fills in a SEPA transfer, by EPC069-12.

use encan_rules::Cents;
use iban::{Iban, IbanLike};

use crate::text::one_line;

const MAX_CENTS: i64 = 99_999_999_999;
const MAX_HOLDER_CHARS: usize = 70;
const MAX_REFERENCE_CHARS: usize = 140;
const MAX_BYTES: usize = 331;

/// The text to encode, in UTF-8 and at error correction level M. `None` outside the format's limits: a
/// shortened name would fail the bank's check of the payee, and a shortened reference would not be matched.
pub fn epc_code(
    holder: &str,
    iban: &str,
    bic: Option<&str>,
    amount: Cents,
    reference: &str,
) -> Option<String> {
    let compact = |text: &str| text.split_whitespace().collect::<String>().to_ascii_uppercase();
    let iban: Iban = compact(iban).parse().ok()?;
    let bic = compact(bic.unwrap_or_default());
    let (holder, reference) = (one_line(holder, usize::MAX), one_line(reference, usize::MAX));
    let fits = (bic.is_empty() || is_bic(&bic))
        && (1..=MAX_CENTS).contains(&amount.0)
        && (1..=MAX_HOLDER_CHARS).contains(&holder.chars().count())
        && reference.chars().count() <= MAX_REFERENCE_CHARS;
    let amount = format!("EUR{}.{:02}", amount.0 / 100, amount.0 % 100);
    // The empty lines are the purpose and the structured reference.
    let lines = ["BCD", "002", "1", "SCT", &bic, &holder, iban.electronic_str(), &amount, "", "", &reference];
    Some(lines.join("\n").trim_end().to_owned()).filter(|code| fits && code.len() <= MAX_BYTES)
}

fn is_bic(text: &str) -> bool {
    matches!(text.len(), 8 | 11) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

//! Holds cancellations, withdrawals, invoices and payments against what was asked and answered.

use super::{Check, Findings, Models};
use crate::history::{Fate, History, OrderKind};
use crate::ledger::SaleOutcome;

pub fn check(history: &History, models: &Models, findings: &mut Findings) {
    let awards_of = |product| history.books.awards.iter().filter(move |award| award.product == product);
    for order in &history.orders {
        let (check, times) = match (order.kind, models.get(&order.product)) {
            (OrderKind::RecordPayment, _) => (
                Check::PaymentsCountOnce,
                awards_of(order.product).map(|award| award.payments as usize).sum(),
            ),
            (_, model) => {
                let reasons = model.iter().flat_map(|model| &model.reasons);
                (Check::InterventionsCountOnce, reasons.filter(|reason| **reason == order.key).count())
            }
        };
        let holds = match order.fate {
            Fate::Accepted => times == 1,
            Fate::Refused => times == 0,
            Fate::Unknown => times <= 1,
        };
        findings.expect(check, holds, || format!("done {times} times: {order:?}"));
    }

    for model in models.values() {
        let was_asked = |kind: &dyn Fn(OrderKind, &str) -> bool| {
            history.orders.iter().any(|order| order.product == model.product && kind(order.kind, &order.key))
        };
        for reason in model.reasons.iter().filter(|reason| !was_asked(&|_, key| key == **reason)) {
            findings.fail(
                Check::InterventionsCountOnce,
                format!("sale {}: nobody asked for {reason}", model.product),
            );
        }
        let awards: Vec<_> = awards_of(model.product).collect();
        for award in awards.iter().filter(|award| award.is_paid || award.payments > 0) {
            let holds = award.is_paid
                && award.payments == 1
                && was_asked(&|kind, _| kind == OrderKind::RecordPayment);
            findings.expect(Check::PaymentsCountOnce, holds, || format!("{award:?}"));
        }
        let is_won = model.outcome == Some(SaleOutcome::Won);
        if is_won || !awards.is_empty() {
            let holds = match awards[..] {
                [] => history.books.unsettled.contains(&model.product),
                [award] => {
                    model.closed_at.is_some()
                        && (Some(award.buyer), award.price, [award.invoices, award.fee_invoices])
                            == (model.leader(), model.price, [is_won.into(); 2])
                }
                _ => false,
            };
            findings
                .expect(Check::WinnersAreBilledOnce, holds, || format!("sale {}: {awards:?}", model.product));
        }
    }
    let (of_fees, of_lots): (Vec<_>, Vec<_>) =
        history.books.invoice_numbers.iter().partition(|number| number.starts_with("FM"));
    for (series, numbers) in [("FM", of_fees), ("F1", of_lots)] {
        for (number, rank) in numbers.into_iter().zip(1..) {
            findings.expect(Check::WinnersAreBilledOnce, *number == format!("{series}-{rank:06}"), || {
                format!("invoice {rank} of its issuer is numbered {number}")
            });
        }
    }
}

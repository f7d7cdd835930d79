import type { Product, Quote } from "@/lib/api/models";
import { toCents, toEuros } from "@/lib/money/cents";

const WHOLE = 10_000;

const basisPoints = (percent: number) => Math.round(percent * 100);

/** Half a cent rounds up. Whole basis points keep the product exact. */
const share = (cents: number, points: number, whole = WHOLE) => Math.round((cents * points) / whole);

/** The server's quote, worked out here so that confirming a bid waits for no call. */
export function costOf(price: number, { fees, vatRegime }: Pick<Product, "fees" | "vatRegime">): Quote {
  const cents = toCents(price);
  const lotPoints = vatRegime === "standard" ? basisPoints(fees.lotVatPercent) : 0;
  const fee = share(cents, basisPoints(fees.buyerFeePercent));
  const feeVat = share(fee, basisPoints(fees.feeVatPercent));
  return {
    price,
    vatRegime,
    lotVat: toEuros(share(cents, lotPoints, WHOLE + lotPoints)),
    fee: toEuros(fee),
    feeVat: toEuros(feeVat),
    total: toEuros(cents + fee + feeVat),
  };
}

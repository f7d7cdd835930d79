import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SaleState } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useOnChange } from "@/lib/use-on-change";

const REST_MS = 5000;

/** Tells a screen reader of a new price or end, at a pace that it can speak. */
export function PriceAnnouncer({ sale }: { sale: SaleState }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [spoken, setSpoken] = useState({ endDate: sale.endDate, text: "" });

  useOnChange(`${sale.currentPrice} ${sale.endDate}`, REST_MS, () => {
    const extended = Date.parse(sale.endDate) > Date.parse(spoken.endDate);
    const amount = formats.money(sale.currentPrice);
    setSpoken({
      endDate: sale.endDate,
      text: t(extended ? "price::announceExtended" : "price::announce", { amount }),
    });
  });

  return (
    <p className="visually-hidden" aria-live="polite">
      {spoken.text}
    </p>
  );
}

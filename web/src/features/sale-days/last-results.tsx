import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import type { DayLot, SaleDayPage } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { useSale } from "@/live/use-sale";
import { Card } from "@/ui/card";
import { Pending } from "@/ui/pending";
import { VehicleFacts } from "@/ui/vehicle-facts";
import { useDayLots } from "./api/day-lots";
import { type Sequel, useSequels } from "./api/sequels";
import { idOf } from "./line-up";
import styles from "./sale-days.module.css";
import { SequelBadge } from "./sequel-badge";

const SHOWN = 6;

export function LastResults({ day, town }: { day: SaleDayPage; town: string | undefined }) {
  const { t } = useTranslation();
  const query = useDayLots(day.id, { isOpen: false, town, page: 1, size: SHOWN });
  const sequels = useSequels(day);
  const lots = query.data?.value;
  return (
    <Card title={t("dayRoom::results")}>
      {!lots && <Pending query={query} height="4rem" />}
      {lots?.length === 0 && <p className={styles.note}>{t("dayRoom::noResult")}</p>}
      {lots && lots.length > 0 && (
        <ul className={styles.results}>
          {lots.map((lot) => (
            <Result key={idOf(lot)} lot={lot} sequel={sequels?.get(idOf(lot))} />
          ))}
        </ul>
      )}
    </Card>
  );
}

function Result({ lot: { number, card }, sequel }: { lot: DayLot; sequel?: Sequel }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const sale = useSale(card.saleState);
  return (
    <li>
      <div>
        <Link to={card.productPageUrl}>
          {t("dayLot::number", { number })} · {card.productName}
        </Link>
        <VehicleFacts vehicle={card.vehicle} />
      </div>
      <div>
        {sale.outcome === "won" && <strong>{formats.money(sale.currentPrice)}</strong>}
        {sequel ? <SequelBadge sequel={sequel} /> : <SaleBadge sale={sale} />}
      </div>
    </li>
  );
}

import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { parseAmount } from "@/lib/money/parse-amount";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import type { LotValues } from "../public/lot-values";
import shared from "../seller-lots.module.css";
import { useMarketFormats, useMinuteMs } from "../use-market-time";
import { fromWallTime } from "../zoned-time";

interface Props {
  values: LotValues;
  hasPhotos: boolean;
  onConfirm(): void;
  onClose(): void;
}

export function PublishDialog({ values, hasPhotos, onConfirm, onClose }: Props) {
  const { t } = useTranslation();
  const formats = useMarketFormats();
  const nowMs = useMinuteMs();
  const { seller, timeZone } = useSellerOverview();
  const verb = t(seller.isModerated ? "lotBoard::submit" : "lotBoard::publish");
  const date = (wall: string) => {
    const ms = fromWallTime(wall, timeZone) ?? 0;
    return ms > nowMs ? formats.fullDate(new Date(ms).toISOString()) : t("lotForm::atOnce");
  };
  const money = (text: string) => {
    const euros = parseAmount(text, formats.culture);
    return euros === null ? "—" : formats.money(euros);
  };
  const facts = [
    [t("price::opening"), money(values.startPrice)],
    [t("lotField::reserve"), money(values.reservePrice)],
    [t("sale::start"), date(values.startDate)],
    [t("sale::end"), date(values.endDate)],
  ];

  return (
    <Dialog title={verb} onClose={onClose}>
      <strong>{values.name}</strong>
      <dl className={shared.rows}>
        {facts.map(([label, value]) => (
          <div key={label} className={shared.line}>
            <dt>{label}</dt>
            <dd className={shared.figure}>{value}</dd>
          </div>
        ))}
      </dl>
      {!hasPhotos && <Callout tone="warning">{t("lotBoard::noPhoto")}</Callout>}
      <p>{t(seller.isModerated ? "lotBoard::submitText" : "lotBoard::publishText")}</p>
      <div className={shared.actions}>
        <Button variant="light" onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button onClick={onConfirm}>{verb}</Button>
      </div>
    </Dialog>
  );
}

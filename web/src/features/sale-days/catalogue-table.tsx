import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { SaleBadge } from "@/features/catalogue/public/sale-badge";
import { useVehicleRows } from "@/features/catalogue/public/use-vehicle-rows";
import type { DayLot } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Picture } from "@/ui/picture";
import { vehicleText } from "@/ui/vehicle-facts";
import type { Sequel } from "./api/sequels";
import styles from "./catalogue.module.css";
import { idOf } from "./line-up";
import { SequelBadge } from "./sequel-badge";

interface Props {
  lots: DayLot[];
  sequels: Map<number, Sequel> | undefined;
  caption: string;
  withPictures: boolean;
}

/** Nothing in it is live, so that five hundred rows cost nothing once they are drawn. */
export function CatalogueTable({ lots, sequels, caption, withPictures }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const vehicleRows = useVehicleRows();
  const hasPictures = withPictures && lots.some(({ card }) => card.productImageSmallSizeUrl);

  const factsOf = ({ card, reference, linkId, vehicleDetails }: DayLot) =>
    [
      card.city,
      reference && t("product::reference", { reference }),
      ...vehicleRows(vehicleDetails ?? {}).map((row) => t("dayCatalogue::fact", row)),
      vehicleDetails?.defects?.length && t("vehicleFile::defects", { number: vehicleDetails.defects.length }),
      card.productIsPro && t("product::prosOnly"),
      linkId !== null && t("dayLot::linked"),
    ]
      .filter(Boolean)
      .join(" · ");

  return (
    <table className={styles.table}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th scope="col">{t("dayCatalogue::number")}</th>
          <th scope="col">{t("dayCatalogue::lot")}</th>
          <th scope="col" className={styles.figures}>
            {t("price::opening")} ({t("price::taxIncluded")})<br />
            {t("sale::end")}
          </th>
          <th scope="col" className={styles.notes}>
            {t("dayCatalogue::notes")}
          </th>
        </tr>
      </thead>
      <tbody>
        {lots.map((lot) => {
          const { card } = lot;
          const sequel = sequels?.get(card.productId);
          const result = sequel ? <SequelBadge sequel={sequel} /> : <SaleBadge sale={card.saleState} />;
          return (
            <tr key={idOf(lot)}>
              <th scope="row">{lot.number}</th>
              <td>
                <div className={styles.lot}>
                  {hasPictures && <Picture src={card.productImageSmallSizeUrl} alt="" loading="lazy" />}
                  <div>
                    <Link to={card.productPageUrl}>{card.productName}</Link>{" "}
                    {vehicleText(card.vehicle, formats)}
                    <p>{factsOf(lot)}</p>
                  </div>
                </div>
              </td>
              <td className={styles.figures}>
                <strong>{formats.money(lot.startPrice)}</strong>
                <p>{card.saleState.outcome ? result : formats.shortDateTime(card.saleState.endDate)}</p>
              </td>
              <td className={styles.notes} />
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

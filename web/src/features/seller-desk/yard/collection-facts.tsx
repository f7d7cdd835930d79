import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useYardWords } from "./use-yard-words";
import styles from "./yard.module.css";

interface Props {
  collection: Schemas["LotCollection"];
  withAddress?: boolean;
}

/** When a lot is expected to leave, and with whom. */
export function CollectionFacts({ collection: { slot, carrier, deadline, address }, withAddress }: Props) {
  const { t } = useTranslation();
  const words = useYardWords();
  const facts = [
    [t("lotField::address"), withAddress && address],
    [t("deskSlots::slot"), words.slot(slot)],
    [t("yard::carrier"), carrier?.name],
    [
      t("register::phone"),
      carrier?.phone && (
        <a key="phone" href={`tel:${carrier.phone.replace(/[^\d+]/g, "")}`}>
          {carrier.phone}
        </a>
      ),
    ],
    [t("yard::collectBy"), words.day(deadline)],
  ] as const;
  return (
    <dl className={styles.facts}>
      {facts.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

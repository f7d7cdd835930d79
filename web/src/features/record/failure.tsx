import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Callout } from "@/ui/callout";
import type { PageFault } from "./check-sale";
import styles from "./record.module.css";
import { Caveats } from "./story/caveats";
import { Section } from "./story/section";
import type { Fault, FileKind } from "./verifier/fault";
import type { Heading } from "./verifier/record";

const FAULTS: Record<(Fault | PageFault)["code"], MessageKey> = {
  malformed: "checkFault::malformed",
  signature: "checkFault::signature",
  order: "checkFault::order",
  bid_time: "checkFault::bidTime",
  bid_amount: "checkFault::bidAmount",
  cancellation: "checkFault::cancellation",
  extension: "checkFault::extension",
  result: "checkFault::result",
  reserve: "checkFault::reserve",
  reserve_note: "checkFault::reserve",
  foreign_receipts: "checkFault::foreignReceipts",
  rewritten: "checkFault::rewritten",
  bid_altered: "checkFault::bidAltered",
  beaten_for_less: "checkFault::beatenForLess",
  wrong_price: "checkFault::wrongPrice",
  other_sale: "checkFault::otherSale",
  other_result: "checkFault::otherResult",
};

const FILES: Record<FileKind, MessageKey> = {
  key: "receipts::key",
  record: "check::record",
  receipts: "receipts::title",
};

interface Props {
  sale: number;
  fault: Pick<Fault, "file" | "line"> & (Fault | PageFault);
  heading: Heading | null;
  hasLostKey: boolean;
}

export function Failure({ sale, fault: { code, file, line }, heading, hasLostKey }: Props) {
  const { t } = useTranslation();
  return (
    <>
      <Callout tone="bad" role="alert" title={t("checkFault::title")}>
        {t(FAULTS[code])} {file && t("checkFault::file", { file: t(FILES[file]) })}{" "}
        {line !== undefined && t("checkFault::line", { line })}
      </Callout>
      <Caveats caveats={heading?.caveats ?? []} hasLostKey={hasLostKey} />
      <Section title={t("checkFault::whatToDo")}>
        <ol className={styles.points}>
          <li>{t("checkFault::keepFiles")}</li>
          <li>{t("checkFault::contact", { lot: sale })}</li>
        </ol>
      </Section>
    </>
  );
}

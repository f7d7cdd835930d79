import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./desk.module.css";

/** What to look for on a bank statement. */
export function TransferSlip({ amount, reference }: { amount: number; reference: string }) {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <dl className={classNames(styles.facts, styles.slip)}>
      <div>
        <dt>{t("statement::amount")}</dt>
        <dd>{money(amount)}</dd>
      </div>
      <div>
        <dt>{t("statement::reference")}</dt>
        <dd>{reference}</dd>
      </div>
    </dl>
  );
}

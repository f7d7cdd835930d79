import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import styles from "./desk.module.css";

interface Props {
  amount: number;
  reference: string;
  /** The amount is what is due, and the transfer may be of another. */
  isDue?: boolean;
}

/** What to look for on a bank statement. */
export function TransferSlip({ amount, reference, isDue }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  return (
    <dl className={classNames(styles.facts, styles.slip)}>
      <div>
        <dt>{t(isDue ? "deskSales::amountDue" : "statement::amount")}</dt>
        <dd>{money(amount)}</dd>
      </div>
      <div>
        <dt>{t("statement::reference")}</dt>
        <dd>{reference}</dd>
      </div>
    </dl>
  );
}

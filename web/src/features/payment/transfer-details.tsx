import { IconCheck, IconCopy } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { BankDetails } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { SellerContact } from "./seller-contact";
import styles from "./transfer-details.module.css";

const inFours = (iban: string) => iban.replaceAll(" ", "").replace(/.{4}(?=.)/g, "$& ");

/** What a bank's transfer form asks for. */
export function TransferDetails({ bank }: { bank: BankDetails }) {
  const { t } = useTranslation();
  const formats = useFormats();
  return (
    <>
      <dl className={styles.details}>
        <Line label={t("transfer::holder")} text={bank.holder} />
        {bank.iban && <Line label="IBAN" text={inFours(bank.iban)} copied={bank.iban} />}
        {bank.bic && <Line label="BIC" text={bank.bic} copied={bank.bic} />}
        <Line label={t("history::amount")} text={formats.money(bank.amount)} />
        <Line label={t("transfer::reference")} text={bank.reference} copied={bank.reference} />
      </dl>
      {bank.qrCode && (
        <figure className={styles.code}>
          <img src={bank.qrCode} alt={t("transfer::qrCode")} width={171} height={171} />
          <figcaption>{t("transfer::scan")}</figcaption>
        </figure>
      )}
      {!bank.iban && (
        <Callout tone="warning">
          {t("transfer::noIban")} <SellerContact seller={bank} />
        </Callout>
      )}
    </>
  );
}

function Line({ label, text, copied }: { label: string; text: string; copied?: string }) {
  const { t } = useTranslation();
  const value = useRef<HTMLSpanElement>(null);
  const [done, setDone] = useState(false);

  async function copy(content: string) {
    try {
      await navigator.clipboard.writeText(content);
      setDone(true);
    } catch {
      // A page served over plain HTTP has no clipboard: the reader copies the selection himself.
      if (value.current) getSelection()?.selectAllChildren(value.current);
    }
  }

  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <span ref={value}>{text}</span>
        {copied && (
          <button
            type="button"
            aria-label={t("transfer::copy", { label })}
            onClick={() => copy(copied)}
            onBlur={() => setDone(false)}
          >
            {done ? <IconCheck size={18} aria-hidden /> : <IconCopy size={18} stroke={1.6} aria-hidden />}
          </button>
        )}
        <span role="status" className="visually-hidden">
          {done && t("transfer::copied")}
        </span>
      </dd>
    </div>
  );
}

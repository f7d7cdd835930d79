import { useState } from "react";
import { useTranslation } from "react-i18next";
import { KeyFileButton } from "@/features/staff/public/signed-files";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { CopyButton } from "@/ui/form/copy-button";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import styles from "../admin.module.css";
import { useSigningKeys } from "../api/signing-keys";
import type { SigningKey } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { ReplaceKeyDialog } from "./replace-key-dialog";

export function SigningPage() {
  const { t } = useTranslation();
  const { fullDateTime } = useFormats();
  const query = useSigningKeys();
  const dialog = useDialog();
  const [made, setMade] = useState<SigningKey>();
  const keys = query.data ?? [];
  const [current, ...former] = keys;

  return (
    <>
      <PageHead title={t("adminKeys::title")} intro={t("adminKeys::intro")} />
      {made && made.number === current?.number && (
        <Callout tone="good" role="status" title={t("adminKeys::replaced", { number: made.number })} />
      )}
      {current ? (
        <>
          <Card title={t("adminKeys::current")}>
            <div>
              <p>{t("adminKeys::since", { number: current.number, date: fullDateTime(current.date) })}</p>
              <pre className={styles.code}>{current.publicKey}</pre>
            </div>
            <p className={layout.note}>{t("adminKeys::publicText")}</p>
            <div className={layout.row}>
              <KeyFileButton />
              <CopyButton key={current.number} text={current.publicKey} />
            </div>
          </Card>
          <Card title={t("adminKeys::leak")}>
            <p>{t("adminKeys::leakText")}</p>
            <div className={layout.row}>
              <SmallButton
                onClick={() =>
                  dialog.open(
                    <ReplaceKeyDialog number={current.number} onDone={setMade} onClose={dialog.close} />,
                  )
                }
              >
                {t("adminKeys::replace")}
              </SmallButton>
            </div>
          </Card>
        </>
      ) : (
        <Pending query={query} height="16rem" />
      )}
      {former.length > 0 && (
        <Card title={t("adminKeys::former")}>
          <ul className={styles.entries}>
            {former.map(({ number, date, publicKey }, index) => {
              const successor = keys[index];
              const span = { from: fullDateTime(date), to: fullDateTime(successor?.date ?? date) };
              return (
                <li key={number}>
                  <p>{t("adminKeys::between", { number, ...span })}</p>
                  <pre className={styles.code}>{publicKey}</pre>
                </li>
              );
            })}
          </ul>
        </Card>
      )}
      {dialog.element}
    </>
  );
}

import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentUser } from "@/features/account/public/current-account";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import formStyles from "@/ui/form/form.module.css";
import { Pending } from "@/ui/pending";
import { removeFactor, useFactors } from "./api/factors";
import { ChangeDialog } from "./change-dialog";
import { EnrolmentDialog } from "./enrolment-dialog";
import { RecoveryRow } from "./recovery-row";
import styles from "./security.module.css";

type Factor = Schemas["SecondFactor"];

export function FactorsCard() {
  const { t } = useTranslation();
  const formats = useFormats();
  const clientId = useCurrentUser().user_id;
  const query = useFactors(clientId);
  const [isAdding, setAdding] = useState(false);
  const [removed, setRemoved] = useState<Factor>();
  const { data } = query;
  const nameOf = ({ kind, name }: Factor) =>
    [t(kind === "passkey" ? "security::passkey" : "security::app"), name].filter(Boolean).join(" · ");

  return (
    <Card title={t("secondFactor::title")}>
      {!data && <Pending query={query} height="8rem" />}
      {data && (
        <p>
          <Badge tone={data.factors.length > 0 ? "good" : "neutral"}>
            {t(data.factors.length > 0 ? "security::on" : "security::off")}
          </Badge>{" "}
          {t("security::factorsText")}
        </p>
      )}
      {data && data.factors.length > 0 && (
        <ul className={styles.rows}>
          {data.factors.map((factor) => (
            <li key={factor.id}>
              <div>
                <strong>{nameOf(factor)}</strong>
                <p className={formStyles.note}>
                  {t("security::added", { date: formats.day(factor.creationDate) })}
                  {factor.lastUseDate &&
                    ` · ${t("security::lastUse", { date: formats.day(factor.lastUseDate) })}`}
                </p>
              </div>
              <Button variant="light" size="small" onClick={() => setRemoved(factor)}>
                {t("action::delete")}
                <span className="visually-hidden"> {nameOf(factor)}</span>
              </Button>
            </li>
          ))}
          <RecoveryRow clientId={clientId} left={data.recoveryCodesLeft} />
        </ul>
      )}
      {data && (
        <div>
          <Button size="small" onClick={() => setAdding(true)}>
            {t("enrolment::title")}
          </Button>
        </div>
      )}
      {isAdding && <EnrolmentDialog clientId={clientId} onClose={() => setAdding(false)} />}
      {removed && (
        <ChangeDialog
          title={nameOf(removed)}
          confirm={t("action::delete")}
          change={() => removeFactor(clientId, removed.id)}
          onDone={() => setRemoved(undefined)}
          onClose={() => setRemoved(undefined)}
        >
          <p>{t("security::removeText")}</p>
          {data?.factors.length === 1 && <Callout tone="warning">{t("security::removeLast")}</Callout>}
        </ChangeDialog>
      )}
    </Card>
  );
}

import { useTranslation } from "react-i18next";
import { useCurrentUser } from "@/features/account/public/current-account";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import formStyles from "@/ui/form/form.module.css";
import { FormFailure } from "@/ui/form/form-failure";
import { Pending } from "@/ui/pending";
import { endOtherSessions, endSession, useSessions } from "./api/sessions";
import { deviceName } from "./device-name";
import styles from "./security.module.css";
import { useAccountChange } from "./use-account-change";

export function SessionsCard() {
  const { t } = useTranslation();
  const formats = useFormats();
  const clientId = useCurrentUser().user_id;
  const query = useSessions(clientId);
  const end = useAccountChange((id: number | "others") =>
    id === "others" ? endOtherSessions(clientId) : endSession(clientId, id),
  );
  const sessions = query.data?.toSorted((a, b) => Number(b.isCurrent) - Number(a.isCurrent));

  return (
    <Card title={t("security::sessions")}>
      <p>{t("security::sessionsText")}</p>
      {!sessions && <Pending query={query} height="6rem" />}
      {sessions && (
        <ul className={styles.rows}>
          {sessions.map(({ id, userAgent, address, creationDate, lastSeenDate, isCurrent }) => {
            const name = deviceName(userAgent ?? "") || t("security::unknownDevice");
            const facts = [
              address,
              creationDate && t("security::loggedIn", { date: formats.shortDateTime(creationDate) }),
              lastSeenDate && !isCurrent && t("security::lastUse", { date: formats.day(lastSeenDate) }),
            ];
            return (
              <li key={id}>
                <div>
                  <strong>{name}</strong>{" "}
                  {isCurrent && <Badge tone="good">{t("security::thisDevice")}</Badge>}
                  <p className={formStyles.note}>{facts.filter(Boolean).join(" · ")}</p>
                </div>
                {!isCurrent && (
                  <Button
                    variant="light"
                    size="small"
                    busy={end.isPending && end.variables === id}
                    onClick={() => end.mutate(id)}
                  >
                    {t("security::end")}
                    <span className="visually-hidden"> {name}</span>
                  </Button>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <FormFailure failure={end.error} />
      {end.isSuccess && <Callout tone="good" role="status" title={t("security::ended")} />}
      {sessions?.some(({ isCurrent }) => !isCurrent) && (
        <div>
          <Button
            variant="dark"
            size="small"
            busy={end.isPending && end.variables === "others"}
            onClick={() => end.mutate("others")}
          >
            {t("security::endOthers")}
          </Button>
        </div>
      )}
    </Card>
  );
}

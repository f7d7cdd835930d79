import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useBlocker } from "react-router";
import { Button } from "../button";
import { Dialog } from "../dialog";
import styles from "./console.module.css";

interface Props {
  when: boolean;
  /** For a page whose query says which record is edited. */
  guardsQuery?: boolean;
}

/** Asks before unsaved work is left. An address that is only replaced, as after a first save, is not left. */
export function LeaveGuard({ when, guardsQuery = false }: Props) {
  const { t } = useTranslation();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      when &&
      (guardsQuery || (historyAction !== "REPLACE" && currentLocation.pathname !== nextLocation.pathname)),
  );

  useEffect(() => {
    if (!when) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [when]);

  if (blocker.state !== "blocked") return null;
  return (
    <Dialog title={t("console::leaveTitle")} ignoresBack onClose={blocker.reset}>
      <p>{t("console::leaveText")}</p>
      <div className={styles.row}>
        <Button onClick={blocker.reset}>{t("console::stay")}</Button>
        <Button variant="light" onClick={blocker.proceed}>
          {t("console::leave")}
        </Button>
      </div>
    </Dialog>
  );
}

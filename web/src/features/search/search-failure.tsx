import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import styles from "./search-failure.module.css";

export function SearchFailure({ error, onRetry }: { error: unknown; onRetry(): void }) {
  const { t } = useTranslation();
  return (
    <Callout tone="bad" role="alert" title={t("results::failed")}>
      <div className={styles.body}>
        <p>{t(errorMessage(error))}</p>
        <Button variant="light" size="small" onClick={onRetry}>
          {t("action::retry")}
        </Button>
      </div>
    </Callout>
  );
}

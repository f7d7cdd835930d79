import { IconAlertTriangle } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { EmptyState } from "@/ui/empty-state";

/** Also shown when a page's code cannot be fetched, as after a new release, which a reload cures. */
export function CrashPage() {
  const { t } = useTranslation();
  return (
    <main>
      <EmptyState
        icon={IconAlertTriangle}
        titleAs="h1"
        title={t("state::loadFailed")}
        text={t("error::unexpected")}
      >
        <Button onClick={() => location.reload()}>{t("action::retry")}</Button>
      </EmptyState>
    </main>
  );
}

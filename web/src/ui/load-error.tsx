import { IconCloudOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Button } from "./button";
import { EmptyState } from "./empty-state";

export function LoadError({ onRetry, titleAs }: { onRetry(): void; titleAs?: "h1" }) {
  const { t } = useTranslation();
  return (
    <EmptyState
      icon={IconCloudOff}
      title={t("state::loadFailed")}
      titleAs={titleAs}
      text={t("error::unreachable")}
    >
      <Button variant="dark" onClick={() => onRetry()}>
        {t("action::retry")}
      </Button>
    </EmptyState>
  );
}

import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import type { Seller } from "../models";

export function ModerationBadge({ seller: { isModerated } }: { seller: Seller }) {
  const { t } = useTranslation();
  return (
    <Badge tone={isModerated ? "neutral" : "info"}>
      {t(isModerated ? "adminSellers::moderated" : "adminSellers::direct")}
    </Badge>
  );
}

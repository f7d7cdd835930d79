import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import type { Sequel } from "./api/sequels";

const BADGES = {
  offers: { tone: "info", label: "dayLot::takesOffers" },
  sold: { tone: "dark", label: "dayLot::soldAfter" },
  relisted: { tone: "neutral", label: "dayLot::relisted" },
} as const;

export function SequelBadge({ sequel }: { sequel: Sequel }) {
  const { t } = useTranslation();
  const { tone, label } = BADGES[sequel];
  return <Badge tone={tone}>{t(label)}</Badge>;
}

import { IconGavel } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "@/ui/empty-state";

export function NoSales() {
  const { t } = useTranslation();
  return <EmptyState icon={IconGavel} title={t("catalogue::emptyTitle")} text={t("catalogue::emptyText")} />;
}

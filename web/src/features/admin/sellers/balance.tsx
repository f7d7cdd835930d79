import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";

export function Balance({ euros }: { euros: number }) {
  const { t } = useTranslation();
  const amount = useFormats().money(Math.abs(euros));
  if (euros === 0) return <strong>{t("adminSellers::settled")}</strong>;
  return (
    <strong>{t(euros > 0 ? "adminSellers::owedToSeller" : "adminSellers::owedBySeller", { amount })}</strong>
  );
}

import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { paths } from "@/lib/paths";
import { Button } from "@/ui/button";
import layout from "@/ui/console/console.module.css";

export function ExtranetAddress() {
  const { t } = useTranslation();
  const path = paths.extranet(useSellerOverview().seller.slug);
  const address = location.origin + path;
  const copy = useMutation({ mutationFn: async () => navigator.clipboard.writeText(address) });

  return (
    <div className={layout.row}>
      <strong>{t("deskGuests::address")}</strong>
      <Link to={path} className={layout.typed}>
        {address}
      </Link>
      <Button variant="light" size="small" onClick={() => copy.mutate()}>
        {t("deskGuests::copy")}
      </Button>
      <p role="status" className={layout.note}>
        {copy.isSuccess && t("deskGuests::copied")}
        {copy.isError && t("deskGuests::copyFailed")}
      </p>
    </div>
  );
}

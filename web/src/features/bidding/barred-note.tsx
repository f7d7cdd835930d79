import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import type { Bar } from "./public/bid-access";

const AuthorizationDialog = lazyOrReload(
  async () => (await import("./authorization-dialog")).AuthorizationDialog,
);

/** Why the bidder may not bid, and what he can do about it. */
export function BarredNote({
  product,
  bar: { reason, detail, remedy, waiting, needsKbis },
}: {
  product: Product;
  bar: Bar;
}) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const flags = useSiteConfig()?.flags;
  const hasDocumentsPage = flags?.newDocumentPage && flags.newTokenLogin;
  if (open && !remedy) setOpen(false);

  return (
    <>
      <Callout tone={waiting ? "info" : "warning"} role="status" title={detail && t(reason)}>
        {t(detail ?? reason)}
      </Callout>
      {needsKbis && hasDocumentsPage && <ButtonLink to={paths.documents}>{t("order::sendKbis")}</ButtonLink>}
      {remedy && <Button onClick={() => setOpen(true)}>{t(remedy.label)}</Button>}
      {remedy && open && (
        <Suspense>
          <AuthorizationDialog
            product={product}
            authorization={remedy.authorization}
            onClose={() => setOpen(false)}
          />
        </Suspense>
      )}
    </>
  );
}

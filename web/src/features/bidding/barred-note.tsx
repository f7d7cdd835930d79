import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Product } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import type { Bar } from "./public/bid-access";

const AuthorizationDialog = lazyOrReload(
  async () => (await import("./authorization-dialog")).AuthorizationDialog,
);

/** Why the bidder may not bid, and what he can do about it. */
export function BarredNote({
  product,
  bar: { reason, detail, remedy, waiting },
}: {
  product: Product;
  bar: Bar;
}) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  if (open && !remedy) setOpen(false);

  return (
    <>
      <Callout tone={waiting ? "info" : "warning"} role="status" title={detail && t(reason)}>
        {t(detail ?? reason)}
      </Callout>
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

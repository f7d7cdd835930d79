import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCurrentClient } from "@/features/account/public/current-account";
import { AddFactor } from "@/features/security/public/add-factor";
import { RecoveryCodes } from "@/features/security/public/recovery-codes";
import { useSiteConfig } from "@/lib/api/site-config";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { PageHead } from "@/ui/page-head";

/** In a real store, those who can move money or give roles see their console only once they have a second factor. */
export function EnrolmentGate({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const { id, isAdmin, sellerRole, hasSecondFactor } = useCurrentClient();
  const isReal = useSiteConfig()?.storeKind === "real";
  const [added, setAdded] = useState<{ unseenCodes: string[] | null }>();
  // The record says that he has a factor a moment after the answer that added it, and then takes over.
  if (added && !added.unseenCodes && hasSecondFactor) setAdded(undefined);

  if (added?.unseenCodes) {
    return (
      <Column>
        <PageHead title={t("recovery::title")} />
        <Card>
          <RecoveryCodes codes={added.unseenCodes} onDone={() => setAdded({ unseenCodes: null })} />
        </Card>
      </Column>
    );
  }
  const needsFactor = isReal && (isAdmin || sellerRole === "manager" || sellerRole === "finance");
  if (!needsFactor || hasSecondFactor || added) return children;
  return (
    <Column>
      <PageHead title={t("console::enrolTitle")} intro={t("console::enrolText")} />
      <Card>
        <AddFactor
          clientId={id}
          onAdded={({ newRecoveryCodes }) => setAdded({ unseenCodes: newRecoveryCodes })}
        />
      </Card>
    </Column>
  );
}

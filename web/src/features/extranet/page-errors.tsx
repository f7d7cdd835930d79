import { IconLock, IconLockAccess } from "@tabler/icons-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { logOut } from "@/features/account/api/log-out";
import { useUser } from "@/features/account/api/use-user";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { Button, ButtonLink } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { EmptyState } from "@/ui/empty-state";
import { SellerMark } from "./seller-mark";
import type { Seller } from "./with-seller";

/** It names the seller, and says nothing of its lots. */
function Gate({ seller, children }: { seller: Seller; children: ReactNode }) {
  usePageTitle(seller.sellerName);
  return (
    <Column>
      <SellerMark seller={seller} />
      <Card>{children}</Card>
    </Column>
  );
}

export function ExtranetNotConnected({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  return (
    <Gate seller={seller}>
      <EmptyState
        icon={IconLock}
        titleAs="h1"
        title={t("extranetPage::notConnected")}
        text={t("extranetPage::notConnectedText")}
      >
        <ButtonLink to={paths.sellerLogin(seller.slug)}>{t("account::logIn")}</ButtonLink>
        <ButtonLink variant="light" to={paths.register(paths.extranet(seller.slug))}>
          {t("account::register")}
        </ButtonLink>
      </EmptyState>
    </Gate>
  );
}

export function ExtranetNotAuthorized({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const user = useUser();
  return (
    <Gate seller={seller}>
      <EmptyState
        icon={IconLockAccess}
        titleAs="h1"
        title={t("extranetPage::notAuthorized")}
        text={t("extranetPage::notAuthorizedText")}
      >
        <Button variant="dark" onClick={() => logOut()}>
          {t("extranetPage::switchAccount")}
        </Button>
        <ButtonLink variant="light" to={paths.sales()}>
          {t("extranetPage::publicSales")}
        </ButtonLink>
      </EmptyState>
      {user && !user.email_verified && (
        <Callout tone="warning">{t("extranetPage::validateFirst", { email: user.email })}</Callout>
      )}
    </Gate>
  );
}

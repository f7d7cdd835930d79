import { IconLinkOff } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useParams } from "react-router";
import { SELLER_ROLES } from "@/features/staff/public/seller-roles";
import { errorCode, isOutage } from "@/lib/api/envelope";
import { paths } from "@/lib/paths";
import { usePageTitle } from "@/lib/use-page-title";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { EmptyState } from "@/ui/empty-state";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { useInvitation } from "./api/invitation";
import { JoinAsMember, JoinAsNewcomer } from "./join-forms";

export function InvitationPage() {
  const { t } = useTranslation();
  const token = useParams().token ?? "";
  const { data: invitation, error, refetch } = useInvitation(token);

  if (!invitation && error)
    return isOutage(error) || errorCode(error) === "rate_limited" ? (
      <LoadError titleAs="h1" onRetry={refetch} />
    ) : (
      <Spent />
    );
  if (!invitation) {
    return (
      <Column>
        <Skeleton height="24rem" />
      </Column>
    );
  }
  const role = SELLER_ROLES[invitation.role];
  const Join = invitation.hasAccount ? JoinAsMember : JoinAsNewcomer;
  return (
    <Column>
      <PageHead
        title={t("staffInvite::title", { seller: invitation.sellerName })}
        intro={t("staffInvite::intro", { email: invitation.email })}
      />
      <p>
        <strong>{t(role.label)}.</strong> {t(role.text)}
      </p>
      <Card>
        <Join token={token} email={invitation.email} />
      </Card>
    </Column>
  );
}

function Spent() {
  const { t } = useTranslation();
  usePageTitle(t("validation::refusedTitle"));
  return (
    <EmptyState
      icon={IconLinkOff}
      titleAs="h1"
      title={t("validation::refusedTitle")}
      text={t("staffInvite::spent")}
    >
      <ButtonLink to={paths.login()}>{t("account::logIn")}</ButtonLink>
    </EmptyState>
  );
}

import { useEffect } from "react";
import { Navigate } from "react-router";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import { Column } from "@/ui/column";
import { Skeleton } from "@/ui/skeleton";
import { useUserQuery } from "../api/use-user";

const HOMES = {
  client: paths.home,
  seller: paths.sellerConsole,
  moderator: paths.administration,
  admin: paths.administration,
};

/** Leads back to where the user came from, or else to his role's home. An outside back office goes before both. */
export function AfterLogin({ returnUrl }: { returnUrl: string | undefined }) {
  const { data: user, isPending } = useUserQuery();
  const backOfficeUrl = useSiteConfig()?.backOfficeUrl;
  const outside = user?.role === "admin" && backOfficeUrl;

  useEffect(() => {
    if (outside) location.replace(outside);
  }, [outside]);

  if (outside || (isPending && (backOfficeUrl || !returnUrl))) {
    return (
      <Column>
        <Skeleton height="24rem" />
      </Column>
    );
  }
  return <Navigate to={returnUrl ?? HOMES[user?.role ?? "client"]} replace />;
}

import { IconBuildingStore, IconSettings } from "@tabler/icons-react";
import { useUser } from "@/features/account/api/use-user";
import { useSiteConfig } from "@/lib/api/site-config";
import { paths } from "@/lib/paths";
import type { CustomerLink } from "../use-customer-links";

/** The way to the user's console, if his role has one. */
export function useConsoleLink(): CustomerLink | undefined {
  const role = useUser()?.role;
  const backOfficeUrl = useSiteConfig()?.backOfficeUrl;
  if (role === "seller")
    return { label: "nav::sellerConsole", icon: IconBuildingStore, to: paths.sellerConsole };
  if (role !== "admin" && role !== "moderator") return undefined;
  const outside = role === "admin" ? backOfficeUrl : null;
  return { label: "account::backOffice", icon: IconSettings, to: outside ?? paths.administration };
}

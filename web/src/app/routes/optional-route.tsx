import { Outlet } from "react-router";
import { NotFoundPage } from "@/features/information/public/not-found-page";
import type { SiteConfig } from "@/lib/api/models";
import { useSiteConfig } from "@/lib/api/site-config";
import { Skeleton } from "@/ui/skeleton";

/** Its child routes exist only where the configuration says so. */
export function OptionalRoute({ when }: { when(config: SiteConfig): boolean }) {
  const config = useSiteConfig();
  if (!config) return <Skeleton height="24rem" />;
  return when(config) ? <Outlet /> : <NotFoundPage />;
}

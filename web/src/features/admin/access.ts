import { useUser } from "@/features/account/api/use-user";
import { adminPaths } from "@/lib/console-paths";

/** The pages whose routes take a moderator. The server refuses him all the others. */
const MODERATOR_PAGES = [
  adminPaths.overview,
  adminPaths.moderation,
  adminPaths.reports,
  adminPaths.documents,
  adminPaths.sales,
  adminPaths.clients,
  adminPaths.client(":id"),
];

/** False for a moderator. */
export const useIsAdministrator = (): boolean => useUser()?.role === "admin";

export function useMayOpen(): (path: string) => boolean {
  const isAdministrator = useIsAdministrator();
  return (path) => isAdministrator || MODERATOR_PAGES.includes(path);
}

import { api } from "@/lib/api/client";

/** If this is lost, the worst is a push for a notice that he has already seen. */
export function reportSeen(ids: string[]): void {
  api.POST("/api/notices/seen", { body: { ids } }).catch(() => undefined);
}

import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

/** Posts to the address of the mailed link, whose token stands in for a login. */
export function unsubscribe(path: { alertId: number; clientId: number; token: string }) {
  return unwrap(
    anonymousApi.POST("/unsubscribe/alert/{alertId}/user/{clientId}/token/{token}", { params: { path } }),
  );
}

import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

export function subscribe(email: string, culture: string) {
  return unwrap(
    anonymousApi.POST("/api/v2/newsletter-subscriptions/", {
      params: { query: { culture } },
      body: { email },
    }),
  );
}

export function confirmSubscription(token: string) {
  return unwrap(anonymousApi.POST("/newsletter/confirmation/{token}", { params: { path: { token } } }));
}

export function endSubscription(token: string) {
  return unwrap(anonymousApi.POST("/newsletter/desinscription/{token}", { params: { path: { token } } }));
}

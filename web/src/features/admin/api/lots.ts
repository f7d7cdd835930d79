import { useQuery } from "@tanstack/react-query";
import type { Preview } from "@/features/seller-lots/api/lot-actions";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export type TeamAction = Schemas["TeamAction"];

export async function previewTeamAction(body: Schemas["TeamActionRequest"]): Promise<Preview> {
  const forecast = await unwrap(api.POST("/api/admin/lot-actions/preview", { body }));
  const { previewToken } = forecast;
  return {
    forecast,
    start: () => unwrap(api.POST("/api/admin/lot-actions", { body: { ...body, previewToken } })),
  };
}

/** Reads the lot once, so that what is on screen cannot change under an administrator who is reading it. */
export const useLotReview = (productId: number) =>
  useQuery({
    queryKey: useQueryKeys().lotReview(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/admin/products/{productId}/review", { params: { path: { productId } }, signal })),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

/** The verdict is for one revision: the server leaves the lot alone if it has another. */
export const moderate = (
  productId: number,
  revision: number,
  verdict: { approve: boolean; reason?: string },
) =>
  unwrap(
    api.POST("/api/admin/moderation", {
      body: { ...verdict, productIds: [productId], revisions: { [productId]: revision } },
    }),
  );

import { routes, withQuery } from "@/lib/paths";

// These are apart from `paths`, which every page loads.

export const TOGETHER_PARAMETER = "ensemble";

export const basketPath = (basketId: number) => `${routes.payments}/paniers/${basketId}`;

export const payTogetherPath = (sellerId: number) =>
  withQuery(routes.payments, { [TOGETHER_PARAMETER]: sellerId });

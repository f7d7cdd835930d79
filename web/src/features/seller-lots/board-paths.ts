import { sellerPaths } from "@/lib/console-paths";
import type { Stage } from "./api/models";

export const stagePath = (stage: Stage) => `${sellerPaths.lots}?etat=${stage}`;
export const saleDayPath = (saleDayId: number) => `${sellerPaths.lots}?journee=${saleDayId}`;
export const awardsPath = (productId: number) => `${sellerPaths.sales}?lot=${productId}`;

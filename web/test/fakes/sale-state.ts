import type { SaleState } from "@/lib/api/models";

/** A running sale that nobody has bid on, which ends in a day. */
export function saleState(changes: Partial<SaleState> = {}): SaleState {
  return {
    productId: 17,
    version: 1,
    status: "InProgress",
    outcome: null,
    isSold: false,
    startDate: new Date(Date.now() - 86_400_000).toISOString(),
    endDate: new Date(Date.now() + 86_400_000).toISOString(),
    currentPrice: 1000,
    minBidPrice: 1000,
    bidStep: 50,
    bidsCount: 0,
    leaderAlias: null,
    currentWinningClientId: null,
    isEnchereGlissante: true,
    reservePrice: null,
    reserveMet: null,
    requireBankGuarantee: false,
    bankGuaranteeAmount: 0,
    requireProductAuthorization: false,
    ...changes,
  };
}

import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";

export const requestBankChange = (body: Schemas["BankAccountForm"]) =>
  unwrap(api.PUT("/api/seller/bank-account", { body }));

export const decideBankChange = (changeId: string, confirm: boolean) =>
  unwrap(api.POST("/api/seller/bank-account/decision", { body: { changeId, confirm } }));

import { useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { changeTerms, correctLot, createLot, fetchLot, lotQuery, publishLot } from "../api/lot";
import type { EditableLot } from "../api/models";
import type { UploadQueue } from "../uploads/upload-queue";
import { listingBody } from "./listing-values";
import { type TermsContext, termsBody } from "./terms-values";
import type { LotFormState } from "./use-lot-form";

interface Order {
  publish: boolean;
  correctionNote: string;
}

/** Writes what changed, sends the files that waited for a lot, and only then publishes. */
export function useSaveLot(
  lot: EditableLot | undefined,
  form: LotFormState,
  context: TermsContext,
  queues: UploadQueue[],
) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  const navigate = useNavigate();
  const location = useLocation();
  // Were a later step to fail, trying again must not make a second lot.
  const created = useRef<number>(undefined);

  async function write(correctionNote: string): Promise<number> {
    const listing = listingBody(form.values);
    const terms = termsBody(form.values, context, lot?.terms);
    const productId = lot?.productId ?? created.current;
    if (productId === undefined) {
      created.current = (await createLot({ ...listing, ...terms })).productId;
      return created.current;
    }
    if (form.termsChanged) await changeTerms(productId, terms);
    if (form.listingChanged) await correctLot(productId, { ...listing, correctionNote });
    return productId;
  }

  return useConsoleMutation(async ({ publish, correctionNote }: Order) => {
    try {
      const productId = await write(correctionNote);
      const sent = await Promise.all(queues.map((queue) => queue.start(productId)));
      const fresh = await fetchLot(productId);
      client.setQueryData(lotQuery(keys, productId).queryKey, fresh);
      form.settle(fresh);
      if (!lot && window.location.pathname === location.pathname) {
        const state = { createdAt: location.key };
        await navigate(sellerPaths.lot(productId), { replace: true, state, preventScrollReset: true });
      }
      if (!sent.every(Boolean)) return "filesFailed";
      if (!publish) return "saved";
      await publishLot(productId);
      await client.invalidateQueries({ queryKey: lotQuery(keys, productId).queryKey });
      return "published";
    } catch (error) {
      if (error instanceof ApiError && error.field) form.refuse(error.field);
      throw error;
    }
  });
}

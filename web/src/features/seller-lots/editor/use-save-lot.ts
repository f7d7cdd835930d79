import { useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import { ApiError } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { sellerPaths } from "@/lib/console-paths";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import type { Edit } from "@/ui/form/edited-record";
import { correctLot, createLot, fetchLot, lotQuery, publishLot } from "../api/lot";
import type { EditableLot } from "../api/models";
import type { LotValues } from "../public/lot-values";
import type { UploadQueue } from "../uploads/upload-queue";
import { listingBody } from "./listing-values";
import { lotChanges } from "./lot-changes";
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

  /** Creates the lot or sends its changes, and gives the lot as the server then has it. */
  async function write(
    { stored, base, values }: Edit<EditableLot | undefined, LotValues>,
    correctionNote: string,
  ) {
    if (!stored && created.current === undefined) {
      created.current = (
        await createLot({ ...listingBody(values, context.culture), ...termsBody(values, context) })
      ).productId;
      return fetchLot(created.current);
    }
    const productId = stored?.productId ?? Number(created.current);
    const areTermsFrozen = lot?.areTermsFrozen ?? false;
    const changes = lotChanges({ base, values, savedTerms: stored?.terms, areTermsFrozen }, context);
    // Reading the lot again here would bring in a colleague's changes, which would then be published unseen.
    if (stored && Object.keys(changes).length === 0) return stored;
    await correctLot(productId, {
      ...changes,
      correctionNote: correctionNote || undefined,
      revision: stored?.revision,
    });
    return fetchLot(productId);
  }

  return useConsoleMutation(async ({ publish, correctionNote }: Order) => {
    try {
      const saved = await form.record.save((edit) => write(edit, correctionNote));
      const { productId } = saved;
      form.hideProblems();
      const sent = await Promise.all(queues.map((queue) => queue.start(productId)));
      const { queryKey } = lotQuery(keys, productId);
      const withFiles = await fetchLot(productId);
      form.record.followRevision(withFiles);
      client.setQueryData(queryKey, withFiles);
      if (!lot && window.location.pathname === location.pathname) {
        const state = { createdAt: location.key };
        await navigate(sellerPaths.lot(productId), { replace: true, state, preventScrollReset: true });
      }
      if (!sent.every(Boolean)) return "filesFailed";
      if (!publish) return "saved";
      const published = await form.record.save(async ({ stored = saved }) => {
        await publishLot(productId, stored.revision);
        return fetchLot(productId);
      });
      client.setQueryData(queryKey, published);
      return "published";
    } catch (error) {
      if (error instanceof ApiError) form.refuse(error);
      throw error;
    }
  });
}

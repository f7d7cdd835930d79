import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { lotQuery } from "../api/lot";
import type { FileKind } from "../uploads/file-problems";
import type { ChosenFile, SendFile } from "../uploads/upload-queue";
import { useUploads } from "../uploads/use-uploads";

/** Files go at once to a lot that exists, and are held for one that does not yet. */
export function useLotFiles(productId: number | undefined, kind: FileKind, send: SendFile) {
  const client = useQueryClient();
  const keys = useQueryKeys();
  const { queue, uploads } = useUploads(kind, async (toLot, file) => {
    const reply = await send(toLot, file);
    void refresh(client, lotQuery(keys, toLot).queryKey);
    return reply;
  });

  // A file that was chosen while the lot was being created has missed the save that sends those before it.
  useEffect(() => {
    if (queue.uploads.get().some(({ status }) => status === "held")) void queue.start(productId);
  }, [queue, productId]);

  function add(files: ChosenFile[]) {
    queue.edit((all) => all.filter(({ status }) => status !== "done" && status !== "refused"));
    queue.add(files);
    void queue.start(productId);
  }

  return { queue, uploads, add, held: uploads.filter(({ status }) => status === "held") };
}

export type LotFiles = ReturnType<typeof useLotFiles>;

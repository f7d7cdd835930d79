import { useState } from "react";
import { useObservable } from "@/lib/observable";
import type { FileKind } from "./file-problems";
import { UploadQueue } from "./upload-queue";

/** Keeps the `send` of its first render. */
export function useUploads(kind: FileKind, send: (productId: number, file: File) => Promise<unknown>) {
  const [queue] = useState(() => new UploadQueue(kind, send));
  const uploads = useObservable(queue.uploads);
  return { queue, uploads };
}

export type Uploads = ReturnType<typeof useUploads>;

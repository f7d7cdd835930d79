import { useState } from "react";
import { useObservable } from "@/lib/observable";
import type { FileKind } from "./file-problems";
import { type SendFile, UploadQueue } from "./upload-queue";

/** Keeps the `send` of its first render. */
export function useUploads(kind: FileKind, send: SendFile) {
  const [queue] = useState(() => new UploadQueue(kind, send));
  const uploads = useObservable(queue.uploads);
  return { queue, uploads };
}

export type Uploads = ReturnType<typeof useUploads>;

import type { MessageKey } from "@/lib/i18n/options";
import { Observable } from "@/lib/observable";
import type { MatchedLot } from "../api/models";
import { type FileKind, fileProblem, uploadProblem } from "./file-problems";

const AT_ONCE = 3;

export interface ChosenFile {
  file: File;
  /** With its folders. */
  path: string;
  productId?: number;
  lotName?: string;
  /** The lots whose reference its name fits. */
  candidates?: MatchedLot[];
}

export interface Upload extends ChosenFile {
  id: number;
  /** `held` waits for a lot or for the go-ahead. `refused` is never sent. */
  status: "held" | "queued" | "sending" | "done" | "failed" | "refused";
  problem?: MessageKey;
  /** The lot already had this file, so the server skipped it. */
  isDuplicate?: boolean;
}

export type SendFile = (productId: number, file: File) => Promise<{ isDuplicate: boolean }>;

export const isUnderWay = ({ status }: Upload) => status === "queued" || status === "sending";
export const isUnsent = ({ status }: Upload) => status !== "done" && status !== "refused";

/** Sends a few files at once, but one at a time to a lot, whose pictures stand in their order of arrival. */
export class UploadQueue {
  readonly uploads = new Observable<Upload[]>([]);
  private made = 0;

  constructor(
    private readonly kind: FileKind,
    private readonly send: SendFile,
  ) {}

  add(files: ChosenFile[]): Upload[] {
    const added = files.map((chosen): Upload => {
      const problem = fileProblem(chosen.file, this.kind);
      return { ...chosen, id: ++this.made, status: problem ? "refused" : "held", problem };
    });
    this.edit((uploads) => [...uploads, ...added]);
    return added;
  }

  edit(change: (uploads: Upload[]) => Upload[]): void {
    this.uploads.set(change(this.uploads.get()));
  }

  update(id: number, change: Partial<Upload>): void {
    this.edit((uploads) => uploads.map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));
  }

  remove(id: number): void {
    this.edit((uploads) => uploads.filter((upload) => upload.id !== id));
  }

  /** Sends what is held or has failed, to its own lot or else to this one. Tells whether nothing failed. */
  start(toLot?: number): Promise<boolean> {
    this.edit((uploads) =>
      uploads.map((upload) => {
        const productId = upload.productId ?? toLot;
        const isReady = productId !== undefined && (upload.status === "held" || upload.status === "failed");
        return isReady ? { ...upload, productId, status: "queued", problem: undefined } : upload;
      }),
    );
    this.pump();
    return new Promise((resolve) => {
      const check = () => {
        if (this.uploads.get().some(isUnderWay)) return;
        stop();
        resolve(!this.uploads.get().some(({ status }) => status === "failed"));
      };
      const stop = this.uploads.subscribe(check);
      check();
    });
  }

  private pump(): void {
    const uploads = this.uploads.get();
    const busy = uploads.filter(({ status }) => status === "sending").map(({ productId }) => productId);
    const next = uploads.find(({ status, productId }) => status === "queued" && !busy.includes(productId));
    if (next?.productId === undefined || busy.length >= AT_ONCE) return;

    this.update(next.id, { status: "sending" });
    void this.send(next.productId, next.file)
      .then(
        ({ isDuplicate }) => this.update(next.id, { status: "done", isDuplicate }),
        (error) => this.update(next.id, { status: "failed", problem: uploadProblem(error, this.kind) }),
      )
      .then(() => this.pump());
    this.pump();
  }
}

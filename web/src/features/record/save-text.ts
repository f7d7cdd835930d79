import { saveFile } from "@/lib/save-file";

/** The names that the server gives the same files. */
export const fileNames = {
  key: "cle-de-signature.txt",
  record: (sale: number) => `registre-${sale}.txt`,
  receipts: (sale?: number) => (sale === undefined ? "recus.txt" : `recus-${sale}.txt`),
};

export const saveText = (name: string, text: string): void =>
  saveFile(name, new Blob([text], { type: "text/plain;charset=utf-8" }));

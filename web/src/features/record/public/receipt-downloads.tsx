import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { session } from "@/lib/session/browser-session";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { FormFailure } from "@/ui/form/form-failure";
import { fetchAllReceipts, fetchKeyFile, fetchReceipts } from "../api/files";
import { mergeKeys, mergeReceipts } from "../receipts/merge";
import styles from "../record.module.css";
import { fileNames, saveText } from "../save-text";
import { shelfOf } from "./account-receipts";

interface Props {
  account: number;
  /** Without it, the receipts are those of every sale. */
  sale?: number;
  children: ReactNode;
}

/** What this browser kept can be had even from a server that gives nothing. */
async function saveMerged<Kept>(
  name: string,
  reading: Promise<Kept[]>,
  fetching: () => Promise<string>,
  merge: (kept: Kept[], served: string) => string,
): Promise<"whole" | "keptOnly" | "empty"> {
  const loginId = session.loginId.get();
  const kept = await reading;
  const served = await fetching().catch((error) => (kept.length > 0 ? null : Promise.reject(error)));
  const text = merge(kept, served ?? "");
  if (text === "" || session.loginId.get() !== loginId) return "empty";
  saveText(name, text);
  return served === null ? "keptOnly" : "whole";
}

/** A few words, and the buttons that download an account's receipts and the keys that verify them. */
export function ReceiptDownloads({ account, sale, children }: Props) {
  const { t } = useTranslation();
  const shelf = shelfOf(account);
  const fetchServed = () => (sale === undefined ? fetchAllReceipts() : fetchReceipts(sale));
  const download = useMutation({
    mutationFn: (file: "receipts" | "key") =>
      file === "key"
        ? saveMerged(fileNames.key, shelf.keys(), fetchKeyFile, mergeKeys)
        : saveMerged(fileNames.receipts(sale), shelf.receipts(sale), fetchServed, mergeReceipts),
  });
  const button = (file: "receipts" | "key", label: string) => (
    <Button
      variant="light"
      size="small"
      busy={download.isPending && download.variables === file}
      onClick={() => download.mutate(file)}
    >
      {label}
    </Button>
  );

  return (
    <>
      <div className={styles.offer}>
        <p>{children}</p>
        <div className={styles.buttons}>
          {button("receipts", t("receipts::download"))}
          {button("key", t("receipts::key"))}
        </div>
      </div>
      <FormFailure failure={download.error} />
      {download.data === "empty" && (
        <Callout tone="neutral" role="status">
          {t("receipts::none")}
        </Callout>
      )}
      {download.data === "keptOnly" && (
        <Callout tone="warning" role="status">
          {t("receipts::keptOnly")}
        </Callout>
      )}
    </>
  );
}

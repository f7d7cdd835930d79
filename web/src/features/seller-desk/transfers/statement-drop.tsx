import { IconUpload } from "@tabler/icons-react";
import { type DragEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { importStatement } from "../api/transfers";
import styles from "../money.module.css";
import { statementRefusal } from "./statement-refusal";

const MAX_BYTES = 20 * 2 ** 20;

const send = (file: File) =>
  file.size > MAX_BYTES
    ? Promise.reject(new ApiError(413, { errorCode: "too_large" }))
    : importStatement(file);

/** Takes a bank statement, and says what came of it. */
export function StatementDrop({ onRead }: { onRead(): void }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const upload = useConsoleMutation(send, onRead);
  const name = upload.variables?.name ?? "";

  function take(files: FileList | null) {
    if (files?.[0] && !upload.isPending) upload.mutate(files[0]);
  }
  function follow(event: DragEvent, isStillOver: boolean) {
    event.preventDefault();
    setOver(isStillOver);
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: its button does the same */}
      <div
        className={styles.drop}
        data-over={isOver}
        onDragOver={(event) => follow(event, true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          follow(event, false);
          take(event.dataTransfer.files);
        }}
      >
        <IconUpload size={20} aria-hidden />
        <p className={layout.note}>{t("deskBankFile::hint")}</p>
        <Button variant="dark" size="small" busy={upload.isPending} onClick={() => input.current?.click()}>
          {t("deskBankFile::choose")}
        </Button>
        <input
          ref={input}
          type="file"
          hidden
          aria-label={t("deskBankFile::choose")}
          onChange={({ target }) => {
            take(target.files);
            target.value = "";
          }}
        />
      </div>
      {upload.isError && <Refusal name={name} error={upload.error} />}
      {upload.data && <Reading name={name} read={upload.data} />}
    </>
  );
}

function Refusal({ name, error }: { name: string; error: unknown }) {
  const { t } = useTranslation();
  const { cause, line } = statementRefusal(error);
  return (
    <Callout tone="bad" role="alert" title={t("deskBankFile::refused", { name })}>
      {line !== undefined && t("deskBankFile::line", { line })} {t(cause)}
    </Callout>
  );
}

function Reading({ name, read }: { name: string; read: Schemas["StatementRead"] }) {
  const { t } = useTranslation();
  const { added, known, leftOut, otherAccount } = read;
  const sentences = [
    added > 0 ? t("deskBankFile::added", { name, total: added }) : t("deskBankFile::nothingNew", { name }),
    known > 0 && t("deskBankFile::known", { total: known }),
    leftOut > 0 && t("deskBankFile::leftOut", { total: leftOut }),
  ];
  return (
    <>
      <Callout tone={added > 0 ? "good" : "info"} role="status">
        {sentences.filter(Boolean).join(" ")}
      </Callout>
      {otherAccount && (
        <Callout tone="warning" role="alert">
          {t("deskBankFile::otherAccount", { account: otherAccount })}
        </Callout>
      )}
    </>
  );
}

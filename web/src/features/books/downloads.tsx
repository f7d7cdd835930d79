import { IconDownload } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { ApiError } from "@/lib/api/envelope";
import { useFormats } from "@/lib/i18n/use-formats";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { consoleError, type ErrorWords } from "@/ui/console/failure";
import { fetchStreamedFile, type StreamCall } from "./api/streamed-file";
import styles from "./books.module.css";

export interface OfferedFile {
  label: string;
  /** If the server gives none. No two files of a page share it. */
  name: string;
  request(signal: AbortSignal): StreamCall;
  disabled?: boolean;
}

const WORDS: ErrorWords = { rate_limited: "books::tooOften", limit_reached: "books::tooLong" };

/** A row of buttons for files that may take minutes. Under it, each says how far it has come or why it failed. */
export function Downloads({ files, children }: { files: OfferedFile[]; children?: ReactNode }) {
  return (
    <div className={styles.downloads}>
      {files.map((file) => (
        <Download key={file.name} {...file} />
      ))}
      {children}
    </div>
  );
}

function Download({ label, name: usualName, request, disabled }: OfferedFile) {
  const { t } = useTranslation();
  const { fileSize } = useFormats();
  const [bytes, setBytes] = useState(0);
  const button = useRef<HTMLButtonElement>(null);
  const stopper = useRef<AbortController>(undefined);
  // It goes on when the page is left, and the file is still saved.
  const { mutate, reset, isPending, error } = useMutation({
    mutationFn() {
      setBytes(0);
      stopper.current = new AbortController();
      return fetchStreamedFile(request(stopper.current.signal), setBytes);
    },
    onSuccess: ({ name = usualName, content }) => saveFile(name, content),
    gcTime: 0,
  });

  function stop() {
    reset();
    stopper.current?.abort();
    button.current?.focus();
  }

  const wasCut = bytes > 0 && !(error instanceof ApiError);
  return (
    <>
      <Button
        ref={button}
        variant="light"
        size="small"
        busy={isPending}
        disabled={disabled && !isPending}
        onClick={() => mutate()}
      >
        {!isPending && <IconDownload size={16} aria-hidden />}
        {label}
      </Button>
      <span className="visually-hidden" role="status">
        {isPending && t("books::preparing", { file: label })}
      </span>
      {isPending && (
        <p className={styles.progress}>
          <span aria-hidden>{t("books::preparing", { file: label })}</span>
          {bytes > 0 && <span>{t("books::received", { size: fileSize(bytes) })}</span>}
          <button type="button" onClick={stop}>
            {t("action::cancel")}
          </button>
        </p>
      )}
      {error && (
        <div className={styles.failure}>
          <Callout tone="bad" role="alert" title={label}>
            {t(wasCut ? "books::cut" : consoleError(error, WORDS))}
          </Callout>
        </div>
      )}
    </>
  );
}

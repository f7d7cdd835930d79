import { type Ref, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { ClientDocument } from "@/lib/api/models";
import { DOCUMENT_FILE_TYPES } from "@/lib/file-types";
import { Button } from "@/ui/button";

interface Props {
  ref?: Ref<HTMLButtonElement>;
  /** The one that a new file would replace. */
  document: ClientDocument | undefined;
  /** The id of the element that names the type of document. */
  titleId: string;
  busy: boolean;
  onChoose(file: File): void;
}

export function UploadButton({ ref, document, titleId, busy, onChoose }: Props) {
  const { t } = useTranslation();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        hidden
        type="file"
        accept={DOCUMENT_FILE_TYPES}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChoose(file);
          // Or choosing the same file again would do nothing.
          target.value = "";
        }}
      />
      <Button
        ref={ref}
        variant={document && document.status !== "refused" ? "light" : "dark"}
        size="small"
        busy={busy}
        aria-describedby={titleId}
        onClick={() => picker.current?.click()}
      >
        {t(document ? "documents::replace" : "documents::add")}
      </Button>
    </>
  );
}

import { IconUpload } from "@tabler/icons-react";
import { type ChangeEvent, type DragEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import shared from "../seller-lots.module.css";
import { droppedFiles, pickedFiles } from "./chosen-files";
import type { ChosenFile } from "./upload-queue";
import styles from "./uploads.module.css";

interface Props {
  label: string;
  hint: string;
  accept: string;
  takes: "one" | "many" | "folders";
  onFiles(files: ChosenFile[]): void;
}

export function DropZone({ label, hint, accept, takes, onFiles }: Props) {
  const { t } = useTranslation();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);
  const [isUnreadable, setUnreadable] = useState(false);

  function onPick({ target }: ChangeEvent<HTMLInputElement>) {
    onFiles(pickedFiles(target.files));
    target.value = "";
  }

  function onDragOver(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  }

  function onDrop(event: DragEvent) {
    event.preventDefault();
    setOver(false);
    setUnreadable(false);
    droppedFiles(event.dataTransfer).then(onFiles, () => setUnreadable(true));
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: its buttons do the same
    <div
      className={styles.zone}
      data-over={isOver}
      onDragOver={onDragOver}
      onDragLeave={() => setOver(false)}
      onDrop={onDrop}
    >
      <IconUpload size={24} aria-hidden />
      <p>{t("lotFile::drop")}</p>
      <div className={shared.actions}>
        <Button variant="dark" size="small" onClick={() => files.current?.click()}>
          {label}
        </Button>
        {takes === "folders" && (
          <Button variant="light" size="small" onClick={() => folder.current?.click()}>
            {t("lotFile::chooseFolder")}
          </Button>
        )}
      </div>
      <p className={shared.note}>{hint}</p>
      {isUnreadable && (
        <p className={shared.problem} role="alert">
          {t("lotFile::unreadableFolder")}
        </p>
      )}
      <input
        ref={files}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        multiple={takes !== "one"}
        onChange={onPick}
      />
      {takes === "folders" && (
        <input ref={folder} type="file" hidden {...{ webkitdirectory: "" }} onChange={onPick} />
      )}
    </div>
  );
}

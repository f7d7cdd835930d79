import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import { uploadImage } from "@/lib/api/upload-image";
import { PICTURE_TYPES } from "@/lib/file-types";
import { Button } from "../button";
import fieldStyles from "../field.module.css";
import layout from "./console.module.css";
import { Failure } from "./failure";
import styles from "./image-field.module.css";

interface Props {
  label: string;
  /** The picture's address, empty if there is none. */
  value: string;
  onChange(url: string): void;
}

export function ImageField({ label, value, onChange }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({ mutationFn: uploadImage, onSuccess: ({ url }) => onChange(url) });

  return (
    <fieldset className={fieldStyles.field}>
      <legend className={fieldStyles.label}>{label}</legend>
      <div className={layout.row}>
        {value && <img className={styles.preview} src={value} alt={label} />}
        <Button variant="light" size="small" busy={upload.isPending} onClick={() => input.current?.click()}>
          {t("console::chooseImage")}
        </Button>
        {value && (
          <Button variant="light" size="small" onClick={() => onChange("")}>
            {t("console::removeImage")}
          </Button>
        )}
      </div>
      <input
        ref={input}
        type="file"
        accept={PICTURE_TYPES}
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate(file);
          target.value = "";
        }}
      />
      <p className={fieldStyles.hint}>{t("console::imageHint")}</p>
      <Failure error={upload.error} />
    </fieldset>
  );
}

import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import fieldStyles from "@/ui/field.module.css";
import { uploadBrandPicture } from "../api/brand";
import { SmallButton } from "../small-button";
import styles from "./brand.module.css";

interface Props {
  label: string;
  hint: string;
  /** The picture's address, empty if there is none. */
  value: string;
  onChange(url: string): void;
}

/** A logo or an icon, which the server keeps apart from other pictures so that it stays transparent. */
export function PictureField({ label, hint, value, onChange }: Props) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const upload = useMutation({ mutationFn: uploadBrandPicture, onSuccess: ({ url }) => onChange(url) });

  return (
    <fieldset className={fieldStyles.field}>
      <legend className={fieldStyles.label}>{label}</legend>
      <div className={layout.row}>
        {value && <img className={styles.picture} src={value} alt={label} />}
        <SmallButton busy={upload.isPending} onClick={() => input.current?.click()}>
          {t("console::chooseImage")}
        </SmallButton>
        {value && <SmallButton onClick={() => onChange("")}>{t("console::removeImage")}</SmallButton>}
      </div>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) upload.mutate(file);
          target.value = "";
        }}
      />
      <p className={fieldStyles.hint}>{hint}</p>
      <Failure error={upload.error} />
    </fieldset>
  );
}

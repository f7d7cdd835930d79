import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { TextField } from "@/ui/field";
import type { FieldOf } from "@/ui/form/use-form";
import styles from "./brand.module.css";
import { type BrandValues, DEFAULT_COLOUR } from "./brand-values";
import { contrastOf, LEAST_CONTRAST, parseColour } from "./contrast";

export function ColourField(field: ReturnType<FieldOf<BrandValues>>) {
  const { t } = useTranslation();
  const formats = useFormats();
  const colour = field.value.trim() ? parseColour(field.value) : DEFAULT_COLOUR;
  const contrast = colour && contrastOf(colour);
  const passes = Number(contrast) >= LEAST_CONTRAST;
  const picker = (
    <input
      type="color"
      className={styles.picker}
      aria-label={t("adminBrand::pick")}
      value={colour ?? DEFAULT_COLOUR}
      onChange={field.onChange}
    />
  );

  return (
    <div className={styles.colour}>
      <TextField
        label={t("adminBrand::colour")}
        hint={t("adminBrand::colourHint")}
        placeholder={DEFAULT_COLOUR}
        autoComplete="off"
        spellCheck={false}
        suffix={picker}
        {...field}
      />
      <p aria-live="polite">
        {contrast && (
          <Badge tone={passes ? "good" : "bad"}>
            {t(passes ? "adminBrand::contrastGood" : "adminBrand::contrastLow", {
              ratio: formats.number(contrast),
            })}
          </Badge>
        )}
      </p>
    </div>
  );
}

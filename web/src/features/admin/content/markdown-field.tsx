import { IconEye, IconEyeOff } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { useDebounced } from "@/lib/use-debounced";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import { LongTextField } from "@/ui/long-text-field";
import { Pending } from "@/ui/pending";
import { RichText } from "@/ui/rich-text";
import styles from "../admin.module.css";
import { useMarkdownPreview } from "../api/content";
import { SmallButton } from "../small-button";
import { countBlanks } from "./starting-pages";

const TYPING_PAUSE_MS = 400;

interface Props {
  label: string;
  hint?: string;
  value: string;
  error?: string;
  onChange(text: string): void;
}

export function MarkdownField({ onChange, ...field }: Props) {
  const { t } = useTranslation();
  const [showsPreview, setShowsPreview] = useState(false);
  const blanks = countBlanks(field.value);
  return (
    <div className={classNames(layout.stack, styles.wide)}>
      <div className={styles.sideBySide}>
        <LongTextField
          {...field}
          rows={showsPreview ? 20 : 10}
          onChange={({ target }) => onChange(target.value)}
        />
        {showsPreview && <Preview body={field.value} />}
      </div>
      <div className={layout.row}>
        <SmallButton aria-expanded={showsPreview} onClick={() => setShowsPreview(!showsPreview)}>
          {showsPreview ? <IconEyeOff size={16} aria-hidden /> : <IconEye size={16} aria-hidden />}
          {t("admin::preview")}
        </SmallButton>
        {blanks > 0 && <Badge tone="warning">{t("adminContent::blanks", { number: blanks })}</Badge>}
      </div>
    </div>
  );
}

function Preview({ body }: { body: string }) {
  const { t } = useTranslation();
  const query = useMarkdownPreview(useDebounced(body, TYPING_PAUSE_MS));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long page
    <figure className={styles.pagePreview} aria-label={t("admin::preview")} tabIndex={0}>
      {query.data ? <RichText html={query.data.html} /> : <Pending query={query} height="12rem" />}
    </figure>
  );
}

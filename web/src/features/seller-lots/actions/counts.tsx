import { useTranslation } from "react-i18next";
import type { MessageKey } from "@/lib/i18n/options";
import { Badge } from "@/ui/badge";
import layout from "@/ui/console/console.module.css";
import type { Tone } from "@/ui/tones";

/** The first count is always shown, and the others when they are not zero. */
export function Counts({ counts }: { counts: [label: MessageKey, total: number, tone: Tone][] }) {
  const { t } = useTranslation();
  return (
    <p className={layout.row} role="status">
      {counts
        .filter(([, total], index) => index === 0 || total > 0)
        .map(([label, total, tone]) => (
          <Badge key={label} tone={total > 0 ? tone : "neutral"}>
            {t(label, { total })}
          </Badge>
        ))}
    </p>
  );
}

import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { Callout } from "@/ui/callout";

/**
 * Says that an action is done. It takes the focus, since the button that had it often leaves the list
 * with its row.
 */
export function useDoneNotice() {
  const { t } = useTranslation();
  const { search } = useLocation();
  const [last, setLast] = useState<{ subject: string; search: string }>();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (last) box.current?.focus();
  }, [last]);

  return {
    showDone: (subject: string) => setLast({ subject, search }),
    doneNotice: last?.search === search && (
      <div ref={box} tabIndex={-1}>
        <Callout tone="good" role="status">
          {t("desk::done", { subject: last.subject })}
        </Callout>
      </div>
    ),
  };
}

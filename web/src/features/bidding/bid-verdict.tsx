import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { paths } from "@/lib/paths";
import { Button, ButtonLink } from "@/ui/button";
import { BidFeedback } from "./bid-feedback";
import type { BidProgress } from "./bid-progress";
import styles from "./bid-sheet.module.css";
import type { Draft } from "./draft";
import { isBeyondCover, isRefusedByPlan } from "./public/bid-messages";

interface Props {
  progress: BidProgress;
  /** Where the bidder stands now. */
  standing: ReactNode;
  planId: number | null | undefined;
  /** The bid to offer in place of this one, if he can bid. */
  next: Draft | null;
  onDraft(draft: Draft): void;
  onClose(): void;
}

/** The button that had the focus has just gone. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

/** What the sheet shows of a bid that is being checked, or that did not give the lead. */
export function BidVerdict({ progress, standing, planId, next, onDraft, onClose }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const toPlan = progress.step === "done" && isRefusedByPlan(progress.result) && planId;
  const retry = progress.step === "done" && isBeyondCover(progress.result) ? null : next;
  return (
    <div ref={takeFocus} className={styles.verdict} tabIndex={-1}>
      <BidFeedback progress={progress} />
      {progress.step === "done" && (
        <>
          {standing}
          <div className={retry || toPlan ? styles.actions : styles.verdict}>
            <Button variant="light" onClick={onClose}>
              {t("action::back")}
            </Button>
            {toPlan && <ButtonLink to={paths.plan(toPlan)}>{t("planNote::see")}</ButtonLink>}
            {retry && !toPlan && (
              <Button onClick={() => onDraft(retry)}>
                {t("bid::submitAmount", { amount: formats.money(retry.amount) })}
              </Button>
            )}
          </div>
        </>
      )}
    </div>
  );
}

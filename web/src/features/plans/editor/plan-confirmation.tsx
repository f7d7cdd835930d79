import { useState } from "react";
import { useTranslation } from "react-i18next";
import { looksMistyped } from "@/features/bidding/public/amounts";
import { isOutage } from "@/lib/api/envelope";
import type { Lot } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Checkbox } from "@/ui/checkbox";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { Pending } from "@/ui/pending";
import { type PlanBoard, type PlanLot, usePreview } from "../api/plans";
import { groupOf } from "../lot-statuses";
import { PlanFailure } from "../plan-failure";
import type { PlanTerms } from "../plan-terms";
import styles from "./editor.module.css";

interface Props {
  terms: PlanTerms;
  /** The plan that is being changed, if it is not a new one. */
  planId: number | undefined;
  /** In the order of the terms' lots. */
  cards: (Lot | undefined)[];
  write: { isPending: boolean; error: Error | null };
  onConfirm(): void;
  onClose(): void;
}

/** The lots that the plan could not bid on now, by the reason why. */
const OBSTACLES: [MessageKey, PlanLot["status"][]][] = [
  ["planConfirm::overMaximum", ["over_maximum"]],
  ["planConfirm::overBudget", ["over_budget"]],
  ["planConfirm::needEntry", ["needs_deposit", "needs_authorization"]],
];

/** Shows the most that the plan can cost, as the server works it out, and takes his consent. */
export function PlanConfirmation({ terms, planId, cards, write, onConfirm, onClose }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const preview = usePreview(terms, planId);
  const [secondYes, setSecondYes] = useState(false);
  // A preview refuses nothing, and its worst case would leave out the lots that he holds past the quantity.
  const isOverfull = !!preview.data && preview.data.leadingCount + preview.data.wonCount > terms.quantity;
  const board = isOverfull ? undefined : preview.data;
  const isRefused = preview.error !== null && !isOutage(preview.error);
  const suspect = (board?.lots ?? []).filter(
    (lot) => groupOf(lot) !== "over" && looksMistyped(lot.maximum, lot.card.saleState),
  );

  return (
    <Dialog title={t("planConfirm::title")} onClose={onClose}>
      {board && <Outlook board={board} />}
      {!preview.data && !isRefused && <Pending query={preview} height="18rem" />}
      {isOverfull && (
        <Callout tone="bad" role="alert">
          {t("planError::full")}
        </Callout>
      )}
      {suspect.length > 0 && (
        <Callout tone="warning" title={t("planConfirm::large")}>
          <Checkbox
            label={t("confirm::largeYes", { amount: money(Math.max(...suspect.map((lot) => lot.maximum))) })}
            checked={secondYes}
            onChange={({ target }) => setSecondYes(target.checked)}
          />
        </Callout>
      )}
      <PlanFailure error={isRefused ? preview.error : write.error} lots={cards} />
      <div className={formStyles.steering}>
        <Button variant="light" disabled={write.isPending} onClick={onClose}>
          {t("action::back")}
        </Button>
        <Button
          busy={write.isPending}
          disabled={!board || (suspect.length > 0 && !secondYes)}
          // This button can open right under the finger, and the rest of a double tap is no consent.
          onClick={(event) => event.detail <= 1 && onConfirm()}
        >
          {t("order::submit")}
        </Button>
      </div>
    </Dialog>
  );
}

function Outlook({ board }: { board: PlanBoard }) {
  const { t } = useTranslation();
  const { money, number } = useFormats();
  const maximums = board.lots.map(({ maximum }) => maximum);
  const range = new Set([Math.min(...maximums), Math.max(...maximums)]);
  const obstacles = OBSTACLES.map(([label, statuses]) => ({
    label,
    lots: board.lots.filter(({ status }) => statuses.includes(status)).length,
  })).filter(({ lots }) => lots > 0);
  const facts = [
    [t("planForm::quantity"), t("planConfirm::outOf", { quantity: board.quantity, lots: board.lotsCount })],
    [t("planForm::maximum"), [...range].map(money).join(" – ")],
    [t("planForm::budget"), board.budget === null ? t("plans::noBudget") : money(board.budget)],
  ];

  return (
    <>
      <p className={styles.worst} role="status">
        {t("planConfirm::worstCase")}
        <strong translate="no" data-testid="worst-case">
          {money(board.worstCase)}
        </strong>
        {t("plans::withFees")}
      </p>
      <dl className={styles.facts}>
        {facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {(obstacles.length > 0 || board.status === "exhausted") && (
        <Callout
          tone="warning"
          title={board.status === "exhausted" ? t("planConfirm::exhausted") : undefined}
        >
          {obstacles.map(({ label, lots }) => (
            <p key={label}>{t(label, { number: number(lots) })}</p>
          ))}
        </Callout>
      )}
      <p className={formStyles.note}>{t("planConfirm::commitment")}</p>
    </>
  );
}

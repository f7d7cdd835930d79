import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useLotName } from "@/features/seller-lots/public/lot-columns";
import { ApiError, errorCode } from "@/lib/api/envelope";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { type ErrorWords, Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { Dialog } from "@/ui/dialog";
import { TextField } from "@/ui/field";
import { checkFilled } from "@/ui/form/form-checks";
import { useForm } from "@/ui/form/use-form";
import { Pending } from "@/ui/pending";
import { moderate, useLotReview } from "../api/lots";
import type { BoardRow } from "../models";
import { LotComparison } from "./lot-comparison";

const VERDICT_ERRORS: ErrorWords = {
  conflict: "adminModeration::gone",
  product_not_found: "adminModeration::gone",
  sale_ended: "adminModeration::late",
};

/** These say what approving and refusing will do. */
const EFFECTS = {
  publication: "adminReview::publicationText",
  change: "adminReview::changeText",
  correction: "adminReview::correctionText",
} as const;

interface Props {
  row: BoardRow;
  onDone(isApproved: boolean): void;
  onClose(): void;
}

/** Shows one revision of a lot, and approves or refuses that revision only. */
export function ReviewDialog({ row, onDone, onClose }: Props) {
  const { t } = useTranslation();
  const { productId, sellerName } = row.card;
  const nameOf = useLotName();
  const query = useLotReview(productId);
  const { data } = query;
  const [isRefusing, setRefusing] = useState(false);
  const form = useForm({ reason: "" }, ({ reason }) => ({ reason: checkFilled(reason) }));

  const decide = useConsoleMutation(
    async ({ revision, ...verdict }: { revision: number; approve: boolean; reason?: string }) => {
      const result = await moderate(productId, revision, verdict);
      const [failure] = result.failed;
      if (failure?.errorCode === "stale_revision") await query.refetch();
      if (failure)
        throw new ApiError(409, failure.field === "endDate" ? { errorCode: "sale_ended" } : failure);
      onDone(verdict.approve);
    },
    onClose,
  );

  function content() {
    if (!data) return <Pending query={query} height="14rem" />;
    const { revision, progress } = data.lot;
    if (!progress.awaitingReview) return <Callout tone="neutral">{t("adminModeration::gone")}</Callout>;

    return (
      <>
        <p className={layout.note}>
          {sellerName} · {t(EFFECTS[progress.awaitingReview])}
        </p>
        <LotComparison {...data} />
        {errorCode(decide.error) === "stale_revision" ? (
          <Callout tone="warning" role="alert">
            {t("adminReview::changedAgain")}
          </Callout>
        ) : (
          <Failure error={decide.error} words={VERDICT_ERRORS} />
        )}
        {isRefusing ? (
          <form
            className={layout.stack}
            noValidate
            onSubmit={form.onSubmit(({ reason }) =>
              decide.mutate({ revision, approve: false, reason: reason.trim() }),
            )}
          >
            <TextField
              label={t("console::reason")}
              hint={t("adminReview::reasonHint")}
              maxLength={1000}
              autoComplete="off"
              autoFocus
              {...form.field("reason")}
            />
            <div className={layout.row}>
              <Button type="submit" variant="dark" busy={decide.isPending}>
                {t("admin::refuse")}
              </Button>
              <Button variant="light" onClick={() => setRefusing(false)}>
                {t("action::back")}
              </Button>
            </div>
          </form>
        ) : (
          <div className={layout.row}>
            <Button
              busy={decide.isPending}
              // The rest of a double click must not approve a newer revision that has just appeared.
              onClick={(event) => event.detail <= 1 && decide.mutate({ revision, approve: true })}
            >
              {t("adminModeration::approve")}
            </Button>
            <Button variant="light" onClick={() => setRefusing(true)}>
              {t("admin::refuse")}
            </Button>
          </div>
        )}
      </>
    );
  }

  return (
    <Dialog title={nameOf(row)} wide onClose={onClose}>
      {content()}
    </Dialog>
  );
}

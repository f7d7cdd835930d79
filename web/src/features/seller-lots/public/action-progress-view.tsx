import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Failure } from "@/ui/console/failure";
import { Pending } from "@/ui/pending";
import styles from "../actions/actions.module.css";
import { Counts } from "../actions/counts";
import { LotLines, Refusals } from "../actions/lot-lines";
import {
  type ActionOwner,
  type ActionProgress,
  actionProgressQuery,
  useActionReport,
} from "../api/lot-actions";
import { ProgressBar } from "../progress-bar";

interface Props {
  owner: ActionOwner;
  actionId: number;
  /** Follows the report, such as a link to what was made. */
  after?(progress: ActionProgress): ReactNode;
}

/** Follows an action to its end, has the console's lists read again, and reports by lot. */
export function ActionProgressView({ owner, actionId, after }: Props) {
  const { t } = useTranslation();
  const client = useQueryClient();
  const keys = useQueryKeys();
  const query = useQuery(actionProgressQuery(keys, owner, actionId));
  const progress = query.data;
  const isFinished = progress?.isFinished;

  useEffect(() => {
    if (isFinished) void refresh(client, keys.console());
  }, [isFinished, client, keys]);

  if (!progress) return <Pending query={query} height="3rem" />;
  const { done, total } = progress;
  return (
    <div className={styles.outcome}>
      {isFinished ? (
        <>
          <Report owner={owner} progress={progress} />
          {after?.(progress)}
        </>
      ) : (
        <>
          <ProgressBar label={t("table::progress", { done, total })} done={done} total={total} />
          <Failure error={query.error} />
        </>
      )}
    </div>
  );
}

function Report({ owner, progress }: { owner: ActionOwner; progress: ActionProgress }) {
  const { t } = useTranslation();
  const { actionId, done, leftAlone } = progress;
  const [showsChanged, setShowsChanged] = useState(false);
  const left = useActionReport(owner, actionId, true, leftAlone > 0);
  const changed = useActionReport(owner, actionId, false, showsChanged);
  const lines = left.rows ?? [];
  const reasons = lines.flatMap(({ objection }) =>
    objection && objection.hindrance !== "no_change" ? [{ objection, count: 1 }] : [],
  );

  return (
    <>
      <Counts
        counts={[
          ["lotAction::done", done - leftAlone, "good"],
          ["lotAction::unchanged", lines.length - reasons.length, "neutral"],
          ["lotAction::failed", reasons.length, "bad"],
          // Until they have loaded, and past the most that is loaded, their reasons are not known.
          ["lotAction::leftAlone", leftAlone - lines.length, "neutral"],
        ]}
      />
      {leftAlone > 0 && (!left.rows || left.isError) && <Pending query={left} height="3rem" />}
      <Refusals reasons={reasons} lines={lines} />
      {done > leftAlone && (
        <details className={styles.group} onToggle={() => setShowsChanged(true)}>
          <summary>{t("lotAction::listDone")}</summary>
          {changed.rows ? (
            <LotLines label={t("lotAction::listDone")} lines={changed.rows} total={changed.total} />
          ) : (
            <Pending query={changed} height="3rem" />
          )}
        </details>
      )}
    </>
  );
}

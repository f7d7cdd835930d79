import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import styles from "../actions/actions.module.css";
import { type ActionOwner, type ActionProgress, useRecentActions } from "../api/lot-actions";
import { ActionProgressView } from "./action-progress-view";

const KINDS: Record<Schemas["ActionKind"], MessageKey> = {
  publish: "lotBoard::publish",
  discard: "action::delete",
  withdraw: "lotBoard::withdrawConfirm",
  reprice: "lotAction::reprice",
  edit: "lotAction::edit",
  joinDay: "lotAction::joinDay",
  leaveDay: "lotAction::leaveDay",
  link: "lotAction::link",
  unlink: "lotAction::unlink",
  relist: "lotBoard::relist",
  offerAfterSale: "lotAction::offerAfterSale",
  stopAfterSale: "lotAction::stopAfterSale",
  approve: "adminModeration::approve",
  refuse: "admin::refuse",
  extend: "adminSales::extend",
  flagship: "adminSales::flagship",
  import: "sellerNav::import",
  changeDay: "lotAction::changeDay",
};

/** Leads back to a job whose dialog was closed, or that a colleague started, and says when one is running. */
export function RecentActions({ owner }: { owner: ActionOwner }) {
  const { t } = useTranslation();
  const { shortDateTime } = useFormats();
  const { data: actions = [] } = useRecentActions(owner);
  const [shown, setShown] = useState<ActionProgress | "list">();
  if (actions.length === 0) return null;
  const running = actions.find(({ isFinished }) => !isFinished);
  const titleOf = ({ kind }: ActionProgress) => t(kind ? KINDS[kind] : "console::actions");

  return (
    <>
      <Button variant="light" size="small" onClick={() => setShown("list")}>
        {running
          ? t("lotAction::running", { done: running.done, total: running.total })
          : t("lotAction::recent")}
      </Button>
      {shown === "list" && (
        <Dialog title={t("lotAction::recent")} onClose={() => setShown(undefined)}>
          <div className={styles.choices}>
            {actions.map((action) => {
              const { actionId, date, done, leftAlone, total } = action;
              return (
                <button key={actionId} type="button" onClick={() => setShown(action)}>
                  <strong>{titleOf(action)}</strong>{" "}
                  <span>
                    {shortDateTime(date)} · {t("table::progress", { done: done - leftAlone, total })}
                  </span>
                </button>
              );
            })}
          </div>
        </Dialog>
      )}
      {typeof shown === "object" && (
        <Dialog title={titleOf(shown)} wide onClose={() => setShown("list")}>
          <ActionProgressView owner={owner} actionId={shown.actionId} />
        </Dialog>
      )}
    </>
  );
}

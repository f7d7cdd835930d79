import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, type SubmitEvent, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { errorCode } from "@/lib/api/envelope";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useBackButton } from "@/lib/back-button";
import { sellerPaths } from "@/lib/console-paths";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import layout from "@/ui/console/console.module.css";
import { type ErrorWords, Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { Dialog } from "@/ui/dialog";
import formStyles from "@/ui/form/form.module.css";
import { Skeleton } from "@/ui/skeleton";
import styles from "../actions/actions.module.css";
import { type ActionOwner, type ActionProgress, actionProgressQuery, type Preview } from "../api/lot-actions";
import { ActionProgressView } from "./action-progress-view";
import { ForecastView } from "./forecast-view";

/** What a page gives to the dialog of whichever action was chosen. */
export interface ActionFrame<Action> {
  owner: ActionOwner;
  /** Also the label of the button that starts it. */
  title: string;
  /** The chosen lots, in a few words. */
  subject: string;
  /** What the action does to them. */
  text: string;
  preview(action: Action): Promise<Preview>;
  onStart(): void;
  onClose(): void;
}

interface Props<Action> {
  frame: ActionFrame<Action>;
  action(): Action;
  /** Like `onSubmit` of `useForm`. Without it there are no fields, and the dialog opens on the preview. */
  guard?(proceed: () => void): (event: SubmitEvent<HTMLFormElement>) => void;
  words?: ErrorWords;
  /** The fields. */
  children?: ReactNode;
}

/** The job goes on without its dialog. */
function LeaveButton({
  owner,
  actionId,
  onClose,
}: {
  owner: ActionOwner;
  actionId: number;
  onClose(): void;
}) {
  const { t } = useTranslation();
  const { data: progress } = useQuery(actionProgressQuery(useQueryKeys(), owner, actionId));
  return (
    // The rest of a double click on the button that was here must not close the report.
    <Button variant="dark" onClick={(event) => event.detail <= 1 && onClose()}>
      {t(progress?.isFinished ? "table::finish" : "action::close")}
    </Button>
  );
}

/** An action on lots in three steps: its fields, its preview, and its job with the report. */
export function ActionDialog<Action>({ frame, action, guard, words, children }: Props<Action>) {
  const { t } = useTranslation();
  const { owner, title, onClose } = frame;
  const preview = useMutation({ mutationFn: () => frame.preview(action()) });
  const start = useConsoleMutation(async (shown: Preview) => {
    try {
      return await shown.start();
    } catch (error) {
      if (errorCode(error) === "stale_revision") preview.mutate();
      throw error;
    }
  }, frame.onStart);

  const open = useEffectEvent(() => !guard && preview.mutate());
  useEffect(() => void open(), []);

  function toFields() {
    preview.reset();
    start.reset();
  }
  useBackButton(guard && preview.data && !start.data && !start.isPending ? toFields : undefined);

  // A new day that no lot could join is removed again.
  const dayLink = ({ saleDayId, done, leftAlone }: ActionProgress) =>
    saleDayId !== null &&
    done > leftAlone && <Link to={sellerPaths.saleDay(saleDayId)}>{t("lotAction::toDay")}</Link>;

  if (start.data) {
    return (
      <Dialog title={title} wide onClose={onClose}>
        <Step key="job">
          <ActionProgressView
            owner={owner}
            actionId={start.data.actionId}
            after={owner === "seller" ? dayLink : undefined}
          />
          <div className={styles.steering}>
            <LeaveButton owner={owner} actionId={start.data.actionId} onClose={onClose} />
          </div>
        </Step>
      </Dialog>
    );
  }

  const shown = preview.data;
  const isStale = errorCode(start.error) === "stale_revision";
  const intro = (
    <p className={layout.note}>
      <strong>{frame.subject}</strong> · {frame.text}
    </p>
  );

  if (guard && !shown && !isStale) {
    return (
      <Dialog title={title} onClose={onClose}>
        <Step key="fields">
          <form className={formStyles.form} noValidate onSubmit={guard(() => preview.mutate())}>
            {intro}
            {children}
            <Failure error={preview.error} words={words} />
            <div className={formStyles.steering}>
              <Button variant="light" onClick={onClose}>
                {t("action::cancel")}
              </Button>
              <Button type="submit" variant="dark" busy={preview.isPending}>
                {t("lotAction::preview")}
              </Button>
            </div>
          </form>
        </Step>
      </Dialog>
    );
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <Step key="preview">
        {intro}
        {!guard && children}
        {isStale && (
          <Callout tone="warning" role="alert">
            {t("lotAction::stale")}
          </Callout>
        )}
        {shown ? <ForecastView forecast={shown.forecast} /> : !preview.isError && <Skeleton height="8rem" />}
        <Failure error={preview.error ?? (isStale ? null : start.error)} words={words} />
        <div className={styles.steering}>
          <Button variant="light" busy={start.isPending} onClick={guard ? toFields : onClose}>
            {t(guard ? "action::back" : "action::cancel")}
          </Button>
          {preview.isError ? (
            <Button variant="dark" onClick={() => preview.mutate()}>
              {t("action::retry")}
            </Button>
          ) : (
            <Button
              busy={start.isPending || !shown}
              disabled={shown?.forecast.changeCount === 0}
              // The rest of a double click must not confirm a preview that has just appeared.
              onClick={(event) => shown && event.detail <= 1 && start.mutate(shown)}
            >
              {shown ? t("lotAction::confirm", { action: title, total: shown.forecast.changeCount }) : title}
            </Button>
          )}
        </div>
      </Step>
    </Dialog>
  );
}

/** Takes the focus, which the former step's button took away with it. */
function Step({ children }: { children: ReactNode }) {
  const step = useRef<HTMLDivElement>(null);
  useEffect(() => step.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={step} className={styles.step} tabIndex={-1}>
      {children}
    </div>
  );
}

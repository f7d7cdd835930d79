import { IconChecks } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import styles from "../admin.module.css";
import { dismissJob, retryAllJobs, retryJob, useFailingJobs } from "../api/jobs";
import { Facts } from "../facts";
import type { FailingJob } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";
import { jobLabel } from "./job-kinds";

const isGivenUp = ({ nextAttemptDate }: FailingJob) => nextAttemptDate === null;

export function JobsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const list = useFailingJobs();
  const dialog = useDialog();
  const retry = useConsoleMutation(retryJob, () => retryAll.reset());
  const retryAll = useConsoleMutation(retryAllJobs);

  const nextAttemptOf = ({ nextAttemptDate }: FailingJob) =>
    nextAttemptDate ? formats.numericDateTime(nextAttemptDate) : t("adminJobs::givenUp");

  const dismiss = ({ id, kind }: FailingJob) =>
    dialog.open(
      <ConfirmDialog
        title={t("adminJobs::dismiss")}
        confirm={t("adminJobs::dismiss")}
        action={() => dismissJob(id)}
        onClose={dialog.close}
      >
        <strong>{t(jobLabel(kind))}</strong>
        <p>{t("adminJobs::dismissText")}</p>
      </ConfirmDialog>,
    );

  return (
    <>
      <PageHead title={t("adminNav::jobs")} intro={t("adminJobs::intro")}>
        {list.total > 0 && (
          <SmallButton variant="dark" busy={retryAll.isPending} onClick={() => retryAll.mutate()}>
            {t("adminJobs::retryAll")}
          </SmallButton>
        )}
      </PageHead>
      <Failure error={retryAll.error ?? retry.error} />
      {(retryAll.isSuccess || retry.isSuccess) && (
        <Callout tone="good" role="status">
          {retryAll.data
            ? t("adminJobs::retriedAll", { number: retryAll.data.retried })
            : t("adminJobs::retried")}
        </Callout>
      )}
      <LoadedTable
        label={t("adminNav::jobs")}
        list={list}
        rowKey={({ id }) => id}
        rowName={({ id, kind }) => `${t(jobLabel(kind))} #${id}`}
        empty={<EmptyState icon={IconChecks} title={t("adminJobs::empty")} />}
        columns={[
          {
            id: "tache",
            header: t("listColumns::job"),
            width: 13,
            value: ({ kind }) => t(jobLabel(kind)),
            facet: ({ kind }) => jobLabel(kind).split("::").at(-1),
          },
          {
            id: "erreur",
            header: t("listColumns::error"),
            value: ({ lastError }) => lastError,
            cell: ({ lastError }) => <span lang="en">{lastError}</span>,
          },
          { id: "code", header: t("adminSellers::kind"), shown: "never", value: ({ kind }) => kind },
          {
            id: "date",
            header: t("admin::date"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: ({ creationDate }) => creationDate,
          },
          {
            id: "tentatives",
            header: t("adminJobs::attempts"),
            kind: "number",
            width: 6,
            shown: "wide",
            value: ({ attempts }) => attempts,
          },
          {
            id: "prochaine",
            header: t("adminJobs::next"),
            kind: "date",
            width: 13.5,
            value: ({ nextAttemptDate }) => nextAttemptDate,
            cell: nextAttemptOf,
          },
        ]}
        actions={[
          { label: t("action::retry"), appliesTo: isGivenUp, run: ({ id }) => retryJob(id) },
          {
            label: t("adminJobs::dismiss"),
            text: t("adminJobs::dismissText"),
            appliesTo: isGivenUp,
            run: ({ id }) => dismissJob(id),
          },
        ]}
        details={(job) => (
          <>
            <Facts
              facts={[
                [t("admin::date"), formats.shortDateTime(job.creationDate)],
                [t("adminJobs::attempts"), formats.number(job.attempts)],
                [t("adminJobs::next"), nextAttemptOf(job)],
              ]}
            />
            <pre className={styles.code} lang="en">
              {job.lastError}
            </pre>
            <details>
              <summary>{t("admin::detail")}</summary>
              <pre className={styles.code}>{`${job.kind}\n${job.payload}`}</pre>
            </details>
            {isGivenUp(job) && (
              <div className={layout.row}>
                <SmallButton
                  variant="dark"
                  busy={retry.isPending && retry.variables === job.id}
                  onClick={() => retry.mutate(job.id)}
                >
                  {t("action::retry")}
                </SmallButton>
                <SmallButton onClick={() => dismiss(job)}>{t("adminJobs::dismiss")}</SmallButton>
              </div>
            )}
          </>
        )}
      />
      {dialog.element}
    </>
  );
}

import { IconChecks } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { PagedList } from "@/ui/console/paged-list";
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

export function JobsPage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const list = useFailingJobs();
  const dialog = useDialog();
  const retry = useConsoleMutation(retryJob, () => retryAll.reset());
  const retryAll = useConsoleMutation(retryAllJobs);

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
        {list.data && list.data.total > 0 && (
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
      <PagedList list={list} empty={<EmptyState icon={IconChecks} title={t("adminJobs::empty")} />}>
        {(jobs) =>
          jobs.map((job) => (
            <Card key={job.id} title={t(jobLabel(job.kind))}>
              <Facts
                facts={[
                  [t("admin::date"), formats.shortDateTime(job.creationDate)],
                  [t("adminJobs::attempts"), formats.number(job.attempts)],
                  [
                    t("adminJobs::next"),
                    job.nextAttemptDate
                      ? formats.shortDateTime(job.nextAttemptDate)
                      : t("adminJobs::givenUp"),
                  ],
                ]}
              />
              <pre className={styles.code} lang="en">
                {job.lastError}
              </pre>
              <details>
                <summary>{t("admin::detail")}</summary>
                <pre className={styles.code}>{`${job.kind} #${job.id}\n${job.payload}`}</pre>
              </details>
              {!job.nextAttemptDate && (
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
            </Card>
          ))
        }
      </PagedList>
      {dialog.element}
    </>
  );
}

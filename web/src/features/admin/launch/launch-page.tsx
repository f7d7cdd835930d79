import { IconCircleCheck, IconCircleDashed } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { Badge } from "@/ui/badge";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import admin from "../admin.module.css";
import { useLaunch } from "../api/launch";
import type { Launch } from "../models";
import styles from "./launch.module.css";
import { MailRecords } from "./mail-records";
import { LAUNCH_STEPS } from "./steps";
import { TestMail } from "./test-mail";

export function LaunchPage() {
  const { t } = useTranslation();
  const query = useLaunch();
  return (
    <>
      <PageHead title={t("adminNav::launch")} intro={t("adminLaunch::intro")} />
      {query.data ? <Checklist launch={query.data} /> : <Pending query={query} height="36rem" />}
    </>
  );
}

function Checklist({ launch }: { launch: Launch }) {
  const { t } = useTranslation();
  const required = launch.steps.filter(({ isRequired }) => isRequired);
  const left = required.filter(({ isDone }) => !isDone).length;
  return (
    <>
      <Callout
        tone={launch.isReady ? "good" : "warning"}
        role="status"
        title={
          launch.isReady ? t("adminLaunch::ready") : t("adminLaunch::left", { left, total: required.length })
        }
      />
      <Steps title={t("adminLaunch::required")} steps={required} />
      <Steps title={t("adminLaunch::advised")} steps={launch.steps.filter(({ isRequired }) => !isRequired)} />
      <MailRecords {...launch} />
    </>
  );
}

function Steps({ title, steps }: { title: string; steps: Launch["steps"] }) {
  const { t } = useTranslation();
  return (
    <Card title={title}>
      <ul className={styles.steps}>
        {steps.map(({ step, isDone }) => {
          const { title, why, to, settings } = LAUNCH_STEPS[step];
          return (
            <li key={step}>
              {isDone ? (
                <IconCircleCheck className={styles.done} aria-hidden />
              ) : (
                <IconCircleDashed aria-hidden />
              )}
              <div className={styles.words}>
                <p className={styles.title}>
                  <strong>{to ? <Link to={to}>{t(title)}</Link> : t(title)}</strong>
                  <Badge tone={isDone ? "good" : "neutral"}>
                    {t(isDone ? "adminHome::done" : "adminLaunch::toDo")}
                  </Badge>
                </p>
                {!isDone && <p className={layout.note}>{t(why)}</p>}
                {!isDone && settings && <pre className={admin.code}>{settings}</pre>}
                {step === "test_mail" && <TestMail />}
              </div>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

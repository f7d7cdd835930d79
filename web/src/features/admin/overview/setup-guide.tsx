import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import type { MessageKey } from "@/lib/i18n/options";
import { withQuery } from "@/lib/paths";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import styles from "../admin.module.css";
import { useLaunch } from "../api/launch";
import type { Overview } from "../models";

interface Step {
  isDone: boolean;
  title: MessageKey;
  text: MessageKey;
  to?: string;
}

const stepsOf = ({ setup, sellers }: Overview, hasIdentity: boolean): Step[] => [
  { isDone: hasIdentity, title: "identity::step", text: "identity::stepWhy", to: adminPaths.identity },
  {
    isDone: sellers > 0,
    title: "adminSellers::create",
    text: "adminHome::sellerText",
    to: withQuery(adminPaths.sellers, { nouveau: 1 }),
  },
  { isDone: setup.hasStaff, title: "adminHome::staff", text: "adminHome::staffText", to: adminPaths.sellers },
  { isDone: setup.hasLot, title: "adminHome::lot", text: "adminHome::lotText" },
  {
    isDone: setup.hasPublishedLot,
    title: "adminHome::publish",
    text: "adminHome::publishText",
    to: adminPaths.moderation,
  },
];

export function SetupGuide({ overview }: { overview: Overview }) {
  const { t } = useTranslation();
  const launch = useLaunch();
  if (launch.isPending) return null;
  const lacksIdentity = launch.data?.steps.some(({ step, isDone }) => step === "identity" && !isDone);
  const steps = stepsOf(overview, !lacksIdentity);
  const next = steps.find(({ isDone }) => !isDone);
  if (!next) return null;
  return (
    <Card title={t("adminHome::guide")}>
      <ol className={styles.steps}>
        {steps.map((step) => (
          <li key={step.title} aria-current={step === next ? "step" : undefined}>
            <div className={layout.lines}>
              <p className={layout.row}>
                <strong>
                  {step.to && !step.isDone ? <Link to={step.to}>{t(step.title)}</Link> : t(step.title)}
                </strong>
                {step.isDone && <Badge tone="good">{t("adminHome::done")}</Badge>}
              </p>
              {!step.isDone && <p className={layout.note}>{t(step.text)}</p>}
            </div>
          </li>
        ))}
      </ol>
    </Card>
  );
}

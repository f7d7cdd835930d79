import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "@/lib/paths";
import { planPaths } from "@/lib/plan-paths";
import { LiveIndicator } from "@/live/live-indicator";
import { Badge } from "@/ui/badge";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import { isActive, type PlanBoard } from "../api/plans";
import { groupOf, type LotGroup, PLAN_WORDS } from "../lot-statuses";
import { PlanFigures } from "../plan-figures";
import styles from "../plans.module.css";
import { usePlanName } from "../use-plan-name";
import type { PlanPageProps } from "../with-plan";
import { BoardRow } from "./board-row";
import { StopDialog } from "./stop-dialog";

const GROUP_TITLES = { held: "planBoard::held", open: "planBoard::open", over: "planBoard::over" } as const;

/** A plan's live board: where it stands, and why it bid on each lot or passed it over. */
export function BoardPage({ planId, plan }: PlanPageProps) {
  const { t } = useTranslation();
  const nameOf = usePlanName();
  const [stopping, setStopping] = useState(false);
  const { tone, label, text } = PLAN_WORDS[plan.status];

  return (
    <>
      <PageHead title={nameOf(plan)} />
      <Card className={styles.board}>
        <div className={styles.live}>
          <LiveIndicator />
        </div>
        {/* This is all that is announced: twenty rows that each spoke would drown one another. */}
        <div className={styles.summary} role="status" data-testid="plan-summary">
          <p className={styles.status}>
            <Badge tone={tone}>{t(label)}</Badge> <span>{t(text)}</span>
          </p>
          <PlanFigures plan={plan} />
        </div>
        <div className={styles.actions}>
          {plan.wonCount > 0 && (
            <ButtonLink size="small" to={paths.payments}>
              {t("purchases::title")}
            </ButtonLink>
          )}
          {isActive(plan) && (
            <>
              <ButtonLink variant="light" size="small" to={planPaths.change(planId)}>
                {t("planBoard::change")}
              </ButtonLink>
              <Button variant="light" size="small" aria-haspopup="dialog" onClick={() => setStopping(true)}>
                {t("planBoard::stop")}
              </Button>
            </>
          )}
        </div>
      </Card>
      <Group group="held" plan={plan} />
      <Group group="open" plan={plan} />
      <Group group="over" plan={plan} />
      {stopping && <StopDialog planId={planId} onClose={() => setStopping(false)} />}
    </>
  );
}

function Group({ group, plan }: { group: LotGroup; plan: PlanBoard }) {
  const { t } = useTranslation();
  const titleId = useId();
  const lots = plan.lots.filter((lot) => groupOf(lot) === group);
  if (lots.length === 0) return null;
  return (
    <section aria-labelledby={titleId}>
      <h2 id={titleId} className={styles.subtitle}>
        {t(GROUP_TITLES[group])} ({lots.length})
      </h2>
      <div className={styles.rows}>
        {lots.map((lot) => (
          <BoardRow key={lot.card.productId} lot={lot} planStatus={plan.status} />
        ))}
      </div>
    </section>
  );
}

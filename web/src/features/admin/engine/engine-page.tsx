import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Badge } from "@/ui/badge";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { useEngineReadings } from "../api/engine";
import { Facts } from "../facts";
import styles from "./engine.module.css";
import { samplesOf } from "./engine-rates";
import { Sparkline } from "./sparkline";

const CURVES = [
  ["acceptedPerSecond", "adminEngine::acceptedRate"],
  ["refusedPerSecond", "adminEngine::refusedRate"],
  ["commitsPerSecond", "adminEngine::commitRate"],
  ["commitMs", "adminEngine::commitTime"],
  ["queueDepth", "adminEngine::queue"],
  ["connections", "adminEngine::connections"],
  ["sentPerSecond", "adminEngine::sentRate"],
  ["skippedPerSecond", "adminEngine::skippedRate"],
] as const;

const TOTALS = [
  ["salesInMemory", "adminEngine::sales"],
  ["subscriptions", "adminEngine::subscriptions"],
  ["acceptedBids", "adminEngine::accepted"],
  ["refusedBids", "adminEngine::refused"],
  ["failedCommits", "adminEngine::failedCommits"],
  ["droppedClients", "adminEngine::dropped"],
] as const;

export function EnginePage() {
  const { t } = useTranslation();
  const formats = useFormats();
  const { data: readings = [], isError, refetch } = useEngineReadings();
  const latest = readings.at(-1);
  const samples = samplesOf(readings);

  return (
    <>
      <PageHead title={t("adminNav::engine")} intro={t("adminEngine::intro")}>
        {latest && !isError && (
          <Badge tone={latest.isReady ? "good" : "bad"}>
            {t(latest.isReady ? "adminEngine::ready" : "adminEngine::notReady")}
          </Badge>
        )}
      </PageHead>
      {!latest && (isError ? <LoadError onRetry={refetch} /> : <Skeleton height="20rem" />)}
      {latest && (
        <>
          {isError && (
            <Callout
              tone="bad"
              role="alert"
              title={t("adminEngine::stale", { time: formats.time(latest.date) })}
            />
          )}
          <dl className={styles.tiles}>
            {CURVES.map(([name, label]) => {
              const values = samples.map((sample) => sample[name]);
              const value = values.at(-1);
              return (
                <div key={name} className={styles.tile}>
                  <dt>{t(label)}</dt>
                  <dd>
                    {value === undefined ? "…" : formats.number(Math.round(value * 10) / 10)}
                    <Sparkline values={values} />
                  </dd>
                </div>
              );
            })}
          </dl>
          <Card title={t("adminEngine::totals")}>
            <Facts facts={TOTALS.map(([name, label]) => [t(label), formats.number(latest[name])])} />
          </Card>
        </>
      )}
    </>
  );
}

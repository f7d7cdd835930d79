import { useTranslation } from "react-i18next";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { HomeScreenSteps } from "../push/home-screen-steps";
import type { PushTopic } from "../push/models";
import styles from "../push/push.module.css";
import { PushSwitch } from "../push/push-switch";
import { TestPush } from "../push/test-push";
import { ALL_TOPICS, TOPIC_LABELS } from "../push/topics";
import { usePush } from "../push/use-push";

/** The settings of this device's notifications, or why it cannot have any. */
export function PushCard() {
  const { t } = useTranslation();
  const push = usePush();
  const { obstacle, state, awaited, choose } = push;

  return (
    <Card title={t("push::title")}>
      {obstacle === null && <PushSwitch push={push} hint={t("push::hint")} />}
      {obstacle === "insecure" && <Callout tone="neutral">{t("push::insecure")}</Callout>}
      {obstacle === "unsupported" && <Callout tone="neutral">{t("push::unsupported")}</Callout>}
      {obstacle === "homeScreen" && (
        <Callout tone="info">
          <HomeScreenSteps />
        </Callout>
      )}
      {state?.type === "on" && (
        <>
          <Topics chosen={awaited ?? state.topics} onChange={choose} />
          <TestPush />
        </>
      )}
    </Card>
  );
}

function Topics({ chosen, onChange }: { chosen: PushTopic[]; onChange(topics: PushTopic[]): void }) {
  const { t } = useTranslation();
  return (
    <fieldset className={styles.topics}>
      <legend>{t("push::topics")}</legend>
      {ALL_TOPICS.map((topic) => (
        <Checkbox
          key={topic}
          label={t(TOPIC_LABELS[topic])}
          checked={chosen.includes(topic)}
          onChange={({ target }) =>
            onChange(target.checked ? [...chosen, topic] : chosen.filter((other) => other !== topic))
          }
        />
      ))}
    </fieldset>
  );
}

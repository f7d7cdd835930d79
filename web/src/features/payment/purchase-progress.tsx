import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { Stepper } from "@/ui/stepper";
import styles from "./payment.module.css";
import { awardStep, isKnockedDown } from "./public/award-steps";
import { useAwardWords } from "./public/use-award-words";

export function PurchaseProgress({ purchase, waitsForDay }: { purchase: Purchase; waitsForDay?: boolean }) {
  const { t } = useTranslation();
  const { tone, label, text } = useAwardWords(purchase, waitsForDay);
  const { stage: reached } = awardStep(purchase);
  // A property has a stage of its own for the decision, which the offer is past.
  const stage = purchase.isProperty && purchase.status === "awaiting_seller" ? 1 : reached;
  const sale = isKnockedDown(purchase) ? "purchase::stageHammer" : "purchase::stageSale";
  const stages = purchase.isProperty
    ? (["purchase::stageOffer", "purchase::stageAccepted", "purchase::stageNotary"] as const)
    : ([sale, "purchase::stagePayment", "purchase::stagePickUp"] as const);

  return (
    <Card>
      {stage !== null && (
        <Stepper current={stage} steps={stages.map((title) => ({ title: t(title), subtitle: "" }))} />
      )}
      <Callout tone={tone} title={label} role="status">
        <p>{text}</p>
        {purchase.reason && !purchase.withdrawal?.date && (
          <p className={styles.prose}>{t("purchase::reason", { reason: purchase.reason })}</p>
        )}
      </Callout>
    </Card>
  );
}

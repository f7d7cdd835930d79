import { useState } from "react";
import { useTranslation } from "react-i18next";
import { PageHead } from "@/ui/page-head";
import type { Award } from "./api/awards";
import styles from "./desk.module.css";
import { PickUpCodeForm } from "./pick-up-code-form";
import { PickUpHandover } from "./pick-up-handover";
import { WaitingPickUps } from "./waiting-pick-ups";

export function PickUpsPage() {
  const { t } = useTranslation();
  const [found, setFound] = useState<{ code: string; award: Award }>();
  const [hasServed, setHasServed] = useState(false);

  function next() {
    setFound(undefined);
    setHasServed(true);
  }

  return (
    <>
      <PageHead title={t("sellerNav::pickUps")} intro={t("deskPickUps::intro")} />
      <div className={styles.counter}>
        {found ? (
          <PickUpHandover {...found} onNext={next} />
        ) : (
          <PickUpCodeForm focused={hasServed} onFound={(award, code) => setFound({ award, code })} />
        )}
      </div>
      <WaitingPickUps />
    </>
  );
}

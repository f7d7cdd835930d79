import { useCallback } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import type { Award } from "./api/awards";
import { recordPickUp } from "./api/pick-ups";
import { AwardHeading } from "./award-heading";
import styles from "./desk.module.css";

interface Props {
  code: string;
  award: Award;
  onNext(): void;
}

export function PickUpHandover({ code, award, onNext }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const record = useConsoleMutation(() => recordPickUp(code));
  const isPaid = award.purchase.status === "paid";
  const mayCollect = isPaid && !record.isSuccess;
  const focus = useCallback((verdict: HTMLElement | null) => verdict?.focus(), []);

  return (
    <article className={styles.item}>
      <div key={String(record.isSuccess)} ref={focus} tabIndex={-1}>
        {record.isSuccess && <Callout tone="good" title={t("deskPickUps::collected")} />}
        {mayCollect && !record.isError && (
          <Callout tone="good" title={t("deskPickUps::valid")}>
            {t("deskPickUps::validText")}
          </Callout>
        )}
        {!isPaid && (
          <Callout tone="bad" title={t("deskPickUps::used")}>
            {t("deskPickUps::usedText", { date: formats.dateTime(award.purchase.date) })}
          </Callout>
        )}
        <Failure
          error={record.error}
          words={{ conflict: "deskPickUps::used", not_found: "deskPickUps::unknown" }}
        />
      </div>
      <AwardHeading award={award} />
      <ContactCard contact={award.buyer} />
      {mayCollect && (
        <Button busy={record.isPending} onClick={() => record.mutate()}>
          {t("deskPickUps::collect")}
        </Button>
      )}
      <Button variant={mayCollect ? "light" : "dark"} onClick={onNext}>
        {t("deskPickUps::next")}
      </Button>
    </article>
  );
}

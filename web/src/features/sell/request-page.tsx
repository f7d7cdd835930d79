import { IconCircleCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { classNames } from "@/lib/class-names";
import { paths } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import styles from "./request.module.css";
import { RequestForm } from "./request-form";
import type { Subject } from "./request-values";
import { SellingSteps } from "./selling-steps";
import { SUBJECTS } from "./subjects";

export const EquipmentRequestPage = () => <RequestPage subject="equipment" />;
export const RealEstateRequestPage = () => <RequestPage subject="realEstate" />;
export const SellerRegistrationPage = () => <RequestPage subject="registration" />;

function RequestPage({ subject }: { subject: Subject }) {
  const { t } = useTranslation();
  const [sentBy, setSentBy] = useState<string>();
  const loggedIn = useLoginId() !== null;

  return (
    <div className={classNames("page-width", styles.page)}>
      <div className={styles.head}>
        <PageHead title={t(SUBJECTS[subject].title)} intro={t(SUBJECTS[subject].intro)} />
      </div>
      {subject === "registration" && !loggedIn && !sentBy && (
        <div className={styles.buyer}>
          <p>
            <strong>{t("sellForm::buyerTitle")}</strong> {t("sellForm::buyerText")}
          </p>
          <ButtonLink variant="light" size="small" to={paths.registerAuthority}>
            {t("sellForm::buyerLink")}
          </ButtonLink>
        </div>
      )}
      <Card>{sentBy ? <Sent email={sentBy} /> : <RequestForm subject={subject} onSent={setSentBy} />}</Card>
      <SellingSteps />
    </div>
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

function Sent({ email }: { email: string }) {
  const { t } = useTranslation();
  return (
    <div ref={takeFocus} className={styles.sent} tabIndex={-1}>
      <EmptyState
        icon={IconCircleCheck}
        title={t("sellForm::sent")}
        text={t("sellForm::sentText", { email })}
      >
        <ButtonLink variant="dark" to={paths.sales()}>
          {t("catalogue::browse")}
        </ButtonLink>
      </EmptyState>
    </div>
  );
}

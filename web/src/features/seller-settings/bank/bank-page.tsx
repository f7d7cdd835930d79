import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { PageHead } from "@/ui/page-head";
import { AccountFacts } from "./account-facts";
import { RequestDialog } from "./request-dialog";
import { type Decision, DecisionDialog, WaitingChange } from "./waiting-change";

export function BankPage() {
  const { t } = useTranslation();
  const { business, bankChange } = useSellerOverview().seller;
  const [isRequesting, setRequesting] = useState(false);
  const [decision, setDecision] = useState<Decision>();
  const [done, setDone] = useState<Decision>();

  return (
    <>
      <PageHead title={t("sellerNav::bank")} intro={t("sellerBank::intro")} />
      {done && !bankChange && (
        <Callout
          tone="good"
          role="status"
          title={t(done.confirm ? "sellerBank::confirmed" : "sellerBank::dropped")}
        />
      )}
      {bankChange && <WaitingChange change={bankChange} onDecide={setDecision} />}
      <Card title={t("sellerBank::present")}>
        {business.iban ? (
          <AccountFacts iban={business.iban} bic={business.bic} />
        ) : (
          <Callout tone="warning">{t("deskProfile::noIban")}</Callout>
        )}
        <div>
          <Button variant={bankChange ? "light" : "dark"} size="small" onClick={() => setRequesting(true)}>
            {t(business.iban ? "sellerBank::change" : "sellerBank::add")}
          </Button>
        </div>
      </Card>
      {isRequesting && <RequestDialog replaces={bankChange !== null} onClose={() => setRequesting(false)} />}
      {decision && (
        <DecisionDialog
          {...decision}
          onDone={() => setDone(decision)}
          onClose={() => setDecision(undefined)}
        />
      )}
    </>
  );
}

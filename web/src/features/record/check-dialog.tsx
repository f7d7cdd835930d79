import { useTranslation } from "react-i18next";
import { useUser } from "@/features/account/api/use-user";
import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import type { SaleState } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { Skeleton } from "@/ui/skeleton";
import { Failure } from "./failure";
import { Command, OwnCheck } from "./own-check";
import { ReceiptDownloads } from "./public/receipt-downloads";
import { Section } from "./story/section";
import { Story } from "./story/story";
import { type Check, useCheck } from "./use-check";

export function CheckDialog({ sale, onClose }: { sale: SaleState; onClose(): void }) {
  const { t } = useTranslation();
  const { data: check, error, isFetching, refetch } = useCheck(sale);

  function content() {
    if (check)
      return (
        <>
          <Findings sale={sale.productId} check={check} />
          <OwnCheck sale={sale.productId} files={check.files} />
        </>
      );
    if (error && !isFetching) return <NotFetched sale={sale.productId} error={error} onRetry={refetch} />;
    return (
      <>
        <p role="status">{t("check::running")}</p>
        <Skeleton height="16rem" />
      </>
    );
  }

  return (
    <Dialog title={t("receipts::check")} wide onClose={onClose}>
      {content()}
    </Dialog>
  );
}

function Findings({ sale, check }: { sale: number; check: Check }) {
  const { t } = useTranslation();
  const { finding } = check;
  if (finding.type === "verified") return <Story sale={finding.sale} check={check} />;
  if (finding.type === "failed") return <Failure sale={sale} {...finding} hasLostKey={check.hasLostKey} />;
  return (
    <Callout tone="neutral" role="alert" title={t("check::notChecked")}>
      {t(finding.type === "insecure" ? "check::insecure" : "check::unsupported")} {t("check::saysNothing")}
    </Callout>
  );
}

function NotFetched({ sale, error, onRetry }: { sale: number; error: Error; onRetry(): void }) {
  const { t } = useTranslation();
  const account = useUser()?.user_id;
  if (errorCode(error) === "conflict")
    return (
      <Callout tone="neutral" role="alert" title={t("check::notChecked")}>
        {t("check::noRecord")}
      </Callout>
    );
  return (
    <>
      <Callout tone="neutral" role="alert" title={t("check::notFetched")}>
        {t(errorMessage(error))} {t("check::saysNothing")}
      </Callout>
      <div>
        <Button variant="dark" size="small" onClick={() => onRetry()}>
          {t("action::retry")}
        </Button>
      </div>
      <Section title={t("check::ownTitle")}>
        <Command sale={sale} fetches />
        {account && (
          <ReceiptDownloads account={account} sale={sale}>
            {t("check::addReceipts")}
          </ReceiptDownloads>
        )}
      </Section>
    </>
  );
}

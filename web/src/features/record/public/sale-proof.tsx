import { IconShieldCheck } from "@tabler/icons-react";
import { Suspense, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import type { Bidder, SaleState } from "@/lib/api/models";
import { messagesLoader } from "@/lib/i18n/late-messages";
import { VERIFY_HASH } from "@/lib/paths";
import { useLoginId } from "@/lib/session/use-login-id";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import styles from "../record.module.css";
import { keeperOf } from "./account-receipts";
import { ReceiptDownloads } from "./receipt-downloads";

const CheckDialog = lazyOrReload(async () => {
  const [{ CheckDialog }] = await Promise.all([import("../check-dialog"), messagesLoader("record")()]);
  return CheckDialog;
});

/** On a lot's page: the check of a sale that is over, or until then the reader's receipts. */
export function SaleProof({ sale, bidder }: { sale: SaleState; bidder: Bidder | undefined }) {
  const account = useUser()?.user_id;
  const loginId = useLoginId();
  if (sale.outcome) return <Check sale={sale} />;
  if (!account || loginId === null || !bidder?.bidderAlias) return null;
  return (
    <OwnReceipts key={loginId} {...{ account, loginId }} sale={sale.productId} maximum={bidder.maximum} />
  );
}

function Check({ sale }: { sale: SaleState }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search, hash } = useLocation();
  const [isAsked, setAsked] = useState(false);

  function close() {
    setAsked(false);
    if (hash === VERIFY_HASH)
      void navigate({ pathname, search }, { replace: true, preventScrollReset: true });
  }

  return (
    <Card className={styles.card}>
      <div className={styles.offer}>
        <p>
          <strong>{t("receipts::checkTitle")}</strong>
          {t("receipts::checkText")}
        </p>
        <Button variant="dark" size="small" aria-haspopup="dialog" onClick={() => setAsked(true)}>
          <IconShieldCheck size={18} aria-hidden />
          {t("receipts::check")}
        </Button>
      </div>
      <Suspense>{(isAsked || hash === VERIFY_HASH) && <CheckDialog sale={sale} onClose={close} />}</Suspense>
    </Card>
  );
}

interface OwnReceiptsProps {
  account: number;
  loginId: number;
  sale: number;
  maximum: number | null;
}

function OwnReceipts({ account, loginId, sale, maximum }: OwnReceiptsProps) {
  const { t } = useTranslation();
  useEffect(() => keeperOf(account, loginId).standingSeen(sale, maximum), [account, loginId, sale, maximum]);
  return (
    <Card className={styles.card}>
      <ReceiptDownloads account={account} sale={sale}>
        <strong>{t("receipts::title")}</strong>
        {t("receipts::ofSale")}
      </ReceiptDownloads>
    </Card>
  );
}

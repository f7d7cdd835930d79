import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import type { Schemas } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import { useFormats } from "@/lib/i18n/use-formats";
import { groupIban } from "@/lib/iban";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { decideOnBankChange } from "../api/sellers";
import { Facts } from "../facts";
import type { Seller } from "../models";
import { SmallButton } from "../small-button";
import { useDialog } from "../use-dialog";

/** A new bank account that waits for a second person. Nothing shows if there is none. */
export function BankChangeCard({ seller }: { seller: Seller }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const dialog = useDialog();
  const ownId = useUser()?.user_id;
  const change = seller.bankChange;

  // The dialog keeps the change that it was opened on, so another one that arrives meanwhile is not confirmed unseen.
  function ask({ id, iban }: Schemas["BankChange"], confirm: boolean) {
    const label = t(confirm ? "adminBank::confirm" : "adminBank::drop");
    dialog.open(
      <ConfirmDialog
        title={label}
        confirm={label}
        action={() => decideOnBankChange(seller.id, { changeId: id, confirm })}
        words={{ second_person_required: "adminBank::own", conflict: "adminBank::outdated" }}
        onClose={dialog.close}
      >
        <strong>{groupIban(iban)}</strong>
        <p>{t(confirm ? "adminBank::confirmText" : "adminBank::dropText")}</p>
      </ConfirmDialog>,
    );
  }

  return (
    <>
      {change && (
        <Card title={t("adminBank::title")}>
          <Callout tone="warning">
            {t(change.requestedBy === ownId ? "adminBank::own" : "adminBank::check")}
          </Callout>
          <Facts
            facts={[
              [t("adminBank::next"), <strong key="next">{groupIban(change.iban)}</strong>],
              [t("business::bic"), change.bic],
              [t("adminBank::present"), groupIban(seller.business.iban ?? "")],
              [
                t("adminLog::actor"),
                <Link key="author" to={adminPaths.client(change.requestedBy)}>
                  {change.requesterName.trim() || t("admin::clientNumber", { id: change.requestedBy })}
                </Link>,
              ],
              [t("admin::date"), formats.shortDateTime(change.date)],
            ]}
          />
          <div className={layout.row}>
            {change.requestedBy !== ownId && (
              <SmallButton variant="dark" onClick={() => ask(change, true)}>
                {t("adminBank::confirm")}
              </SmallButton>
            )}
            <SmallButton onClick={() => ask(change, false)}>{t("adminBank::drop")}</SmallButton>
          </div>
        </Card>
      )}
      {dialog.element}
    </>
  );
}

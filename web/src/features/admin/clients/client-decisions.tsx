import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { useIsAdministrator } from "../access";
import { decideOnClient } from "../api/clients";
import { Facts } from "../facts";
import type { ClientFile } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { BlacklistDialog } from "./blacklist-dialog";

export function ClientDecisions({
  file: { client, siretSharers },
  dialog,
}: {
  file: ClientFile;
  dialog: PageDialog;
}) {
  const { t } = useTranslation();
  const decide = useConsoleMutation((decision: Schemas["ClientDecision"]) =>
    decideOnClient(client.id, decision),
  );

  // Only an administrator may touch somebody who has a role.
  const mayBlacklist = useIsAdministrator()
    ? client.blacklisted || !client.isAdmin
    : !client.marketplaceRole && client.sellerId === null;

  const verify = () =>
    dialog.open(
      <ConfirmDialog
        title={t("adminClients::verify")}
        confirm={t("adminClients::verify")}
        action={() => decideOnClient(client.id, { isVerifiedCompany: true, revision: client.revision })}
        words={{ stale_revision: "adminClients::profileChanged" }}
        onClose={dialog.close}
      >
        <Facts
          facts={[
            [t("admin::client"), `${client.firstName} ${client.lastName}`],
            [t("adminSellers::name"), client.companyName],
            [t("adminClients::siret"), client.siret],
          ]}
        />
        <p>{t("adminClients::verifyText")}</p>
        {siretSharers > 0 && (
          <Callout tone="warning" title={t("adminClients::sharers", { number: siretSharers })} />
        )}
      </ConfirmDialog>,
    );

  const blacklist = () => dialog.open(<BlacklistDialog client={client} onClose={dialog.close} />);

  return (
    <>
      <div className={layout.row}>
        <SmallButton busy={decide.isPending} onClick={() => decide.mutate({ isVip: !client.isVip })}>
          {t(client.isVip ? "adminClients::removeVip" : "adminClients::grantVip")}
        </SmallButton>
        {accountTypeOf(client.accountType).organisation && (
          <SmallButton
            busy={decide.isPending}
            onClick={client.isVerifiedCompany ? () => decide.mutate({ isVerifiedCompany: false }) : verify}
          >
            {t(client.isVerifiedCompany ? "adminClients::unverify" : "adminClients::verify")}
          </SmallButton>
        )}
        {mayBlacklist && (
          <SmallButton
            busy={decide.isPending}
            onClick={client.blacklisted ? () => decide.mutate({ blacklisted: false }) : blacklist}
          >
            {t(client.blacklisted ? "adminClients::reinstate" : "adminClients::blacklist")}
          </SmallButton>
        )}
      </div>
      <Failure error={decide.error} />
    </>
  );
}

import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import layout from "@/ui/console/console.module.css";
import { Failure } from "@/ui/console/failure";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { decideOnClient } from "../api/clients";
import type { ClientFile } from "../models";
import { SmallButton } from "../small-button";
import type { PageDialog } from "../use-dialog";
import { BlacklistDialog } from "./blacklist-dialog";

export function ClientDecisions({ client, dialog }: { client: ClientFile["client"]; dialog: PageDialog }) {
  const { t } = useTranslation();
  const decide = useConsoleMutation((decision: Schemas["ClientDecision"]) =>
    decideOnClient(client.id, decision),
  );

  const blacklist = () => dialog.open(<BlacklistDialog client={client} onClose={dialog.close} />);

  return (
    <>
      <div className={layout.row}>
        <SmallButton busy={decide.isPending} onClick={() => decide.mutate({ isVip: !client.isVip })}>
          {t(client.isVip ? "adminClients::removeVip" : "adminClients::grantVip")}
        </SmallButton>
        {(client.blacklisted || !client.isAdmin) && (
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

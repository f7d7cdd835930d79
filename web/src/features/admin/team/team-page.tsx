import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import { wholeList } from "@/ui/console/table/use-loaded-list";
import { useTableView } from "@/ui/console/table/use-table-view";
import { PageHead } from "@/ui/page-head";
import { useClients } from "../api/clients";
import { useTeam } from "../api/team";
import { useDialog } from "../use-dialog";
import { PeopleTable } from "./people-table";

export function TeamPage() {
  const { t } = useTranslation();
  const team = useTeam();
  const dialog = useDialog();
  const { q } = useTableView();
  const candidates = useClients({ q }, { enabled: q !== "" });
  const ownId = useUser()?.user_id;
  const isUnprotected = team.data?.some(({ id, hasSecondFactor }) => id === ownId && !hasSecondFactor);
  return (
    <>
      <PageHead title={t("adminNav::team")} intro={t("adminTeam::intro")} />
      {isUnprotected && (
        <Callout tone="warning">
          <Link to={paths.security}>{t("adminTeam::enrol")}</Link>
        </Callout>
      )}
      <PeopleTable
        label={t("adminNav::team")}
        prefix="equipe-"
        list={wholeList(team.data, team)}
        dialog={dialog}
      />
      <h2>{t("adminTeam::add")}</h2>
      <PeopleTable
        label={t("adminNav::clients")}
        list={q ? candidates : wholeList([])}
        isSearchedByServer
        searchLabel={t("adminClients::search")}
        empty={t("adminTeam::addText")}
        dialog={dialog}
      />
      {dialog.element}
    </>
  );
}

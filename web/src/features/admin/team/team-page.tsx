import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useUser } from "@/features/account/api/use-user";
import { paths } from "@/lib/paths";
import { Callout } from "@/ui/callout";
import { Card } from "@/ui/card";
import layout from "@/ui/console/console.module.css";
import { PagedList } from "@/ui/console/paged-list";
import { SearchBox } from "@/ui/console/search-box";
import { useUrlParam } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { Pending } from "@/ui/pending";
import { useClients } from "../api/clients";
import { useTeam } from "../api/team";
import { type PageDialog, useDialog } from "../use-dialog";
import { PeopleTable } from "./people-table";

export function TeamPage() {
  const { t } = useTranslation();
  const team = useTeam();
  const dialog = useDialog();
  const [q, setQ] = useUrlParam("q");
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
      {team.data ? (
        <PeopleTable label={t("adminNav::team")} people={team.data} dialog={dialog} />
      ) : (
        <Pending query={team} height="10rem" />
      )}
      <Card title={t("adminTeam::add")}>
        <p className={layout.note}>{t("adminTeam::addText")}</p>
        <SearchBox label={t("adminClients::search")} value={q} onChange={setQ} />
        {q && <Candidates q={q} dialog={dialog} />}
      </Card>
      {dialog.element}
    </>
  );
}

function Candidates({ q, dialog }: { q: string; dialog: PageDialog }) {
  const { t } = useTranslation();
  return (
    <PagedList list={useClients({ q })} empty={<p role="status">{t("admin::noMatch")}</p>}>
      {(people) => <PeopleTable label={t("adminNav::clients")} people={people} dialog={dialog} />}
    </PagedList>
  );
}

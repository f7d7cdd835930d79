import { IconGavel, IconPrinter } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router";
import { useRegistrationWords } from "@/features/catalogue/public/use-registration-words";
import { useViewingLines } from "@/features/visits/public/use-viewing-lines";
import type { SaleDayPage } from "@/lib/api/models";
import { classNames } from "@/lib/class-names";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Switch } from "@/ui/checkbox";
import { EmptyState } from "@/ui/empty-state";
import { Pending } from "@/ui/pending";
import { useWholeCatalogue } from "./api/day-lots";
import { useSequels } from "./api/sequels";
import styles from "./catalogue.module.css";
import { CatalogueTable } from "./catalogue-table";
import { DayHead } from "./day-head";
import dayStyles from "./sale-days.module.css";
import { TownSelect } from "./town-select";
import { useDayQuery } from "./use-day-query";
import { WithDay } from "./with-day";

export function CataloguePage() {
  return <WithDay>{(day) => <Catalogue day={day} />}</WithDay>;
}

function Catalogue({ day }: { day: SaleDayPage }) {
  const { t } = useTranslation();
  const formats = useFormats();
  const navigate = useNavigate();
  const { town, withPictures, pathWith } = useDayQuery();
  const query = useWholeCatalogue(day.id, town);
  const viewings = useViewingLines(day.id);
  const sequels = useSequels(day);
  const lots = query.data;
  const particulars = [
    { title: t("dayEntry::title"), text: useRegistrationWords()(day).join(" ") },
    {
      title: t("visitBooking::cardTitle"),
      text: [day.viewingDetails, ...viewings].filter(Boolean).join("\n"),
    },
    { title: t("dayPage::pickUp"), text: day.pickUpDetails },
    { title: t("dayPage::terms"), text: [day.terms, t("dayPage::fees")].filter(Boolean).join("\n") },
  ].filter(({ text }) => text);

  return (
    <>
      <DayHead day={day} view={t("dayPage::catalogue")} />
      <div className={classNames(dayStyles.tools, styles.screenOnly)}>
        <TownSelect towns={day.towns} />
        <Switch
          label={t("lotNotice::pictures")}
          checked={withPictures}
          onChange={({ target }) =>
            navigate(pathWith({ photos: target.checked ? undefined : "0" }), {
              replace: true,
              preventScrollReset: true,
            })
          }
        />
        <Button size="small" disabled={!lots?.length} onClick={() => print()}>
          <IconPrinter size={18} aria-hidden />
          {t("dayCatalogue::print")}
        </Button>
      </div>
      <div className={styles.sheet}>
        <dl className={styles.particulars}>
          {particulars.map(({ title, text }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        {!lots && <Pending query={query} height="40rem" />}
        {lots?.length === 0 && <EmptyState icon={IconGavel} title={t("dayPage::noLot")} />}
        {lots && lots.length > 0 && (
          <CatalogueTable
            lots={lots}
            sequels={sequels}
            withPictures={withPictures}
            caption={[
              town,
              t("dayPage::count", { count: lots.length }),
              t("dayCatalogue::asOf", {
                date: formats.fullDateTime(new Date(query.dataUpdatedAt).toISOString()),
                address: location.host + day.pageUrl,
              }),
            ]
              .filter(Boolean)
              .join(" · ")}
          />
        )}
      </div>
    </>
  );
}

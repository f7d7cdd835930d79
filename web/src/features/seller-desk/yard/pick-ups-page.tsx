import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { errorCode } from "@/lib/api/envelope";
import { FilterTabs } from "@/ui/console/filter-tabs";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { PageHead } from "@/ui/page-head";
import { usePickUpSheet } from "../api/pick-ups";
import { CodeForm } from "./code-form";
import { CollectionSlots } from "./collection-slots";
import { HandoverSheet } from "./handover-sheet";
import { useOpenCode } from "./use-open-code";
import { VehiclesToDeclare } from "./vehicles-to-declare";
import { WaitingLots } from "./waiting-lots";

const LISTS = { lots: WaitingLots, cessions: VehiclesToDeclare, creneaux: CollectionSlots };

export function PickUpsPage() {
  const { t } = useTranslation();
  const { money } = useSellerOverview();
  const [tab] = useUrlFilter("onglet", ["lots", "cessions", "creneaux"]);
  const [, setParams] = useSearchParams();
  const { presented, code, open, close } = useOpenCode();
  const sheet = usePickUpSheet(code);
  const [hasServed, setHasServed] = useState(false);
  const List = LISTS[tab];

  function next() {
    setHasServed(true);
    close();
  }

  // A code that was good opens nothing once all its lots are cancelled.
  if (code && sheet.data && errorCode(sheet.error) !== "not_found") {
    return (
      <>
        <PageHead title={t("yard::handover")} />
        <HandoverSheet key={code} code={code} lots={sheet.data.lots} onNext={next} />
      </>
    );
  }
  return (
    <>
      <PageHead title={t("sellerNav::pickUps")} />
      <CodeForm
        presented={presented}
        focused={hasServed}
        isChecking={sheet.isFetching}
        failure={sheet.error}
        onCode={(given) => (given === code ? void sheet.refetch() : open(given))}
      />
      <FilterTabs
        label={t("yard::lists")}
        value={tab}
        options={[
          { value: "lots", label: t("yard::toCollect"), count: money.pickUpsAwaited },
          { value: "cessions", label: t("yard::toDeclare"), count: money.vehiclesToDeclare },
          { value: "creneaux", label: t("yardSlots::title") },
        ]}
        onChange={(onglet) => setParams(onglet === "lots" ? {} : { onglet }, { preventScrollReset: true })}
      />
      <List />
    </>
  );
}

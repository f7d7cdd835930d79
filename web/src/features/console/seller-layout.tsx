import {
  IconBuildingCommunity,
  IconCalendarEvent,
  IconCalendarUser,
  IconFileImport,
  IconLayoutDashboard,
  IconLock,
  IconMessageQuestion,
  IconPackages,
  IconPhoto,
  IconReceipt,
  IconReportMoney,
  IconShieldCheck,
  IconTruckLoading,
  IconUserCheck,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "./api/schemas";
import { CurrentOverview, useSellerOverviewQuery } from "./api/use-seller-overview";
import { ConsoleLayout, type NavGroup } from "./console-layout";
import { sellerPaths as to } from "./paths";
import { PendingPage } from "./pending-page";
import { RequireRole } from "./require-role";
import { useRefetchOnMove } from "./use-refetch-on-move";

const navigation = ({ money, ...counts }: Schemas["SellerOverview"]): NavGroup[] => [
  { links: [{ to: to.overview, label: "sellerNav::overview", icon: IconLayoutDashboard, end: true }] },
  {
    label: "sellerNav::catalogue",
    links: [
      { to: to.lots, label: "sellerNav::lots", icon: IconPackages },
      { to: to.import, label: "sellerNav::import", icon: IconFileImport },
      { to: to.photos, label: "sellerNav::photos", icon: IconPhoto },
      { to: to.saleDays, label: "sellerNav::saleDays", icon: IconCalendarEvent },
    ],
  },
  {
    label: "sellerNav::buyers",
    links: [
      {
        to: to.questions,
        label: "sellerNav::questions",
        icon: IconMessageQuestion,
        count: counts.questionsToAnswer,
      },
      {
        to: to.authorizations,
        label: "sellerNav::authorizations",
        icon: IconUserCheck,
        count: counts.authorizationsToDecide,
      },
      { to: to.visits, label: "sellerNav::visits", icon: IconCalendarUser, count: counts.visitsToCome },
      { to: to.deposits, label: "sellerNav::deposits", icon: IconShieldCheck, count: money.depositsToHandle },
    ],
  },
  {
    label: "sellerNav::afterSale",
    links: [
      {
        to: to.sales,
        label: "sellerNav::sales",
        icon: IconReceipt,
        count: money.offersToDecide + money.paymentsAwaited,
      },
      { to: to.pickUps, label: "sellerNav::pickUps", icon: IconTruckLoading, count: money.pickUpsAwaited },
      { to: to.statement, label: "sellerNav::statement", icon: IconReportMoney },
    ],
  },
  {
    label: "sellerNav::settings",
    links: [
      { to: to.extranet, label: "sellerNav::extranet", icon: IconLock },
      { to: to.profile, label: "sellerNav::profile", icon: IconBuildingCommunity },
    ],
  },
];

export function SellerLayout() {
  return (
    <RequireRole of="seller">
      <SellerConsole />
    </RequireRole>
  );
}

function SellerConsole() {
  const { t } = useTranslation();
  const query = useSellerOverviewQuery();
  useRefetchOnMove(query);
  if (!query.data) return <PendingPage query={query} />;
  return (
    <CurrentOverview value={query.data}>
      <ConsoleLayout
        title={t("console::seller")}
        subtitle={query.data.seller.name}
        groups={navigation(query.data)}
      />
    </CurrentOverview>
  );
}

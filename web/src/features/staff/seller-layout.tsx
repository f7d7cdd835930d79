import {
  IconArrowsExchange,
  IconBasket,
  IconBuildingBank,
  IconBuildingCommunity,
  IconCalendarEvent,
  IconCalendarUser,
  IconFileImport,
  IconFileInvoice,
  IconLayoutDashboard,
  IconLock,
  IconMessageQuestion,
  IconPackages,
  IconPhoto,
  IconPlug,
  IconReceipt,
  IconReportMoney,
  IconShieldCheck,
  IconTag,
  IconTruckLoading,
  IconUserCheck,
  IconUsers,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import type { Schemas } from "@/lib/api/models";
import { sellerPaths as to } from "@/lib/console-paths";
import { ConsoleLayout, type NavGroup } from "@/ui/console/console-layout";
import { PendingPage } from "@/ui/console/pending-page";
import { useRefetchOnMove } from "@/ui/console/use-refetch-on-move";
import { CurrentOverview, useSellerOverviewQuery } from "./api/use-seller-overview";
import { ForbiddenPage } from "./forbidden-page";
import { useDuties } from "./public/duties";
import { IdentityNotice } from "./public/identity-notice";
import { RequireRole } from "./public/require-role";
import { KeepScannedCode } from "./public/scanned-code";

const navigation = ({ money, seller, ...counts }: Schemas["SellerOverview"]): NavGroup[] => [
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
        count: money.offersToDecide + money.paymentsAwaited + money.returnsAwaited + money.refundsToSend,
      },
      { to: to.baskets, label: "deskBaskets::title", icon: IconBasket },
      {
        to: to.transfers,
        label: "deskTransfers::title",
        icon: IconArrowsExchange,
        count: money.transfersToMatch,
      },
      { to: to.offers, label: "deskOffers::title", icon: IconTag, count: counts.offersToAnswer },
      {
        to: to.pickUps,
        label: "sellerNav::pickUps",
        icon: IconTruckLoading,
        count: money.pickUpsAwaited + money.vehiclesToDeclare,
      },
      { to: to.statement, label: "sellerNav::statement", icon: IconReportMoney },
      { to: to.accounts, label: "books::title", icon: IconFileInvoice },
    ],
  },
  {
    label: "sellerNav::settings",
    links: [
      { to: to.extranet, label: "sellerNav::extranet", icon: IconLock },
      { to: to.profile, label: "sellerNav::profile", icon: IconBuildingCommunity },
      { to: to.team, label: "sellerNav::team", icon: IconUsers },
      { to: to.bank, label: "sellerNav::bank", icon: IconBuildingBank, count: seller.bankChange ? 1 : 0 },
      { to: to.integrations, label: "sellerNav::integrations", icon: IconPlug },
    ],
  },
];

export function SellerLayout() {
  return (
    <KeepScannedCode>
      <RequireRole of="seller">
        <SellerConsole />
      </RequireRole>
    </KeepScannedCode>
  );
}

function SellerConsole() {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { role, may, mayOpen } = useDuties();
  const query = useSellerOverviewQuery();
  useRefetchOnMove(query);
  if (!query.data) return <PendingPage query={query} />;
  const groups = navigation(query.data)
    .map((group) => ({ ...group, links: group.links.filter((link) => mayOpen(link.to)) }))
    .filter(({ links }) => links.length > 0);
  return (
    <CurrentOverview value={query.data}>
      <ConsoleLayout
        title={t("console::seller")}
        subtitle={query.data.seller.name}
        groups={groups}
        notice={(may("editLots") || may("seeSales")) && <IdentityNotice />}
      >
        {role && !mayOpen(pathname) && <ForbiddenPage role={role} />}
      </ConsoleLayout>
    </CurrentOverview>
  );
}

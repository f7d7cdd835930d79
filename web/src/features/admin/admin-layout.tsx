import {
  IconActivity,
  IconAlertTriangle,
  IconArticle,
  IconBuildingCommunity,
  IconChecklist,
  IconCreditCard,
  IconFileText,
  IconGavel,
  IconHistory,
  IconInbox,
  IconLayoutDashboard,
  IconPlayerPause,
  IconReceipt,
  IconShieldCheck,
  IconUsers,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { RequireRole } from "@/features/staff/public/require-role";
import { adminPaths } from "@/lib/console-paths";
import { ConsoleLayout, type NavGroup } from "@/ui/console/console-layout";
import { PendingPage } from "@/ui/console/pending-page";
import { useRefetchOnMove } from "@/ui/console/use-refetch-on-move";
import { useOverview } from "./api/use-overview";
import type { Overview } from "./models";

const navigation = (counts: Overview): NavGroup[] => [
  { links: [{ to: adminPaths.overview, label: "adminNav::overview", icon: IconLayoutDashboard, end: true }] },
  {
    label: "adminHome::waiting",
    links: [
      {
        to: adminPaths.heldSales,
        label: "adminNav::heldSales",
        icon: IconPlayerPause,
        count: counts.heldSales,
      },
      {
        to: adminPaths.moderation,
        label: "adminNav::moderation",
        icon: IconChecklist,
        count: counts.lotsToModerate,
      },
      { to: adminPaths.requests, label: "adminNav::requests", icon: IconInbox, count: counts.sellerRequests },
      {
        to: adminPaths.documents,
        label: "adminNav::documents",
        icon: IconFileText,
        count: counts.documentsToReview,
      },
      {
        to: adminPaths.payments,
        label: "adminNav::payments",
        icon: IconCreditCard,
        count: counts.cardsToReview,
      },
    ],
  },
  {
    label: "adminNav::market",
    links: [
      { to: adminPaths.sales, label: "adminNav::sales", icon: IconGavel },
      { to: adminPaths.awards, label: "adminNav::awards", icon: IconReceipt },
      { to: adminPaths.deposits, label: "sellerNav::deposits", icon: IconShieldCheck },
      { to: adminPaths.sellers, label: "adminNav::sellers", icon: IconBuildingCommunity },
      { to: adminPaths.clients, label: "adminNav::clients", icon: IconUsers },
      { to: adminPaths.content, label: "adminNav::content", icon: IconArticle },
    ],
  },
  {
    label: "adminNav::operations",
    links: [
      { to: adminPaths.jobs, label: "adminNav::jobs", icon: IconAlertTriangle, count: counts.failingJobs },
      { to: adminPaths.engine, label: "adminNav::engine", icon: IconActivity },
      { to: adminPaths.log, label: "adminNav::log", icon: IconHistory },
    ],
  },
];

export function AdminLayout() {
  return (
    <RequireRole of="admin">
      <AdminConsole />
    </RequireRole>
  );
}

function AdminConsole() {
  const { t } = useTranslation();
  const query = useOverview();
  useRefetchOnMove(query);
  if (!query.data) return <PendingPage query={query} />;
  return <ConsoleLayout title={t("adminNav::title")} groups={navigation(query.data)} />;
}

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
  IconUsers,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { ConsoleLayout, type NavGroup } from "@/features/console/console-layout";
import { adminPaths } from "@/features/console/paths";
import { PendingPage } from "@/features/console/pending-page";
import { RequireRole } from "@/features/console/require-role";
import { useRefetchOnMove } from "@/features/console/use-refetch-on-move";
import { useOverview } from "./api/use-overview";
import type { Overview } from "./models";

const navigation = (counts: Overview): NavGroup[] => [
  { links: [{ to: adminPaths.overview, label: "adminNav::overview", icon: IconLayoutDashboard, end: true }] },
  {
    label: "adminHome::waiting",
    links: [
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
      { to: adminPaths.log, label: "adminNav::journal", icon: IconHistory },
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

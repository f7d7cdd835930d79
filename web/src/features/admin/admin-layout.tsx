import {
  IconActivity,
  IconAlertTriangle,
  IconArticle,
  IconBuildingCommunity,
  IconChecklist,
  IconCreditCard,
  IconEyeSearch,
  IconFileInvoice,
  IconFileText,
  IconFlag,
  IconGavel,
  IconHistory,
  IconId,
  IconInbox,
  IconLayoutDashboard,
  IconPalette,
  IconPlayerPause,
  IconReceipt,
  IconReceiptTax,
  IconRocket,
  IconShieldCheck,
  IconSignature,
  IconUserShield,
  IconUsers,
} from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { RequireRole } from "@/features/staff/public/require-role";
import { adminPaths } from "@/lib/console-paths";
import { ConsoleLayout, type NavGroup } from "@/ui/console/console-layout";
import { PendingPage } from "@/ui/console/pending-page";
import { useRefetchOnMove } from "@/ui/console/use-refetch-on-move";
import { useMayOpen } from "./access";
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
      { to: adminPaths.reports, label: "adminNav::reports", icon: IconFlag, count: counts.reportsToReview },
      { to: adminPaths.flags, label: "adminFlags::title", icon: IconEyeSearch, count: counts.flagsToReview },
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
      { to: adminPaths.invoices, label: "books::adminTitle", icon: IconFileInvoice },
      { to: adminPaths.sellers, label: "adminNav::sellers", icon: IconBuildingCommunity },
      { to: adminPaths.clients, label: "adminNav::clients", icon: IconUsers },
      { to: adminPaths.taxReport, label: "adminNav::taxReport", icon: IconReceiptTax },
    ],
  },
  {
    label: "sellerNav::settings",
    links: [
      { to: adminPaths.launch, label: "adminNav::launch", icon: IconRocket },
      { to: adminPaths.brand, label: "adminNav::brand", icon: IconPalette },
      { to: adminPaths.identity, label: "identity::title", icon: IconId },
      { to: adminPaths.content, label: "adminNav::content", icon: IconArticle },
      { to: adminPaths.team, label: "adminNav::team", icon: IconUserShield },
      { to: adminPaths.signing, label: "adminKeys::title", icon: IconSignature },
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
  const mayOpen = useMayOpen();
  useRefetchOnMove(query);
  if (!query.data) return <PendingPage query={query} />;
  const groups = navigation(query.data)
    .map((group) => ({ ...group, links: group.links.filter(({ to }) => mayOpen(to)) }))
    .filter(({ links }) => links.length > 0);
  return <ConsoleLayout title={t("adminNav::title")} groups={groups} />;
}

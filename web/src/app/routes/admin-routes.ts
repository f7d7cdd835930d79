import type { RouteObject } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import { lazy } from "./lazy-routes";

export const ADMIN_ROUTES: RouteObject[] = [
  ...lazy(
    async () => (await import("@/features/admin/overview/overview-page")).OverviewPage,
    adminPaths.overview,
  ),
  ...lazy(
    async () => (await import("@/features/admin/lots/moderation-page")).ModerationPage,
    adminPaths.moderation,
  ),
  ...lazy(
    async () => (await import("@/features/admin/sellers/requests-page")).RequestsPage,
    adminPaths.requests,
  ),
  ...lazy(
    async () => (await import("@/features/admin/sellers/sellers-page")).SellersPage,
    adminPaths.sellers,
  ),
  ...lazy(
    async () => (await import("@/features/admin/sellers/seller-page")).SellerPage,
    adminPaths.seller(":id"),
  ),
  ...lazy(
    async () => (await import("@/features/admin/clients/clients-page")).ClientsPage,
    adminPaths.clients,
  ),
  ...lazy(
    async () => (await import("@/features/admin/clients/client-page")).ClientPage,
    adminPaths.client(":id"),
  ),
  ...lazy(
    async () => (await import("@/features/admin/clients/documents-page")).DocumentQueuePage,
    adminPaths.documents,
  ),
  ...lazy(async () => (await import("@/features/admin/lots/sales-page")).SalesPage, adminPaths.sales),
  ...lazy(
    async () => (await import("@/features/admin/held/held-sales-page")).HeldSalesPage,
    adminPaths.heldSales,
  ),
  ...lazy(
    async () => (await import("@/features/admin/content/content-page")).ContentPage,
    adminPaths.content,
  ),
  ...lazy(
    async () => (await import("@/features/admin/payments/payments-page")).CardPaymentsPage,
    adminPaths.payments,
  ),
  ...lazy(async () => (await import("@/features/admin/payments/awards-page")).AwardsPage, adminPaths.awards),
  ...lazy(
    async () => (await import("@/features/admin/payments/deposits-page")).AllDepositsPage,
    adminPaths.deposits,
  ),
  ...lazy(async () => (await import("@/features/admin/operations/jobs-page")).JobsPage, adminPaths.jobs),
  ...lazy(async () => (await import("@/features/admin/engine/engine-page")).EnginePage, adminPaths.engine),
  ...lazy(async () => (await import("@/features/admin/operations/log-page")).LogPage, adminPaths.log),
];

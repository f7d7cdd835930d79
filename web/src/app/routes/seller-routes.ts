import type { RouteObject } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { lazy } from "./lazy-routes";

export const SELLER_ROUTES: RouteObject[] = [
  ...lazy(
    async () => (await import("@/features/seller-lots/overview/overview-page")).OverviewPage,
    sellerPaths.overview,
  ),
  ...lazy(async () => (await import("@/features/seller-lots/board/board-page")).BoardPage, sellerPaths.lots),
  // A new lot shares this route, so that its form outlives the first save.
  ...lazy(
    async () => (await import("@/features/seller-lots/editor/lot-page")).LotPage,
    sellerPaths.lot(":productId"),
  ),
  ...lazy(
    async () => (await import("@/features/seller-lots/import/import-page")).ImportPage,
    sellerPaths.import,
  ),
  ...lazy(
    async () => (await import("@/features/seller-lots/uploads/photos-page")).PhotosPage,
    sellerPaths.photos,
  ),
  ...lazy(
    async () => (await import("@/features/seller-lots/days/sale-days-page")).SaleDaysPage,
    sellerPaths.saleDays,
  ),
  ...lazy(
    async () => (await import("@/features/seller-desk/questions-page")).QuestionsPage,
    sellerPaths.questions,
  ),
  ...lazy(
    async () => (await import("@/features/seller-desk/authorizations-page")).AuthorizationsPage,
    sellerPaths.authorizations,
  ),
  ...lazy(async () => (await import("@/features/seller-desk/visits-page")).VisitsPage, sellerPaths.visits),
  ...lazy(async () => (await import("@/features/seller-desk/sales-page")).SalesPage, sellerPaths.sales),
  ...lazy(
    async () => (await import("@/features/seller-desk/deposits-page")).DepositsPage,
    sellerPaths.deposits,
  ),
  ...lazy(
    async () => (await import("@/features/seller-desk/pick-ups-page")).PickUpsPage,
    sellerPaths.pickUps,
  ),
  ...lazy(
    async () => (await import("@/features/seller-desk/statement-page")).StatementPage,
    sellerPaths.statement,
  ),
  ...lazy(async () => (await import("@/features/seller-desk/guests-page")).GuestsPage, sellerPaths.extranet),
  ...lazy(async () => (await import("@/features/seller-desk/profile-page")).ProfilePage, sellerPaths.profile),
];

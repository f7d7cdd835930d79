import { Navigate, type RouteObject } from "react-router";
import { RequireClient } from "@/features/account/require-client";
import { messagesLoader } from "@/lib/i18n/late-messages";
import { paths, routes } from "@/lib/paths";
import { optionalPages } from "../optional-pages";
import { lazy } from "./lazy-routes";
import { OptionalRoute } from "./optional-route";

const paymentPages = () => import("@/features/payment/pages");

export const CUSTOMER_ROUTES: RouteObject[] = [
  { path: routes.account, element: <Navigate to={paths.profile} replace /> },
  ...lazy(
    async () => (await import("@/features/my-sales/my-bids-page")).MyBidsPage,
    routes.myBids,
    routes.legacyMyBids,
  ),
  ...lazy(
    async () => (await import("@/features/my-sales/real-estate-page")).RealEstatePage,
    routes.myRealEstate,
  ),
  ...lazy(async () => (await import("@/features/my-sales/favorites-page")).FavoritesPage, routes.favorites),
  ...lazy(async () => (await import("@/features/after-sale/my-offers-page")).MyOffersPage, routes.myOffers),
  {
    loader: messagesLoader("plans"),
    children: lazy(
      async () => (await import("@/features/plans/plan-routes")).PlanRoutes,
      `${routes.plans}/*`,
    ),
  },
  ...lazy(async () => (await import("@/features/alerts/alerts-page")).AlertsPage, routes.alerts),
  ...lazy(async () => (await paymentPages()).PurchasesPage, routes.payments),
  ...lazy(async () => (await paymentPages()).PurchasePage, routes.payment),
  ...lazy(async () => (await paymentPages()).BasketPage, routes.basket),
  ...lazy(async () => (await paymentPages()).ReturnPage, routes.cardReturn),
  ...lazy(async () => (await import("@/features/security/security-page")).SecurityPage, routes.security),
  {
    Component: RequireClient,
    children: [
      ...lazy(async () => (await import("@/features/profile/profile-page")).ProfilePage, routes.profile),
      {
        element: <OptionalRoute when={optionalPages.documents} />,
        children: lazy(
          async () => (await import("@/features/documents/documents-page")).DocumentsPage,
          routes.documents,
        ),
      },
      {
        element: <OptionalRoute when={optionalPages.vip} />,
        children: lazy(async () => (await import("@/features/profile/vip-page")).VipPage, routes.vip),
      },
    ],
  },
];

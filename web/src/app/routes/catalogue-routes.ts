import type { RouteObject } from "react-router";
import { ProductPage } from "@/features/product/product-page";
import { routes } from "@/lib/paths";
import { lazy } from "./lazy-routes";
import { inUniverse } from "./universe-routes";

export const CATALOGUE_ROUTES: RouteObject[] = [
  ...lazy(async () => (await import("@/features/home/main-home")).MainHome, routes.home),
  inUniverse(
    "equipment",
    lazy(async () => (await import("@/features/home/equipment-home")).EquipmentHome, routes.equipmentHome),
  ),
  inUniverse(
    "realEstate",
    lazy(
      async () => (await import("@/features/home/real-estate-home")).RealEstateHome,
      routes.realEstateHome,
    ),
  ),
  ...lazy(
    async () => (await import("@/features/search/search-page")).SearchPage,
    routes.sales,
    routes.salesInCategory,
    routes.realEstateInCategory,
  ),
  // With the first load, as links from mail and notifications lead here when seconds count.
  { path: routes.product, Component: ProductPage },
  ...lazy(
    async () => (await import("@/features/comparison/comparison-page")).ComparisonPage,
    routes.comparison,
  ),
  ...lazy(async () => (await import("@/features/sale-days/day-page")).DayPage, routes.saleDay),
  ...lazy(async () => (await import("@/features/sale-days/room-page")).RoomPage, routes.saleRoom),
  ...lazy(
    async () => (await import("@/features/sale-days/catalogue-page")).CataloguePage,
    routes.saleCatalogue,
  ),
  ...lazy(async () => (await import("@/features/visits/visit-page")).VisitPage, routes.visit),
  ...lazy(
    async () => (await import("@/features/extranet/seller-login-page")).SellerLoginPage,
    routes.sellerLogin,
  ),
  ...lazy(async () => (await import("@/features/extranet/extranet-page")).ExtranetPage, routes.extranet),
];

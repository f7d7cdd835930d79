import type { RouteObject } from "react-router";
import { routes } from "@/lib/paths";
import { lazy } from "./lazy-routes";
import { inUniverse } from "./universe-routes";

const sellPages = () => import("@/features/sell/sell-page");
const requestPages = () => import("@/features/sell/request-page");

export const SELLING_ROUTES: RouteObject[] = [
  inUniverse(
    "equipment",
    lazy(async () => (await sellPages()).SellEquipmentPage, routes.sellEquipment),
    lazy(async () => (await requestPages()).EquipmentRequestPage, routes.sellEquipmentForm),
  ),
  inUniverse(
    "realEstate",
    lazy(async () => (await sellPages()).SellRealEstatePage, routes.sellRealEstate),
    lazy(async () => (await requestPages()).RealEstateRequestPage, routes.sellRealEstateForm),
  ),
  ...lazy(async () => (await import("@/features/sell/subject-page")).SubjectPage, routes.sellRequest),
  ...lazy(
    async () => (await requestPages()).SellerRegistrationPage,
    routes.sellRegistration,
    routes.registerOrganisation,
  ),
  ...lazy(async () => (await import("@/features/sell/invitation-page")).InvitationPage, routes.invitation),
];

import type { RouteObject } from "react-router";
import { routes } from "@/lib/paths";
import { optionalPages } from "../optional-pages";
import { lazy } from "./lazy-routes";
import { OptionalRoute } from "./optional-route";

export const INFORMATION_ROUTES: RouteObject[] = [
  ...lazy(async () => (await import("@/features/information/terms-page")).TermsPage, routes.terms),
  ...lazy(
    async () => (await import("@/features/information/seller-terms-page")).SellerTermsPage,
    routes.sellerTerms,
  ),
  ...lazy(async () => (await import("@/features/information/about-page")).AboutPage, routes.about),
  ...lazy(
    async () => (await import("@/features/information/operator-page")).InformationPage,
    routes.information,
  ),
  ...lazy(
    async () => (await import("@/features/newsletter/link-page")).NewsletterLinkPage,
    routes.confirmNewsletter,
    routes.leaveNewsletter,
  ),
  ...lazy(async () => (await import("@/features/information/privacy-page")).PrivacyPage, routes.privacy),
  ...lazy(async () => (await import("@/features/information/cookies-page")).CookiesPage, routes.cookies),
  ...lazy(async () => (await import("../site-map-page")).SiteMapPage, routes.siteMap),
  {
    element: <OptionalRoute when={optionalPages.demoMailbox} />,
    children: lazy(
      async () => (await import("@/features/demo/mailbox-page")).MailboxPage,
      routes.demoMailbox,
    ),
  },
];

import { createBrowserRouter, type RouteObject } from "react-router";
import { RequireLogin } from "@/features/account/require-login";
import { NotFoundPage } from "@/features/information/public/not-found-page";
import { messagesLoader } from "@/lib/i18n/late-messages";
import { routes } from "@/lib/paths";
import { CrashPage } from "../crash-page";
import { Layout } from "../layout";
import { ACCOUNT_ROUTES } from "./account-routes";
import { CATALOGUE_ROUTES } from "./catalogue-routes";
import { CUSTOMER_ROUTES } from "./customer-routes";
import { INFORMATION_ROUTES } from "./information-routes";
import { SELLER_ROUTES } from "./seller-routes";
import { SELLING_ROUTES } from "./selling-routes";

const CUSTOMER_SPACE: RouteObject = {
  lazy: { Component: async () => (await import("../customer-space")).CustomerSpace },
  children: CUSTOMER_ROUTES,
};

const CONSOLES: RouteObject[] = [
  {
    lazy: { Component: async () => (await import("./console-frames")).CONSOLE_FRAMES.seller() },
    children: SELLER_ROUTES,
  },
  {
    path: `${routes.administration}/*`,
    lazy: { Component: async () => (await import("./console-frames")).CONSOLE_FRAMES.admin() },
  },
];

const PAGES: RouteObject[] = [
  ...CATALOGUE_ROUTES,
  ...ACCOUNT_ROUTES,
  { Component: RequireLogin, children: [CUSTOMER_SPACE] },
  { loader: messagesLoader("console"), children: CONSOLES },
  ...SELLING_ROUTES,
  ...INFORMATION_ROUTES,
  { path: "*", Component: NotFoundPage },
];

export const createRouter = () =>
  createBrowserRouter([
    { Component: Layout, ErrorBoundary: CrashPage, HydrateFallback: () => null, children: PAGES },
  ]);

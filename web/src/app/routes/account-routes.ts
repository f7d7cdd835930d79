import type { RouteObject } from "react-router";
import { SignedOutPage } from "@/features/account/signed-out-page";
import { routes } from "@/lib/paths";
import { lazy } from "./lazy-routes";

export const ACCOUNT_ROUTES: RouteObject[] = [
  ...lazy(async () => (await import("@/features/account/login-page")).LoginPage, routes.login),
  ...lazy(async () => (await import("../registration-page")).RegistrationPage, routes.register),
  ...lazy(async () => (await import("@/features/account/welcome-page")).WelcomePage, routes.welcome),
  ...lazy(
    async () => (await import("@/features/account/validate-email-page")).ValidateEmailPage,
    routes.validateEmail,
  ),
  ...lazy(
    async () => (await import("@/features/account/forgot-password-page")).ForgotPasswordPage,
    routes.forgotPassword,
  ),
  ...lazy(
    async () => (await import("@/features/account/reset-password-page")).ResetPasswordPage,
    routes.resetPassword,
  ),
  // With the first load, so that logging out needs no network.
  { path: routes.signedOut, Component: SignedOutPage },
  ...lazy(
    async () => (await import("@/features/alerts/unsubscribe-page")).UnsubscribePage,
    routes.unsubscribeAlert,
  ),
];

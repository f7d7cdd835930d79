import type { Schemas } from "@/lib/api/models";
import { adminPaths } from "@/lib/console-paths";
import type { MessageKey } from "@/lib/i18n/options";
import { withQuery } from "@/lib/paths";

export interface StepWords {
  title: MessageKey;
  why: MessageKey;
  /** The page where it is done. */
  to?: string;
  /** What to write in the server's settings, for a step that no page can do. */
  settings?: string;
}

const HTTPS_SETTINGS = `[server]
public_url = "https://…"`;

const MAIL_SETTINGS = `[mail]
smtp_url = "smtps://user:password@host"
from = "… <no-reply@…>"`;

const CARD_SETTINGS = `[paybox]
payment_url = "https://…"
direct_urls = ["https://…"]
site = "…"
rank = "…"
identifier = "…"
hmac_key = "…"
public_key_files = ["….pem"]`;

const PAGES = withQuery(adminPaths.content, { section: "pages" });

export const LAUNCH_STEPS: Record<Schemas["LaunchStepKind"], StepWords> = {
  second_factor: {
    title: "adminLaunch::secondFactor",
    why: "adminLaunch::secondFactorWhy",
    to: adminPaths.team,
  },
  https: { title: "adminLaunch::https", why: "adminLaunch::httpsWhy", settings: HTTPS_SETTINGS },
  brand: { title: "adminLaunch::brand", why: "adminLaunch::brandWhy", to: adminPaths.brand },
  legal_notice: { title: "adminHome::legal", why: "adminHome::legalText", to: adminPaths.content },
  identity: { title: "identity::step", why: "identity::stepWhy", to: adminPaths.identity },
  terms: { title: "adminLaunch::terms", why: "adminLaunch::termsWhy", to: PAGES },
  privacy: { title: "adminLaunch::privacy", why: "adminLaunch::privacyWhy", to: PAGES },
  platform_page: { title: "adminLaunch::platform", why: "adminLaunch::platformWhy", to: PAGES },
  mediator: { title: "adminLaunch::mediator", why: "adminLaunch::mediatorWhy", to: PAGES },
  accessibility: { title: "adminLaunch::accessibility", why: "adminLaunch::accessibilityWhy", to: PAGES },
  mail_settings: { title: "adminLaunch::mail", why: "adminLaunch::mailWhy", settings: MAIL_SETTINGS },
  test_mail: { title: "adminLaunch::testMail", why: "adminLaunch::testMailWhy" },
  seller: { title: "adminLaunch::seller", why: "adminLaunch::sellerWhy", to: adminPaths.sellers },
  second_administrator: {
    title: "adminLaunch::secondAdministrator",
    why: "adminLaunch::secondAdministratorWhy",
    to: adminPaths.team,
  },
  cards: { title: "adminLaunch::cards", why: "adminHome::noCardsText", settings: CARD_SETTINGS },
};

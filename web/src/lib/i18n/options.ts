import type { InitOptions, ParseKeys } from "i18next";
import type afterSale from "@/locales/fr/after-sale.json";
import type basket from "@/locales/fr/basket.json";
import type common from "@/locales/fr/common.json";
import type comparison from "@/locales/fr/comparison.json";
import type consoleKit from "@/locales/fr/console.json";
import type consoleActions from "@/locales/fr/console-actions.json";
import type consoleAdmin from "@/locales/fr/console-admin.json";
import type consoleBooks from "@/locales/fr/console-books.json";
import type consoleDays from "@/locales/fr/console-days.json";
import type consoleDesk from "@/locales/fr/console-desk.json";
import type consoleLots from "@/locales/fr/console-lots.json";
import type consoleMoney from "@/locales/fr/console-money.json";
import type consoleOffers from "@/locales/fr/console-offers.json";
import type consoleRecords from "@/locales/fr/console-records.json";
import type consoleSettings from "@/locales/fr/console-settings.json";
import type consoleTable from "@/locales/fr/console-table.json";
import type consoleYard from "@/locales/fr/console-yard.json";
import type home from "@/locales/fr/home.json";
import type payment from "@/locales/fr/payment.json";
import type planNotes from "@/locales/fr/plan-notes.json";
import type plans from "@/locales/fr/plans.json";
import type product from "@/locales/fr/product.json";
import type push from "@/locales/fr/push.json";
import type receipts from "@/locales/fr/receipts.json";
import type record from "@/locales/fr/record.json";
import type saleDays from "@/locales/fr/sale-days.json";
import type search from "@/locales/fr/search.json";
import type security from "@/locales/fr/security.json";
import type selling from "@/locales/fr/selling.json";
import { FALLBACK_LANGUAGE, LANGUAGES } from "./languages";

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "common";
    nsSeparator: ":::";
    keySeparator: "::";
    resources: {
      common: typeof common &
        typeof home &
        typeof product &
        typeof receipts &
        typeof record &
        typeof saleDays &
        typeof afterSale &
        typeof basket &
        typeof search &
        typeof comparison &
        typeof plans &
        typeof planNotes &
        typeof consoleKit &
        typeof consoleTable &
        typeof consoleMoney &
        typeof consoleOffers &
        typeof consoleLots &
        typeof consoleActions &
        typeof consoleBooks &
        typeof consoleDays &
        typeof consoleDesk &
        typeof consoleRecords &
        typeof consoleSettings &
        typeof consoleYard &
        typeof security &
        typeof push &
        typeof consoleAdmin &
        typeof selling &
        typeof payment;
    };
  }
}

export type MessageKey = ParseKeys<"common">;

export const I18N_OPTIONS: InitOptions = {
  ns: "common",
  defaultNS: "common",
  nsSeparator: ":::",
  keySeparator: "::",
  fallbackLng: FALLBACK_LANGUAGE.code,
  supportedLngs: LANGUAGES.map((language) => language.code),
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  react: { useSuspense: false },
};

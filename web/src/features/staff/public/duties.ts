import { matchPath } from "react-router";
import { useCurrentClient } from "@/features/account/public/current-account";
import { sellerPaths } from "@/lib/console-paths";
import type { SellerRole } from "./seller-roles";

/** The server enforces these, in `accounts/roles.rs`. The console only hides what would be refused. */
const DUTIES = {
  seeLots: ["manager", "listing", "finance"],
  editLots: ["manager", "listing"],
  admitBidders: ["manager", "listing"],
  receiveVisitors: ["manager", "listing", "yard"],
  seeSales: ["manager", "finance"],
  settleSales: ["manager", "finance"],
  keepBankAccount: ["manager", "finance"],
  handOver: ["manager", "yard"],
  manage: ["manager"],
} satisfies Record<string, SellerRole[]>;

type Duty = keyof typeof DUTIES;

/** The overview is open to every role. A page comes before the list whose pattern also matches it. */
const PAGE_DUTIES: Record<Exclude<keyof typeof sellerPaths, "overview" | "lot" | "saleDay">, Duty> = {
  newLot: "editLots",
  lots: "seeLots",
  import: "editLots",
  photos: "editLots",
  newSaleDay: "editLots",
  dayReport: "seeSales",
  saleDays: "seeLots",
  questions: "editLots",
  authorizations: "admitBidders",
  visits: "receiveVisitors",
  sales: "seeSales",
  baskets: "seeSales",
  transfers: "settleSales",
  offers: "seeSales",
  deposits: "seeSales",
  pickUps: "handOver",
  statement: "seeSales",
  accounts: "seeSales",
  extranet: "admitBidders",
  profile: "manage",
  team: "manage",
  bank: "keepBankAccount",
  integrations: "manage",
};
const PAGES = Object.keys(PAGE_DUTIES) as (keyof typeof PAGE_DUTIES)[];
const PATTERNS = { ...sellerPaths, dayReport: sellerPaths.dayReport(":saleDayId") };

/** What the user may do for his seller. */
export function useDuties() {
  const role = useCurrentClient().sellerRole;
  const may = (duty: Duty) => DUTIES[duty].some((each) => each === role);

  function mayOpen(address: string): boolean {
    const path = address.replace(/\?.*/, "");
    const page = PAGES.find((name) => matchPath(`${PATTERNS[name]}/*`, path));
    return page === undefined || may(PAGE_DUTIES[page]);
  }

  return { role, may, mayOpen };
}

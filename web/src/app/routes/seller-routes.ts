import type { RouteObject } from "react-router";
import { sellerPaths } from "@/lib/console-paths";
import { lazy } from "./lazy-routes";

// A new lot shares the route of the others, so that its form outlives the first save. So does a new day.
const {
  newLot: _lot,
  newSaleDay: _day,
  ...patterns
} = {
  ...sellerPaths,
  lot: sellerPaths.lot(":productId"),
  saleDay: sellerPaths.saleDay(":saleDayId"),
  dayReport: sellerPaths.dayReport(":saleDayId"),
};

export const SELLER_ROUTES: RouteObject[] = (Object.keys(patterns) as (keyof typeof patterns)[]).flatMap(
  (page) => lazy(async () => (await import("./seller-pages")).SELLER_PAGES[page](), patterns[page]),
);

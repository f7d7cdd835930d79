// biome-ignore-all lint/performance/noBarrelFile: these pages lead to each other and share most of their parts, so they are fetched as one
export { BasketPage } from "./basket/basket-page";
export { PurchasePage } from "./purchase-page";
export { PurchasesPage } from "./purchases-page";
export { ReturnPage } from "./return-page";

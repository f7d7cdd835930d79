import { expect } from "@playwright/test";
import { adminPaths, sellerPaths } from "../../src/lib/console-paths.ts";
import { paths, routes, VERIFY_HASH } from "../../src/lib/paths.ts";
import { planPaths } from "../../src/lib/plan-paths.ts";
import { PDF } from "../support/account-steps.ts";
import { apiOf } from "../support/api.ts";
import { invoicedBasketOf } from "../support/baskets.ts";
import { newDayOfLots, newUnsoldLot } from "../support/buyer-stages.ts";
import { newFlaggedLot } from "../support/flags.ts";
import type { Mailbox } from "../support/mailbox.ts";
import { type Account, HOUSES, inSeconds, type Market, newEmail } from "../support/market.ts";
import type { Server } from "../support/server.ts";
import { administratorOf, sellerOf, staffOf } from "../support/staff.ts";

export const ROLES = ["visitor", "buyer", "seller", "administrator"] as const;

type Tour = Record<(typeof ROLES)[number], { account: Account | null; paths: string[] }>;

const DAY = 86_400;

const isForBuyers = (pattern: string) =>
  pattern.startsWith(routes.account) ||
  [routes.legacyMyBids, routes.extranet, routes.visit].some((route) => route === pattern);

/** Seen elsewhere: the consoles by their staff, and the mailbox in the demo. */
const LEFT_OUT: string[] = [routes.sellerConsole, routes.administration, routes.demoMailbox];

/** Fills the store so that few pages are empty, and gives the address of every route to someone who may see it. */
export async function prepareTour(server: Server, market: Market, mailbox: Mailbox): Promise<Tour> {
  const { seller, admin } = staffOf(server);
  const { flagId } = await newFlaggedLot(server, market);
  const member = await market.newMember();
  const buyer = apiOf(server, member.accessToken.token);
  const { clientId } = member;

  const [won] = await market.finishedLots([member]);
  const lot = await market.newListedLot({
    description: "Lot fictif.",
    reservePrice: 5000,
    vehicleDetails: { plate: "AA-000-AA", keys: 2, defects: [{ description: "Aile rayée.", area: "body" }] },
  });
  const house = await market.newListedLot({ categoryId: HOUSES, endDate: inSeconds(9 * DAY) });
  const guarded = await market.newLot({ requiredDocuments: [1] });
  const pledged = await market.newLot({ bankGuaranteeAmount: 200 });
  await market.newLot({ isPrivate: true });
  await market.newLot({ publish: false });
  for (const running of [lot, house]) await market.bid(member, running, 1000);
  await market.bid(market.newBidder(), lot, 1500);
  await market.addFavorite(member, house);
  await market.decide(member, { isVip: true });

  const slots = { startDate: inSeconds(2 * DAY), durationMinutes: 30, count: 3, capacity: 1 };
  await seller("POST", `/api/seller/products/${house.productId}/visit-slots`, slots);
  await seller("POST", "/api/seller/guests", { emails: [member.email] });
  await buyer("POST", `/api/products/${lot.productId}/questions`, { text: "Démarre-t-il ?" });
  await buyer("PUT", `/api/v2/clients/${clientId}/documents/1?fileName=${PDF.name}`, PDF.buffer);
  await buyer("POST", `/api/sales/${guarded.productId}/authorization`, { message: "Pour mon atelier." });
  await buyer("POST", `/api/v2/clients/${clientId}/alerts`, { name: "Fourgons", parameters: {} });
  const deposit = { productId: pledged.productId, method: "transfer" };
  await buyer("POST", "/api/v2/bankguarantee/deposit-bank-guarantee", deposit);
  await expect.poll(() => seller("GET", `/api/seller/products/${won.productId}/awards`)).toHaveLength(1);

  const day = await newDayOfLots(server, market, 3, {
    terms: "Conditions fictives.",
    registration: { requiresAuthorization: true, depositAmount: 500, depositLots: 2 },
  });
  await seller("POST", `/api/seller/sale-days/${day.id}/viewings`, {
    ...slots,
    startDate: inSeconds(1200),
    count: 1,
  });
  const unsold = await newUnsoldLot(server, market);
  await buyer("PUT", `/api/products/${unsold.productId}/after-sale/offer`, { amount: 600 });

  const planned = [await market.newLot(), guarded, pledged, await market.newLot({ startPrice: 9000 })];
  const lots = planned.map(({ productId }) => ({ productId, maximum: 2000 }));
  const { planId } = await buyer("POST", "/api/plans", { lots, quantity: 2, budget: 4000 });
  const planPages = [
    paths.plan(planId),
    planPaths.change(planId),
    planPaths.create({ search: routes.sales }),
  ];

  const ownDay = await seller("POST", "/api/seller/sale-days", {
    title: "Journée fictive",
    firstEndDate: inSeconds(5 * DAY),
    intervalSeconds: 60,
    productIds: [(await market.newLot()).productId],
  });
  await seller("POST", `/api/seller/sale-days/${ownDay.saleDayId}/viewings`, slots);

  const { id: sellerId } = (await seller("GET", "/api/seller/overview")).seller;
  const { sellerSlug } = await seller("GET", `/api/v2/product/${lot.productId}`);
  const invited = newEmail();
  await admin("POST", `/api/admin/sellers/${sellerId}/staff`, { email: invited });

  const report = {
    ground: "misleading",
    explanation: "Kilométrage fictif.",
    name: "Compte Fictif",
    email: member.email,
  };
  await buyer("POST", `/api/products/${lot.productId}/reports`, report);

  const newcomer = await market.newMember({ validated: false });
  const faq = { slug: "faq", title: "Questions fictives", body: "## Une question\n\nSa réponse." };
  await admin("PUT", "/api/admin/content/fr", { pages: [faq] });

  const known: Record<string, string> = {
    [routes.product]: lot.path,
    [routes.comparison]: paths.comparison([lot, house, pledged, won].map(({ productId }) => productId)),
    [routes.visit]: `/visite/${house.productId}`,
    [routes.payment]: `${routes.payments}/sites/${sellerId}/produits/${won.productId}`,
    [routes.basket]: `${routes.payments}/paniers/${(await invoicedBasketOf(server, member, won)).summary.id}`,
    [routes.invitation]: await mailbox.link(invited, "/invitation"),
    [routes.validateEmail]: await mailbox.link(newcomer.email, routes.validateEmail),
    [routes.salesInCategory]: "/ventes-occasions/equipement-pro",
    [routes.realEstateInCategory]: "/ventes-immobilieres/maison",
    [routes.myBids]: "/mon-compte/mes-encheres/remportee",
    [routes.information]: "/informations/faq",
  };
  const values: Record<string, string> = { seller: sellerSlug, culture: "fr-FR", saleDayId: `${day.id}` };
  const fill = (pattern: string) =>
    known[pattern] ??
    pattern.replace(/\/:\w+\?/g, "").replace(/:(\w+)|\*/g, (_, name) => values[name] ?? "1");
  const site = Object.values(routes).filter((pattern) => !LEFT_OUT.includes(pattern));

  return {
    visitor: {
      account: null,
      paths: [...site.filter((pattern) => !isForBuyers(pattern)).map(fill), house.path],
    },
    buyer: {
      account: member,
      paths: [
        ...site.filter(isForBuyers).map(fill),
        lot.path,
        won.path,
        `${routes.payments}?ensemble=${sellerId}`,
        pledged.path,
        unsold.path,
        day.path,
        won.path + VERIFY_HASH,
        ...planPages,
      ],
    },
    seller: {
      account: sellerOf(server),
      paths: Object.values({
        ...sellerPaths,
        lot: sellerPaths.lot(house.productId),
        saleDay: sellerPaths.saleDay(ownDay.saleDayId),
        dayReport: sellerPaths.dayReport(day.id),
        declarations: `${sellerPaths.pickUps}?onglet=cessions`,
        collectionSlots: `${sellerPaths.pickUps}?onglet=creneaux`,
        viewings: `${sellerPaths.saleDay(ownDay.saleDayId)}?onglet=visites`,
      }),
    },
    administrator: {
      account: administratorOf(server),
      paths: Object.values({
        ...adminPaths,
        seller: adminPaths.seller(sellerId),
        client: adminPaths.client(clientId),
        pages: `${adminPaths.content}?section=pages`,
        flag: `${adminPaths.flags}?detail=${flagId}`,
      }),
    },
  };
}

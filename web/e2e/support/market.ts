import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { apiOf } from "./api.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Server } from "./server.ts";

export interface Account {
  clientId: number;
  accessToken: { token: string; expires: string };
  refreshToken: { token: string; expires: string } | null;
}

export interface Member extends Account {
  email: string;
}

export interface Lot {
  productId: number;
  name: string;
  path: string;
}

export const LIGHT_VEHICLES = 186;
export const HOUSES = 119;
export const PASSWORD = "mot-de-passe-fictif";

const LOTS_AT_ONCE = 20;

const PERSON = {
  accountType: 1,
  civility: 2,
  firstName: "Compte",
  lastName: "Fictif",
  phone: "0199001234",
  street: "1 rue Fictive",
  postalCode: "75000",
  city: "Fictiville",
  country: "FR",
  termsVersion: "1",
};

export const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString();
export const newEmail = () => `${randomUUID()}@test.example`;

/** What happens around the browsers, done through the public API. */
export class Market {
  constructor(
    private readonly server: Server,
    private readonly mailbox: Mailbox,
  ) {}

  /** An account that no other test has used, so that it has no notices waiting. */
  newBidder(): Account {
    const bidder = this.server.fixture.bidders.pop();
    if (!bidder) throw new Error("the fixture has no bidder left");
    const accessToken = { token: bidder.token, expires: inSeconds(3600) };
    return { clientId: bidder.clientId, accessToken, refreshToken: null };
  }

  /** Unlike the fixture's accounts, this one has a session that can be renewed. */
  async newMember({ validated = true } = {}): Promise<Member> {
    const email = newEmail();
    await this.call("POST", "/api/v2/clients", null, { ...PERSON, email, password: PASSWORD });
    if (validated) {
      const token = new URL(await this.mailbox.link(email, "/validation-email")).searchParams.get("token");
      await this.call("POST", "/api/v2/clients/validate-email", null, { token });
    }
    return this.logIn(email);
  }

  async logIn(email: string): Promise<Member> {
    const tokens = await this.call("POST", "/api/v2/login/client", null, {
      login: email,
      password: PASSWORD,
    });
    const claims = await (await this.userInfo(tokens.accessToken.token)).json();
    return { ...tokens, email, clientId: claims.user_id };
  }

  async accepts(token: string): Promise<boolean> {
    return (await this.userInfo(token)).ok;
  }

  record({ clientId, accessToken }: Account): Promise<Record<string, unknown>> {
    return this.call("GET", `/api/v2/clients/${clientId}`, accessToken.token);
  }

  async addFavorite({ clientId, accessToken }: Account, { productId }: Lot): Promise<void> {
    await this.call("POST", `/api/favorites/${clientId}/add`, accessToken.token, { clientId, productId });
  }

  /** As an administrator. */
  async decide({ clientId }: Account, decision: { isVip?: boolean; blacklisted?: boolean }): Promise<void> {
    await this.call("PATCH", `/api/admin/clients/${clientId}`, this.server.fixture.adminToken, decision);
  }

  async reviewDocuments({ clientId, accessToken }: Account, review: { status: string; reason?: string }) {
    for (const { id } of await this.call("GET", `/api/v2/clients/${clientId}/documents`, accessToken.token)) {
      await this.call("POST", `/api/admin/documents/${id}/review`, this.server.fixture.adminToken, review);
    }
  }

  /** Opens at 1,000 €, rises by 100 € and ends in an hour, unless told otherwise. */
  async newLot(changes: object = {}): Promise<Lot> {
    const name = `Fourgon fictif ${randomUUID().slice(0, 8)}`;
    const lot = { name, categoryId: LIGHT_VEHICLES, publish: true, ...terms(changes) };
    const { productId } = await this.call("POST", "/api/seller/products", this.seller, lot);
    const { urlsModel } = await this.call("GET", `/api/v2/product/${productId}`, this.seller);
    return { productId, name, path: urlsModel.productPagePath };
  }

  /** A new lot takes a moment to enter the lists. */
  async newListedLot(changes: { categoryId?: number; [name: string]: unknown } = {}): Promise<Lot> {
    const lot = await this.newLot(changes);
    const path = `/api/products?take=200&categoryId=${changes.categoryId ?? LIGHT_VEHICLES}`;
    await expect
      .poll(async () => (await this.call("GET", path, null)).value)
      .toContainEqual(expect.objectContaining({ productId: lot.productId }));
    return lot;
  }

  /**
   * Brings the end near once the browsers are ready, however long they took. Only before the first bid.
   * The terms are replaced whole, so any others must be given again.
   */
  async endIn(lot: Lot, seconds: number, others: object = {}): Promise<number> {
    const changed = terms({ slidingSeconds: 0, ...others, endDate: inSeconds(seconds) });
    await this.call("PUT", `/api/seller/products/${lot.productId}/terms`, this.seller, changed);
    return Date.parse(changed.endDate);
  }

  async bid(bidder: Account, lot: Lot, amount: number, kind = "fixed"): Promise<void> {
    const bid = { amount, kind, requestId: randomUUID() };
    await this.call("POST", `/api/sales/${lot.productId}/bids`, bidder.accessToken.token, bid);
  }

  /** Lots that this bidder leads at 1,000 €, in the order of their changes. */
  async lotsLedBy(bidder: Account, changes: object[]): Promise<Lot[]> {
    const lead = async (change: object) => {
      const lot = await this.newLot(change);
      await this.bid(bidder, lot, 1000);
      return lot;
    };
    const lots: Lot[] = [];
    for (let start = 0; start < changes.length; start += LOTS_AT_ONCE)
      lots.push(...(await Promise.all(changes.slice(start, start + LOTS_AT_ONCE).map(lead))));
    return lots;
  }

  /** One lot for each of these bidders, which he has won. */
  async finishedLots(bidders: Account[], changes: object = {}): Promise<Lot[]> {
    const lots: Lot[] = [];
    for (const bidder of bidders) {
      const lot = await this.newLot(changes);
      await this.endIn(lot, 8, changes);
      await this.bid(bidder, lot, 1000);
      lots.push(lot);
    }
    for (const lot of lots) await expect.poll(async () => (await this.sale(lot)).status).toBe("Finished");
    return lots;
  }

  /** As the seller, on a bidder's request. */
  async authorize(
    { clientId }: Account,
    { productId }: Lot,
    decision: object = { accept: true },
  ): Promise<void> {
    await this.call(
      "POST",
      `/api/seller/products/${productId}/authorizations/${clientId}`,
      this.seller,
      decision,
    );
  }

  /** As the seller, once the transfer of a deposit has arrived. */
  async receiveDeposit({ accessToken }: Account, { productId }: Lot): Promise<void> {
    const { deposit } = await this.call(
      "GET",
      `/api/v2/bankguarantee/products/${productId}`,
      accessToken.token,
    );
    await this.call("POST", `/api/seller/products/${productId}/deposits/${deposit.id}`, this.seller, {
      step: "received",
    });
  }

  /** As the seller, on the lot's latest award. */
  async settle({ productId }: Lot, decision: string, reason?: string): Promise<void> {
    await this.call("POST", `/api/seller/products/${productId}/awards`, this.seller, { decision, reason });
  }

  quote(
    { productId }: Lot,
    amount: number,
  ): Promise<Record<"price" | "lotVat" | "fee" | "feeVat" | "total", number>> {
    return this.call("GET", `/api/sales/${productId}/quote?amount=${amount}`, null);
  }

  sale(lot: Lot): Promise<{ status: string; currentPrice: number; bidsCount: number; endDate: string }> {
    return this.call("GET", `/api/sales/${lot.productId}`, null);
  }

  private userInfo(token: string): Promise<Response> {
    const headers = { Authorization: `Bearer ${token}` };
    return fetch(`${this.server.url}/identity/connect/userinfo`, { headers });
  }

  private get seller(): string {
    return this.server.fixture.seller.token;
  }

  private call(method: string, path: string, token: string | null, body?: object) {
    return apiOf(this.server, token)(method, path, body);
  }
}

function terms(changes: object) {
  return { startPrice: 1000, bidStep: 100, endDate: inSeconds(3600), ...changes };
}

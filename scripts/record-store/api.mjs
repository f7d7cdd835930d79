// Somebody who calls the API, and the small files that he uploads.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";

export const PASSWORD = "a fictional password";
export const PDF = Buffer.from("%PDF-1.4 fictional %%EOF");
export const DAY = 86_400;

export const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

export async function until(what, holds) {
  for (const deadline = Date.now() + 120_000; !(await holds()); await sleep(100)) {
    if (Date.now() > deadline) throw new Error(`never happened: ${what}`);
  }
}

/** A picture of one grey pixel. */
export function png(grey) {
  const chunk = (type, content) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), content, Buffer.alloc(4)]);
    bytes.writeUInt32BE(content.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.from("00000001000000010800000000", "hex")),
    chunk("IDAT", deflateSync(Buffer.from([0, grey]))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export class User {
  #server;

  constructor(server, email) {
    this.#server = server;
    this.email = email;
  }

  async logIn() {
    const tokens = await this.post("/api/v2/login/client", { login: this.email, password: PASSWORD });
    this.token = tokens.accessToken.token;
    this.id = (await (await this.fetch("GET", "/identity/connect/userinfo")).json()).user_id;
    return this;
  }

  fetch(method, path, body) {
    const isRaw = body instanceof Buffer || body instanceof URLSearchParams;
    const headers = this.token ? { authorization: `Bearer ${this.token}` } : {};
    const request = { method, headers, redirect: "manual", body: isRaw ? body : JSON.stringify(body) };
    return fetch(this.#server + path, request);
  }

  /** Gives the answer's value, and throws on a refusal. */
  async send(method, path, body) {
    const answer = await (await this.fetch(method, path, body)).json();
    if (!answer.success) throw new Error(`${method} ${path}: ${JSON.stringify(answer)}`);
    return answer.value;
  }

  get(path) {
    return this.send("GET", path);
  }

  post(path, body) {
    return this.send("POST", path, body);
  }

  /** The path of one of this client's own resources. */
  own(rest = "") {
    return `/api/v2/clients/${this.id}${rest}`;
  }

  bid(lot, amount, kind = "fixed") {
    return this.post(`/api/sales/${lot}/bids`, { kind, amount, requestId: randomUUID() });
  }

  /** Posts a card page's form to the simulator, as a browser would. */
  async #play({ form }, scenario) {
    const fields = new URLSearchParams([...form.fields, ["scenario", scenario]]);
    const answer = await this.fetch("POST", new URL(form.url).pathname, fields);
    if (answer.status >= 400) throw new Error(`the card page refused: ${await answer.text()}`);
  }

  async pay(lot, scenario) {
    await this.#play(await this.post(`/api/v2/payment/products/${lot}/card`), scenario);
  }

  /** Gives the id of a deposit by transfer. One by card is held at once. */
  async deposit(lot, method) {
    const request = { clientId: this.id, productId: lot, method };
    const { card, state } = await this.post("/api/v2/bankguarantee/deposit-bank-guarantee", request);
    return card ? this.#play(card, "pay") : state.deposit.id;
  }
}

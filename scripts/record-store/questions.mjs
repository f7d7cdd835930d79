// What the release is asked about its store. Every later release must answer at least the same.

import { createHash } from "node:crypto";

const CLOSED = `collected paidByTransfer unpaid pending doubtful abandoned paidTwice cancelled refunding
  underReserve withDeposit awaitsSeller capturing cheap house`.split(/\s+/);
const FILE_LINK = /"(\/(?:pictures|images|api\/products\/\d+\/attachments)\/[^"]+)"/g;

function paths({ lots, sellers, people }) {
  const each = (names, ...ways) => names.flatMap((name) => ways.map((way) => way(lots[name])));
  const shown = ["running", "guarded", "coming", "withdrawn", "lastOfDay", "approved", "unsold", "house"];
  const hidden = ["private", "draft", "discarded", "submitted", "refused"];
  const all = "take=100";
  const client = (user) => [
    ...["", "/alerts", "/documents"].map((rest) => user.own(rest)),
    `/api/v2/client-favorites/${user.id}`,
    "/api/v2/bankguarantee/deposits",
    "/api/notices?since=2000-01-01T00:00:00Z",
    `/api/sales/${lots.running}/me`,
    `/api/sales/${lots.restricted}/authorization`,
    `/api/v2/bankguarantee/products/${lots.guarded}`,
    `/api/products/${lots.running}/visit-slots`,
  ];
  return {
    visitor: [
      `/api/sales?productIds=${Object.values(lots).join(",")}`,
      ...each([...shown, ...hidden], (lot) => `/api/v2/product/${lot}`),
      ...each(["running", "withDeposit"], (lot) => `/api/sales/${lot}/bids`),
      `/api/products/${lots.running}/questions`,
      `/api/sellers/${sellers.clerk.slug}`,
      `/api/products?categoryId=101&${all}`,
      "/api/content?culture=fr-FR",
    ],
    anne: [
      ...client(people.anne),
      `/api/v2/product/${lots.private}`,
      ...each(CLOSED, (lot) => `/api/v2/payment/products/${lot}`),
    ],
    bruno: [...client(people.bruno), `/api/v2/payment/products/${lots.house}`, "/api/my-sales/all"],
    chloe: client(people.chloe),
    clerk: [
      ...each(["running", "restricted", "draft", "relisted"], (lot) => `/api/seller/products/${lot}`),
      ...[
        "products",
        "awards",
        "deposits",
        "authorizations",
        "questions",
        "visits",
        "guests",
        "statement",
      ].map((list) => `/api/seller/${list}?${all}`),
      "/api/seller/sale-days",
      "/api/seller/imports/1",
    ],
    newcomer: each(["approved", "refused", "submitted"], (lot) => `/api/seller/products/${lot}`),
    admin: [
      ...["actions", "clients", "card-attempts", "card-operations", "jobs", "seller-requests"].map(
        (list) => `/api/admin/${list}?${all}`,
      ),
      ...Object.values(sellers).map(({ id }) => `/api/admin/sellers/${id}`),
      "/api/admin/products?stage=review",
      `/api/admin/sales/${lots.running}/bidders`,
    ],
  };
}

/** Gives the JSON answers, then the digest of each uploaded file that they link to. */
export async function ask(story) {
  const answers = [];
  const files = new Map();
  for (const [who, own] of Object.entries(paths(story))) {
    const user = story.people[who] ?? story.visitor;
    for (const path of own) {
      const answer = await user.fetch("GET", path);
      const text = await answer.text();
      answers.push({ who, path, status: answer.status, body: JSON.parse(text) });
      for (const [, link] of text.matchAll(FILE_LINK)) files.set(link, who);
    }
  }
  const [papers] = await story.people.anne.get(story.people.anne.own("/documents"));
  files.set(`/api/v2/documents/${papers.id}`, "anne");
  for (const [path, who] of files) {
    const answer = await (story.people[who] ?? story.visitor).fetch("GET", path);
    const content = Buffer.from(await answer.arrayBuffer());
    answers.push({
      who,
      path,
      status: answer.status,
      sha256: createHash("sha256").update(content).digest("hex"),
    });
  }
  return answers;
}

// What happens in the store that is recorded. Everybody and everything in it is fictional.

import { DAY, inSeconds, PASSWORD, PDF, png, User, until } from "./api.mjs";

const BUSINESS = {
  street: "1 place Fictive",
  postalCode: "00000",
  city: "Nulle-Part",
  iban: "FR7600000000000000000000097",
};
/** Long enough to bid on all the lots that are to close during the recording. */
const SHORT_SALE_SECONDS = 20;

export class Story {
  people = {};
  lots = {};
  sellers = {};

  constructor(store, mail) {
    this.store = store;
    this.mail = mail;
  }

  async tell() {
    // A fixture marks the store as a test store, which the card simulator asks for.
    this.store.run(["fixture", "--bidders", "1", "--out", "fixture.json"]);
    this.store.run(["admin", "create", "--email", "admin@example.org"], PASSWORD);
    this.server = await this.store.serve();
    this.visitor = new User(this.server);
    await this.#openAccounts();
    await this.#offerLots();
    await this.#moderate();
    await this.#closeSales();
    await this.#settle();
    await this.#loseMail();
    await this.#leaveJobsWaiting();
  }

  async #logIn(name) {
    this.people[name] = await new User(this.server, `${name}@example.org`).logIn();
    return this.people[name];
  }

  #register(name, more) {
    const firstName = name[0].toUpperCase() + name.slice(1);
    return this.visitor.post("/api/v2/clients", {
      ...{ email: `${name}@example.org`, password: PASSWORD, accountType: 1, termsVersion: "1" },
      ...{ civility: 2, firstName, lastName: "Fictif", phone: "06 39 98 00 00", street: "1 rue Fictive" },
      ...{ postalCode: "01000", city: "Nulle-Part", country: "FR", ...more },
    });
  }

  async #client(name, more) {
    await this.#register(name, more);
    const token = await this.mail.token(`${name}@example.org`, "validation");
    await this.visitor.post("/api/v2/clients/validate-email", { token });
    return this.#logIn(name);
  }

  async #seller(clerk, name, isModerated) {
    const { admin } = this.people;
    const form = { name, kind: "authority", business: BUSINESS, isModerated };
    const { seller } = await admin.post("/api/admin/sellers", form);
    const email = `${clerk}@example.org`;
    const { invitations } = await admin.post(`/api/admin/sellers/${seller.id}/staff`, { email });
    const acceptance = { firstName: "Agent", lastName: "Fictif", password: PASSWORD };
    await this.visitor.post(`/api/invitations/${invitations[0].path.split("/").pop()}`, acceptance);
    this.sellers[clerk] = seller;
    return this.#logIn(clerk);
  }

  async #sell(name, changes, seller = this.people.clerk) {
    const { productId } = await seller.post("/api/seller/products", {
      ...{ name: `Lot fictif ${name}`, reference: name, categoryId: 101, startPrice: 1000, bidStep: 100 },
      ...{ endDate: inSeconds(5 * DAY), slidingSeconds: 0, publish: true, ...changes },
    });
    this.lots[name] = productId;
    return productId;
  }

  #onLot(lot, rest, body, method = "POST") {
    return this.people.clerk.send(method, `/api/seller/products/${lot}${rest}`, body);
  }

  #decide(lot, decision) {
    return this.#onLot(lot, "/awards", { decision, reason: "Motif fictif" });
  }

  async #bookVisit(lot, visitor) {
    const series = { startDate: inSeconds(2 * DAY), durationMinutes: 30, capacity: 2, count: 2 };
    const [{ slot }] = await this.#onLot(lot, "/visit-slots", series);
    await visitor.send("PUT", `/api/products/${lot}/visit`, { slotId: slot.id });
  }

  async #depositByTransfer(lot, bidder) {
    await this.#onLot(lot, `/deposits/${await bidder.deposit(lot, "transfer")}`, { step: "received" });
  }

  #jobsDone() {
    const due = () => `SELECT COUNT(*) FROM jobs WHERE last_error IS NULL
      AND (attempts > 0 OR due_at <= ${Date.now()})`;
    return until("the end of the jobs", () => this.store.sql(due()) === "0");
  }

  async #openAccounts() {
    const admin = await this.#logIn("admin");
    const clerk = await this.#seller("clerk", "Ville fictive", false);
    await this.#seller("newcomer", "Syndicat fictif", true);
    const anne = await this.#client("anne", {
      accountType: 11,
      companyName: "Garage fictif",
      siret: "12345678200010",
    });
    const bruno = await this.#client("bruno", { language: "en" });
    await this.#client("chloe");
    const denis = await this.#client("denis");

    const { url: logoUrl } = await clerk.post("/api/images", png(1));
    await clerk.send("PUT", "/api/seller/profile", {
      business: BUSINESS,
      terms: "Conditions fictives",
      logoUrl,
    });
    const page = { slug: "aide", title: "Aide", body: "Une page fictive : « é », l'été, \\N 🚜" };
    await admin.send("PUT", "/api/admin/content/fr", { pages: [page] });
    const papers = await anne.send("PUT", anne.own("/documents/2?fileName=Kbis.pdf"), PDF);
    await admin.post(`/api/admin/documents/${papers.id}/review`, { status: "accepted" });
    await bruno.send("PUT", bruno.own("/documents/1?fileName=Carte.pdf"), PDF);
    await bruno.post(bruno.own("/alerts"), { name: "Remorques", parameters: { keywords: ["remorque"] } });
    await this.visitor.post("/api/v2/newsletter-subscriptions/", { email: anne.email });
    await this.visitor.post(`/newsletter/confirmation/${await this.mail.token(anne.email, "confirmation")}`);
    await this.visitor.post("/api/seller-requests", {
      ...{ email: "mairie@example.org", firstName: "Maire", lastName: "Fictif", phone: "06 39 98 00 00" },
      ...{ organisation: "Commune fictive", sellerKind: "authority", subject: "equipment" },
    });

    // These leave the address of Denis in the log. He deletes his account at the end.
    const staff = `/api/admin/sellers/${this.sellers.clerk.id}/staff`;
    await admin.post(staff, { email: denis.email });
    await admin.send("DELETE", `${staff}?email=${denis.email}`);
    await admin.send("PATCH", `/api/admin/clients/${denis.id}`, { isVip: true });
    await clerk.post("/api/seller/guests", { emails: [anne.email, denis.email] });
    await clerk.send("DELETE", `/api/seller/guests?email=${denis.email}`);
    await admin.send("PATCH", `/api/admin/clients/${anne.id}`, { isVip: true });
    await admin.post(staff, { email: "colleague@example.org" });
  }

  async #offerLots() {
    const { admin, clerk, anne, bruno, chloe } = this.people;
    const running = await this.#sell("running", {
      ...{
        name: "Tracteur fictif",
        description: "Ligne 1\nLigne « 2 »",
        reservePrice: 1500,
        brand: "Fictive",
      },
      ...{ inseeCode: "45234", attributes: { year: 2012, hours: 4200 }, slidingSeconds: 120 },
      details: [{ libelle: "Couleur", value: "Verte" }],
    });
    await this.#onLot(running, "/images", png(2));
    await this.#onLot(running, "/images", png(3));
    await this.#onLot(running, "/attachments?fileName=Notice.pdf", PDF);
    await this.#bookVisit(running, bruno);
    await anne.bid(running, 2000, "auto");
    await bruno.bid(running, 1600);
    const { bidderAlias } = await chloe.bid(running, 2500);
    await admin.post(`/api/admin/sales/${running}/cancel-bids`, { bidderAlias, reason: "Erreur de saisie" });
    await admin.post("/api/admin/sales/extend", {
      productIds: [running],
      seconds: 600,
      reason: "Panne fictive",
    });
    await admin.send("PUT", `/api/admin/sales/${running}/flagship`, { isFlagship: true });
    const correction = { attributes: { year: 2012, hours: 4300 }, correctionNote: "Compteur relu" };
    await this.#onLot(running, "", correction, "PATCH");
    const question = await anne.post(`/api/products/${running}/questions`, { text: "Démarre-t-il ?" });
    await this.#onLot(running, `/questions/${question.id}`, { text: "Oui." }, "PUT");
    await bruno.post(`/api/products/${running}/questions`, { text: "Et les pneus ?" });
    await chloe.post(`/api/favorites/${chloe.id}/add`, { clientId: chloe.id, productId: running });

    const guarded = await this.#sell("guarded", { bankGuaranteeAmount: 500 });
    await anne.deposit(guarded, "card");
    await this.#depositByTransfer(guarded, bruno);
    await chloe.deposit(guarded, "transfer");
    await anne.bid(guarded, 1000);

    const restricted = await this.#sell("restricted", { requireProductAuthorization: true });
    for (const applicant of [anne, bruno]) {
      await applicant.post(`/api/sales/${restricted}/authorization`, { message: "Demande fictive" });
    }
    await this.#onLot(restricted, `/authorizations/${anne.id}`, { accept: true });

    await this.#sell("coming", { startDate: inSeconds(DAY) });
    await this.#sell("private", { isPrivate: true });
    await this.#onLot(await this.#sell("draft", { publish: false }), "/images", png(4));
    await clerk.post("/api/seller/discards", {
      productIds: [await this.#sell("discarded", { publish: false })],
    });
    const withdrawn = await this.#sell("withdrawn");
    await this.#bookVisit(withdrawn, anne);
    await bruno.bid(withdrawn, 1000);
    await this.#onLot(withdrawn, "/withdraw", { reason: "Vendu ailleurs" });
    const productIds = [await this.#sell("firstOfDay"), await this.#sell("lastOfDay")];
    const day = { title: "Journée fictive", firstEndDate: inSeconds(4 * DAY), intervalSeconds: 60 };
    await clerk.post("/api/seller/sale-days", { ...day, productIds });
  }

  async #moderate() {
    const { admin, newcomer } = this.people;
    const judge = (lot, verdict) => admin.post("/api/admin/moderation", { productIds: [lot], ...verdict });
    await judge(await this.#sell("approved", {}, newcomer), { approve: true });
    await judge(await this.#sell("refused", {}, newcomer), { approve: false, reason: "Photos manquantes" });
    await this.#sell("submitted", {}, newcomer);
  }

  async #closeSales() {
    const { anne, bruno } = this.people;
    const endDate = inSeconds(SHORT_SALE_SECONDS);
    const plain =
      "collected paidByTransfer unpaid pending doubtful abandoned paidTwice cancelled refunding unrefundable";
    for (const name of plain.split(" ")) await anne.bid(await this.#sell(name, { endDate }), 1000);
    await this.#sell("unsold", { endDate });
    await anne.bid(await this.#sell("underReserve", { endDate, reservePrice: 5000 }), 1000);

    const guarded = { endDate, bankGuaranteeAmount: 500 };
    const withDeposit = await this.#sell("withDeposit", guarded);
    await this.#depositByTransfer(withDeposit, bruno);
    await bruno.bid(withDeposit, 1000);
    const awaitsSeller = await this.#sell("awaitsSeller", { ...guarded, awardMode: "seller" });
    const capturing = await this.#sell("capturing", { ...guarded, reservePrice: 5000 });
    // A deposit above the price is refunded in part.
    const cheap = await this.#sell("cheap", { endDate, bankGuaranteeAmount: 2000 });
    for (const lot of [withDeposit, awaitsSeller, capturing, cheap]) {
      await anne.deposit(lot, "card");
      await anne.bid(lot, 1100);
    }
    const house = await this.#sell("house", { endDate, categoryId: 119 });
    await bruno.bid(house, 1000);
    await anne.bid(house, 1100);

    const isOver = async () => (await anne.get(`/api/sales/${house}`)).status === "Finished";
    await until("the close", isOver);
    await this.#jobsDone();
  }

  async #settle() {
    const { admin, clerk, anne } = this.people;
    const { lots } = this;
    await anne.pay(lots.collected, "pay");
    const { pickUpCode } = await anne.get(`/api/v2/payment/products/${lots.collected}`);
    await clerk.post("/api/seller/pick-ups", { code: pickUpCode });
    await this.#decide(lots.paidByTransfer, "reissue_invoice");
    await this.#decide(lots.paidByTransfer, "transfer_received");
    await anne.pay(lots.pending, "pending");
    await anne.pay(lots.doubtful, "wrong_amount");
    await anne.post(`/api/v2/payment/products/${lots.abandoned}/card`);
    await anne.pay(lots.paidTwice, "pay_twice");
    await anne.pay(lots.cancelled, "pay");
    await this.#decide(lots.cancelled, "cancel");
    await anne.pay(lots.refunding, "pay");
    await anne.pay(lots.unrefundable, "pay");
    for (const decision of ["accept", "default", "second_chance"]) await this.#decide(lots.house, decision);
    lots.relisted = (await this.#onLot(lots.unsold, "/relist")).productId;
    const payouts = `/api/admin/sellers/${this.sellers.clerk.id}/payouts`;
    await admin.post(payouts, { amount: 900, reference: "VIR-FICTIF-1" });
    await admin.post(payouts, { amount: 50, reference: "VIR-FICTIF-2", isRepayment: true });
    await this.#jobsDone();
  }

  /** Leaves one mail that was given up, and two that will be tried again. */
  async #loseMail() {
    const failed = (count) => () =>
      this.store.sql("SELECT COUNT(*) FROM jobs WHERE last_error IS NOT NULL") >= count;
    this.mail.unknown = "gone@example.org";
    await this.#register("gone");
    await until("a refused mail", failed(1));
    this.mail.isDown = true;
    await this.#register("emma");
    await this.visitor.post("/api/v2/newsletter-subscriptions/", { email: "reader@example.org" });
    await until("two failed mails", failed(3));
  }

  /** Leaves a job of every kind in the queue. */
  async #leaveJobsWaiting() {
    const { admin, clerk, anne, bruno, chloe, denis } = this.people;
    const { lots, store } = this;
    const isWaiting = (kind) => () => store.sql(`SELECT COUNT(*) FROM jobs WHERE kind = '${kind}'`) !== "0";
    // Its mails are made by a job, so they are in the queue before that is held.
    await admin.post("/api/admin/sales/extend", { productIds: [lots.guarded], seconds: 60, reason: "Essai" });
    await until("a sale's mail", isWaiting("sale_mail"));
    await this.#jobsDone();
    store.holdJobs();

    await chloe.bid(await this.#sell("justClosed", { endDate: inSeconds(5) }), 1000);
    await bruno.bid(
      await this.#sell("endingSoon", { name: "Remorque fictive", endDate: inSeconds(3605) }),
      1000,
    );
    await anne.bid(lots.endingSoon, 1100);
    await this.#decide(lots.capturing, "accept");
    await this.#decide(lots.refunding, "cancel");
    await this.#decide(lots.unrefundable, "cancel");
    const [refund] = (await admin.get("/api/admin/card-operations")).value;
    await admin.post(`/api/admin/card-operations/${refund.id}`, {
      status: "failed",
      reason: "Carte expirée",
    });
    await this.#onLot(lots.coming, "/images", png(5));
    const { images } = await clerk.get(`/api/seller/products/${lots.coming}`);
    await this.#onLot(lots.coming, `/images/${images[0].id}`, undefined, "DELETE");
    await bruno.send("DELETE", bruno.own("/documents/1"));
    const row = (number) => `C-${number};Chaise fictive ${number};Mobilier;40;${inSeconds(6 * DAY)}\n`;
    const sheet = `Référence;Nom;Catégorie;Mise à prix;Date de fin\n${row(1)}${row(2)}`;
    await clerk.post("/api/seller/imports?fileName=chaises.csv&publish=true", Buffer.from(sheet));
    await denis.post(denis.own("/delete"), { password: PASSWORD });
    delete this.people.denis;

    // An alert's job covers the lots published up to five seconds before it.
    const since = Date.now();
    await until("the alert's turn", () => Number(store.sql("SELECT checked_until FROM alerts")) > since);
    for (const kind of ["sale_finished", "sale_ends_soon"]) await until(kind, isWaiting(kind));
  }
}

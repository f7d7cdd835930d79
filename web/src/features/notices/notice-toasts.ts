import type { TFunction } from "i18next";
import { wonTitle } from "@/features/bidding/public/sale-wording";
import { standingTopic } from "@/features/bidding/public/standing";
import type { NoticeKind, Product, SaleDayPage } from "@/lib/api/models";
import type { Clock } from "@/lib/clock";
import { BASKET_HASH, paths } from "@/lib/paths";
import { Throttle } from "@/lib/throttle";
import type { AccountMessage, NoticeMessage, OutbidMessage } from "@/live/protocol";
import { SMALLEST_GROUP } from "@/ui/toasts/arrange-toasts";
import type { ToastContent } from "@/ui/toasts/toast-store";
import { ACCOUNT_NEWS, type NoticeRow, noticeRow } from "./event-table";

export type Outbid = Omit<OutbidMessage, "type" | "id">;

export interface NoticePorts {
  t: TFunction;
  clock: Clock;
  /** Words the new end of an extended sale. */
  extendedUntil(endDate: string): string;
  fetchProduct(productId: number): Promise<Product>;
  fetchSaleDay(saleDayId: number): Promise<SaleDayPage>;
  show(toast: ToastContent): void;
  dismiss(topic: string): void;
}

interface Notice extends NoticeRow {
  kind: NoticeKind;
  productId: number;
}

/** Notices are worded in rounds, so that a flood of them costs a few requests. */
const ROUND_REST_MS = 500;
const MOST_FETCHES_A_ROUND = 4;

/** After an unsold lot, each step makes the toasts of the steps before it untrue. */
const SUPERSEDED: Partial<Record<NoticeRow["matter"], NoticeRow["matter"][]>> = {
  offer: ["unsold"],
  purchase: ["unsold", "offer"],
};

/** The page that lists the lots of a group of notices. */
function listPath({ kind, matter }: Notice): string {
  if (kind === "won") return paths.myBids({ tab: "remportee" });
  if (matter === "offer") return paths.myOffers;
  return ["deposit", "purchase", "refund", "invoice"].includes(matter) ? paths.payments : paths.myBids();
}

/** Turns one account's private messages into toasts. */
export class NoticeToasts {
  private previous: Outbid | null = null;
  /** By topic, the last notice to have come of those that are not shown yet. */
  private readonly awaited = new Map<string, Notice>();
  private readonly rounds: Throttle;

  constructor(private readonly ports: NoticePorts) {
    this.rounds = new Throttle(ports.clock, ROUND_REST_MS, () => this.showAwaited());
  }

  outbid(outbid: Outbid): void {
    if (outbid.productId === this.previous?.productId && outbid.newPrice === this.previous.newPrice) return;
    this.previous = outbid;
    const topic = standingTopic(outbid.productId);
    this.awaited.delete(topic);
    this.ports.show({
      topic,
      tone: "bad",
      title: this.ports.t("notice::outbid"),
      subject: outbid.productName,
      vehicle: outbid.vehicle,
      href: outbid.productPageUrl,
      imageUrl: outbid.productImageUrl,
      priceEuros: outbid.newPrice,
      deadlineMs: Date.parse(outbid.saleEndDate),
    });
  }

  /** For a caller that knows only which lot it was. */
  async outbidOn(productId: number): Promise<void> {
    const product = await this.fetch(productId);
    if (!product) return;
    this.outbid({
      productId,
      productName: product.name,
      vehicle: product.vehicle,
      productImageUrl: product.images[0]?.urlSmallSize ?? null,
      newPrice: product.saleState.currentPrice,
      saleEndDate: product.saleState.endDate,
      productPageUrl: product.urlsModel.productPagePath,
    });
  }

  outbidSettled(productId: number): void {
    // After a cancellation, he may be outbid again at the very same price.
    if (this.previous?.productId === productId) this.previous = null;
    this.ports.dismiss(standingTopic(productId));
  }

  notice({ kind, productId }: Pick<NoticeMessage, "kind" | "productId">): void {
    const row = noticeRow(kind);
    if (!row) return;
    const topic = row.matter === "standing" ? standingTopic(productId) : `${row.matter}:${productId}`;
    for (const matter of SUPERSEDED[row.matter] ?? []) this.ports.dismiss(`${matter}:${productId}`);
    this.awaited.set(topic, { ...row, kind, productId });
    this.rounds.request();
  }

  account({ kind }: AccountMessage): void {
    const { t, show } = this.ports;
    const row = ACCOUNT_NEWS[kind];
    if (row)
      show({
        topic: kind,
        tone: row.tone,
        title: t(row.title),
        subject: t(row.subject),
        href: row.href,
      });
  }

  private async showAwaited(): Promise<void> {
    const round = [...this.awaited];
    const counts = new Map<NoticeKind, number>();
    for (const [, { kind }] of round) counts.set(kind, (counts.get(kind) ?? 0) + 1);

    const fetches = new Map<number, Promise<Product | null>>();
    const showing = round.map(async ([topic, notice]) => {
      const { kind, productId } = notice;
      // A group names no lot. The notices that are past this round's fetches wait for the next.
      if ((counts.get(kind) ?? 0) < SMALLEST_GROUP && !fetches.has(productId)) {
        if (fetches.size === MOST_FETCHES_A_ROUND) return this.rounds.request();
        fetches.set(productId, this.fetch(productId));
      }
      // A notice comes once, so it is shown even when its lot cannot be fetched.
      const product = await fetches.get(productId);
      const day = product?.saleDay && (await this.dayRegisteredFor(notice, product.saleDay.id));
      if (this.awaited.get(topic) !== notice) return;
      this.awaited.delete(topic);
      const toast = this.toastOf(topic, notice, product);
      this.ports.show(
        day ? { ...toast, subject: day.title, href: day.pageUrl, vehicle: null, imageUrl: null } : toast,
      );
    });
    await Promise.all(showing);
  }

  /** A notice on a day's registration names one of its lots, which the bidder may never have looked at. */
  private async dayRegisteredFor({ matter }: Notice, saleDayId: number): Promise<SaleDayPage | null> {
    if (matter !== "entry" && matter !== "deposit") return null;
    const day = await this.ports.fetchSaleDay(saleDayId).catch(() => null);
    if (!day) return null;
    const { requiresAuthorization, depositAmount } = day.registration;
    return (matter === "entry" ? requiresAuthorization : depositAmount !== null) ? day : null;
  }

  private toastOf(topic: string, notice: Notice, product?: Product | null): ToastContent {
    const { t, extendedUntil } = this.ports;
    const { kind, productId, tone, title, matter, ofBasket } = notice;
    const lotPath = product?.urlsModel.productPagePath ?? paths.product(productId);
    const purchasePath = product ? paths.payment(product.sellerId, productId) : paths.payments;
    const aboutPrice = (matter === "standing" || matter === "extended") && kind !== "withdrawn";
    const day = ofBasket && product?.saleDay;
    let wording = t(title);
    if (product && kind === "won") wording = t(wonTitle(product));
    if (product && kind === "extended") wording = extendedUntil(product.saleState.endDate);
    return {
      topic,
      tone,
      title: wording,
      subject: product?.name ?? t("notice::lot", { productId }),
      vehicle: product?.vehicle,
      href: matter === "purchase" || matter === "invoice" || ofBasket ? purchasePath : lotPath,
      imageUrl: product?.images[0]?.urlSmallSize ?? null,
      priceEuros: aboutPrice ? product?.saleState.currentPrice : undefined,
      group: { key: kind, title: t(title), href: listPath(notice) },
      ...(day && { subject: day.title, href: purchasePath + BASKET_HASH, vehicle: null }),
    };
  }

  private fetch(productId: number): Promise<Product | null> {
    return this.ports.fetchProduct(productId).catch(() => null);
  }
}

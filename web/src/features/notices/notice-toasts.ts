import type { TFunction } from "i18next";
import { wonTitle } from "@/features/bidding/public/sale-wording";
import { standingTopic } from "@/features/bidding/public/standing";
import type { NoticeKind, Product } from "@/lib/api/models";
import { paths } from "@/lib/paths";
import type { NoticeMessage, OutbidMessage } from "@/live/protocol";
import type { ToastContent } from "@/ui/toasts/toast-store";
import { noticeRow } from "./event-table";

export type Outbid = Pick<
  OutbidMessage,
  "productId" | "productName" | "productImageUrl" | "newPrice" | "productPageUrl"
>;

export interface NoticePorts {
  t: TFunction;
  fetchProduct(productId: number): Promise<Product>;
  show(toast: ToastContent): void;
}

/** Turns one account's private messages into toasts. */
export class NoticeToasts {
  private previous: Outbid | null = null;
  /** By topic, the last notice to have come of those whose lot is being fetched. */
  private readonly awaited = new Map<string, NoticeKind>();

  constructor(private readonly ports: NoticePorts) {}

  outbid(outbid: Outbid): void {
    if (outbid.productId === this.previous?.productId && outbid.newPrice === this.previous.newPrice) return;
    this.previous = outbid;
    this.ports.show({
      topic: standingTopic(outbid.productId),
      tone: "bad",
      title: this.ports.t("notice::outbid"),
      subject: outbid.productName,
      href: outbid.productPageUrl,
      imageUrl: outbid.productImageUrl,
      priceEuros: outbid.newPrice,
    });
  }

  /** For a caller that knows only which lot it was. */
  async outbidOn(productId: number): Promise<void> {
    const product = await this.fetch(productId);
    if (!product) return;
    this.outbid({
      productId,
      productName: product.name,
      productImageUrl: product.images[0]?.urlSmallSize ?? null,
      newPrice: product.saleState.currentPrice,
      productPageUrl: product.urlsModel.productPagePath,
    });
  }

  async notice({ kind, productId }: Pick<NoticeMessage, "kind" | "productId">): Promise<void> {
    const row = noticeRow(kind);
    if (!row) return;
    const { tone, title, matter } = row;
    const topic = matter === "standing" ? standingTopic(productId) : `${matter}:${productId}`;
    this.awaited.set(topic, kind);
    // A notice comes once, so it is shown even when its lot cannot be fetched.
    const product = await this.fetch(productId);
    // Replies come in any order, and an older notice must not replace a newer.
    if (this.awaited.get(topic) !== kind) return;
    this.awaited.delete(topic);
    const lotPath = product?.urlsModel.productPagePath ?? paths.product(productId);
    const purchasePath = product ? paths.payment(product.sellerId, productId) : paths.payments;
    const aboutPrice = (matter === "standing" || matter === "extended") && kind !== "withdrawn";
    this.ports.show({
      topic,
      tone,
      title: this.ports.t(kind === "won" && product ? wonTitle(product) : title),
      subject: product?.name ?? this.ports.t("notice::lot", { productId }),
      href: matter === "purchase" ? purchasePath : lotPath,
      imageUrl: product?.images[0]?.urlSmallSize,
      priceEuros: aboutPrice ? product?.saleState.currentPrice : undefined,
    });
  }

  private fetch(productId: number): Promise<Product | null> {
    return this.ports.fetchProduct(productId).catch(() => null);
  }
}

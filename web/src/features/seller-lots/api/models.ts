import type { Schemas } from "@/lib/api/models";

export type BoardRow = Schemas["Page_BoardRow"]["value"][number];
export type CorrectionForm = Schemas["CorrectionForm"];
export type EditableLot = Schemas["EditableLot"];
export type EditableTerms = Schemas["EditableTerms"];
export type ImportColumn = Schemas["ImportColumn"];
export type ImportError = Schemas["ImportError"];
export type ImportField = Schemas["ImportField"];
export type ImportNotice = Schemas["ImportNotice"];
export type ImportPreview = Schemas["ImportPreview"];
export type LotForm = Schemas["LotForm"];
export type MatchedLot = Schemas["MatchedLot"];
export type SaleDay = Schemas["OwnSaleDay"];
export type Stage = Schemas["Stage"];
export type TermsForm = Schemas["TermsForm"];

/** What a selection keeps of a lot. */
export interface NamedLot {
  productId: number;
  name: string;
  reference: string | null;
  stage: Stage;
  imagesCount: number;
  /** The revision that was on screen when the lot was chosen. */
  revision: number;
}

export const namedLot = ({ card, reference, progress, imagesCount }: BoardRow): NamedLot => ({
  productId: card.productId,
  name: card.productName,
  reference,
  stage: progress.stage,
  imagesCount,
  revision: progress.revision,
});

/** Names the lots of a batch. The server leaves alone any lot that was edited since it was chosen. */
export const batchOf = (lots: Pick<NamedLot, "productId" | "revision">[]) => ({
  productIds: lots.map(({ productId }) => productId),
  revisions: Object.fromEntries(lots.map(({ productId, revision }) => [productId, revision])),
});

export const lotLabel = ({ name, reference }: Pick<NamedLot, "name" | "reference">) =>
  reference ? `${reference} · ${name}` : name;

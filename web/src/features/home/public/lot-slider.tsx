import type { ReactNode } from "react";
import { LotCard } from "@/features/catalogue/public/lot-card";
import type { Lot } from "@/lib/api/models";
import { Slider } from "@/ui/slider";
import { Block } from "./block";

interface Props {
  title: string;
  lots: Lot[];
  seeAll: string;
  note?: ReactNode;
  /** A card that goes before the lots. */
  lead?: ReactNode;
}

export function LotSlider({ title, lots, seeAll, note, lead }: Props) {
  if (lots.length === 0) return null;
  return (
    <Block title={title} note={note} seeAll={seeAll}>
      <Slider label={title}>
        {lead}
        {lots.map((lot) => (
          <LotCard key={lot.productId} lot={lot} />
        ))}
      </Slider>
    </Block>
  );
}

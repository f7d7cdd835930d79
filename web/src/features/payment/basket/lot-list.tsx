import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Purchase } from "@/lib/api/models";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import { urgencyRank } from "../public/award-steps";
import { LotLine } from "./lot-line";
import { isPayable } from "./sums";
import type { LotChoice } from "./use-lot-choice";

const SHOWN_AT_FIRST = 10;

interface Props {
  title: string;
  lots: Purchase[];
  choice: LotChoice;
  waitsForDay?: boolean;
}

export function LotList({ title, lots, choice, waitsForDay }: Props) {
  const { t } = useTranslation();
  const [showsAll, setShowsAll] = useState(false);
  const ordered = lots.toSorted(
    (a, b) => urgencyRank(a.status) - urgencyRank(b.status) || (a.dayNumber ?? 0) - (b.dayNumber ?? 0),
  );
  const payable = lots.filter(isPayable);
  const ticked = payable.filter(choice.has).length;

  return (
    <Card title={title}>
      {payable.length > 1 && (
        <Checkbox
          label={t("basket::payAll")}
          hint={t("basket::payAllHint")}
          checked={ticked === payable.length}
          ref={(box) => {
            if (box) box.indeterminate = ticked > 0 && ticked < payable.length;
          }}
          onChange={({ target }) => choice.set(payable, target.checked)}
        />
      )}
      <ul>
        {ordered.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((lot) => (
          <LotLine
            key={lot.productId}
            lot={lot}
            waitsForDay={waitsForDay}
            choice={isPayable(lot) && choice.payable.length > 1 ? choice : undefined}
          />
        ))}
      </ul>
      {lots.length > SHOWN_AT_FIRST && (
        <Button variant="light" size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t("basket::showFewer") : t("basket::showAll", { number: lots.length })}
        </Button>
      )}
    </Card>
  );
}

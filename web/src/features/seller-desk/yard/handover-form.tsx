import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { TextField } from "@/ui/field";
import type { YardLot } from "../api/pick-ups";
import { CollectionFacts } from "./collection-facts";
import { HandoverLot } from "./handover-lot";
import { checkHandover, type HandoverValues, listedValues, missingPapers, toRecord } from "./handover-values";
import styles from "./yard.module.css";

const idOf = ({ purchase }: YardLot) => purchase.productId;
const dueOf = ({ purchase }: YardLot) => purchase.collection?.papersDue ?? [];

/** A basket's lots in one town share a slot and a carrier. */
function stopsOf(lots: YardLot[]) {
  const stops = new Map<string, { first: YardLot; lots: YardLot[] }>();
  for (const lot of lots) {
    const key = `${lot.purchase.basketId} ${lot.purchase.collection?.town}`;
    const stop = stops.get(key) ?? { first: lot, lots: [] };
    stop.lots.push(lot);
    stops.set(key, stop);
  }
  return [...stops];
}

function expectedTaker(lot: YardLot | undefined): string {
  if (!lot) return "";
  const { firstName, lastName } = lot.buyer;
  return lot.purchase.collection?.carrier?.name ?? `${firstName} ${lastName}`.trim().slice(0, 100);
}

interface Props {
  /** Those that wait. */
  lots: YardLot[];
  /** The code's own, whose lots start ticked. */
  basketId: number;
  isSending: boolean;
  onSend(lots: Schemas["HandedLot"][]): void;
  /** Says who the buyer is. */
  children: ReactNode;
}

export function HandoverForm({ lots, basketId, isSending, onSend, children }: Props) {
  const { t } = useTranslation();
  const { culture } = useFormats();
  // A lot that is paid while the sheet is open comes unticked.
  const [ticked, setTicked] = useState<ReadonlySet<number>>(
    () => new Set(lots.filter(({ purchase }) => purchase.basketId === basketId).map(idOf)),
  );
  const [edits, setEdits] = useState<Record<number, HandoverValues>>({});
  const [typedTaker, setTypedTaker] = useState<string>();
  const [isChecked, setChecked] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  const chosen = lots.filter((lot) => ticked.has(idOf(lot)));
  const takenBy = typedTaker ?? expectedTaker(chosen[0] ?? lots[0]);
  const valuesOf = (lot: YardLot) => edits[idOf(lot)] ?? listedValues(lot.purchase);
  const lacksPapers = (lot: YardLot, { papers }: HandoverValues) =>
    missingPapers(dueOf(lot), papers).length > 0;
  const incomplete = chosen.filter(
    (lot) => lacksPapers(lot, listedValues(lot.purchase)) || lacksPapers(lot, valuesOf(lot)),
  );

  function tick(some: YardLot[], isTicked: boolean) {
    const ids = some.map(idOf);
    setTicked(new Set(isTicked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.includes(id))));
  }

  /** Taking it back returns to the papers of the listings. */
  function giveDuePapers(areGiven: boolean) {
    const changed = incomplete.map((lot) => {
      const values = valuesOf(lot);
      const papers = areGiven
        ? [...missingPapers(dueOf(lot), values.papers), ...values.papers]
        : listedValues(lot.purchase).papers;
      return [idOf(lot), { ...values, papers }];
    });
    setEdits({ ...edits, ...Object.fromEntries(changed) });
  }

  function send() {
    flushSync(() => setChecked(true));
    const isWrong = (lot: YardLot) => Object.values(checkHandover(valuesOf(lot), culture)).some(Boolean);
    if (!takenBy.trim() || chosen.some(isWrong)) {
      form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      return;
    }
    onSend(
      chosen.map((lot) => ({
        productId: idOf(lot),
        record: { ...toRecord(valuesOf(lot), culture), takenBy: takenBy.trim() },
      })),
    );
  }

  return (
    // A handover cannot be undone, so the key that closes a phone's keyboard must not send it.
    <form ref={form} className={layout.stack} noValidate onSubmit={(event) => event.preventDefault()}>
      <Card>
        {children}
        <TextField
          label={t("yard::takenBy")}
          error={isChecked && !takenBy.trim() ? t("form::required") : undefined}
          maxLength={100}
          autoComplete="off"
          value={takenBy}
          onChange={({ target }) => setTypedTaker(target.value)}
        />
        {incomplete.length > 0 && (
          <Checkbox
            label={t("yard::allPapers")}
            hint={t("yard::allPapersHint")}
            checked={incomplete.every((lot) => !lacksPapers(lot, valuesOf(lot)))}
            onChange={({ target }) => giveDuePapers(target.checked)}
          />
        )}
      </Card>
      {stopsOf(lots).map(([key, { first, lots: own }]) => {
        const { basketId: basket, collection } = first.purchase;
        const title = t(basket === basketId ? "yard::ownLots" : "yard::otherLots");
        const areAllTicked = own.every((lot) => ticked.has(idOf(lot)));
        return (
          <Card key={key} title={[title, collection?.town].filter(Boolean).join(" · ")}>
            {collection && <CollectionFacts collection={collection} />}
            {own.length > 1 && (
              <Checkbox
                label={t("yard::allOf", { number: own.length })}
                checked={areAllTicked}
                onChange={() => tick(own, !areAllTicked)}
              />
            )}
            <ul className={styles.lots}>
              {own.map((lot) => (
                <HandoverLot
                  key={idOf(lot)}
                  lot={lot}
                  isTicked={ticked.has(idOf(lot))}
                  values={valuesOf(lot)}
                  showsProblems={isChecked}
                  onTick={(isTicked) => tick([lot], isTicked)}
                  onChange={(values) => setEdits({ ...edits, [idOf(lot)]: values })}
                />
              ))}
            </ul>
          </Card>
        );
      })}
      <div className={styles.bar}>
        <Button onClick={send} busy={isSending} disabled={chosen.length === 0}>
          {chosen.length > 0 ? t("yard::confirm", { count: chosen.length }) : t("yard::tickSome")}
        </Button>
      </div>
    </form>
  );
}

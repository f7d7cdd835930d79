import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import { Checkbox } from "@/ui/checkbox";
import layout from "@/ui/console/console.module.css";
import { searchRows } from "@/ui/console/table/query-rows";
import { TextField } from "@/ui/field";
import { Pending } from "@/ui/pending";
import { type Basket, useBaskets } from "../api/baskets";
import { basketColumns } from "../baskets/basket-columns";
import styles from "../money.module.css";

const SHOWN = 5;

interface Props {
  /** The baskets whose due is nearest to it come first. */
  amount: number;
  chosen: Basket[];
  onChange(chosen: Basket[]): void;
}

/** Once a basket is ticked, only the same buyer's can join it. */
export function BasketPicker({ amount, chosen, onChange }: Props) {
  const { t } = useTranslation();
  const { money } = useFormats();
  const [q, setQ] = useState("");
  const [withSettled, setWithSettled] = useState(false);
  const list = useBaskets({ isDue: withSettled ? undefined : true });
  const buyerId = chosen[0]?.buyerId;
  const isChosen = ({ id }: Basket) => chosen.some((basket) => basket.id === id);
  const distance = ({ amountDue }: Basket) => Math.abs(amountDue - amount);
  const candidates = (list.rows ?? []).filter(
    (basket) =>
      !isChosen(basket) &&
      (buyerId ?? basket.buyerId) === basket.buyerId &&
      (basket.lots === 0 || basket.lotsToInvoice < basket.lots),
  );
  const found = searchRows(candidates, basketColumns(t, null), q).sort(
    (one, other) => distance(one) - distance(other),
  );

  return (
    <>
      <TextField
        type="search"
        label={t("deskMatch::search")}
        autoComplete="off"
        value={q}
        onChange={({ target }) => setQ(target.value)}
        // Enter would record the transfer.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <div className={styles.choices}>
        {[...chosen, ...found.slice(0, SHOWN)].map((basket) => (
          <Checkbox
            key={basket.id}
            label={`${basket.buyerName} · ${money(basket.amountDue)}`}
            hint={`${basket.title} · ${basket.reference}`}
            checked={isChosen(basket)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, basket] : chosen.filter(({ id }) => id !== basket.id))
            }
          />
        ))}
        <p className={layout.note} role="status">
          {found.length > SHOWN && t("deskMatch::more", { total: found.length - SHOWN })}
          {list.rows && found.length + chosen.length === 0 && t("table::noMatch")}
        </p>
      </div>
      {!list.rows && <Pending query={list} height="8rem" />}
      <Checkbox
        label={t("deskMatch::withSettled")}
        checked={withSettled}
        onChange={({ target }) => setWithSettled(target.checked)}
      />
    </>
  );
}

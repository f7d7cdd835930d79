import { type KeyboardEvent, useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDebounced } from "@/lib/use-debounced";
import { TextField } from "@/ui/field";
import { useCommunes } from "../api/use-communes";
import styles from "./editor.module.css";
import type { LotFormState } from "./use-lot-form";

export function CommuneField({ form }: { form: LotFormState }) {
  const { t } = useTranslation();
  const listId = useId();
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const found = useCommunes(useDebounced(open ? form.values.city.trim() : "", 150));
  const communes = open ? found : [];

  function choose(index: number) {
    const commune = communes[index];
    if (commune) form.set({ city: commune.name, inseeCode: commune.inseeCode });
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") return setOpen(false);
    if (event.key === "ArrowDown") {
      setOpen(true);
      setActive(Math.min(active + 1, communes.length - 1));
    } else if (event.key === "ArrowUp") setActive(Math.max(active - 1, 0));
    else if (event.key === "Enter" && communes.length > 0) choose(active);
    else return;
    event.preventDefault();
  }

  return (
    <div className={styles.combobox}>
      <TextField
        {...form.field("city")}
        hint={t("lotHint::city")}
        role="combobox"
        autoComplete="off"
        maxLength={100}
        aria-autocomplete="list"
        aria-expanded={communes.length > 0}
        aria-controls={listId}
        aria-activedescendant={communes[active] ? `${listId}-${active}` : undefined}
        onChange={({ target }) => {
          form.set({ city: target.value, inseeCode: "" });
          setOpen(true);
          setActive(-1);
        }}
        onKeyDown={onKeyDown}
        onBlur={() => setOpen(false)}
      />
      <div id={listId} role="listbox" aria-label={t("lotField::city")} hidden={communes.length === 0}>
        {communes.map(({ inseeCode, label }, index) => (
          <div
            key={inseeCode}
            id={`${listId}-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => {
              event.preventDefault();
              choose(index);
            }}
          >
            {label}
          </div>
        ))}
      </div>
    </div>
  );
}

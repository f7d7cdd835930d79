import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schemas } from "@/lib/api/models";
import layout from "@/ui/console/console.module.css";
import { SelectField, TextField } from "@/ui/field";
import { offerViewings } from "./api/visits";
import { SlotSeriesDialog } from "./slot-series-dialog";

/** Half-hours from nine to five, for a crowd. */
const WHOLE_DAY = { count: "16", capacity: "10" };

interface Props {
  day: Schemas["OwnSaleDay"];
  onOffered(): void;
  onClose(): void;
}

export function ViewingDialog({ day, onOffered, onClose }: Props) {
  const { t } = useTranslation();
  const [town, setTown] = useState("");
  const [address, setAddress] = useState("");
  return (
    <SlotSeriesDialog
      title={t("dayViewing::offer")}
      usual={WHOLE_DAY}
      send={(series) => offerViewings(day.id, { ...series, town: town || null, address }).then(onOffered)}
      words={{ invalid_request: "dayViewing::noLots", limit_reached: "dayViewing::tooMany" }}
      onClose={onClose}
    >
      <p className={layout.note}>{t("dayViewing::intro")}</p>
      <SelectField label={t("lotField::city")} value={town} onChange={({ target }) => setTown(target.value)}>
        <option value="">{t("dayViewing::everywhere")}</option>
        {day.towns.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      <TextField
        label={t("lotField::address")}
        hint={t("form::optional")}
        maxLength={200}
        value={address}
        onChange={({ target }) => setAddress(target.value)}
      />
    </SlotSeriesDialog>
  );
}

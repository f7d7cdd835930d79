import { useState } from "react";
import { useTranslation } from "react-i18next";
import { CommunePicker } from "@/features/catalogue/public/commune-picker";
import { useFormats } from "@/lib/i18n/use-formats";
import { SelectField } from "@/ui/field";
import { NOWHERE } from "./filter-changes";
import { FilterGroup } from "./filter-group";
import styles from "./filters.module.css";
import type { ChangeSearch, SearchParameters } from "./parameters";

const RADII_KM = [10, 25, 50, 100, 200, 500];

interface Props {
  search: SearchParameters;
  /** The name of `search.near`, once the server has given it. */
  town: string | null;
  onChange: ChangeSearch;
}

/** A town to measure from, and how far from it a lot may be. */
export function DistanceFilter({ search: { near, radiusKm }, town, onChange }: Props) {
  const { t } = useTranslation();
  const formats = useFormats();
  const [typed, setTyped] = useState<string>();
  const [picked, setPicked] = useState("");
  // An address may hold any radius.
  const radii = [...new Set([...RADII_KM, radiusKm])].filter(Boolean).sort((a, b) => a - b);

  return (
    <FilterGroup title={t("filters::distance")}>
      <div className={styles.distance}>
        <CommunePicker
          label={t("filters::town")}
          placeholder={t("filters::townExample")}
          value={typed ?? (near ? (town ?? picked) : "")}
          onType={setTyped}
          onChoose={({ inseeCode, label }) => {
            setTyped(undefined);
            setPicked(label);
            onChange({ near: inseeCode });
          }}
          onLeave={() => {
            if (near && typed?.trim() === "") onChange(NOWHERE);
            setTyped(undefined);
          }}
        />
        {near && (
          <SelectField
            label={t("filters::radius")}
            value={radiusKm}
            onChange={({ target }) => onChange({ radiusKm: Number(target.value) })}
          >
            <option value={0}>{t("filters::anyDistance")}</option>
            {radii.map((km) => (
              <option key={km} value={km}>
                {formats.number(km)} km
              </option>
            ))}
          </SelectField>
        )}
      </div>
    </FilterGroup>
  );
}

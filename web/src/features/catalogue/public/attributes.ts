import { useTranslation } from "react-i18next";
import type { Attributes } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";

export interface AttributeFact {
  key: keyof Attributes;
  label: string;
  /** Carries its unit, so that a card can show it without the label. */
  value: string;
}

/** The most telling first. */
const ATTRIBUTES = {
  year: "attribute::year",
  mileage: "attribute::mileage",
  hours: "attribute::hours",
  surface: "attribute::surface",
  rooms: "attribute::rooms",
  landSurface: "attribute::landSurface",
  energy: "attribute::energy",
  gearbox: "attribute::gearbox",
  energyLabel: "attribute::energyLabel",
  emissionLabel: "attribute::emissionLabel",
  firstRegistration: "attribute::firstRegistration",
} as const satisfies Record<keyof Attributes, MessageKey>;

const FIELDS = new Map(
  Object.entries({ ...ATTRIBUTES, brand: "attribute::brand", model: "attribute::model" } as const),
);

const CHOICES = new Map(
  Object.entries({
    "energy.diesel": "attribute::diesel",
    "energy.petrol": "attribute::petrol",
    "energy.electric": "attribute::electric",
    "energy.hybrid": "attribute::hybrid",
    "energy.gas": "attribute::gas",
    "energy.other": "attribute::otherEnergy",
    "gearbox.manual": "attribute::manual",
    "gearbox.automatic": "attribute::automatic",
  } as const),
);

/** Names a field and its values. What it does not know, as an address may hold, is given back as it is. */
export function useAttributeNames() {
  const { t } = useTranslation();
  const formats = useFormats();

  function field(key: string): string {
    const message = FIELDS.get(key);
    return message ? t(message) : key;
  }

  function value(key: string, raw: string | number): string {
    const count = Number(raw);
    switch (key) {
      case "mileage":
        return `${formats.number(count)}\u00a0km`;
      case "hours":
        return t("attribute::hoursValue", { hours: formats.number(count) });
      case "surface":
      case "landSurface":
        return `${formats.number(count)}\u00a0m²`;
      case "rooms":
        return t("attribute::roomsValue", { count });
      case "energyLabel":
      case "emissionLabel":
        return t("attribute::grade", { grade: raw });
      case "firstRegistration":
        return Number.isNaN(Date.parse(String(raw))) ? String(raw) : formats.calendarDay(String(raw));
      default: {
        const message = CHOICES.get(`${key}.${raw}`);
        return message ? t(message) : String(raw);
      }
    }
  }

  return { field, value };
}

export function useAttributeFacts(): (attributes: Attributes) => AttributeFact[] {
  const { field, value } = useAttributeNames();
  return (attributes) =>
    (Object.keys(ATTRIBUTES) as (keyof Attributes)[]).flatMap((key) => {
      const raw = attributes[key];
      return raw === null || raw === undefined ? [] : [{ key, label: field(key), value: value(key, raw) }];
    });
}

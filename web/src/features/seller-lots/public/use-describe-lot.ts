import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { useAttributeNames } from "@/features/catalogue/public/attributes";
import { categoryPath } from "@/features/catalogue/public/category-path";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { parseAmount } from "@/lib/money/parse-amount";
import { parseWholeNumber } from "@/lib/parse-whole-number";
import type { DescribeField } from "@/ui/form/describe-fields";
import { useKinds } from "../api/kinds";
import { filledPairs } from "../editor/pairs";
import { type DefectRow, filledDefects } from "../editor/vehicle-values";
import { CHOICE_LABELS, DEFECT_LABELS, DOCUMENTS, FIELD_LABELS, PAPER_LABELS } from "../field-labels";
import type { LotValues } from "./lot-values";

const LABELS: Record<keyof LotValues, MessageKey> = {
  ...FIELD_LABELS,
  details: "lotField::details",
  inseeCode: FIELD_LABELS.city,
  stepMode: "lotField::steps",
  bidStep: "lotField::steps",
  bidSteps: "lotField::steps",
  "supervisor.picturePath": "lotField::contactPicture",
};

/** Puts a lot's fields into words, for a conflict between colleagues and for an administrator's review. */
export function useDescribeLot(): DescribeField<LotValues> {
  const { t } = useTranslation();
  const formats = useFormats();
  const categories = useCategories();
  const kinds = useKinds();
  const attributes = useAttributeNames();

  function money(text: string): string {
    const euros = parseAmount(text, formats.culture);
    return euros === null ? text : formats.money(euros);
  }

  function steps({ stepMode, bidStep, bidSteps }: LotValues): string {
    if (stepMode === "default") return t("lotField::defaultSteps");
    if (stepMode === "single") return money(bidStep);
    return filledPairs(bidSteps)
      .map(({ first, second }) => `≥ ${money(first)} → ${money(second)}`)
      .join("\n");
  }

  const defect = ({ description, area, severity, pictureId }: DefectRow) =>
    [
      description,
      area && t(DEFECT_LABELS.area[area]),
      severity && t(DEFECT_LABELS.severity[severity]),
      pictureId && t("lotFile::photo", { rank: `#${pictureId}` }),
    ]
      .filter(Boolean)
      .join(" · ");

  function textOf(name: keyof LotValues, values: LotValues): string {
    switch (name) {
      case "categoryId":
        return (
          categoryPath(categories, Number(values.categoryId))
            .map(({ label }) => label)
            .join(" › ") || values.categoryId
        );
      case "kind":
        return kinds.find(({ id }) => id === values.kind)?.label ?? values.kind;
      case "mileage":
      case "hours":
      case "surface":
      case "landSurface":
      case "rooms": {
        const count = parseWholeNumber(values[name], formats.culture);
        return count === null ? values[name] : attributes.value(name, count);
      }
      case "city":
      case "inseeCode":
        return values.inseeCode ? `${values.city} (${values.inseeCode})` : values.city;
      case "details":
        return filledPairs(values.details)
          .map(({ first, second }) => `${first} · ${second}`)
          .join("\n");
      case "inspectionDate":
        return values.inspectionDate && formats.calendarDay(values.inspectionDate);
      case "papers":
        return values.papers.map((paper) => t(PAPER_LABELS[paper])).join("\n");
      case "defects":
        return filledDefects(values.defects).map(defect).join("\n");
      case "stepMode":
      case "bidStep":
      case "bidSteps":
        return steps(values);
      case "startPrice":
      case "reservePrice":
      case "bankGuaranteeAmount":
        return money(values[name]);
      case "startDate":
      case "endDate":
        // The value is a time on the marketplace's clock, which UTC shows unchanged.
        return (
          values[name] &&
          new Date(`${values[name]}Z`).toLocaleString(formats.culture, {
            timeZone: "UTC",
            dateStyle: "medium",
            timeStyle: "short",
          })
        );
      case "requiredDocuments":
        return DOCUMENTS.flatMap(([id, label]) => (values[name].includes(id) ? [t(label)] : [])).join("\n");
      case "vatRegime":
      case "awardMode":
      case "legalMode": {
        const choices: Record<string, MessageKey> = CHOICE_LABELS[name];
        const label = choices[values[name]];
        return label ? t(label) : "";
      }
      default: {
        const value = values[name];
        if (typeof value === "boolean") return t(value ? "conflict::yes" : "conflict::no");
        return value && attributes.value(name, value);
      }
    }
  }

  return (name, values) => ({ label: t(LABELS[name]), text: textOf(name, values) });
}

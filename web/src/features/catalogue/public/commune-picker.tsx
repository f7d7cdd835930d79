import { useState } from "react";
import { useTranslation } from "react-i18next";
import { errorMessage } from "@/lib/api/error-message";
import type { Schemas } from "@/lib/api/models";
import { useDebounced } from "@/lib/use-debounced";
import { Combobox, type ComboboxProps } from "@/ui/combobox";
import { useCommunes } from "../api/use-communes";

const SHORTEST_TEXT = 2;

type Props = Omit<ComboboxProps<Schemas["CommuneChoice"]>, "options" | "emptyText">;

/** Offers every namesake, each with its postcode, and with the former name that it was found by. */
export function CommunePicker({ onType, ...field }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState("");
  const isTyping = typed === field.value && typed.trim().length >= SHORTEST_TEXT;
  const asked = useDebounced(isTyping ? typed.trim() : undefined, 150);
  const { data, error, isFetching } = useCommunes(isTyping ? asked : undefined);

  const options = (data ?? []).map((commune) => {
    const { inseeCode, postcode, formerName } = commune;
    const details = [postcode, formerName && t("catalogue::includes", { name: formerName })];
    return {
      ...commune,
      key: `${inseeCode} ${postcode} ${formerName}`,
      detail: details.filter(Boolean).join(" · "),
    };
  });
  const emptyText = error ? t(errorMessage(error)) : data && !isFetching ? t("catalogue::noTown") : undefined;

  return (
    <Combobox<(typeof options)[number]>
      {...field}
      options={options}
      emptyText={emptyText}
      onType={(text) => {
        setTyped(text);
        onType(text);
      }}
    />
  );
}

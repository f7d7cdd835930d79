import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useSiteConfig } from "@/lib/api/site-config";
import { SelectField, TextField } from "@/ui/field";
import { isDay, usualPeriods } from "./periods";
import type { useScope } from "./use-scope";

const PERIODS = [
  ["all", "books::allTime"],
  ["thisMonth", "books::thisMonth"],
  ["lastMonth", "books::lastMonth"],
  ["lastQuarter", "books::lastQuarter"],
  ["thisYear", "books::thisYear"],
  ["lastYear", "books::lastYear"],
] as const;

export function PeriodFields({ scope, change, isReversed }: ReturnType<typeof useScope>) {
  const { t } = useTranslation();
  const { from = "", to = "" } = scope;
  const periods = usualPeriods(Date.now(), useSiteConfig()?.timeZone);
  const [chosen] = PERIODS.find(([name]) => periods[name].from === from && periods[name].to === to) ?? [];

  function choose(value: string) {
    const [name = "all"] = PERIODS.find(([name]) => name === value) ?? [];
    change({ du: periods[name].from, au: periods[name].to });
  }

  return (
    <>
      <SelectField
        label={t("books::period")}
        value={chosen ?? ""}
        onChange={({ target }) => choose(target.value)}
      >
        {PERIODS.map(([name, label]) => (
          <option key={name} value={name}>
            {t(label)}
          </option>
        ))}
        {!chosen && <option value="">{t("books::otherPeriod")}</option>}
      </SelectField>
      <DayField label={t("books::from")} day={from} onChange={(du) => change({ du }, { replace: true })} />
      <DayField
        label={t("books::to")}
        day={to}
        error={isReversed ? t("books::reversed") : undefined}
        onChange={(au) => change({ au }, { replace: true })}
      />
    </>
  );
}

interface DayProps {
  label: string;
  day: string;
  error?: string;
  onChange(day: string): void;
}

/** Keeps what is being typed, which the address only gets once it is a day. */
function DayField({ label, day, error, onChange }: DayProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = day;
  }, [day]);
  return (
    <TextField
      {...{ label, error }}
      ref={input}
      type="date"
      min="1970-01-01"
      max="9999-12-31"
      onChange={({ target: { value } }) => {
        if (value === "" || isDay(value)) onChange(value);
      }}
      onBlur={({ target }) => {
        if (target.value !== "" && !isDay(target.value)) target.value = day;
      }}
    />
  );
}

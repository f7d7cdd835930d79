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
  // The address follows a moment later, and must not undo the keys that were pressed meanwhile.
  const sent = useRef<string[]>([]);
  useEffect(() => {
    const echo = sent.current.lastIndexOf(day);
    sent.current = echo < 0 ? [] : sent.current.slice(echo + 1);
    if (echo < 0 && input.current) input.current.value = day;
  }, [day]);
  return (
    <TextField
      {...{ label, error }}
      ref={input}
      type="date"
      min="1970-01-01"
      max="9999-12-31"
      onChange={({ target: { value } }) => {
        if ((value !== "" && !isDay(value)) || value === (sent.current.at(-1) ?? day)) return;
        sent.current.push(value);
        onChange(value);
      }}
      onBlur={({ target }) => {
        if (target.value !== "" && !isDay(target.value)) target.value = day;
      }}
    />
  );
}

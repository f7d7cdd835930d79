export const AMOUNT = { inputMode: "decimal", suffix: "€", autoComplete: "off" } as const;
/** Without a `max`, a browser takes years of six digits. */
export const MOMENT = { type: "datetime-local", max: "9999-12-31T23:59" } as const;

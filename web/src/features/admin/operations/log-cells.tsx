import type { TFunction } from "i18next";
import { Fragment } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { adminPaths } from "@/lib/console-paths";
import type { Formats } from "@/lib/i18n/formats";
import type { MessageKey } from "@/lib/i18n/options";
import { paths } from "@/lib/paths";
import type { LoggedAction } from "../models";

const OUTCOMES: Record<NonNullable<LoggedAction["outcome"]>, MessageKey> = {
  accepted: "adminCards::accepted",
  rejected: "adminLog::rejected",
  done: "adminCards::done",
  failed: "adminCards::failed",
  sent_again: "adminLog::sentAgain",
  to_seller: "adminLog::toSeller",
  from_seller: "adminLog::fromSeller",
};

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Writes a length of time in the largest unit that gives a whole number. */
function duration(seconds: number, culture: string): string {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(culture, {
    style: "unit",
    unit,
    unitDisplay: "long",
    signDisplay: "always",
  });
}

/** Names the lot, the client and the seller that an action was about. A deleted account has only its number. */
export function subjectsOf(row: LoggedAction, t: TFunction): { name: string; path?: string }[] {
  const { productId, clientId, clientName, sellerId, sellerName, address } = row;
  return [
    productId !== null && { name: t("admin::lotNumber", { id: productId }), path: paths.product(productId) },
    clientId !== null && {
      name: clientName?.trim() || t("admin::clientNumber", { id: clientId }),
      path: adminPaths.client(clientId),
    },
    sellerId !== null && { name: sellerName ?? "", path: adminPaths.seller(sellerId) },
    address && { name: address },
  ].flatMap((subject) => subject || []);
}

export function SubjectLinks(row: LoggedAction) {
  const { t } = useTranslation();
  return subjectsOf(row, t).map(({ name, path }, index) => (
    <Fragment key={path ?? name}>
      {index > 0 && " · "}
      {path ? <Link to={path}>{name}</Link> : name}
    </Fragment>
  ));
}

/** Says how a payment was settled, which way a payout went, how much it was and how far a sale was extended. */
export const resultOf = (
  { outcome, amount, seconds }: LoggedAction,
  t: TFunction,
  formats: Formats,
): string =>
  [
    outcome && t(OUTCOMES[outcome]),
    amount !== null && formats.money(amount),
    seconds !== null && duration(seconds, formats.culture),
  ]
    .filter(Boolean)
    .join(" · ");

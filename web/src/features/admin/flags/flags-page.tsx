import { IconEyeSearch } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { useFormats } from "@/lib/i18n/use-formats";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { reviewFlag, useFlags } from "../api/flags";
import type { Flag } from "../models";
import { useDialog } from "../use-dialog";
import { FlagDetails } from "./flag-details";
import { KINDS, nameOf, noteField, REVIEW_REFUSALS, sentenceOf } from "./flag-words";
import { SaleBadge } from "./sale-badge";

const TABS = ["open", "reviewed"] as const;
const LABELS = { open: "adminFlags::open", reviewed: "adminFlags::reviewed" } as const;

const isOnSale = ({ lots }: Flag) => lots.some(({ isFinished }) => !isFinished);

export function FlagsPage() {
  const { t } = useTranslation();
  const { culture } = useFormats();
  const [tab] = useUrlFilter("etat", TABS);
  const isReviewed = tab === "reviewed";
  const list = useFlags(isReviewed);
  const dialog = useDialog();

  const columns: Column<Flag>[] = [
    { id: "client", header: t("adminFlags::bidder"), value: ({ bidder }) => nameOf(bidder, t) },
    { id: "email", header: t("form::email"), shown: "never", value: ({ bidder }) => bidder.email },
    {
      id: "constat",
      header: t("adminFlags::noticed"),
      width: 17,
      value: ({ kind }) => t(KINDS[kind]),
      facet: ({ kind }) => kind,
    },
    {
      id: "phrase",
      header: t("admin::detail"),
      shown: "never",
      value: (flag) => sentenceOf(flag, t, culture),
    },
    {
      id: "vendeur",
      header: t("admin::seller"),
      shown: "wide",
      value: ({ sellerName }) => sellerName,
      facet: ({ sellerId }) => sellerId,
    },
    {
      id: "nombre",
      header: t("adminFlags::lots"),
      kind: "number",
      width: 6,
      shown: "wide",
      value: ({ lotsCount }) => lotsCount,
    },
    {
      id: "lots",
      header: t("admin::lot"),
      shown: "never",
      value: ({ lots }) => lots.map(({ productId, name }) => `${productId} ${name}`).join(", "),
    },
    {
      id: "vente",
      header: t("adminNav::sales"),
      width: 7.5,
      prominent: true,
      value: (flag) => t(isOnSale(flag) ? "adminFlags::onSale" : "adminFlags::over"),
      cell: (flag) => <SaleBadge isOnSale={isOnSale(flag)} />,
      facet: (flag) => (isOnSale(flag) ? "running" : "finished"),
    },
    { id: "note", header: t("adminFlags::note"), shown: "never", value: ({ note }) => note },
    {
      id: "date",
      header: t("admin::date"),
      kind: "date",
      width: 7.5,
      shown: "wide",
      value: ({ date }) => date,
    },
  ];

  const review = {
    label: t("adminFlags::review"),
    text: t("adminFlags::reviewText"),
    reason: noteField(t),
    words: REVIEW_REFUSALS,
    run: ({ id }: Flag, note: string) => reviewFlag(id, note),
  };

  return (
    <>
      <PageHead title={t("adminFlags::title")} intro={t("adminFlags::intro")} />
      <LoadedTable
        label={t("adminFlags::title")}
        list={list}
        tabs={{
          param: "etat",
          label: t("admin::status"),
          options: TABS.map((value) => ({ value, label: t(LABELS[value]) })),
        }}
        rowKey={({ id }) => id}
        rowName={({ bidder }) => nameOf(bidder, t)}
        empty={
          <EmptyState
            icon={IconEyeSearch}
            title={t(isReviewed ? "adminFlags::noneReviewed" : "adminFlags::noneOpen")}
            text={isReviewed ? undefined : t("adminFlags::scanned")}
          />
        }
        columns={columns}
        actions={isReviewed ? [] : [review]}
        details={(flag) => <FlagDetails flag={flag} dialog={dialog} />}
      />
      {dialog.element}
    </>
  );
}

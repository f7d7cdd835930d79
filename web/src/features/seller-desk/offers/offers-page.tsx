import { IconTag } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { contactName } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import type { Schemas } from "@/lib/api/models";
import { Callout } from "@/ui/callout";
import type { Column } from "@/ui/console/table/column";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import type { RowAction } from "@/ui/console/table/row-action-dialog";
import { statusColumn } from "@/ui/console/table/status-column";
import { useUrlFilter } from "@/ui/console/use-url-filter";
import { EmptyState } from "@/ui/empty-state";
import { PageHead } from "@/ui/page-head";
import { answerOffer, type ReceivedOffer, useOffers } from "../api/offers";
import { useDoneNotice } from "../use-done-notice";
import { OfferDetails } from "./offer-details";
import { ANSWERS, OFFER_REFUSALS, OfferDialog } from "./offer-dialog";
import { bestOffers, isOpen, OFFER_STATUSES } from "./offer-rules";

const TABS = ["pending", "countered", "accepted", "all"] as const;

/** The offers that buyers make for unsold lots. */
export function OffersPage() {
  const { t } = useTranslation();
  const { offersToAnswer } = useSellerOverview();
  const [tab] = useUrlFilter("statut", TABS);
  const list = useOffers(tab === "all" ? undefined : tab);
  const { lotColumn, lotText } = useLotColumn<ReceivedOffer>(({ lot }) => lot);
  const [asked, setAsked] = useState<{ row: ReceivedOffer; answer: Schemas["OfferVerdict"] }>();
  const { doneNotice, showDone } = useDoneNotice();
  const best = bestOffers(list.rows ?? []);

  const price = { kind: "money", width: 6.5 } as const;
  const columns: Column<ReceivedOffer>[] = [
    lotColumn,
    { id: "reference", header: t("statement::reference"), shown: "never", value: ({ lot }) => lot.reference },
    ...contactColumns<ReceivedOffer>(t, t("deskSales::buyer"), ({ buyer }) => buyer),
    {
      id: "date",
      header: t("statement::date"),
      kind: "date",
      shown: "never",
      value: ({ offer }) => offer.date,
    },
    {
      id: "echeance",
      header: t("listColumns::deadline"),
      kind: "date",
      width: 7.5,
      shown: "wide",
      value: ({ endDate }) => endDate,
    },
    {
      ...statusColumn<ReceivedOffer>(t, ({ offer }) => OFFER_STATUSES[offer.status]),
      width: 8.5,
      shown: tab === "all" ? undefined : "never",
    },
    {
      ...price,
      id: "depart",
      header: t("deskOffers::startPrice"),
      shown: "wide",
      value: ({ startPrice }) => startPrice,
    },
    {
      ...price,
      id: "reserve",
      header: t("deskOffers::reservePrice"),
      shown: tab === "pending" && list.rows?.some(({ reservePrice }) => reservePrice) ? "wide" : "never",
      value: ({ reservePrice }) => reservePrice,
    },
    {
      ...price,
      id: "enchere",
      header: t("deskOffers::lastBid"),
      shown: "never",
      value: ({ lastBid }) => lastBid,
    },
    {
      ...price,
      id: "contre-offre",
      header: t("deskOffers::counterAmount"),
      shown: tab === "countered" ? undefined : "never",
      value: ({ offer }) => offer.counterAmount,
    },
    {
      ...price,
      id: "offre",
      header: t("deskOffers::offer"),
      prominent: true,
      summed: true,
      value: ({ offer }) => offer.amount,
    },
  ];
  const actions: RowAction<ReceivedOffer>[] = [
    {
      label: t("desk::accept"),
      text: t(ANSWERS.accept.text),
      // Two offers for one lot would race, and the lower could win.
      appliesTo: ({ offer, buyer }) => best.get(offer.productId)?.buyer.clientId === buyer.clientId,
      amountOf: ({ offer }) => offer.amount,
      preview(rows) {
        const total = rows.filter(({ offer, reservePrice }) => offer.amount < (reservePrice ?? 0)).length;
        return (
          <>
            <p>{t("deskOffers::onlyBest")}</p>
            {total > 0 && <Callout tone="warning">{t("listActions::underReserve", { total })}</Callout>}
          </>
        );
      },
      run: (row) => answerOffer(row, "accept"),
      words: OFFER_REFUSALS,
    },
    {
      label: t("desk::refuse"),
      text: t(ANSWERS.decline.text),
      appliesTo: isOpen,
      run: (row) => answerOffer(row, "decline"),
      words: OFFER_REFUSALS,
    },
  ];

  return (
    <>
      <PageHead title={t("deskOffers::title")} intro={t("deskOffers::intro")} />
      <LoadedTable
        label={t("deskOffers::title")}
        list={list}
        tabs={{
          param: "statut",
          label: t("desk::filter"),
          options: TABS.map((value) => ({
            value,
            label: t(value === "all" ? "desk::all" : OFFER_STATUSES[value].label),
            count: value === "pending" ? offersToAnswer : undefined,
          })),
        }}
        notice={doneNotice}
        columns={columns}
        rowKey={({ offer, buyer }) => `${offer.productId}-${buyer.clientId}`}
        rowName={(row) => `${contactName(row.buyer)} · ${lotText(row)}`}
        empty={
          <EmptyState
            icon={IconTag}
            title={t(tab === "pending" ? "deskOffers::none" : "desk::nothingHere")}
            text={t("deskOffers::noneText")}
          />
        }
        actions={tab === "accepted" ? [] : actions}
        details={(row) => <OfferDetails row={row} onAnswer={(answer) => setAsked({ row, answer })} />}
      />
      {asked && (
        <OfferDialog
          {...asked}
          lotText={lotText(asked.row)}
          bestEuros={best.get(asked.row.offer.productId)?.offer.amount}
          onDone={() => showDone(asked.row.lot.productName)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}

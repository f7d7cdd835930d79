import { IconFileCheck } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { ContactCard } from "@/features/staff/public/contact-card";
import { contactColumns } from "@/features/staff/public/contact-columns";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import layout from "@/ui/console/console.module.css";
import type { StatusLook } from "@/ui/console/status-badges";
import { LoadedTable } from "@/ui/console/table/loaded-table";
import { useLotColumn } from "@/ui/console/table/lot-column";
import { statusFilterColumn } from "@/ui/console/table/status-column";
import { EmptyState } from "@/ui/empty-state";
import { noteDeclarations, usePickUps, type YardLot } from "../api/pick-ups";
import { HandoverReceipt } from "./gone-lots";
import { useIsPast } from "./use-is-past";
import { useOutcome } from "./use-outcome";
import { useYardWords } from "./use-yard-words";

const handoverOf = ({ purchase }: YardLot) => purchase.collection?.handover;

export function VehiclesToDeclare() {
  const { t } = useTranslation();
  const words = useYardWords();
  const isPast = useIsPast();
  const list = usePickUps({ toDeclare: true });
  const { lotColumn, lotText } = useLotColumn<YardLot>(({ purchase }) => ({ ...purchase, saleDay: null }));
  const { tell, outcome } = useOutcome();
  const [asked, setAsked] = useState<{ rows: YardLot[]; clear?(): void }>();
  const lookOf = (lot: YardLot): StatusLook =>
    isPast(handoverOf(lot)?.declareBy)
      ? { label: "yard::late", tone: "bad" }
      : { label: "yard::undeclared", tone: "warning" };

  async function declare(rows: YardLot[]) {
    const { done, refused } = await noteDeclarations(rows.map(({ purchase }) => purchase.productId));
    asked?.clear?.();
    tell(
      t("yard::declared", { number: done.length }),
      refused.length > 0 ? t("yard::alreadyDeclared", { number: refused.length }) : undefined,
    );
  }

  return (
    <>
      <p className={layout.note}>{t("yard::declareText")}</p>
      {outcome}
      <LoadedTable
        label={t("yard::toDeclare")}
        list={list}
        rowKey={({ purchase }) => purchase.productId}
        rowName={lotText}
        defaultSort={{ id: "echeance", descending: false }}
        columns={[
          lotColumn,
          {
            id: "immatriculation",
            header: t("vehicleFile::plate"),
            width: 8.5,
            value: ({ purchase }) => purchase.vehicleDetails?.plate,
          },
          {
            id: "vin",
            header: t("vehicleFile::vin"),
            shown: "never",
            value: ({ purchase }) => purchase.vehicleDetails?.vin,
          },
          ...contactColumns<YardLot>(t, t("deskSales::buyer"), ({ buyer }) => buyer).map((column) => ({
            shown: "wide" as const,
            ...column,
          })),
          {
            id: "date",
            header: t("yard::handedOn"),
            kind: "date",
            width: 7.5,
            shown: "wide",
            value: (lot) => handoverOf(lot)?.date,
          },
          {
            id: "echeance",
            header: t("listColumns::deadline"),
            kind: "date",
            width: 7,
            value: (lot) => handoverOf(lot)?.declareBy,
            cell: (lot) => words.day(handoverOf(lot)?.declareBy),
          },
          { ...statusFilterColumn(t, lookOf), width: 8 },
        ]}
        details={(lot) => (
          <>
            <HandoverReceipt lot={lot} />
            <ContactCard contact={lot.buyer} />
            <Button variant="dark" size="small" onClick={() => setAsked({ rows: [lot] })}>
              {t("yard::markDeclared")}
            </Button>
          </>
        )}
        actions={[{ label: t("yard::markDeclared"), open: (rows, clear) => setAsked({ rows, clear }) }]}
        empty={<EmptyState icon={IconFileCheck} title={t("yard::noneToDeclare")} />}
      />
      {asked && (
        <ConfirmDialog
          title={t("yard::markDeclared")}
          confirm={t("yard::markDeclared")}
          action={() => declare(asked.rows)}
          onClose={() => setAsked(undefined)}
        >
          <strong>{t("yard::vehicles", { count: asked.rows.length })}</strong>
          <p>{t("yard::markText")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

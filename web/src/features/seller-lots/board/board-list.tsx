import { IconPackages } from "@tabler/icons-react";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useDuties } from "@/features/staff/public/duties";
import { sellerPaths } from "@/lib/console-paths";
import { Button, ButtonLink } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import { PagedList } from "@/ui/console/paged-list";
import { usePagedList } from "@/ui/console/use-paged-list";
import { EmptyState } from "@/ui/empty-state";
import { type BoardFilter, fetchBoard, fetchSelection, LARGEST_SELECTION } from "../api/board";
import { type BoardRow, lotLabel, type NamedLot, namedLot } from "../api/models";
import shared from "../seller-lots.module.css";
import { type Batch, BatchReport } from "./batch-report";
import { LotTable } from "./lot-table";
import { SelectionBar } from "./selection-bar";

/** The lots of one filter. Its selection outlives a change of page. */
export function BoardList({ filter }: { filter: BoardFilter }) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const list = usePagedList(["lots", filter], (paging) => fetchBoard({ ...filter, ...paging }), {
    live: true,
  });
  const [selected, setSelected] = useState<NamedLot[]>([]);
  const [batch, setBatch] = useState<Batch>();
  const selectAll = useMutation({
    mutationFn: () => fetchSelection({ ...filter, stage: filter.stage ?? "unfinished" }),
    onSuccess: setSelected,
  });
  const total = Math.min(list.data?.total ?? 0, LARGEST_SELECTION);

  function box(label: string, rows: BoardRow[]) {
    const lots = rows.map(namedLot).filter(({ stage }) => stage !== "finished");
    const others = selected.filter(({ productId }) => !lots.some((lot) => lot.productId === productId));
    const checked = lots.length > 0 && selected.length - others.length === lots.length;
    return (
      <input
        type="checkbox"
        className={shared.check}
        aria-label={label}
        checked={checked}
        disabled={lots.length === 0}
        onChange={() => setSelected(checked ? others : [...others, ...lots].slice(0, LARGEST_SELECTION))}
      />
    );
  }

  const selector = (rows: BoardRow[]) => ({
    header: t("lotBoard::selection"),
    headerCell: box(t("lotBoard::selectPage"), rows),
    bare: true,
    cell: (row: BoardRow) => box(lotLabel(namedLot(row)), [row]),
  });

  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState icon={IconPackages} title={t("lotBoard::empty")}>
      <ButtonLink variant="dark" to={sellerPaths.lots}>
        {t("lotBoard::all")}
      </ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState icon={IconPackages} title={t("lotBoard::empty")} text={t("lotBoard::emptyText")}>
      {may("editLots") && (
        <ButtonLink variant="dark" to={sellerPaths.import}>
          {t("lotImport::title")}
        </ButtonLink>
      )}
    </EmptyState>
  );

  return (
    <>
      {batch && <BatchReport {...batch} />}
      {may("editLots") && filter.stage && filter.stage !== "finished" && total > 0 && (
        <div>
          <Button variant="light" size="small" busy={selectAll.isPending} onClick={() => selectAll.mutate()}>
            {t("lotBoard::selectAll", { total })}
          </Button>
        </div>
      )}
      <Failure error={selectAll.error} />
      <PagedList list={list} empty={empty}>
        {(rows) => (
          <LotTable
            label={t("sellerNav::lots")}
            rows={rows}
            selector={filter.stage === "finished" || !may("editLots") ? undefined : selector(rows)}
          />
        )}
      </PagedList>
      {selected.length > 0 && (
        <SelectionBar
          lots={selected}
          onClear={() => setSelected([])}
          onDone={(done) => {
            setBatch(done);
            setSelected([]);
            scrollTo(0, 0);
          }}
        />
      )}
    </>
  );
}

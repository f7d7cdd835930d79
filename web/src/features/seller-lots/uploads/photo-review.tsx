import { IconX } from "@tabler/icons-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { DataTable } from "@/ui/data-table";
import { Pagination } from "@/ui/pagination";
import { lotLabel, type MatchedLot, type NamedLot } from "../api/models";
import { IconButton } from "../icon-button";
import { LotChooser } from "../lot-chooser";
import shared from "../seller-lots.module.css";
import { LocalPicture } from "./local-picture";
import type { Upload } from "./upload-queue";
import type { Uploads } from "./use-uploads";

const PAGE_SIZE = 30;

const STATUSES = {
  held: ["lotPhotos::ready", "info"],
  queued: ["lotPhotos::sending", "neutral"],
  sending: ["lotPhotos::sending", "neutral"],
  done: ["lotPhotos::sent", "good"],
} as const;

/** What needs a hand comes first. A file whose lot is then chosen keeps its place. */
const urgency = ({ problem, candidates }: Upload) => (problem ? 0 : candidates?.length === 1 ? 2 : 1);

export function PhotoReview({ queue, uploads }: Uploads) {
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState<number>();
  const [wantedPage, setPage] = useState(1);
  const pages = Math.ceil(uploads.length / PAGE_SIZE);
  const page = Math.min(wantedPage, pages);
  const rows = uploads
    .toSorted((one, other) => urgency(one) - urgency(other))
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const assign = (id: number, lot: MatchedLot | NamedLot) =>
    queue.update(id, { productId: lot.productId, lotName: lotLabel(lot) });
  const isOpen = ({ status }: Upload) => status === "held" || status === "failed";

  const lotCell = (upload: Upload) => (
    <div className={shared.actions}>
      {upload.lotName}
      {upload.productId === undefined &&
        upload.candidates?.map((lot) => (
          <Button key={lot.productId} variant="light" size="small" onClick={() => assign(upload.id, lot)}>
            {lotLabel(lot)}
          </Button>
        ))}
      {isOpen(upload) && (
        <Button variant="light" size="small" onClick={() => setChoosing(upload.id)}>
          {t(upload.lotName ? "action::change" : "lotPhotos::chooseLot")}
        </Button>
      )}
    </div>
  );

  function statusCell({ status, problem, productId, candidates, isDuplicate }: Upload) {
    if (isDuplicate) return <Badge>{t("lotPhotos::duplicate")}</Badge>;
    if (status === "failed" || status === "refused")
      return <p className={shared.problem}>{problem && t(problem)}</p>;
    if (productId === undefined) {
      return (
        <Badge tone="warning">
          {t(candidates?.length ? "lotPhotos::ambiguous" : "lotPhotos::unmatched")}
        </Badge>
      );
    }
    const [label, tone] = STATUSES[status];
    return <Badge tone={tone}>{t(label)}</Badge>;
  }

  return (
    <>
      <DataTable
        label={t("sellerNav::photos")}
        rows={rows}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t("lotPhotos::file"),
            bare: true,
            cell: ({ file, path, status }) => (
              <div className={shared.lot}>
                {status === "refused" ? <span /> : <LocalPicture file={file} />}
                <span>{path}</span>
              </div>
            ),
          },
          { header: t("lotBoard::lot"), cell: lotCell },
          { header: t("lotBoard::stage"), cell: statusCell },
          {
            header: t("console::actions"),
            bare: true,
            align: "end",
            cell: (upload) =>
              (isOpen(upload) || upload.status === "refused") && (
                <IconButton
                  icon={IconX}
                  label={t("lotFile::remove", { name: upload.path })}
                  onClick={() => queue.remove(upload.id)}
                />
              ),
          },
        ]}
      />
      {pages > 1 && <Pagination page={page} pages={pages} onChange={setPage} />}
      {choosing !== undefined && (
        <LotChooser onChoose={(lot) => assign(choosing, lot)} onClose={() => setChoosing(undefined)} />
      )}
    </>
  );
}

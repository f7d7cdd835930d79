import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { useDebounced } from "@/lib/use-debounced";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { TextField } from "@/ui/field";
import { LoadError } from "@/ui/load-error";
import { Skeleton } from "@/ui/skeleton";
import { fetchBoard } from "./api/board";
import { lotLabel, type NamedLot, namedLot } from "./api/models";
import shared from "./seller-lots.module.css";

const SHOWN = 10;

/** Finds one of the seller's unfinished lots. */
export function LotChooser({ onChoose, onClose }: { onChoose(lot: NamedLot): void; onClose(): void }) {
  const { t } = useTranslation();
  const [text, setText] = useState("");
  const q = useDebounced(text.trim(), 250);
  const { data, isError, refetch } = useQuery({
    queryKey: useQueryKeys().console("lotChoices", q),
    queryFn: () => fetchBoard({ stage: "unfinished", q: q || undefined, take: SHOWN }),
    placeholderData: keepPreviousData,
  });

  return (
    <Dialog title={t("lotPhotos::chooseLot")} onClose={onClose}>
      <TextField
        type="search"
        label={t("lotBoard::search")}
        hint={data && (data.total > 0 ? t("console::total", { total: data.total }) : t("lotBoard::empty"))}
        maxLength={100}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {isError ? <LoadError onRetry={refetch} /> : !data && <Skeleton height="8rem" />}
      <div className={shared.choices}>
        {data?.value.map(namedLot).map((lot) => (
          <Button
            key={lot.productId}
            variant="light"
            size="small"
            onClick={() => {
              onChoose(lot);
              onClose();
            }}
          >
            {lotLabel(lot)}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/console/confirm-dialog";
import { Failure } from "@/ui/console/failure";
import { Picture } from "@/ui/picture";
import { lotQuery } from "../api/lot";
import { orderPhotos, removePhoto } from "../api/media";
import type { EditableLot } from "../api/models";
import { moved } from "../moved";
import shared from "../seller-lots.module.css";
import { DropZone } from "../uploads/drop-zone";
import { PHOTO } from "../uploads/file-problems";
import { LocalPicture } from "../uploads/local-picture";
import { PhotoTiles } from "../uploads/photo-tiles";
import { UploadReport } from "../uploads/upload-report";
import styles from "../uploads/uploads.module.css";
import type { LotFiles } from "./use-lot-files";

export function PhotosCard({ lot, files }: { lot: EditableLot | undefined; files: LotFiles }) {
  const { t } = useTranslation();
  const { queue, held } = files;
  return (
    <Card title={t("sellerNav::photos")}>
      {lot && <SavedPhotos lot={lot} />}
      <PhotoTiles
        photos={held.map(({ id, file }) => ({
          id,
          picture: (
            <LocalPicture file={file} fallback={<span className={styles.unshown}>{file.name}</span>} />
          ),
        }))}
        onMove={(from, to) =>
          queue.edit((all) => [...all.filter((upload) => !held.includes(upload)), ...moved(held, from, to)])
        }
        onRemove={(id) => queue.remove(id)}
      />
      <UploadReport {...files} />
      <DropZone
        label={t("lotFile::choosePhotos")}
        hint={t("lotFile::photoHint")}
        accept={PHOTO.types}
        takes="many"
        onFiles={files.add}
      />
      <p className={shared.note}>{t(lot ? "lotFile::savedAtOnce" : "lotFile::held")}</p>
    </Card>
  );
}

function SavedPhotos({ lot }: { lot: EditableLot }) {
  const { t } = useTranslation();
  const client = useQueryClient();
  const keys = useQueryKeys();
  const [removing, setRemoving] = useState<number>();
  // Shown in place of the server's order until that has caught up.
  const [optimistic, setOptimistic] = useState<EditableLot["images"]>();
  const images = optimistic ?? lot.images;
  const order = useMutation({
    scope: { id: "photo-order" },
    mutationFn: (next: typeof images) =>
      orderPhotos(
        lot.productId,
        next.map(({ id }) => id),
      ),
    async onSettled(_state, _error, next) {
      await client.invalidateQueries({ queryKey: lotQuery(keys, lot.productId).queryKey });
      setOptimistic((current) => (current === next ? undefined : current));
    },
  });

  return (
    <>
      <PhotoTiles
        photos={images.map(({ id, urlMediumSize }) => ({
          id,
          picture: <Picture src={urlMediumSize} alt="" draggable={false} />,
        }))}
        onMove={(from, to) => {
          const next = moved(images, from, to);
          setOptimistic(next);
          order.mutate(next);
        }}
        onRemove={setRemoving}
      />
      <Failure error={order.error} words={{ invalid_request: "console::conflict" }} />
      {removing !== undefined && (
        <ConfirmDialog
          title={t("lotFile::removeTitle")}
          confirm={t("action::delete")}
          action={() => removePhoto(lot.productId, removing)}
          onClose={() => setRemoving(undefined)}
        >
          <Picture src={images.find(({ id }) => id === removing)?.urlMediumSize} alt="" />
        </ConfirmDialog>
      )}
    </>
  );
}

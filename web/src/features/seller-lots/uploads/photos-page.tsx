import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Button, ButtonLink } from "@/ui/button";
import { Failure } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { useConsoleMutation } from "@/ui/console/use-console-mutation";
import { PageHead } from "@/ui/page-head";
import { Skeleton } from "@/ui/skeleton";
import { addPhoto, matchPhotos } from "../api/media";
import { lotLabel } from "../api/models";
import { stagePath } from "../board-paths";
import { ProgressBar } from "../progress-bar";
import shared from "../seller-lots.module.css";
import { DropZone } from "./drop-zone";
import { PHOTO } from "./file-problems";
import { PhotoReview } from "./photo-review";
import { type ChosenFile, isUnderWay, isUnsent, type Upload } from "./upload-queue";
import { useUploads } from "./use-uploads";

export function PhotosPage() {
  const { t } = useTranslation();
  const { queue, uploads } = useUploads(PHOTO, addPhoto);
  const send = useConsoleMutation(() => queue.start());
  const match = useMutation({
    async mutationFn(chosen: ChosenFile[]) {
      const known = new Set(queue.uploads.get().map(({ path, file }) => `${file.size} ${path}`));
      const files = chosen.filter(({ path, file }) => !known.has(`${file.size} ${path}`));
      const matches = await matchPhotos(files.map(({ path }) => path));
      queue.add(
        files.map((file, index) => {
          const candidates = matches[index]?.lots ?? [];
          const only = candidates.length === 1 ? candidates[0] : undefined;
          return { ...file, candidates, productId: only?.productId, lotName: only && lotLabel(only) };
        }),
      );
    },
  });

  const count = (test: (upload: Upload) => boolean) => uploads.filter(test).length;
  const done = count(({ status }) => status === "done");
  const ready = count(({ status, productId }) => status === "held" && productId !== undefined);
  const failed = count(({ status }) => status === "failed");
  const unplaced = count(({ status, productId }) => status === "held" && productId === undefined);
  const skipped = count(({ isDuplicate }) => isDuplicate === true);
  const total = done + ready + failed + count(isUnderWay);

  return (
    <>
      <PageHead title={t("sellerNav::photos")} intro={t("lotPhotos::intro")} />
      <DropZone
        label={t("lotFile::choosePhotos")}
        hint={t("lotFile::photoHint")}
        accept={PHOTO.types}
        takes="folders"
        onFiles={match.mutate}
      />
      <Failure error={match.error} />
      {match.isPending && <Skeleton height="4rem" />}
      {uploads.length > 0 && (
        <>
          <PhotoReview queue={queue} uploads={uploads} />
          <div className={shared.bar}>
            <div>
              <ProgressBar label={t("lotFile::progress", { done, total })} done={done} total={total || 1} />
              {unplaced > 0 && <p className={shared.note}>{t("lotPhotos::unplaced", { total: unplaced })}</p>}
              {skipped > 0 && (
                <p className={shared.note} role="status">
                  {t("lotFile::duplicates", { total: skipped })}
                </p>
              )}
              {failed > 0 && (
                <p className={shared.problem} role="alert">
                  {t("lotPhotos::failed", { total: failed })}
                </p>
              )}
            </div>
            {done < total ? (
              <Button size="small" busy={send.isPending} onClick={() => send.mutate()}>
                {t(failed > 0 && ready === 0 ? "lotFile::retry" : "lotPhotos::send")}
              </Button>
            ) : (
              done > 0 && (
                <ButtonLink size="small" to={stagePath("draft")}>
                  {t("lotImport::toDrafts")}
                </ButtonLink>
              )
            )}
          </div>
        </>
      )}
      <LeaveGuard when={uploads.some(isUnsent)} />
    </>
  );
}

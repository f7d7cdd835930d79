import { useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useTranslation } from "react-i18next";
import { useCategories } from "@/features/catalogue/api/use-categories";
import { categoryPath } from "@/features/catalogue/public/category-path";
import { LotVisitSlots } from "@/features/seller-desk/public/lot-visit-slots";
import { useSellerOverview } from "@/features/staff/api/use-seller-overview";
import { useDuties } from "@/features/staff/public/duties";
import { classNames } from "@/lib/class-names";
import type { MessageKey } from "@/lib/i18n/options";
import { useFormats } from "@/lib/i18n/use-formats";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { consoleError } from "@/ui/console/failure";
import { LeaveGuard } from "@/ui/console/leave-guard";
import { TextField } from "@/ui/field";
import { ConflictNotice } from "@/ui/form/conflict-notice";
import { EditConflict } from "@/ui/form/edited-record";
import { PageHead } from "@/ui/page-head";
import { addAttachment, addPhoto } from "../api/media";
import type { EditableLot } from "../api/models";
import { isOnline } from "../board/lot-actions";
import { useDescribeLot } from "../public/use-describe-lot";
import shared from "../seller-lots.module.css";
import { ATTACHMENT, PHOTO } from "../uploads/file-problems";
import { isUnsent } from "../uploads/upload-queue";
import { useMinuteMs } from "../use-market-time";
import { AttachmentsCard } from "./attachments-card";
import { isRolling, REAL_ESTATE } from "./category-fields";
import { ConditionsCard } from "./conditions-card";
import { DescriptionCard } from "./description-card";
import styles from "./editor.module.css";
import { LotStatus } from "./lot-status";
import { PhotosCard } from "./photos-card";
import { PlaceCard } from "./place-card";
import { PriceCard } from "./price-card";
import { PublishDialog } from "./publish-dialog";
import { useLotFiles } from "./use-lot-files";
import { useLotForm } from "./use-lot-form";
import { useSaveLot } from "./use-save-lot";
import { VehicleCard } from "./vehicle-card";
import { hasVehicleDetails } from "./vehicle-values";

export function LotEditor({ lot }: { lot: EditableLot | undefined }) {
  const { t } = useTranslation();
  const { may } = useDuties();
  const { seller, timeZone, slidingSeconds } = useSellerOverview();
  const context = { culture: useFormats().culture, timeZone, slidingSeconds };
  const nowMs = useMinuteMs();
  const stage = lot?.progress.stage ?? "draft";
  const isReadOnly = stage === "finished" || !may("editLots");
  const isFrozen = lot?.areTermsFrozen ?? false;
  const form = useLotForm(lot, context, isFrozen);
  const photos = useLotFiles(lot?.productId, PHOTO, addPhoto);
  const attachments = useLotFiles(lot?.productId, ATTACHMENT, addAttachment);
  const save = useSaveLot(lot, form, context, [photos.queue, attachments.queue]);
  const describe = useDescribeLot();
  const [correctionNote, setCorrectionNote] = useState("");
  const [isConfirming, setConfirming] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  const categoryIds = categoryPath(useCategories(), Number(form.values.categoryId)).map(({ id }) => id);
  // Details that a lot has stay in view whatever its category, since buyers see them.
  const isVehicle =
    isRolling(categoryIds) ||
    [form.values, form.record.base].some((values) => hasVehicleDetails(values, context.culture));
  const isUnsaved =
    !isReadOnly &&
    (form.listingChanged || form.termsChanged || [...photos.uploads, ...attachments.uploads].some(isUnsent));

  useEffect(() => {
    if (save.error) focusProblem(root.current);
  }, [save.error]);

  function whenValid(proceed: () => void) {
    if (flushSync(() => form.validate(nowMs))) proceed();
    else focusProblem(root.current);
  }

  function send(publish: boolean) {
    setConfirming(false);
    save.mutate({ publish, correctionNote }, { onSuccess: () => setCorrectionNote("") });
  }

  function problem(): MessageKey | undefined {
    if (form.hasProblems) return "lotForm::checkFields";
    if (save.error instanceof EditConflict) return "lotForm::conflict";
    if (save.error) return consoleError(save.error);
    const hasFailed = [...photos.uploads, ...attachments.uploads].some(({ status }) => status === "failed");
    return save.data === "filesFailed" && hasFailed ? "lotForm::filesFailed" : undefined;
  }

  function news(): MessageKey | undefined {
    if (save.isPending) return "lotForm::saving";
    if (isUnsaved) return "lotForm::unsaved";
    if (save.data === "published") return seller.isModerated ? "lotForm::submitted" : "lotForm::published";
    if (!save.data) return undefined;
    return isOnline(stage) && lot?.progress.awaitingReview ? "lotReview::saved" : "lotForm::saved";
  }

  const [failure, status] = [problem(), news()];
  return (
    <>
      <PageHead title={lot?.name ?? t("lotBoard::newLot")} intro={lot ? undefined : t("lotForm::intro")} />
      {lot && <LotStatus lot={lot} />}
      <div ref={root} className={classNames(shared.stack, styles.form)}>
        {!may("editLots") && <Callout tone="neutral">{t("lotForm::readOnly")}</Callout>}
        <ConflictNotice record={form.record} describe={describe} />
        {isFrozen && !isReadOnly && <Callout tone="warning">{t("lotForm::correcting")}</Callout>}
        <fieldset disabled={isReadOnly} className={shared.stack}>
          <DescriptionCard form={form} categoryIds={categoryIds} />
          {!isReadOnly && <PhotosCard lot={lot} files={photos} />}
          {isVehicle && <VehicleCard form={form} images={lot?.images ?? []} />}
          <PriceCard form={form} lot={lot} timeZone={timeZone} isFrozen={isFrozen} />
          <ConditionsCard
            form={form}
            isProperty={categoryIds.includes(REAL_ESTATE)}
            isPublished={isOnline(stage)}
            isFrozen={isFrozen}
          />
          <PlaceCard form={form} />
          {!isReadOnly && <AttachmentsCard lot={lot} files={attachments} />}
        </fieldset>
        {lot && !isReadOnly && <LotVisitSlots productId={lot.productId} />}
        {!isReadOnly && (
          <div className={shared.bar}>
            {isFrozen && form.listingChanged && (
              <div className={styles.note}>
                <TextField
                  label={t("lotField::note")}
                  hint={t("lotHint::note")}
                  maxLength={500}
                  value={correctionNote}
                  onChange={({ target }) => setCorrectionNote(target.value)}
                />
              </div>
            )}
            <p role="status" className={failure ? shared.problem : shared.note}>
              {failure ? t(failure) : status && t(status)}
            </p>
            <div className={shared.actions}>
              <Button
                variant={stage === "draft" ? "light" : "electric"}
                size="small"
                busy={save.isPending}
                onClick={() => whenValid(() => send(false))}
              >
                {t(stage === "draft" ? "lotForm::saveDraft" : "action::save")}
              </Button>
              {stage === "draft" && (
                <Button
                  size="small"
                  busy={save.isPending}
                  onClick={() => whenValid(() => setConfirming(true))}
                >
                  {t(seller.isModerated ? "lotBoard::submit" : "lotBoard::publish")}
                </Button>
              )}
            </div>
          </div>
        )}
      </div>
      {isConfirming && (
        <PublishDialog
          values={form.values}
          hasPhotos={Boolean(lot?.images.length) || photos.uploads.some(isUnsent)}
          onConfirm={() => send(true)}
          onClose={() => setConfirming(false)}
        />
      )}
      <LeaveGuard when={isUnsaved} />
    </>
  );
}

function focusProblem(root: HTMLElement | null) {
  const control = root?.querySelector<HTMLElement>("[aria-invalid=true], [data-invalid=true]");
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { DocumentUpload } from "@/features/documents/public/document-upload";
import { PaymentFailure } from "@/features/payment/public/payment-failure";
import type { Authorization, Product } from "@/lib/api/models";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";
import { Button } from "@/ui/button";
import { Callout } from "@/ui/callout";
import { Dialog } from "@/ui/dialog";
import { LongTextField } from "@/ui/long-text-field";
import { requestAuthorization } from "./api/authorization";

const LONGEST_MESSAGE = 2000;

interface Props {
  product: Product;
  authorization: Authorization;
  onClose(): void;
}

/** The request to the seller. Its documents may come before or after it. */
export function AuthorizationDialog({
  product,
  authorization: { status, payLoad, saleDay },
  onClose,
}: Props) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  const [message, setMessage] = useState("");
  const catchUp = () => refresh(queryClient, keys.authorization());
  const request = useMutation({
    mutationFn: () => requestAuthorization(product.productId, message.trim()),
    onSettled: catchUp,
  });
  const asked = status !== "NoDemand";

  return (
    <Dialog title={t("entry::dialogTitle")} onClose={onClose}>
      <p>{t("entry::dialogText", { seller: product.sellerName })}</p>
      {saleDay && <p>{t("entry::forDay", { day: saleDay.title })}</p>}
      {payLoad.autorisationCriterias.map(({ documentTypeId }) => (
        <DocumentUpload key={documentTypeId} typeId={documentTypeId} onUploaded={catchUp} />
      ))}
      {asked ? (
        <Callout tone="warning" role="status" title={t("entry::sent")}>
          {t("entry::documentsAwaited")}
        </Callout>
      ) : (
        <LongTextField
          label={t("entry::message")}
          hint={t("form::optional")}
          rows={3}
          maxLength={LONGEST_MESSAGE}
          value={message}
          onChange={(event) => setMessage(event.target.value)}
        />
      )}
      <PaymentFailure failure={request.error} />
      <Button
        variant={asked ? "light" : "electric"}
        busy={request.isPending}
        onClick={asked ? onClose : () => request.mutate()}
      >
        {t(asked ? "action::close" : "entry::send")}
      </Button>
    </Dialog>
  );
}

import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useLocation } from "react-router";
import { fetchFile } from "@/lib/api/fetch-file";
import { saveFile } from "@/lib/save-file";
import { Button } from "@/ui/button";
import { consoleError } from "@/ui/console/failure";
import { showToast } from "@/ui/toasts/toast-store";
import { type Invoice, requestInvoiceFile } from "../api/invoices";

/** A row has no room for a failure, so that goes in a toast. */
export function InvoiceFileButton({ invoice, format }: { invoice: Invoice; format: "pdf" | "xml" }) {
  const { t } = useTranslation();
  const { pathname, search } = useLocation();
  const { id, number } = invoice;
  const download = useMutation({
    mutationFn: () => fetchFile(requestInvoiceFile(id, format)),
    onSuccess: ({ name = `${number}.${format}`, content }) => saveFile(name, content),
    onError: (error) =>
      showToast({
        topic: "invoice-file",
        tone: "bad",
        title: t("books::failed"),
        subject: number,
        detail: t(consoleError(error)),
        href: pathname + search,
      }),
    gcTime: 0,
  });
  const label = format.toUpperCase();
  return (
    <Button
      variant="light"
      size="small"
      aria-label={`${label} ${number}`}
      busy={download.isPending}
      onClick={() => download.mutate()}
    >
      {!download.isPending && label}
    </Button>
  );
}

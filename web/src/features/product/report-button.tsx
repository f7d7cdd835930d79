import { IconFlag } from "@tabler/icons-react";
import { Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import { lazyOrReload } from "@/ui/lazy-or-reload";
import styles from "./lot-sections.module.css";

const ReportDialog = lazyOrReload(async () => (await import("./report-dialog")).ReportDialog);

export function ReportButton({ productId }: { productId: number }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <div>
      <button type="button" className={styles.report} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <IconFlag size={18} stroke={1.6} aria-hidden />
        {t("lotReport::open")}
      </button>
      <Suspense>{open && <ReportDialog productId={productId} onClose={() => setOpen(false)} />}</Suspense>
    </div>
  );
}

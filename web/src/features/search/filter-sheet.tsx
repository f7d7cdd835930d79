import { IconAdjustmentsHorizontal } from "@tabler/icons-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import { FullScreen } from "@/ui/full-screen";
import styles from "./filter-sheet.module.css";

interface Props {
  /** How many filters are in use. */
  active: number;
  /** How many lots they find. */
  total: number;
  /** Says that the last change failed, in which case `total` is not its count. */
  failure: ReactNode;
  onClear(): void;
  children: ReactNode;
}

/** The filters of a phone. They apply at once, so the way out can say how many lots await. */
export function FilterSheet({ active, total, failure, onClear, children }: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const footer = (
    <div className={styles.footer}>
      {failure && <div className={styles.failure}>{failure}</div>}
      <Button variant="light" size="small" onClick={onClear}>
        {t("filters::clear")}
      </Button>
      <Button onClick={close}>{failure ? t("action::close") : t("filters::show", { count: total })}</Button>
    </div>
  );

  return (
    <>
      <Button variant="dark" size="small" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <IconAdjustmentsHorizontal size={18} aria-hidden />
        {t("filters::title")}
        {active > 0 && `\u00a0(${active})`}
      </Button>
      {open && (
        <FullScreen title={t("filters::title")} onClose={close}>
          <div className={styles.filters}>{children}</div>
          {footer}
        </FullScreen>
      )}
    </>
  );
}

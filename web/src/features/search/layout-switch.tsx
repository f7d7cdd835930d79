import { IconLayoutGrid, IconLayoutList } from "@tabler/icons-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useLotLayout } from "@/features/catalogue/public/lot-grid";
import { type View, withView } from "./address";
import styles from "./toolbar.module.css";

const LAYOUTS = [
  { layout: "grid", label: "results::grid", Icon: IconLayoutGrid },
  { layout: "list", label: "results::list", Icon: IconLayoutList },
] as const;

export function LayoutSwitch({ address, view }: { address: string; view: View }) {
  const { t } = useTranslation();
  const shown = useLotLayout(view.layout);
  return (
    <div className={styles.layouts}>
      {LAYOUTS.map(({ layout, label, Icon }) => (
        <Link
          key={layout}
          to={withView(address, { ...view, layout })}
          replace
          aria-label={t(label)}
          title={t(label)}
          aria-current={layout === shown || undefined}
        >
          <Icon size={18} aria-hidden />
        </Link>
      ))}
    </div>
  );
}

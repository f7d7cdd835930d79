import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "@/ui/button";
import styles from "../record.module.css";

const AT_FIRST = 8;
const MORE = 200;

/** A list that shows its last items, which decided the sale, and earlier ones on demand. */
export function Folded<Item>({ items, children }: { items: Item[]; children(item: Item): ReactNode }) {
  const { t } = useTranslation();
  const [count, setCount] = useState(AT_FIRST);
  const hidden = items.length - count;
  if (items.length === 0) return null;
  return (
    <>
      {items.length > AT_FIRST && (
        <div>
          <Button variant="light" size="small" onClick={() => setCount(hidden > 0 ? count + MORE : AT_FIRST)}>
            {hidden > 0 ? t("story::earlier", { hidden }) : t("history::less")}
          </Button>
        </div>
      )}
      <ol className={styles.rows}>{items.slice(-count).map(children)}</ol>
    </>
  );
}

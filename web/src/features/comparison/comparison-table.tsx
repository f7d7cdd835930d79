import { IconX } from "@tabler/icons-react";
import { type CSSProperties, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import type { Product } from "@/lib/api/models";
import { Switch } from "@/ui/checkbox";
import { Picture } from "@/ui/picture";
import styles from "./comparison-table.module.css";
import { type FactRow, factRows } from "./fact-rows";
import { PriceCell, TimeCell, TotalCell } from "./live-cells";
import { useLotFacts } from "./use-lot-facts";

const LIVE_ROWS = [
  { label: "comparison::price", Cell: PriceCell },
  { label: "comparison::total", Cell: TotalCell },
  { label: "comparison::time", Cell: TimeCell },
] as const;

interface Props {
  products: Product[];
  onRemove(productId: number): void;
}

export function ComparisonTable({ products, onRemove }: Props) {
  const { t } = useTranslation();
  const [hidesAlike, setHidesAlike] = useState(false);
  const { goods, terms } = useLotFacts();
  const isAlone = products.length === 1;
  const rowsOf = (facts: typeof goods) =>
    factRows(products.map(facts))
      .filter(({ differs }) => differs || isAlone || !hidesAlike)
      .map((row) => <FactLine key={row.label} row={row} products={products} />);

  return (
    <>
      {!isAlone && (
        <Switch
          label={t("comparison::onlyDifferences")}
          checked={hidesAlike}
          onChange={({ target }) => setHidesAlike(target.checked)}
        />
      )}
      <table className={styles.table} style={{ "--lots": products.length } as CSSProperties}>
        <caption className="visually-hidden">{t("comparison::title")}</caption>
        <thead>
          <tr>
            <td className={styles.corner} />
            {products.map(({ productId, name, images, urlsModel }) => (
              <th key={productId} scope="col">
                <Link to={urlsModel.productPagePath}>
                  <Picture src={images[0]?.urlMediumSize} alt="" className={styles.picture} />
                  {name}
                </Link>
                <button
                  type="button"
                  className={styles.remove}
                  aria-label={t("comparison::remove", { name })}
                  onClick={() => onRemove(productId)}
                >
                  <IconX size={16} aria-hidden />
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {LIVE_ROWS.map(({ label, Cell }) => (
            <tr key={label}>
              <th scope="row">{t(label)}</th>
              {products.map((product) => (
                <td key={product.productId}>
                  <Cell product={product} />
                </td>
              ))}
            </tr>
          ))}
          {rowsOf(goods)}
          {rowsOf(terms)}
        </tbody>
      </table>
    </>
  );
}

function FactLine({ row: { label, values, differs }, products }: { row: FactRow; products: Product[] }) {
  const { t } = useTranslation();
  return (
    <tr className={differs ? styles.differs : undefined}>
      <th scope="row">
        {label} {differs && <span className={styles.mark}>{t("comparison::differs")}</span>}
      </th>
      {products.map(({ productId }, index) => (
        <td key={productId}>{values[index] ?? "—"}</td>
      ))}
    </tr>
  );
}

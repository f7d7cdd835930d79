import type { Purchase } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import { ButtonLink } from "@/ui/button";
import styles from "../rows.module.css";
import { useAwardWords } from "./use-award-words";

/** A purchase's state and the way on, for a row of a list. */
export function NextStep({ purchase }: { purchase: Purchase }) {
  const { tone, label, text, action, path, needsBuyer } = useAwardWords(purchase);
  return (
    <div className={styles.step}>
      <p>
        <Badge tone={tone}>{label}</Badge> {text}
      </p>
      <ButtonLink size="small" variant={needsBuyer ? "electric" : "light"} to={path}>
        {action}
        <span className="visually-hidden"> {purchase.productName}</span>
      </ButtonLink>
    </div>
  );
}

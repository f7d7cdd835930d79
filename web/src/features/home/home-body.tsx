import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { classNames } from "@/lib/class-names";
import { Pending } from "@/ui/pending";
import styles from "./public/block.module.css";

interface Props<Home> {
  query: UseQueryResult<Home>;
  children(home: Home): ReactNode;
}

/** The blocks under the hero, once they have loaded. */
export function HomeBody<Home>({ query, children }: Props<Home>) {
  return (
    <div className={classNames("page-width", styles.blocks)}>
      {query.data ? children(query.data) : <Pending query={query} height="60rem" />}
    </div>
  );
}

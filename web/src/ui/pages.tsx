import { Navigate, useNavigate } from "react-router";
import { Pagination } from "./pagination";
import styles from "./pagination.module.css";

interface Props {
  page: number;
  pages: number;
  pathOf(page: number): string;
}

/** Moves between the pages of a list, and leaves one that no longer exists. */
export function Pages({ page, pages, pathOf }: Props) {
  const navigate = useNavigate();
  const last = Math.max(1, pages);
  if (page > last) return <Navigate to={pathOf(last)} replace />;
  if (last === 1) return null;
  return (
    <div className={styles.pages}>
      <Pagination page={page} pages={last} onChange={(next) => navigate(pathOf(next))} />
    </div>
  );
}

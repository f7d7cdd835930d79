import { useSearchParams } from "react-router";
import { positiveInteger } from "./paths";

export const usePageNumber = (): number => positiveInteger(useSearchParams()[0].get("page")) ?? 1;

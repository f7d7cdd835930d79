import { useSearchParams } from "react-router";

/** A parameter of the address, empty if absent. Changing it leads back to the first page. */
export function useUrlParam(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(value: string) {
    const next = new URLSearchParams(params);
    next.delete("page");
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { preventScrollReset: name !== "page" });
  }
  return [params.get(name) ?? "", set];
}

/** One of these values, of which the first is the default. */
export function useUrlFilter<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): [Value, (value: Value) => void] {
  const [text, set] = useUrlParam(name);
  return [
    values.find((value) => value === text) ?? values[0],
    (value) => set(value === values[0] ? "" : value),
  ];
}

/** Leaves the rest of the query as it is written, commas included. */
export const withoutWish = (address: string): string =>
  address.replace(/([?&])favori=[^&]*&?/, "$1").replace(/[?&]$/, "");

export function withWish(address: string, productId: number): string {
  const rest = withoutWish(address);
  return `${rest}${rest.includes("?") ? "&" : "?"}favori=${productId}`;
}

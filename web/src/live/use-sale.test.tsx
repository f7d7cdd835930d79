// @vitest-environment jsdom
import { act, render } from "@testing-library/react";
import { expect, test } from "vitest";
import { saleState } from "#test/fakes/sale-state";
import type { SaleState } from "@/lib/api/models";
import { link } from "./browser-link";
import { useSale } from "./use-sale";

const rendered: number[] = [];

function Lot({ served }: { served: SaleState }) {
  const sale = useSale(served);
  rendered.push(sale.productId);
  return <p>{sale.currentPrice} </p>;
}

test("a new price renders that sale's components alone", () => {
  const lots = [1, 2, 3].map((productId) => <Lot key={productId} served={saleState({ productId })} />);
  const { container, unmount } = render(lots);
  rendered.length = 0;

  act(() => link.sales.put(saleState({ productId: 2, version: 2, currentPrice: 1050 })));
  expect([rendered, container.textContent]).toEqual([[2], "1000 1050 1000 "]);

  unmount();
  expect(link.subscriptions.followed()).toEqual([]);
});

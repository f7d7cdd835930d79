// @vitest-environment jsdom
import { cleanup, render } from "@testing-library/react";
import { afterEach, describe, expect, test } from "vitest";
import { withstandPageTranslator } from "./page-translator";

withstandPageTranslator(document.body);
afterEach(cleanup);

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** Its language is French in capitals. */
function translate(element: Node, joinsTexts: boolean) {
  if (joinsTexts) element.normalize();
  for (const node of [...element.childNodes]) {
    if (node instanceof Text) {
      node.replaceWith(
        Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }),
      );
    } else if (node.nodeName !== "FONT") translate(node, joinsTexts);
  }
}

describe.each([false, true])("under a translator that joins neighbouring texts: %s", (joinsTexts) => {
  test.each<[string, (bids: number) => React.ReactNode]>([
    ["a figure among words", (bids) => <p>TTC · {bids} enchères</p>],
    [
      "a figure before words",
      (bids) => (
        <p>
          {bids} enchères, {bids * 100} €
        </p>
      ),
    ],
    ["a text alone", (bids) => <p>{`${bids} enchères`}</p>],
    [
      "a text that comes and goes",
      (bids) => (
        <p>
          {bids % 2 === 1 && "en tête"} <b>lot</b>
        </p>
      ),
    ],
    [
      "an element before a text",
      (bids) => (
        <p>
          {bids % 2 === 0 && <b>dépassé</b>} lot {bids}
        </p>
      ),
    ],
    [
      "an element after a text",
      (bids) => (
        <p>
          lot {bids}
          {bids % 2 === 0 && <b>dépassé</b>}
        </p>
      ),
    ],
    ["a text that gives way to an element", (bids) => <p>{bids % 2 ? "en tête" : <b>dépassé</b>}</p>],
  ])("%s goes on changing", async (_, view) => {
    const { container, rerender } = render(view(1));
    for (const bids of [2, 3, 4]) {
      await settled();
      translate(container, joinsTexts);
      await settled();
      rerender(view(bids));
      await settled();
      expect(container.textContent.toUpperCase()).toBe(
        render(view(bids)).container.textContent.toUpperCase(),
      );
    }
  });
});

test("what has not changed stays translated", async () => {
  const view = (bids: number) => (
    <>
      <h1>camion {"benne"}</h1>
      <p>{bids} enchères</p>
    </>
  );
  const { container, rerender } = render(view(1));
  await settled();
  translate(container, false);
  await settled();
  rerender(view(2));
  await settled();
  expect(container.textContent).toBe("CAMION BENNE2 enchères");
});

// @vitest-environment jsdom
import { render } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { Picture } from "./picture";

vi.mock("@/lib/api/site-config", () => ({ useSiteConfig: () => ({ cdnUrl: "https://cdn.example" }) }));

test.each([
  ["/pictures/1/a.jpg", "https://cdn.example/pictures/1/a.jpg"],
  ["/pictures/1/a.jpg?pass=signed", "/pictures/1/a.jpg?pass=signed"],
])("%s is fetched from %s", (src, fetched) => {
  const { container } = render(<Picture src={src} alt="" />);
  expect(container.querySelector("img")?.getAttribute("src")).toBe(fetched);
});

// @vitest-environment jsdom
import { act, cleanup, fireEvent, render, screen } from "@testing-library/react";
import { useState } from "react";
import { createBrowserRouter, RouterProvider, useLocation } from "react-router";
import { afterEach, expect, test } from "vitest";
import { startBackButton, useBackButton } from "./back-button";

function Page() {
  const [level, setLevel] = useState(0);
  useBackButton(level > 0 ? () => setLevel(level - 1) : undefined);
  return (
    <>
      <output>{`${useLocation().pathname} ${level}`}</output>
      <input type="button" value="open" onClick={() => setLevel(level + 1)} />
      <input type="button" value="close" onClick={() => setLevel(0)} />
    </>
  );
}

startBackButton();
afterEach(cleanup);

test.each([
  ["closes a sheet", "open back", "/page 0"],
  ["leaves the page once the sheet is closed", "open back back", "/before 0"],
  ["goes up one level at a time", "open open back", "/page 1"],
  ["goes through every level, and then leaves", "open open back back back", "/before 0"],
  ["skips a sheet that its button closed", "open close open close back", "/before 0"],
  ["keeps what was chosen in the sheet", "open push:/a push:/b back", "/b 0"],
  ["then undoes the choices one by one", "open push:/a push:/b back back", "/a 0"],
  ["returns from a link in the sheet to the page", "open close push:/a back", "/page 0"],
  ["then finds no trace of the sheet", "open close push:/a back back", "/before 0"],
  ["keeps an address that was replaced under the sheet", "open replace:/a back", "/a 0"],
  ["does not return to a replaced address", "open close replace:/a back", "/before 0"],
])("Back %s", async (_, steps, expected) => {
  const router = createBrowserRouter([{ path: "*", Component: Page }]);
  render(<RouterProvider router={router} />);

  for (const step of ["push:/before", "push:/page", ...steps.split(" ")]) {
    const [action = "", path] = step.split(":");
    await act(async () => {
      if (path) return router.navigate(path, { replace: action === "replace" });
      if (action !== "back") return void fireEvent.click(screen.getByText(action));
      history.back();
      // jsdom moves through the history in two timers, and one Back may lead to a second move.
      for (let turn = 0; turn < 8; turn++) await new Promise((resolve) => setTimeout(resolve));
    });
  }
  expect(screen.getByRole("status").textContent).toBe(expected);
  expect(expected.split(" ")[0]).toBe(location.pathname);
  router.dispose();
});

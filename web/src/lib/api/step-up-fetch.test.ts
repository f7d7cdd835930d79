import { expect, test, vi } from "vitest";
import { type AskUser, stepUpFetch } from "./step-up-fetch";

async function call(refusals: string[], answer: AskUser) {
  const bodies: string[] = [];
  const ask = vi.fn(answer);
  const send = stepUpFetch(ask, async (request) => {
    const code = refusals[bodies.push(await request.text()) - 1];
    return Response.json({ errorCode: code }, { status: code ? 403 : 200 });
  });
  const { status } = await send(new Request("http://localhost/", { method: "PUT", body: "typed" }));
  return { status, bodies, asked: ask.mock.calls.flat() };
}

test("the same request is sent again after each step", async () => {
  const steps = ["enrolment_required", "confirmation_required"];
  expect(await call(steps, async () => true)).toEqual({
    status: 200,
    bodies: ["typed", "typed", "typed"],
    asked: steps,
  });
});

test.each<[string, AskUser]>([
  ["the user gives up", async () => false],
  ["the dialog cannot be loaded", () => Promise.reject(new Error("offline"))],
])("the refusal stands when %s", async (_, ask) => {
  expect(await call(["confirmation_required"], ask)).toMatchObject({ status: 403, bodies: ["typed"] });
});

test("a step is asked once for a request, and another refusal asks nothing", async () => {
  const again = await call(["confirmation_required", "confirmation_required"], async () => true);
  expect(again).toMatchObject({ status: 403, asked: ["confirmation_required"] });
  expect(await call(["forbidden"], async () => true)).toMatchObject({ status: 403, asked: [] });
});

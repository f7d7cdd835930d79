import { expect, test } from "vitest";
import type { Authorization } from "@/lib/api/models";
import { bidAccess, type Situation } from "./bid-access";

const OPEN: Situation = { published: true, phase: "ending", link: "live", loggedIn: true, refusal: null };

const authorization = (
  status: Authorization["status"],
  refusedReason: Authorization["payLoad"]["refusedReason"] = null,
): Authorization => ({
  status,
  payLoad: {
    refusedReason,
    areAllDocumentsProvided: true,
    requireDocuments: false,
    autorisationCriterias: [],
  },
});

test.each([
  ["NoDemand", null, "refusal::authorizationRequired", "entry::ask"],
  ["WaitingForDocuments", null, "entry::documentsAwaited", "entry::giveDocuments"],
  ["WaitingForValidation", null, "entry::pending", undefined],
  ["NotAutorized", "General", "entry::refused", undefined],
  ["NotAutorized", "NotSociety", "refusal::professionalsOnly", undefined],
  ["NotAutorized", "SocietyRefused", "entry::refusedActivity", undefined],
  ["EmailNotValidated", null, "refusal::blacklisted", undefined],
  ["BlackListed", null, "refusal::blacklisted", undefined],
  ["None", null, "refusal::authorizationRequired", undefined],
  ["Autorized", null, "refusal::authorizationRequired", undefined],
] as const)("a refused bidder whose status is %s (%s) reads %s", (status, why, reason, button) => {
  const access = bidAccess({
    ...OPEN,
    refusal: "authorization_required",
    authorization: authorization(status, why),
  });
  expect(access).toMatchObject({ type: "barred", reason });
  expect(access.type === "barred" && access.remedy?.label).toBe(button);
});

test("an outdated authorisation does not hold back a bidder whom the server lets in", () => {
  expect(bidAccess({ ...OPEN, authorization: authorization("WaitingForValidation") })).toEqual({
    type: "open",
  });
});

test("a deposit can be left before the sale opens, and not after it ends", () => {
  expect(bidAccess({ ...OPEN, phase: "coming", refusal: "deposit_required" }).type).toBe("depositNeeded");
  expect(bidAccess({ ...OPEN, phase: "finished", refusal: "deposit_required" }).type).toBe("over");
});

test("no form is offered until it is known whether he may enter, which a visitor need not wait for", () => {
  expect(bidAccess({ ...OPEN, entryUnknown: true }).type).toBe("unknown");
  expect(bidAccess({ ...OPEN, entryUnknown: true, loggedIn: false }).type).toBe("loginNeeded");
  expect(bidAccess({ ...OPEN, entryUnknown: true, phase: "finished" }).type).toBe("over");
});

test("a draft takes no bid", () => {
  expect(bidAccess({ ...OPEN, published: false })).toEqual({ type: "preview" });
});

test("a held sale says so to everyone, in place of a login or a deposit", () => {
  expect(bidAccess({ ...OPEN, phase: "held", loggedIn: false }).type).toBe("held");
  expect(bidAccess({ ...OPEN, phase: "held", refusal: "deposit_required" }).type).toBe("held");
});

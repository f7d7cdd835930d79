import { expect, test } from "vitest";
import { checkHandover, listedValues, toRecord } from "./handover-values";

const blank = listedValues({ vehicle: null, vehicleDetails: null });

test("what a listing does not say is recorded as unknown, and its zeros as zeros", () => {
  expect(toRecord(blank, "fr-FR")).toEqual({ keys: null, mileage: null, papers: [], note: null });
  const listed = listedValues({ vehicle: { mileage: 0 }, vehicleDetails: { keys: 0, papers: ["manual"] } });
  expect(toRecord(listed, "fr-FR")).toEqual({ keys: 0, mileage: 0, papers: ["manual"], note: null });
});

test("counts are read as they are typed, within the server's limits", () => {
  const typed = { ...blank, keys: "20", mileage: "84 120 km" };
  expect(checkHandover(typed, "fr-FR")).toEqual({});
  expect(checkHandover(blank, "fr-FR")).toEqual({});
  expect(toRecord(typed, "fr-FR")).toMatchObject({ keys: 20, mileage: 84_120 });
  expect(checkHandover({ ...blank, keys: "21", mileage: "beaucoup" }, "fr-FR")).toEqual({
    keys: "yard::keysRange",
    mileage: "yard::mileageRange",
  });
});

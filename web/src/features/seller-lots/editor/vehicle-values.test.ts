import { expect, test } from "vitest";
import { checkVehicle, hasVehicleDetails, newDefect, vehicleBody, vehicleValues } from "./vehicle-values";

test("every detail goes back as it came", () => {
  const details: ReturnType<typeof vehicleBody> = {
    plate: "OO-123-OO",
    vin: "DEMO0000000000001",
    showsIdentity: true,
    inspectionDate: "2026-03-01",
    keys: 0,
    papers: ["registration_certificate", "manual"],
    conditionReport: "État d’usage.",
    defects: [{ description: "Rayure", area: "body", severity: "minor", pictureId: 7 }],
  };
  expect(vehicleBody(vehicleValues(details), "fr-FR")).toEqual(details);
});

test("a blank defect is dropped, and one with only a photo needs words", () => {
  const blank = { ...vehicleValues(), defects: [newDefect()] };
  expect(checkVehicle(blank, "fr-FR")).toEqual({});
  expect(hasVehicleDetails(blank, "fr-FR")).toBe(false);
  const wordless = { ...blank, keys: "21", defects: [{ ...newDefect(), pictureId: 7 }] };
  expect(Object.keys(checkVehicle(wordless, "fr-FR"))).toEqual(["keys", "defects"]);
});

test("to have no key is a detail", () => {
  expect(hasVehicleDetails(vehicleValues({ keys: 0 }), "fr-FR")).toBe(true);
});

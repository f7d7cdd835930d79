import { expect, test } from "vitest";
import { countries } from "../countries";
import { accountTypeOf } from "./account-types";
import { checkProfile, type ProfileValues, profileValues, toProfile } from "./profile-values";

const [INDIVIDUAL, ASSOCIATION, COMPANY] = [1, 3, 11];
const VALID: ProfileValues = {
  civility: "1",
  firstName: "Compte",
  lastName: "Fictif",
  companyName: "Société fictive",
  country: "FR",
  siret: "123 456 782 00010",
  vatNumber: "fr 11 123.456.782",
  street: "1 rue Fictive",
  postalCode: "75 000",
  city: "Fictiville",
  phone: "+33 (0)1 99 00 12 34",
  latinName: "",
  latinAddress: "",
};

test.each<[number, Partial<ProfileValues>, string[]]>([
  [COMPANY, {}, []],
  [COMPANY, { siret: "" }, ["siret"]],
  [COMPANY, { siret: "12345678200011" }, ["siret"]],
  [COMPANY, { siret: "00000000000000" }, ["siret"]],
  [COMPANY, { siret: "35600000000001" }, []],
  [COMPANY, { country: "DE", siret: "HRB 1", postalCode: "A1" }, []],
  [COMPANY, { companyName: " " }, ["companyName"]],
  [COMPANY, { vatNumber: "" }, []],
  [COMPANY, { vatNumber: "11123456782" }, ["vatNumber"]],
  [INDIVIDUAL, { vatNumber: "1" }, []],
  [ASSOCIATION, { siret: "" }, []],
  [ASSOCIATION, { siret: "123" }, ["siret"]],
  [INDIVIDUAL, { siret: "123", companyName: "" }, []],
  [INDIVIDUAL, { civility: "5" }, ["civility"]],
  [INDIVIDUAL, { postalCode: "7500", phone: "123" }, ["postalCode", "phone"]],
  [INDIVIDUAL, { country: "HK", postalCode: "" }, []],
  [INDIVIDUAL, { country: "DE", postalCode: "" }, ["postalCode"]],
  [INDIVIDUAL, { firstName: "Ζωή", lastName: "Іванова-Nguyễn", street: "Oʻzbekiston" }, []],
  [INDIVIDUAL, { lastName: "王", city: "دبي" }, ["latinName", "latinAddress"]],
  [INDIVIDUAL, { lastName: "王", latinName: "Compte 王" }, ["latinName"]],
  [INDIVIDUAL, { lastName: "王", latinName: "Compte Wang" }, []],
  [COMPANY, { lastName: "王" }, []],
  [COMPANY, { companyName: "架空会社" }, ["latinName"]],
])("type %i with %j has faults in %j", (type, changes, faulty) => {
  const problems = checkProfile({ ...VALID, ...changes }, accountTypeOf(type));
  expect(Object.entries(problems).flatMap(([name, problem]) => (problem ? name : []))).toEqual(faulty);
});

test("what was typed for a company is not sent for an individual", () => {
  expect(toProfile(VALID, accountTypeOf(INDIVIDUAL))).toMatchObject({
    companyName: null,
    siret: null,
    vatNumber: null,
  });
});

test("a VAT number outlives the next save of its profile", () => {
  const company = accountTypeOf(COMPANY);
  expect(toProfile(profileValues(toProfile(VALID, company)), company).vatNumber).toBe("FR11123456782");
});

test("a Latin form goes once the name no longer needs it", () => {
  const latinName = (lastName: string) =>
    toProfile({ ...VALID, lastName, latinName: "Compte Wang" }, accountTypeOf(INDIVIDUAL)).latinName;
  expect([latinName("王"), latinName("Martin")]).toEqual(["Compte Wang", null]);
});

test("each country comes once, in the order of the language", () => {
  const names = countries("de-DE").map(({ name }) => name);
  expect(names.slice(0, 2)).toEqual(["Afghanistan", "Ägypten"]);
  expect(new Set(names).size).toBe(names.length);
  expect(names).not.toContain("Europäische Union");
});

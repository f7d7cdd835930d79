import { cleanEmail } from "@/lib/email";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { isSiret } from "@/lib/siret";
import { checkEmail, checkFilled, checkPhone } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";
import type { SellerRequest } from "./api/request-to-sell";

export type Subject = SellerRequest["subject"];

export const SELLER_KINDS = [
  { kind: "authority", label: "lotSeller::authority" },
  { kind: "company", label: "lotSeller::company" },
  { kind: "bailiff", label: "lotSeller::bailiff" },
] as const;

export const BLANK_REQUEST = {
  sellerKind: "authority",
  organisation: "",
  siret: "",
  vatNumber: "",
  street: "",
  postalCode: "",
  city: "",
  firstName: "",
  lastName: "",
  email: "",
  phone: "",
  message: "",
};

export type RequestValues = typeof BLANK_REQUEST;

export function checkRequest(values: RequestValues, subject: Subject): Problems<RequestValues> {
  const contact = {
    organisation: checkFilled(values.organisation),
    firstName: checkFilled(values.firstName),
    lastName: checkFilled(values.lastName),
    email: checkEmail(values.email),
    phone: checkFilled(values.phone) ?? checkPhone(values.phone),
  };
  if (subject !== "registration") return { ...contact, message: checkFilled(values.message) };
  return {
    ...contact,
    siret: !values.siret.trim() || isSiret(values.siret) ? undefined : "form::siretInvalid",
    street: checkFilled(values.street),
    postalCode: checkFilled(values.postalCode),
    city: checkFilled(values.city),
  };
}

/** The seller gives these in its console, once it has one. */
const ASKED_LATER = { iban: null, bic: null, legalMentions: null, email: null, phone: null };

export function toRequest(values: RequestValues, subject: Subject): SellerRequest {
  const { siret, vatNumber, street, postalCode, city, sellerKind, email, ...contact } = values;
  const business = {
    ...ASKED_LATER,
    siret: withoutInvisibleMarks(siret).trim() || null,
    vatNumber: vatNumber.trim() || null,
    street,
    postalCode,
    city,
  };
  return {
    ...contact,
    subject,
    email: cleanEmail(email),
    sellerKind: SELLER_KINDS.find(({ kind }) => kind === sellerKind)?.kind ?? "authority",
    business: subject === "registration" ? business : null,
  };
}

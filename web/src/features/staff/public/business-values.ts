import type { Schemas } from "@/lib/api/models";
import { cleanEmail } from "@/lib/email";
import type { MessageKey } from "@/lib/i18n/options";
import { groupIban, isIban } from "@/lib/iban";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { isSiret } from "@/lib/siret";
import { checkAnyEmail, checkFilled } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";

type Business = Schemas["Business"];
export type BusinessValues = Record<keyof Business, string>;

export type BankValues = Pick<BusinessValues, "iban" | "bic">;

export const BUSINESS_LABELS: Record<keyof Business, MessageKey> = {
  street: "register::street",
  postalCode: "register::postalCode",
  city: "register::city",
  email: "business::email",
  phone: "register::phone",
  siret: "register::siret",
  vatNumber: "business::vatNumber",
  iban: "business::iban",
  bic: "business::bic",
  legalMentions: "business::legalMentions",
};

/** An account number and its bank's code are never taken from two different authors. */
export const BUSINESS_GROUPS = [["iban", "bic"]] as const;

const VAT_NUMBER = /^(?=.*\d)[A-Z\d]{4,15}$/i;
const BIC = /^[A-Z\d]{8}([A-Z\d]{3})?$/i;

const fits = (optional: string, code: RegExp) => !optional.trim() || code.test(optional.replace(/\s/g, ""));

export const businessValues = (business: Partial<Business> = {}): BusinessValues => ({
  street: business.street ?? "",
  postalCode: business.postalCode ?? "",
  city: business.city ?? "",
  email: business.email ?? "",
  phone: business.phone ?? "",
  siret: business.siret ?? "",
  vatNumber: business.vatNumber ?? "",
  iban: groupIban(business.iban ?? ""),
  bic: business.bic ?? "",
  legalMentions: business.legalMentions ?? "",
});

export const checkBankAccount = ({ iban, bic }: BankValues): Problems<BankValues> => ({
  iban: iban.trim() && !isIban(iban) ? "business::ibanInvalid" : undefined,
  bic: fits(bic, BIC) ? undefined : "business::bicInvalid",
});

export const toBankAccount = ({ iban, bic }: BankValues): Schemas["BankAccountForm"] => ({
  iban: withoutInvisibleMarks(iban).replace(/\s/g, "").toUpperCase(),
  bic: bic.trim() || null,
});

export const checkBusiness = (values: BusinessValues): Problems<BusinessValues> => ({
  street: checkFilled(values.street),
  postalCode: checkFilled(values.postalCode),
  city: checkFilled(values.city),
  email: values.email.trim() ? checkAnyEmail(values.email) : undefined,
  siret: values.siret.trim() && !isSiret(values.siret) ? "form::siretInvalid" : undefined,

  vatNumber: fits(values.vatNumber, VAT_NUMBER) ? undefined : "business::vatInvalid",
  ...checkBankAccount(values),
});

export const toBusiness = (values: BusinessValues): Business => ({
  street: values.street,
  postalCode: values.postalCode,
  city: values.city,
  email: cleanEmail(values.email) || null,
  phone: withoutInvisibleMarks(values.phone).trim() || null,
  siret: withoutInvisibleMarks(values.siret).trim() || null,
  vatNumber: values.vatNumber.trim() || null,
  iban: toBankAccount(values).iban || null,
  bic: values.bic.trim() || null,
  legalMentions: values.legalMentions.trim() || null,
});

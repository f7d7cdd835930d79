import type { Profile } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { withoutInvisibleMarks } from "@/lib/invisible-marks";
import { isSiret } from "@/lib/siret";
import { checkFilled, checkPhone } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";
import { requiresPostcode } from "../countries";
import { type AccountType, civilitiesOf } from "./account-types";

export const FRANCE = "FR";

/** A profile as it is typed, in the registration and in the account. */
export function profileValues(profile?: Profile) {
  return {
    civility: String(profile?.civility ?? ""),
    firstName: profile?.firstName ?? "",
    lastName: profile?.lastName ?? "",
    companyName: profile?.companyName ?? "",
    country: profile?.country ?? FRANCE,
    siret: profile?.siret ?? "",
    vatNumber: profile?.vatNumber ?? "",
    street: profile?.street ?? "",
    postalCode: profile?.postalCode ?? "",
    city: profile?.city ?? "",
    phone: profile?.phone ?? "",
    latinName: profile?.latinName ?? "",
    latinAddress: profile?.latinAddress ?? "",
  };
}

export type ProfileValues = ReturnType<typeof profileValues>;

export const requiresSiret = (type: AccountType, country: string): boolean =>
  type.needsSiret && country === FRANCE;

function checkSiret({ siret, country }: ProfileValues, type: AccountType): MessageKey | undefined {
  if (!siret.trim()) return requiresSiret(type, country) ? "form::required" : undefined;
  return !type.organisation || country !== FRANCE || isSiret(siret) ? undefined : "form::siretInvalid";
}

/** People also write one with spaces, dots and dashes. */
const bareVatNumber = (typed: string) =>
  withoutInvisibleMarks(typed)
    .replace(/[\s.-]/g, "")
    .toUpperCase();

function checkVatNumber(typed: string): MessageKey | undefined {
  return /^([A-Z]{2}[A-Z\d]{2,13})?$/.test(bareVatNumber(typed)) ? undefined : "buyerVat::invalid";
}

function checkPostalCode({ postalCode, country }: ProfileValues): MessageKey | undefined {
  const code = withoutInvisibleMarks(postalCode).replace(/\s/g, "");
  if (!code) return requiresPostcode(country) ? "form::required" : undefined;
  return country !== FRANCE || /^\d{5}$/.test(code) ? undefined : "form::postalCodeInvalid";
}

/** A letter that the invoices' font lacks. */
const UNPRINTABLE = /[^\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}]/u;

/** Whether an invoice needs a Latin form of the name that it prints, and of the address. */
export function latinFormsNeeded(values: ProfileValues, { organisation }: AccountType) {
  return {
    latinName: UNPRINTABLE.test(organisation ? values.companyName : values.firstName + values.lastName),
    latinAddress: UNPRINTABLE.test(values.street + values.postalCode + values.city),
  };
}

const checkLatin = (text: string): MessageKey | undefined =>
  checkFilled(text) ?? (UNPRINTABLE.test(text) ? "form::notLatin" : undefined);

export function checkProfile(values: ProfileValues, type: AccountType): Problems<ProfileValues> {
  const hasCivility = civilitiesOf(type).some(({ id }) => String(id) === values.civility);
  const needed = latinFormsNeeded(values, type);
  return {
    civility: hasCivility ? undefined : "form::required",
    firstName: checkFilled(values.firstName),
    lastName: checkFilled(values.lastName),
    companyName: type.organisation ? checkFilled(values.companyName) : undefined,
    siret: checkSiret(values, type),
    vatNumber: type.organisation ? checkVatNumber(values.vatNumber) : undefined,
    street: checkFilled(values.street),
    postalCode: checkPostalCode(values),
    city: checkFilled(values.city),
    phone: checkFilled(values.phone) ?? checkPhone(values.phone),
    latinName: needed.latinName ? checkLatin(values.latinName) : undefined,
    latinAddress: needed.latinAddress ? checkLatin(values.latinAddress) : undefined,
  };
}

/** Leaves out what was typed for an organisation before another type was chosen, and needless Latin forms. */
export function toProfile(values: ProfileValues, type: AccountType): Profile {
  const { organisation } = type;
  const needed = latinFormsNeeded(values, type);
  return {
    civility: Number(values.civility),
    firstName: values.firstName.trim(),
    lastName: values.lastName.trim(),
    companyName: organisation ? values.companyName.trim() : null,
    siret: (organisation && withoutInvisibleMarks(values.siret).trim()) || null,
    vatNumber: (organisation && bareVatNumber(values.vatNumber)) || null,
    country: values.country,
    street: values.street.trim(),
    postalCode: withoutInvisibleMarks(values.postalCode).trim() || null,
    city: values.city.trim(),
    phone: withoutInvisibleMarks(values.phone).trim(),
    latinName: needed.latinName ? values.latinName.trim() : null,
    latinAddress: needed.latinAddress ? values.latinAddress.trim() : null,
  };
}

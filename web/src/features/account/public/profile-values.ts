import type { Profile } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import { isSiret } from "@/lib/siret";
import { checkFilled } from "@/ui/form/form-checks";
import type { Problems } from "@/ui/form/use-form";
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
    street: profile?.street ?? "",
    postalCode: profile?.postalCode ?? "",
    city: profile?.city ?? "",
    phone: profile?.phone ?? "",
  };
}

export type ProfileValues = ReturnType<typeof profileValues>;

export const requiresSiret = (type: AccountType, country: string): boolean =>
  type.needsSiret && country === FRANCE;

function checkSiret({ siret, country }: ProfileValues, type: AccountType): MessageKey | undefined {
  if (!siret.trim()) return requiresSiret(type, country) ? "form::required" : undefined;
  return !type.organisation || country !== FRANCE || isSiret(siret) ? undefined : "form::siretInvalid";
}

function checkPostalCode({ postalCode, country }: ProfileValues): MessageKey | undefined {
  return country !== FRANCE || /^\d{5}$/.test(postalCode.replace(/\s/g, ""))
    ? undefined
    : "form::postalCodeInvalid";
}

export function checkPhone(text: string): MessageKey | undefined {
  return /^\+?\d{6,17}$/.test(text.replace(/[\s./()-]/g, "")) ? undefined : "form::phoneInvalid";
}

export function checkProfile(values: ProfileValues, type: AccountType): Problems<ProfileValues> {
  const hasCivility = civilitiesOf(type).some(({ id }) => String(id) === values.civility);
  return {
    civility: hasCivility ? undefined : "form::required",
    firstName: checkFilled(values.firstName),
    lastName: checkFilled(values.lastName),
    companyName: type.organisation ? checkFilled(values.companyName) : undefined,
    siret: checkSiret(values, type),
    street: checkFilled(values.street),
    postalCode: checkFilled(values.postalCode) ?? checkPostalCode(values),
    city: checkFilled(values.city),
    phone: checkFilled(values.phone) ?? checkPhone(values.phone),
  };
}

/** Leaves out what was typed for an organisation before another type was chosen. */
export function toProfile(values: ProfileValues, { organisation }: AccountType): Profile {
  return {
    civility: Number(values.civility),
    firstName: values.firstName.trim(),
    lastName: values.lastName.trim(),
    companyName: organisation ? values.companyName.trim() : null,
    siret: (organisation && values.siret.trim()) || null,
    country: values.country,
    street: values.street.trim(),
    postalCode: values.postalCode.trim(),
    city: values.city.trim(),
    phone: values.phone.trim(),
  };
}

import { useTranslation } from "react-i18next";
import { accountTypeOf } from "@/features/account/public/account-types";
import type { Schemas } from "@/lib/api/models";
import { Badge } from "@/ui/badge";
import styles from "./contact-card.module.css";

type Contact = Schemas["Contact"];

export function contactName({ firstName, lastName, companyName }: Contact): string {
  const person = `${firstName} ${lastName}`.trim();
  return companyName ? `${companyName} (${person})` : person;
}

/** `brief` keeps to the name and the ways to reach him. */
export function ContactCard({ contact, brief = false }: { contact: Contact; brief?: boolean }) {
  const { t } = useTranslation();
  const { email, phone, siret, street, postalCode, city, country } = contact;
  const address = [street, [postalCode, city].join(" ").trim(), country !== "FR" && country]
    .filter(Boolean)
    .join(", ");
  return (
    <div className={styles.contact}>
      <strong>{contactName(contact)}</strong>
      {contact.isVerifiedCompany && (
        <span>
          <Badge tone="good">{t("company::verified")}</Badge>
        </span>
      )}
      {!brief && (
        <span>
          {t(accountTypeOf(contact.accountType).label)}
          {siret && ` · ${t("register::siret")} ${siret}`}
        </span>
      )}
      {!brief && address && <span>{address}</span>}
      {email ? (
        <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`}>{email}</a>
      ) : (
        <span>{t("console::deletedAccount")}</span>
      )}
      {phone && <a href={`tel:${phone.replace(/[^\d+]/g, "")}`}>{phone}</a>}
    </div>
  );
}

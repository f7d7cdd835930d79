import type { TFunction } from "i18next";
import type { Schemas } from "@/lib/api/models";
import type { Column } from "@/ui/console/table/column";
import { contactName } from "./contact-card";

/** A person's name. His e-mail address, phone number and SIRET are only searched and exported. */
export const contactColumns = <Row>(
  t: TFunction,
  header: string,
  contactOf: (row: Row) => Schemas["Contact"],
): Column<Row>[] => [
  { id: "nom", header, width: 11, value: (row) => contactName(contactOf(row)) },
  { id: "email", header: t("form::email"), shown: "never", value: (row) => contactOf(row).email },
  { id: "telephone", header: t("admin::phone"), shown: "never", value: (row) => contactOf(row).phone },
  { id: "siret", header: t("register::siret"), shown: "never", value: (row) => contactOf(row).siret },
];

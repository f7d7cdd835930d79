import type { Schemas } from "@/lib/api/models";
import type { MessageKey } from "@/lib/i18n/options";
import type { StatusLook } from "@/ui/console/status-badges";

export const REQUEST_STATUSES: Record<Schemas["RequestStatus"], StatusLook> = {
  pending: { label: "deskRequests::pending", tone: "warning" },
  accepted: { label: "deskRequests::accepted", tone: "good" },
  refused: { label: "deskRequests::refused", tone: "bad" },
};

export const REFUSALS: Record<Schemas["RefusedReason"], MessageKey> = {
  General: "deskRequests::general",
  NotSociety: "deskRequests::notSociety",
  SocietyRefused: "deskRequests::societyRefused",
};

export const DOCUMENT_TYPES: Record<number, MessageKey> = {
  1: "documents::identity",
  2: "documents::kbis",
  3: "documents::address",
  4: "documents::front",
  5: "documents::back",
};

export const REVIEWS: Record<Schemas["ReviewStatus"], StatusLook> = {
  pending: { label: "documents::pending", tone: "info" },
  accepted: { label: "documents::accepted", tone: "good" },
  refused: { label: "documents::refused", tone: "bad" },
};

type Criteria = Pick<Schemas["Application"], "criteria">;

export const isIncomplete = ({ criteria }: Criteria): boolean =>
  criteria.some(({ isProvided }) => !isProvided);

/** Whether the applicant has given the documents that the sale requires. */
export function fileLook(application: Criteria): StatusLook {
  if (application.criteria.length === 0) return { label: "listColumns::noneRequired", tone: "neutral" };
  return isIncomplete(application)
    ? { label: "listColumns::incomplete", tone: "warning" }
    : { label: "listColumns::complete", tone: "good" };
}

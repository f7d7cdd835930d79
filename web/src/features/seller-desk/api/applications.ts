import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export type Application = Schemas["Application"];

export const useApplications = (status: Schemas["RequestStatus"]) =>
  useLoadedList(
    ["applications", status],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/authorizations", { params: { query: { ...paging, status } }, signal })),
    { live: true },
  );

const pathOf = ({ productId, applicant }: Application) => ({ productId, applicantId: applicant.clientId });

export const decideApplication = (application: Application, body: Schemas["AuthorizationDecision"]) =>
  unwrap(
    api.POST("/api/seller/products/{productId}/authorizations/{applicantId}", {
      params: { path: pathOf(application) },
      body: { ...body, revision: application.revision },
    }),
  );

export const requestApplicantFile = (application: Application, fileId: number) =>
  api.GET("/api/seller/products/{productId}/authorizations/{applicantId}/documents/{fileId}", {
    params: { path: { ...pathOf(application), fileId } },
    parseAs: "blob",
  });

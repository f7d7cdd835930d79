import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { usePagedList } from "@/ui/console/use-paged-list";

export const useQuestions = (answered: boolean) =>
  usePagedList(
    ["questions", answered],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/questions", { params: { query: { ...paging, answered } }, signal })),
    { live: true },
  );

const QUESTION = "/api/seller/products/{productId}/questions/{questionId}";

export const answerQuestion = ({ productId, id }: Schemas["Question"], text: string) =>
  unwrap(api.PUT(QUESTION, { params: { path: { productId, questionId: id } }, body: { text } }));

export const deleteQuestion = ({ productId, id }: Schemas["Question"]) =>
  unwrap(api.DELETE(QUESTION, { params: { path: { productId, questionId: id } } }));

import { api } from "@/lib/api/client";
import { ApiError, unwrap } from "@/lib/api/envelope";
import type { Schemas } from "@/lib/api/models";
import { useLoadedList } from "@/ui/console/table/use-loaded-list";

export const useQuestions = (answered: boolean) =>
  useLoadedList(
    ["questions", answered],
    (paging, signal) =>
      unwrap(api.GET("/api/seller/questions", { params: { query: { ...paging, answered } }, signal })),
    { live: true },
  );

const QUESTION = "/api/seller/products/{productId}/questions/{questionId}";

/** Reads a question again from its lot's list, which has every question that was answered. */
export async function fetchQuestion({ productId, id }: Schemas["Question"]): Promise<Schemas["Question"]> {
  const questions = await unwrap(
    api.GET("/api/products/{productId}/questions", { params: { path: { productId } } }),
  );
  const question = questions.find((other) => other.id === id);
  if (!question) throw new ApiError(404, { errorCode: "not_found" });
  return question;
}

export const answerQuestion = ({ productId, id, revision }: Schemas["Question"], text: string) =>
  unwrap(api.PUT(QUESTION, { params: { path: { productId, questionId: id } }, body: { text, revision } }));

export const deleteQuestion = ({ productId, id }: Schemas["Question"]) =>
  unwrap(api.DELETE(QUESTION, { params: { path: { productId, questionId: id } } }));

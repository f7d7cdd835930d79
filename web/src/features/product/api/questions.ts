import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refresh } from "@/lib/api/query-client";
import { useLoginId } from "@/lib/session/use-login-id";

/** Under the lot's own key, so that an answer, which is announced as a change to the lot, shows at once. */
const questionsKey = (productId: number) => ["product", productId, "questions"];

export function useQuestions(productId: number) {
  return useQuery({
    queryKey: [...questionsKey(productId), useLoginId()],
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/questions", { params: { path: { productId } }, signal })),
  });
}

export function useAskQuestion(productId: number) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (text: string) =>
      unwrap(
        api.POST("/api/products/{productId}/questions", { params: { path: { productId } }, body: { text } }),
      ),
    onSuccess: () => refresh(queryClient, questionsKey(productId)),
  });
}

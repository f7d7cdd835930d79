import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/api/client";
import { unwrap } from "@/lib/api/envelope";
import { refresh } from "@/lib/api/query-client";
import { useQueryKeys } from "@/lib/api/use-query-keys";

export function useQuestions(productId: number) {
  return useQuery({
    queryKey: useQueryKeys().questions(productId),
    queryFn: ({ signal }) =>
      unwrap(api.GET("/api/products/{productId}/questions", { params: { path: { productId } }, signal })),
  });
}

export function useAskQuestion(productId: number) {
  const queryClient = useQueryClient();
  const keys = useQueryKeys();
  return useMutation({
    mutationFn: (text: string) =>
      unwrap(
        api.POST("/api/products/{productId}/questions", { params: { path: { productId } }, body: { text } }),
      ),
    onSuccess: () => refresh(queryClient, keys.questions(productId)),
  });
}

import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";

export function useSeller(slug: string) {
  return useQuery({
    queryKey: ["seller", slug],
    queryFn: () => unwrap(anonymousApi.GET("/api/sellers/{slug}", { params: { path: { slug } } })),
  });
}

import { useQuery } from "@tanstack/react-query";
import { anonymousApi } from "@/lib/api/anonymous-client";
import { unwrap } from "@/lib/api/envelope";
import { publicKeys } from "@/lib/api/query-keys";

export function useSeller(slug: string) {
  return useQuery({
    queryKey: publicKeys.seller(slug),
    queryFn: () => unwrap(anonymousApi.GET("/api/sellers/{slug}", { params: { path: { slug } } })),
  });
}
